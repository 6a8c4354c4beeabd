"""The player that stands in without bgsage. It knows the four tips of the rule book, no more."""

from itertools import groupby

from engine import commands as do
from engine.match import DoubleOffered, Match, MayDouble, Moving, Over, ResignationOffered
from engine.notation import legs_of
from engine.position import BAR, HOME, OFF, Position
from engine.rules import GAMMON

_PIPS_A_ROLL = 8
# The usual rule for a race: double with a lead of 8%, and pass beyond 12%. While checkers can
# still be hit a lead is worth much less.
_RACE_DOUBLE, _RACE_PASS = 0.08, 0.12
_CONTACT_DOUBLE, _CONTACT_PASS = 0.2, 0.35


def choose(match: Match) -> do.PlayerCommand:
    position = match.position
    match match.phase:
        case Moving(roll):
            best = max(match.turn(roll).plays(), key=lambda play: merit(play.position))
            return do.PlayWritten(legs_of(best.steps)) if best.steps else do.Confirm()
        case MayDouble() if not match.may_double(match.side):
            return do.RollDice()
        case MayDouble():
            needed = _RACE_DOUBLE if position.is_race else _CONTACT_DOUBLE
            nothing_to_lose = match.score[1 - match.side] + match.cube.value >= match.length
            return do.Double() if nothing_to_lose or _lead(position) >= needed else do.RollDice()
        case DoubleOffered():
            limit = _RACE_PASS if position.is_race else _CONTACT_PASS
            pass_loses_match = match.score[match.side] + match.cube.value >= match.length
            return do.Take() if pass_loses_match or _lead(position) <= limit else do.Pass()
        case ResignationOffered(by, value):
            wants_more = value < GAMMON and _gammon_looms(match.seen_by(by))
            return do.Decline() if wants_more else do.Accept()
        case Over():
            raise ValueError("the match is over")


def merit(position: Position) -> float:
    """How well the side that has just moved stands, in pips."""
    if position.is_race:
        return _bearing_off(position)
    mine, theirs = position.pips
    return theirs - mine + _walls(position) - _blots(position) + _running(position)


def _blots(position: Position) -> float:
    """Leave few blots, above all near the opponent."""
    shooters = [point for point in range(BAR) if position.opponent[BAR - point]]
    risk = 0.0
    for point in range(1, BAR):
        if position.mover[point] == 1:
            distances = [point - shooter for shooter in shooters if shooter < point]
            shots = sum(13 if far <= HOME else 4 if far <= 2 * HOME else 0 for far in distances)
            risk += min(shots, 27) / 36 * (BAR - point + _PIPS_A_ROLL)
    return risk


def _walls(position: Position) -> float:
    """Close neighbouring points, best of all those around the edge of the home board."""
    closed = [point for point in range(1, BAR) if position.mover[point] > 1]
    runs = [len(list(run)) for _, run in groupby(enumerate(closed), lambda at: at[1] - at[0])]
    placed = sum(max(7 - 1.5 * abs(point - 5.5), 1.5) for point in closed)
    buried = position.mover[1] + position.mover[2]
    return placed + 2 * max(runs, default=0) - 2 * buried


def _running(position: Position) -> float:
    """Run when ahead in the race; when behind, stay back and wait for a shot."""
    mine, theirs = position.pips
    back = sum(position.mover[BAR - HOME : BAR])
    return -3 * back if mine < theirs else min(back, 2)


def _bearing_off(position: Position) -> float:
    """Bring every checker home, and spread them so that every number bears off."""
    gaps = position.mover[1 : HOME + 1].count(0)
    return 10 * position.mover[OFF] - 2 * _pips_to_come_home(position) - position.pips[0] - gaps


def _pips_to_come_home(position: Position) -> int:
    return sum(count * (point - HOME) for point, count in enumerate(position.mover) if point > HOME)


def _lead(position: Position) -> float:
    """The mover's lead as a share of its pips, counting each checker's wasted pips."""
    mine, theirs = (
        pips + 2 * sum(side[1:]) for pips, side in zip(position.pips, position, strict=True)
    )
    return (theirs - mine) / mine


def _gammon_looms(loser: Position) -> bool:
    """Whether the loser needs about as many rolls to bear one off as the winner to finish."""
    to_save = _pips_to_come_home(loser) / _PIPS_A_ROLL + 1
    to_finish = max(loser.pips[1] / _PIPS_A_ROLL, sum(loser.opponent[1:]) / 2)
    return not loser.mover[OFF] and to_save + 1 >= to_finish
