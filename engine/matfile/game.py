"""Replays one game of a file under the rules."""

import re

from msgspec.structs import replace

from engine.match import Cube
from engine.matfile.cells import Cell
from engine.matfile.plays import Doubt, illegal, read_turn
from engine.matfile.problems import MatchFileError, Problem, cut_off
from engine.matfile.record import Note, Oddity, move_number
from engine.position import OFF, START
from engine.record import (
    Beavered,
    Doubled,
    Ending,
    Entry,
    Game,
    Misplayed,
    Passed,
    Played,
    Result,
    Rolled,
    Setup,
    Took,
    position_after,
)
from engine.rules import BACKGAMMON, SINGLE, Rules

_POINTS = re.compile(r"wins? ([0-9]{1,5}) points?\b.*", re.IGNORECASE)
_HIGHEST_CUBE = 4096


class Replay:
    """Takes a game's cells in order, and refuses the first that cannot have happened.

    If it is `lenient`, an illegal play stands once the opponent has gone on, as it does at a table.
    """

    def __init__(
        self, start: Game, rules: Rules, length: int, number: int = 1, lenient: bool = False
    ) -> None:
        self._start, self._rules, self._length = start, rules, length
        self._number, self._lenient = number, lenient
        self._entries: list[Entry] = []
        self._setups: dict[int, Setup] = {}
        self._position, self._cube = START, Cube()
        self._side = 0
        self._doubt: Doubt | None = None
        self._misprint: MatchFileError | None = None
        self.decided: Result | None = None
        """The result that the moves alone have brought about."""
        self.result: Result | None = None
        self.notes: list[Note] = []

    def game(self) -> Game:
        entries, setups = tuple(self._entries), tuple(self._setups.values())
        return replace(self._start, entries=entries, result=self.result, setups=setups)

    def read(self, cell: Cell) -> None:
        try:
            self._read(cell)
        except MatchFileError as error:
            # An illegal play after which the game stops making sense was a misprint.
            if self._misprint and error.problem in (Problem.ILLEGAL_MOVE, Problem.WRONG_SCORE):
                raise self._misprint from None
            raise self._placed(error, len(self._entries) - bool(self._doubt)) from None

    def adjourn(self) -> None:
        """Check that the game can stop where it is, without a result."""
        if (doubt := self._doubt) and doubt.written != "nothing":
            error = doubt.error
            if doubt.written == "part of a play":
                error = cut_off(error.line, "in the middle of a play")
            raise self._misprint or self._placed(error, len(self._entries) - 1)

    def _placed(self, error: MatchFileError, index: int) -> MatchFileError:
        line, move = error.line, self._move(index)
        return MatchFileError(line, error.problem, error.detail, self._number, move)

    def _move(self, index: int) -> int:
        return move_number(Game(entries=tuple(self._entries[:1])), index)

    def _note(self, oddity: Oddity, line: int, index: int) -> None:
        self.notes.append(Note(oddity, self._number, self._move(index), line or None))

    def _read(self, cell: Cell) -> None:
        stopped = self._doubt or self.decided or self.result
        # Some sites fill the row in which a game stops with a roll that nobody played.
        if cell.kind == "lose" or (stopped and cell.kind == "roll" and cell.text.endswith("?")):
            return
        if self._doubt and (cell.kind != "win" or not self._gives_up(self._doubt, cell)):
            self._let_stand(self._doubt)
        if self.result or (self.decided and cell.kind != "win"):
            raise illegal(cell, "the game is already over")
        last = self._entries[-1] if self._entries else None
        if cell.kind == "win":
            self.result = self._result(cell)
        elif cell.kind == "setup":
            self._set_up(cell)
        elif isinstance(last, Beavered) and cell.kind != "roll":
            self._answer_beaver(cell, last)
        else:
            self._take_turn(cell)
            answers = cell.kind in ("take", "drop", "beaver")
            if isinstance(last, Doubled) and not (answers or cell.kind == "double"):
                raise illegal(cell, "the double has no answer")
            if isinstance(last, Doubled):
                self._add(self._answer(cell))
            elif answers:
                raise illegal(cell, "nobody has doubled")
            elif cell.kind == "double":
                self._add(self._double(cell))
            else:
                self._roll(cell)

    def _add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._side, self._position = 1 - self._side, position_after(entry, self._position).flipped()
        if isinstance(entry, Played) and self._position.flipped().rearmost == OFF:
            self._decide(entry.side, self._rules.loss(self._position), "bore-off")

    def _take_turn(self, cell: Cell) -> None:
        if cell.column == self._side:
            return
        if self._entries and len(self._entries) not in self._setups:
            if cell.alone:
                return
            if len(self._entries) > 1 or self._setups:
                raise illegal(cell, "it is the other player's turn")
            # The first row had lost its indentation.
            self._entries = [replace(self._entries[0], side=self._side)]
        else:
            self._position = self._position.flipped()
        self._side = cell.column

    def _set_up(self, cell: Cell) -> None:
        board = self._position.flipped() if self._side else self._position
        wanted, cube = cell.board or board, cell.cube or self._cube
        if (wanted, cube) == (board, self._cube):
            return
        if wanted.is_over or not 0 < cube.value <= _HIGHEST_CUBE:
            raise illegal(cell, "no game can go on from the position that is set up")
        if self._entries and isinstance(self._entries[-1], Doubled):
            raise illegal(cell, "the double has no answer")
        new = Setup(index := len(self._entries), wanted, cube.value, cube.owner)
        if index not in self._setups and not new.is_nackgammon:
            self._note(Oddity.SET_POSITION, cell.line, index)
        self._setups[index] = new
        self._position, self._cube = wanted.flipped() if self._side else wanted, cube

    def _roll(self, cell: Cell) -> None:
        turn = read_turn(cell, self._side, self._position, self._rules.hit_and_run)
        if isinstance(turn, Doubt):
            self._entries.append(Rolled(self._side, turn.roll))
            self._doubt = turn
        elif not isinstance(turn, Misplayed):
            self._add(turn)
        elif not self._entries and not self._setups and turn.position.opponent != START.opponent:
            # No first play moves the opponent: this is how DailyGammon sets up a position.
            board = turn.position.flipped() if self._side else turn.position
            self._set_up(cell._replace(board=board))
        elif turn.position.rearmost != OFF and turn.position.is_over:
            raise illegal(cell, "it takes the opponent's checkers off the board")
        else:
            self._add(turn)
            self._note(Oddity.ILLEGAL_PLAY, cell.line, len(self._entries) - 1)

    def _gives_up(self, doubt: Doubt, win: Cell) -> bool:
        """Whether a game ends by resignation before its last roll has been played."""
        if doubt.written == "nothing":
            return True
        if not self._lenient:
            return False
        if doubt.written == "illegal":
            if isinstance(doubt.stood, Misplayed) and doubt.stood.position.is_over:
                return False
            if win.column == self._side:
                raise doubt.error
            self._note(Oddity.PLAY_LEFT_OUT, doubt.error.line, len(self._entries) - 1)
        return True

    def _let_stand(self, doubt: Doubt) -> None:
        if not self._lenient or not doubt.stood:
            raise doubt.error
        self._entries.pop()
        self._add(doubt.stood)
        self._doubt = None
        if isinstance(doubt.stood, Misplayed):
            index = len(self._entries) - 1
            self._misprint = self._misprint or self._placed(doubt.error, index)
            self._note(Oddity.ILLEGAL_PLAY, doubt.error.line, index)

    def _double(self, cell: Cell) -> Doubled:
        if not self._rules.cube or self._start.crawford:
            raise illegal(cell, "this game is played without the cube")
        if not (self._entries or self._setups) or self._cube.owner == 1 - self._side:
            raise illegal(cell, "the cube is not this player's to turn")
        self._turned(cell, self._side)
        return Doubled(self._side)

    def _answer(self, cell: Cell) -> Took | Passed:
        if cell.kind == "drop":
            self._decide(1 - self._side, SINGLE, "passed")
            return Passed(self._side)
        self._cube = self._turned(cell, self._side)
        if cell.kind == "take":
            return Took(self._side)
        if self._length:
            raise MatchFileError(cell.line, Problem.UNSUPPORTED, "beavers are for money play")
        self._cube = self._turned(cell, self._side)
        return Beavered(self._side)

    def _answer_beaver(self, cell: Cell, beaver: Beavered) -> None:
        """Files may leave out the take of a beaver, so it makes no entry."""
        if cell.kind == "drop":
            self._cube = Cube(self._cube.value // 2, beaver.side)
            fewer = replace(beaver, times=beaver.times - 1)
            self._entries[-1] = fewer if fewer.times else Took(beaver.side)
            self._decide(beaver.side if beaver.times % 2 else 1 - beaver.side, SINGLE, "resigned")
        elif cell.kind != "take":
            self._cube = self._turned(cell, beaver.side)
            self._entries[-1] = replace(beaver, times=beaver.times + 1)

    def _turned(self, cell: Cell, owner: int) -> Cube:
        if self._cube.value >= _HIGHEST_CUBE:
            raise illegal(cell, f"the cube goes no higher than {_HIGHEST_CUBE}")
        return Cube(2 * self._cube.value, owner)

    def _decide(self, winner: int, value: int, ending: Ending) -> None:
        self.decided = Result(winner, value * self._cube.value, ending, value)

    def _result(self, cell: Cell) -> Result:
        found = _POINTS.fullmatch(cell.text)
        if not found or not (points := int(found[1])):
            raise MatchFileError(cell.line, Problem.UNREADABLE, f"{cell.text[:60]!r} is no result")
        if not (decided := self.decided):
            return self._resignation(cell, points)
        # Some sites count no further than the match goes; money play may use the Jacoby rule.
        needed = self._length - self._start.score[decided.winner]
        fewer = range(needed, decided.points) if self._length else (self._cube.value,)
        if points != decided.points and points not in fewer:
            detail = f"the game is worth {decided.points}, but the file gives it {points}"
            raise MatchFileError(cell.line, Problem.WRONG_SCORE, detail)
        return replace(decided, points=points)

    def _resignation(self, cell: Cell, points: int) -> Result:
        forfeit, needed = False, self._length - self._start.score[cell.column]
        if self._lenient and points > BACKGAMMON * self._cube.value:
            forfeit = 0 < needed <= points
            oddity = Oddity.FORFEIT if forfeit else Oddity.TOO_MANY_POINTS
            self._note(oddity, cell.line, len(self._entries))
        points = needed if forfeit else points
        value = min(-(-points // self._cube.value), BACKGAMMON)
        return Result(cell.column, points, "conceded" if forfeit else "resigned", value)
