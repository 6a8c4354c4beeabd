"""How well, and how luckily, each side played a match."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import Roll
from engine.match import Cube
from engine.matfile import MatchRecord, move_number
from engine.position import HOME
from engine.record import Beavered, Doubled, Game, Misplayed, Passed, Played, Rolled, Took
from engine.robot.cube import CubeAction, far_from_doubling, weigh_cube
from engine.robot.levels import LEVELS, STRONGEST
from engine.robot.plays import candidates, equities_by_roll, expected, rank, rate
from engine.robot.reasons import Reasons, explain
from engine.situation import Situation, away_of, owner_of
from engine.steps import Stage, Step

Action = tuple[Step, ...] | CubeAction
Kind = Literal["opening", "contact", "race", "bearing-off", "cube"]
KINDS: tuple[Kind, ...] = get_args(Kind)

BANDS = (2.5, 5.0, 7.5, 12.5, 17.5, 22.5, 30.0)
"""Where each band of PR ends. An eighth band holds all that is worse."""
MISTAKES_SHOWN = 3

_PR_SCALE = 500
_OPENING_MOVES = 4
_OPENING_PIPS = 200
"""With fewer left to both sides, a game has begun from a later position."""
_JUDGE = LEVELS[STRONGEST]
# Rolling counts as a decision only if doubling was this close, as in GNU Backgammon.
_CLOSE_CUBE = 0.16
# Below this, two good programs disagree about which play is better.
_SMALLEST_MISTAKE = 0.01


class Decision(Struct, frozen=True):
    """A cube action, or a roll and its play. A forced play is here for its luck."""

    game: int
    move: int
    """Both count from 1, and moves are numbered as in the match's .mat export."""
    side: int
    situation: Situation
    """For a take or a pass, as the doubler sees it."""
    done: Action
    opening: bool = False
    """Whether the roll is one that could not have been doubles."""

    @property
    def kind(self) -> Kind:
        position = self.situation.position
        if isinstance(self.done, str):
            return "cube"
        if position.rearmost <= HOME:
            return "bearing-off"
        if position.is_race:
            return "race"
        is_opening = self.move <= _OPENING_MOVES and sum(position.pips) >= _OPENING_PIPS
        return "opening" if is_opening else "contact"


class Verdict(Struct, frozen=True, array_like=True, omit_defaults=True):
    counts: bool = False
    """Whether there was a real choice."""
    luck: float = 0.0
    loss: float = 0.0
    best: Action | None = None
    """None if what was done was best."""
    win: float | None = None
    """The chance that a play left its side of winning the game."""


class Mistake(Struct, frozen=True):
    game: int
    move: int
    situation: Situation
    done: Action
    best: Action
    loss: float
    reasons: Reasons | None = None


class Errors(NamedTuple):
    """What some unforced decisions lost together."""

    decisions: int
    loss: float

    @property
    def pr(self) -> float | None:
        return _PR_SCALE * self.loss / self.decisions if self.decisions else None


class Performance(Struct, frozen=True):
    decisions: int
    pr: float | None
    band: int | None
    """From 0, the best, to `len(BANDS)`. None, like `pr`, without an unforced decision."""
    luck: float
    mistakes: tuple[Mistake, ...]


class Review(Struct, frozen=True):
    sides: tuple[Performance, Performance]


def decisions(record: MatchRecord) -> list[Decision]:
    games = enumerate(record.games, 1)
    return [decision for number, game in games for decision in _decisions(record, number, game)]


def _decisions(record: MatchRecord, number: int, game: Game) -> Iterator[Decision]:
    starts_midway = any(not (setup.before or setup.is_nackgammon) for setup in game.setups)
    cubes = game.cubes()
    for index, (entry, position) in enumerate(game.replay()):
        cube, first = Cube(*next(cubes)), not index and not starts_midway
        answering = isinstance(entry, Took | Passed)
        mover = entry.side ^ answering
        situation = Situation(
            position.flipped() if answering else position,
            rules=record.rules,
            cube=cube.value,
            owner=owner_of(cube, mover),
            away=away_of(record.length, game.score, mover),
            crawford=game.crawford,
            doubled=answering,
            jacoby=record.jacoby,
            beavers=record.beavers,
        )
        here = Decision(number, move_number(game, index), entry.side, situation, "roll")
        if isinstance(entry, Played | Rolled) and not first and situation.may_double:
            yield here
        match entry:
            case Misplayed():
                # It is none of the legal plays, so there is no measure of what it lost.
                pass
            case Played(roll=roll, steps=steps):
                opening = first and not record.rules.starter_rolls_again
                yield replace(
                    here, situation=replace(situation, roll=roll), done=steps, opening=opening
                )
            case Doubled():
                yield replace(here, done="double")
            case Beavered():
                yield replace(here, done="beaver")
            case Took():
                yield replace(here, done="take")
            case Passed():
                yield replace(here, done="pass")


def judge(decision: Decision) -> Verdict:
    """Raises `Unavailable` without bgsage."""
    situation, done = decision.situation, decision.done
    if isinstance(done, str):
        return _judge_cube(situation, done)
    assert situation.roll
    played = Stage(situation.position, situation.roll.dice).after(*done).position
    plays = rank(situation, situation.roll, _JUDGE.sieves, keep=played)
    made = rate(situation, next(play for play in plays if play.position == played), _JUDGE.plies)
    best = rate(situation, plays[0], _JUDGE.plies)
    if best.equity - made.equity >= _SMALLEST_MISTAKE:
        # Its figures will be shown, and must be those of a hint or an analysis.
        best = candidates(situation, situation.roll, _JUDGE)[0]
    loss = round(max(best.equity - made.equity, 0), 4)
    luck = _luck(situation, situation.roll, decision.opening)
    return Verdict(len(plays) > 1, luck, loss, best.steps if loss else None, round(made.win, 3))


def _judge_cube(situation: Situation, done: CubeAction) -> Verdict:
    if done == "roll" and far_from_doubling(situation):
        return Verdict()
    cube = weigh_cube(situation, _JUDGE.plies)
    if not (loss := round(cube.loss(done), 4)):
        return Verdict(done != "roll" or cube.no_double - cube.doubled < _CLOSE_CUBE)
    if situation.doubled:
        answer: CubeAction = "beaver" if cube.beaver else "take" if cube.take else "pass"
        return Verdict(True, loss=loss, best=answer)
    return Verdict(True, loss=loss, best="double" if cube.double else "roll")


def _luck(situation: Situation, roll: Roll, opening: bool) -> float:
    equities = equities_by_roll(situation, 1)
    possible = {other: eq for other, eq in equities.items() if not (opening and other.is_double)}
    return round(equities[Roll(max(roll), min(roll))] - expected(possible), 4)


def summarise(record: MatchRecord, verdicts: Sequence[Verdict]) -> Review:
    """`verdicts` holds one for each of `decisions(record)`, in that order."""
    judged = list(zip(decisions(record), verdicts, strict=True))
    first, second = ([pair for pair in judged if pair[0].side == side] for side in (0, 1))
    return Review((_performance(first), _performance(second)))


def _performance(judged: list[tuple[Decision, Verdict]]) -> Performance:
    errors = _errors(verdict for _, verdict in judged)
    mistakes = [mistake for pair in judged if (mistake := mistake_in(*pair))]
    return Performance(
        errors.decisions,
        errors.pr,
        None if errors.pr is None else bisect_left(BANDS, errors.pr),
        sum(verdict.luck for _, verdict in judged),
        tuple(map(explained, sorted(mistakes, key=lambda m: -m.loss)[:MISTAKES_SHOWN])),
    )


def mistake_in(made: Decision, verdict: Verdict) -> Mistake | None:
    if verdict.best is None or verdict.loss < _SMALLEST_MISTAKE:
        return None
    return Mistake(made.game, made.move, made.situation, made.done, verdict.best, verdict.loss)


def explained(mistake: Mistake) -> Mistake:
    """Raises `Unavailable` without bgsage."""
    return replace(mistake, reasons=explain(mistake.situation, mistake.done, mistake.best))


def errors_by_kind(judged: Sequence[tuple[Decision, Verdict]], side: int) -> dict[Kind, Errors]:
    return {k: _errors(v for d, v in judged if (d.side, d.kind) == (side, k)) for k in KINDS}


def total(errors: Iterable[Errors]) -> Errors:
    counts, losses = zip(Errors(0, 0), *errors, strict=True)
    return Errors(sum(counts), round(sum(losses), 4))


def _errors(verdicts: Iterable[Verdict]) -> Errors:
    return total(Errors(1, verdict.loss) for verdict in verdicts if verdict.counts)
