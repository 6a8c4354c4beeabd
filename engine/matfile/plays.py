"""What the roll and play in one cell come to, legal or not."""

import re
from contextlib import suppress
from operator import sub
from typing import Literal, NamedTuple

from engine.boards import read_counts
from engine.dice import Roll
from engine.matfile.cells import ILLEGAL_PLAY, Cell
from engine.matfile.problems import MatchFileError, Problem
from engine.notation import Leg, read_play
from engine.position import BAR, OFF, Position
from engine.record import Misplayed, Played
from engine.refusals import Reason, Refusal
from engine.steps import Step
from engine.turn import Turn
from engine.written import fit

_CELL = re.compile(r"([1-6])([1-6]) ?: ?(.*)")
_NO_MOVE = re.compile(r"(?:can ?not|can['’]t|no) (?:move|play)s?\.?", re.IGNORECASE)
_UNKNOWN = re.compile(r"\?+|illegal play", re.IGNORECASE)
# Snowie's board comes before the two dice that end its fields.
_SNOWIE_BOARD = slice(-BAR - 3, -2)

_BROKEN = {
    Reason.AMBIGUOUS: "it does not say which blot is hit",
    Reason.BACKWARDS: "a checker moves backwards",
    Reason.NO_CHECKER: "there is no checker on point {point}",
    Reason.BAR_FIRST: "a checker on the bar must enter first",
    Reason.POINT_CLOSED: "point {point} is closed",
    Reason.WAY_CLOSED: "the way is closed",
    Reason.NOT_ALL_HOME: "not every checker is home",
    Reason.HIGHER_CHECKER: "a checker on a higher point must move first",
    Reason.BOTH_DICE: "both dice can be played",
    Reason.HIGHER_DIE: "the higher die must be played",
    Reason.HIT_AND_RUN: "these rules forbid hitting and running at home",
}


Written = Literal["nothing", "part of a play", "illegal"]


class Doubt(NamedTuple):
    """A roll without a legal play. What follows it shows whether it stood or was given up."""

    roll: Roll
    error: MatchFileError
    stood: Played | None
    """What it comes to if the game goes on; None if the board would be unknown."""
    written: Written


def read_turn(cell: Cell, side: int, position: Position, hit_and_run: bool) -> Played | Doubt:
    if not (found := _CELL.fullmatch(cell.text)):
        raise _unreadable(cell, cell.text)
    roll, written = Roll(int(found[1]), int(found[2])), found[3]
    turn = Turn(position, roll, hit_and_run)
    forced = turn.forced(turn.start)

    def played(steps: tuple[Step, ...]) -> Played:
        return Played(side, roll, steps, forced=forced is not None)

    def doubt(why: str, after: Position | None, written: Written) -> Doubt:
        stood = after and Misplayed(side, roll, (), position=after)
        return Doubt(roll, illegal(cell, why), stood, written)

    # An unchanged board and no play may also be a roll after which the player resigned.
    if (after := _board_after(cell, side, position)) and (written or after != position):
        steps = next((play.steps for play in turn.plays() if play.position == after), None)
        return Misplayed(side, roll, (), position=after) if steps is None else played(steps)
    if not written or _NO_MOVE.fullmatch(written):
        if not turn.onward(turn.start):
            return played(())
        if written:
            return doubt("the roll can be played", position, "illegal")
    if not written or _UNKNOWN.fullmatch(written):
        unplayed = doubt("the roll can be played", after, "nothing")
        # Some programs leave out a play that offered no choice.
        return unplayed._replace(stood=played(forced.steps)) if forced and not after else unplayed
    if not (legs := read_play(written)):
        raise _unreadable(cell, written)
    # One site writes `0/0` for the die that is left when the last checker is off.
    legs = tuple(leg for leg in legs if leg.source or leg.target)
    if isinstance(fitted := fit(turn, turn.start, legs), Refusal):
        why = _BROKEN.get(fitted.reason, "it does not fit the dice").format(point=fitted.point)
        after = None if fitted.reason == Reason.AMBIGUOUS else _as_written(position, legs)
        return doubt(why, after, "illegal")
    if turn.onward(end := turn.start.after(*fitted)):
        return doubt("more of the roll can be played", end.position, "part of a play")
    return played(fitted)


def _board_after(cell: Cell, side: int, position: Position) -> Position | None:
    """The board that a cell gives in place of a play, as the mover sees it."""
    if cell.board:
        return cell.board.flipped() if side else cell.board
    if not (found := ILLEGAL_PLAY.search(cell.text)):
        return None
    with suppress(ValueError):
        board = read_counts([int(n) for n in found["fields"].split(";")[:-1][_SNOWIE_BOARD]])
        # Programs differ in whose view it is. In the right one the opponent has not moved.
        return min(
            (board.flipped(), board),
            key=lambda view: sum(map(abs, map(sub, view.opponent, position.opponent))),
        )
    raise _unreadable(cell, cell.text)


def _as_written(position: Position, legs: tuple[Leg, ...]) -> Position | None:
    """The board after moving the checkers whatever the dice, if they can be moved so."""
    for source, target, _ in sorted(legs, reverse=True):
        blocked = position.opposing(target) > 1
        if source == OFF or target == BAR or not position.mover[source] or blocked:
            return None
        position = position.moved(source, target)
    return position


def illegal(cell: Cell, why: str) -> MatchFileError:
    return MatchFileError(cell.line, Problem.ILLEGAL_MOVE, f"{cell.text[:60]!r} is illegal: {why}")


def _unreadable(cell: Cell, text: str) -> MatchFileError:
    return MatchFileError(cell.line, Problem.UNREADABLE, f"{text[:60]!r} is not a play")
