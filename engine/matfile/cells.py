"""Splits a row of a game into what each player did."""

import re
from typing import Literal, NamedTuple

from engine.match import Cube
from engine.matfile.problems import MatchFileError, Problem
from engine.position import Position

Kind = Literal["roll", "double", "take", "drop", "win", "lose", "beaver", "setup"]

ILLEGAL_PLAY = re.compile(r"illegal play ?\((?P<fields>[^;]*;.*?;) ?\)", re.IGNORECASE)
"""What Snowie, and others after it, write for such a play: the position that it left."""

_KINDS: dict[Kind, str] = {
    "roll": r"[1-6]{2} ?:",
    "double": r"(?:re)?doubles?\b",
    "take": r"(?:takes?|accepts?)\b",
    "drop": r"(?:drops?|pass(?:es)?|rejects?)\b",
    "win": r"wins?\b",
    # `00:` is the turn of a player who resigned without rolling.
    "lose": r"(?:loss?es|resign(?:s|ed)?)\b|00 ?:",
    "beaver": r"(?:beavers?|raccoons?)\b",
}
_START = re.compile(
    r"(?<![^\s)])(?:" + "|".join(f"(?P<{kind}>{start})" for kind, start in _KINDS.items()) + ")",
    re.IGNORECASE,
)
# Not the 2 of `13/9(2)`.
_NUMBER = re.compile(r"(?<![^\s])(?<!\( )[0-9]{1,4}\)")
# The left column starts before this in every layout, and the right one after it.
_MIDDLE = 16


class Cell(NamedTuple):
    """One thing that a player did, in the words of a .mat file, whatever the file's format."""

    line: int
    kind: Kind
    text: str
    column: int
    """0 on the left. For a cell alone in its row this goes by indentation, which editors change."""
    alone: bool
    board: Position | None = None
    """As side 0 sees it: what is set up, or what a play left where the file has no steps."""
    cube: Cube | None = None
    """What is set up."""


def cells_of(line: int, row: str) -> list[Cell]:
    # One site sometimes leaves out the line break before a row's number.
    first, *others = _NUMBER.split(row.expandtabs())
    indent = " " * (len(first) + len("1)"))
    parts = [first, *(indent + part for part in others[:1]), *others[1:]]
    return [cell for part in parts for cell in _cells(line, part)]


def _cells(line: int, row: str) -> list[Cell]:
    # The position holds the players' names, which may look like anything.
    starts = list(_START.finditer(ILLEGAL_PLAY.sub(lambda found: "_" * len(found[0]), row)))
    stray = row[: starts[0].start()] if starts else row
    if stray.strip() or len(starts) > 2:
        shown = " ".join(row.split())[:60]
        raise MatchFileError(line, Problem.UNREADABLE, f"{shown!r} is not a row of moves")
    ends = [start.start() for start in starts[1:]] + [len(row)]
    alone = len(starts) == 1
    return [
        Cell(
            line,
            next(kind for kind in _KINDS if start[kind]),
            " ".join(row[start.start() : end].split()),
            int(start.start() >= _MIDDLE) if alone else place,
            alone,
        )
        for place, (start, end) in enumerate(zip(starts, ends, strict=False))
    ]
