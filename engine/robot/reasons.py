"""Why one action is better than another: what can be counted on the two boards, and the chances."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from engine.dice import Roll
from engine.position import BAR, HOME, OFF, Position
from engine.robot.chances import Chances
from engine.robot.cube import CubeAction, CubeAdvice, weigh_cube
from engine.robot.levels import LEVELS, STRONGEST
from engine.robot.network import network
from engine.robot.plays import ROLLS, rate
from engine.situation import Situation
from engine.steps import Stage, Step
from engine.turn import Play, Turn

_PLIES = LEVELS[STRONGEST].plies
# The two deepest points on either side are seldom worth having.
_USEFUL_POINTS = range(3, 23)


class Count(Struct, frozen=True, tag="count"):
    """A number after the play that was made, and after the best one."""

    of: Literal["hits", "setback", "shots", "off", "outside"]
    done: int
    best: int


class Points(Struct, frozen=True, tag="points"):
    """Those that the mover holds after the best play only."""

    how: Literal["made", "kept"]
    points: tuple[int, ...]


class Contact(Struct, frozen=True, tag="contact"):
    """Only one of the plays leaves a pure race: the best if the mover leads, or else the other."""

    lead: int


Fact = Count | Points | Contact


class Reasons(Struct, frozen=True):
    """The chances are those of whoever decided. No cube action changes them."""

    done: Chances
    best: Chances
    facts: tuple[Fact, ...] = ()
    cube: CubeAdvice | None = None


def explain(
    situation: Situation, done: tuple[Step, ...] | CubeAction, best: tuple[Step, ...] | CubeAction
) -> Reasons:
    """Raises `Unavailable` without bgsage."""
    if isinstance(done, str) or isinstance(best, str):
        chances = network().before_roll(situation, _PLIES, situation.position).chances
        own = chances.flipped() if situation.doubled else chances
        return Reasons(own, own, cube=weigh_cube(situation, _PLIES))
    assert situation.roll
    start = Stage(situation.position, situation.roll.dice)
    worse, better = (
        rate(situation, Play(steps, start.after(*steps).position), _PLIES) for steps in (done, best)
    )
    found = tuple(facts(situation, worse.position, better.position))
    return Reasons(worse.chances, better.chances, found)


def facts(situation: Situation, done: Position, best: Position) -> Iterator[Fact]:
    """Where the boards after two plays differ in favour of the best, the weightiest first."""
    before = situation.position
    hits = [after.opponent[BAR] - before.opponent[BAR] for after in (done, best)]
    setbacks = [after.pips[1] - before.pips[1] for after in (done, best)]
    if hits[0] < hits[1]:
        yield Count("hits", *hits)
    risks = [shots(after, situation.rules.hit_and_run) for after in (done, best)]
    # One roll more, or 24 against 22, is not what makes a play worse.
    if risks[0] - risks[1] >= max(2, risks[0] / 5):
        yield Count("shots", *risks)
    if not best.is_race:
        held = [point for point in _USEFUL_POINTS if best.mover[point] >= 2 > done.mover[point]]
        if made := tuple(point for point in held if before.mover[point] < 2):
            yield Points("made", made)
        if kept := tuple(point for point in held if before.mover[point] >= 2):
            yield Points("kept", kept)
    if setbacks[0] + HOME <= setbacks[1]:
        yield Count("setback", *setbacks)
    if done.is_race != best.is_race:
        own, other = (best if best.is_race else done).pips
        if own < other if best.is_race else own > other:
            yield Contact(other - own)
    if done.mover[OFF] < best.mover[OFF]:
        yield Count("off", done.mover[OFF], best.mover[OFF])
    outside = [sum(after.mover[HOME + 1 :]) for after in (done, best)]
    if before.is_race and outside[0] > outside[1]:
        yield Count("outside", *outside)


def shots(position: Position, hit_and_run: bool) -> int:
    """How many of the opponent's 36 rolls have a legal play that hits."""
    theirs = position.flipped()
    sources = [point for point in range(1, BAR + 1) if theirs.mover[point]]
    blots = [point for point in range(1, BAR) if theirs.opposing(point) == 1]
    distances = {source - blot for source in sources for blot in blots}

    def hits(roll: Roll) -> bool:
        if distances.isdisjoint([*roll, *accumulate(roll.dice)]):
            return False
        plays = Turn(theirs, roll, hit_and_run).plays()
        return any(play.position.opponent[BAR] > position.mover[BAR] for play in plays)

    return sum(1 if roll.is_double else 2 for roll in ROLLS if hits(roll))
