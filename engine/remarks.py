"""The rule that shapes the present situation, for a player who wonders why."""

from enum import StrEnum

from engine.match import DoubleOffered, Match, MayDouble, Moving, Over, ResignationOffered
from engine.position import BAR, HOME
from engine.record import Played
from engine.refusals import Reason
from engine.steps import Stage
from engine.written import dead_end


class Remark(StrEnum):
    OVER = "over"
    TO_ROLL = "to-roll"
    MAY_DOUBLE = "may-double"
    DOUBLE_OFFERED = "double-offered"
    RESIGNATION_OFFERED = "resignation-offered"
    COMPLETE = "complete"
    HIGHER_DIE = "higher-die"
    BAR_FIRST = "bar-first"
    BOTH_DICE = "both-dice"
    HIT_AND_RUN = "hit-and-run"
    BEARING_OFF = "bearing-off"
    NOT_ALL_HOME = "not-all-home"
    DOUBLES = "doubles"
    FORCED = "forced"
    FREE_CHOICE = "free-choice"


def remark(match: Match, asker: int | None = None) -> Remark:
    """`asker` is the side that wonders, or None for a bystander."""
    match match.phase:
        case Over():
            return Remark.OVER
        case MayDouble() | Moving() if asker != match.side and (why := _why_forced(match, asker)):
            return why
        case MayDouble():
            return Remark.MAY_DOUBLE if match.may_double(match.side) else Remark.TO_ROLL
        case DoubleOffered():
            return Remark.DOUBLE_OFFERED
        case ResignationOffered():
            return Remark.RESIGNATION_OFFERED
        case Moving() as moving:
            return _on_moving(match, moving)


def _why_forced(match: Match, asker: int | None) -> Remark | None:
    """Why the asker was given no choice, if theirs was the last turn and it played itself."""
    *_, (entry, position) = (None, match.position), *match.game.replay()
    if not (isinstance(entry, Played) and entry.forced and entry.side == asker):
        return None
    start = Stage(position, entry.roll.dice)
    if len(entry.steps) == 1 and len({step.die for step in start.steps()}) == 2:
        return Remark.HIGHER_DIE
    return Remark.BAR_FIRST if position.mover[BAR] else Remark.FORCED


def _on_moving(match: Match, moving: Moving) -> Remark:
    turn, stage = match.turn(moving.roll), match.stage
    position, allowed = stage.position, turn.onward(stage)
    if not allowed:
        return Remark.COMPLETE
    withheld = {dead_end(turn, stage.after(s)) for s in stage.steps() if s not in allowed}
    if Reason.HIGHER_DIE in withheld:
        return Remark.HIGHER_DIE
    if position.mover[BAR]:
        return Remark.BAR_FIRST
    if withheld:
        return Remark(min(withheld))
    if position.rearmost <= HOME:
        return Remark.BEARING_OFF
    if position.is_race or sum(position.mover[HOME + 1 :]) <= 4:
        return Remark.NOT_ALL_HOME
    return Remark.DOUBLES if moving.roll.is_double else Remark.FREE_CHOICE
