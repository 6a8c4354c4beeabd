"""The best plays, the winning chances and the cube action of one situation."""

from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from engine.robot.chances import Chances
from engine.robot.cube import CubeAdvice, weigh_cube
from engine.robot.levels import LEVELS, STRONGEST, Level
from engine.robot.network import network
from engine.robot.plays import RatedPlay, as_seen_at, candidates, rate
from engine.robot.review import Action, Decision, Mistake, explained, judge
from engine.situation import Situation
from engine.steps import Step
from engine.turn import Turn

GOOD_ENOUGH = 0.02
"""An action that loses less is as good as the best, to a hint and to a puzzle."""


class Advice(Struct, frozen=True):
    plays: tuple[RatedPlay, ...]
    """Every legal play, best first. Empty without a roll, or if nothing can move."""
    chances: Chances
    """The mover's, after the best play if there is a roll."""
    cube: CubeAdvice | None = None
    """Only before the roll, where the mover may double or has done so."""
    begun: bool = False
    """Whether steps have been made. `plays` are then the ways to finish, by the steps left."""
    better: RatedPlay | None = None
    """The best play, if the steps made rule out every good one."""


def advise(situation: Situation, level: int | Level = STRONGEST) -> Advice:
    """Raises `Unavailable` without bgsage. The same question always gets the same answer."""
    thinking, position = LEVELS[level] if isinstance(level, int) else level, situation.position
    if roll := situation.roll:
        seed = crc32(position.mover + position.opponent + bytes(roll.dice))
        if thinking.noise:
            plays = as_seen_at(thinking, situation, roll, seed)
        else:
            plays = candidates(situation, roll, thinking)
        return Advice(tuple(play for play in plays if play.steps), plays[0].chances)
    chances = network().before_roll(situation, thinking.plies, position).chances
    if situation.may_double or situation.doubled:
        return Advice((), chances, weigh_cube(situation, thinking.plies))
    return Advice((), chances)


def advise_after(situation: Situation, made: tuple[Step, ...]) -> Advice:
    """The advice for a turn in which these steps have been made."""
    advice = advise(situation)
    if not (made and situation.roll):
        return advice
    turn = Turn(situation.position, situation.roll, situation.rules.hit_and_run)
    left = {play.position: play.steps for play in turn.plays(turn.start.after(*made))}
    plays = tuple(replace(p, steps=left[p.position]) for p in advice.plays if p.position in left)
    best = advice.plays[0]
    better = best if best.equity - plays[0].equity >= GOOD_ENOUGH else None
    chances = rate(situation, better or plays[0], LEVELS[STRONGEST].plies).chances
    return Advice(plays, chances, begun=True, better=better)


def mistake_of(situation: Situation, done: Action, least: float = GOOD_ENOUGH) -> Mistake | None:
    """What is wrong with an action, if it loses at least `least`."""
    verdict = judge(Decision(0, 0, 0, situation, done))
    if verdict.best is None or verdict.loss < least:
        return None
    return explained(Mistake(0, 0, situation, done, verdict.best, verdict.loss))
