"""Why a match file is refused."""

from enum import StrEnum


class Problem(StrEnum):
    TOO_LARGE = "too-large"
    TOO_COSTLY = "too-costly"
    TOO_LONG = "too-long"
    TOO_MANY = "too-many"
    SEVERAL = "several"
    NOT_A_MATCH = "not-a-match"
    UNREADABLE = "unreadable"
    ILLEGAL_MOVE = "illegal-move"
    WRONG_SCORE = "wrong-score"
    CUT_OFF = "cut-off"
    UNSUPPORTED = "unsupported"
    DAMAGED = "damaged"


NO_LINE = 0
"""Stands for the line in a format that is not read by lines."""


class MatchFileError(ValueError):
    """`line` counts from 1, and is 1 where a text file as a whole is at fault.

    With `NO_LINE`, `game` and `move` tell the place, or are 0 if the whole file is at fault.
    """

    def __init__(
        self, line: int, problem: Problem, detail: str, game: int = 0, move: int = 0
    ) -> None:
        # All go to the base class, so that the error can be pickled.
        super().__init__(line, problem, detail, game, move)
        self.line, self.problem, self.detail = line, problem, detail
        self.game, self.move = game, move

    def __str__(self) -> str:
        if self.line:
            return f"line {self.line}: {self.detail}"
        return f"game {self.game}, move {self.move}: {self.detail}" if self.game else self.detail


class SeveralMatchesError(MatchFileError):
    """The reader has to say which one. Their numbers count from 1."""

    def __init__(self, titles: list[str]) -> None:
        super().__init__(NO_LINE, Problem.SEVERAL, f"it holds {len(titles)} matches")
        self.args, self.titles = (titles,), titles


def cut_off(line: int, where: str) -> MatchFileError:
    return MatchFileError(line, Problem.CUT_OFF, f"the file is cut off {where}")


def damaged(detail: str) -> MatchFileError:
    return MatchFileError(NO_LINE, Problem.DAMAGED, f"the file is damaged: {detail}")
