"""Ranks the legal plays of a roll."""

from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import Roll
from engine.position import OFF, Position
from engine.robot.chances import Chances
from engine.robot.levels import Level, Sieve
from engine.robot.network import Value, network
from engine.situation import Situation
from engine.steps import Step
from engine.turn import Play, Turn

ROLLS = tuple(Roll(high, low) for high in range(1, 7) for low in range(1, high + 1))

CANDIDATES = 5
"""So many of a roll's plays are shown with their figures."""


class RatedPlay(Struct, frozen=True):
    steps: tuple[Step, ...]
    position: Position
    """After the play, with the mover still on roll."""
    equity: float
    chances: Chances

    @property
    def win(self) -> float:
        return self.chances.win


def rate(situation: Situation, play: Play | RatedPlay, plies: int) -> RatedPlay:
    search = _deep_value if plies > 2 else _value
    return RatedPlay(play.steps, play.position, *search(situation, play.position, plies))


def _value(situation: Situation, position: Position, plies: int) -> Value:
    after = situation.handed_over(position)
    return network().before_roll(after, plies, situation.position).flipped()


_deep_value = lru_cache(maxsize=64)(_value)


def rank(
    situation: Situation, roll: Roll, sieves: tuple[Sieve, ...] = (), keep: Position | None = None
) -> list[RatedPlay]:
    """Every legal play, best first; a turn with no move has one, of no steps.

    The play that leads to `keep` is searched as deeply as the best, whatever the sieves say.
    """
    turn = Turn(situation.position, roll, situation.rules.hit_and_run)
    leaders = sorted((rate(situation, play, 1) for play in turn.plays()), key=_order)
    # Where two depths disagree about the first glance's favourite, the next often sides with it.
    spared = keep, leaders[0].position
    # A dropped play keeps its distance from the best, since equities of two depths do not compare.
    dropped: list[tuple[RatedPlay, float]] = []
    for plies, width, margin in sieves:
        best, kept = leaders[0].equity, []
        for place, play in enumerate(leaders):
            if (place < width and best - play.equity <= margin) or play.position in spared:
                kept.append(play)
            else:
                dropped.append((play, best - play.equity))
        if len(leaders := kept) == 1:
            break
        leaders = sorted((rate(situation, play, plies) for play in kept), key=_order)
    others = [replace(play, equity=leaders[0].equity - behind) for play, behind in dropped]
    return sorted(leaders + others, key=lambda play: -play.equity)


def candidates(situation: Situation, roll: Roll, level: Level) -> list[RatedPlay]:
    """Like `rank`, but the first few all have the level's full depth.

    So a play's figures depend on nothing but the play, and are the same wherever it is shown.
    """
    plays = rank(situation, roll, level.sieves)
    first = [rate(situation, play, level.plies) for play in plays[:CANDIDATES]]
    first.sort(key=_order)
    return first + [replace(p, equity=min(p.equity, first[-1].equity)) for p in plays[CANDIDATES:]]


def as_seen_at(level: Level, situation: Situation, roll: Roll, seed: int) -> list[RatedPlay]:
    """The plays in the order, and with the equities, that a level believes in."""
    plays = rank(situation, roll, level.sieves)
    if not level.noise:
        return plays
    error = Random(seed).gauss
    misjudged = (replace(play, equity=play.equity + error(0, level.noise)) for play in plays)
    return sorted(misjudged, key=_order)


def equities_by_roll(situation: Situation, plies: int) -> dict[Roll, float]:
    """What each of the 21 rolls would be worth, played as the bare network would play it."""
    return {roll: rate(situation, rank(situation, roll)[0], plies).equity for roll in ROLLS}


def expected(equities: dict[Roll, float]) -> float:
    ways = {roll: 1 if roll.is_double else 2 for roll in equities}
    return sum(ways[roll] * equity for roll, equity in equities.items()) / sum(ways.values())


def _order(play: RatedPlay) -> tuple[float, float, int, int]:
    # Equities tie when the opponent will cash anyway, or the game is decided: play on sensibly.
    position = play.position
    return -play.equity, -play.win, -position.mover[OFF], position.rearmost
