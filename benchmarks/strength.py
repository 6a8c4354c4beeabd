"""What each level loses a move in GNU Backgammon's eyes, and at what cost in CPU."""

import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple
from zlib import crc32

import click

from benchmarks.second_opinion import ask_gnubg, reference_matches
from engine.dice import FairDice, Roll
from engine.match import Match
from engine.matfile import read_match
from engine.position import OFF, Position
from engine.position_id import position_id
from engine.record import Played
from engine.referee import apply, start
from engine.robot import player, tips
from engine.robot.levels import LEVELS, STRONGEST
from engine.robot.plays import as_seen_at
from engine.rules import RULE_SETS
from engine.situation import CUBELESS, Situation
from engine.turn import legal_plays

MOST_LOST = 1.0
CLEARLY_MORE = 1.5
FAIR_SHARE = 0.4
USED_FOR_TUNING = 4500

Question = tuple[Position, Roll]


class Choices(NamedTuple):
    positions: list[Position]
    seconds: float


def real_questions(count: int, sample: int) -> list[Question]:
    """Positions with a choice. Samples of the same size share none, and none was tuned on."""
    found = {
        (position, entry.roll): None
        for path in reference_matches()
        for game in read_match(path.read_bytes()).games
        for entry, position in game.replay()
        if isinstance(entry, Played) and not entry.forced
    }
    questions = list(found)
    Random(0).shuffle(questions)
    del questions[:USED_FOR_TUNING]
    if len(questions) < (sample + 1) * count:
        sys.exit(f"The matches hold only {len(questions)} fresh positions with a choice.")
    return questions[sample * count :][:count]


def timed(questions: list[Question], pick: Callable[[Position, Roll], Position]) -> Choices:
    started = time.process_time()
    positions = [pick(*question) for question in questions]
    return Choices(positions, time.process_time() - started)


def by_level(level: int, position: Position, roll: Roll) -> Position:
    seed = crc32(position.mover + position.opponent + bytes(roll.dice))
    return as_seen_at(LEVELS[level], Situation(position, roll), roll, seed)[0].position


def by_tips(position: Position, roll: Roll) -> Position:
    return max((play.position for play in legal_plays(position, roll)), key=tips.merit)


def by_gnubg(questions: list[Question]) -> Choices:
    answers = ask_gnubg("choose", [(position_id(position), roll) for position, roll in questions])
    positions = []
    for (position, roll), answer in zip(questions, answers, strict=True):
        after, points = position, answer["points"]
        for source, target in zip(points[::2], points[1::2], strict=True):
            after = after.moved(source, max(target, OFF)) if source else after
        assert after in (play.position for play in legal_plays(position, roll))
        positions.append(after)
    return Choices(positions, sum(answer["seconds"] for answer in answers))


def losses(choices: dict[str, Choices]) -> dict[str, list[float]]:
    """In thousandths of a point, against whichever player's choice GNU Backgammon rates best."""
    rows = list(zip(*(made.positions for made in choices.values()), strict=True))
    disputed = list(dict.fromkeys(after for row in rows if len(set(row)) > 1 for after in row))
    replies = ask_gnubg("evaluate", [[position_id(after.flipped())] for after in disputed])
    equity = {
        after: CUBELESS.loss(after.flipped()) if after.rearmost == OFF else -reply
        for after, reply in zip(disputed, replies, strict=True)
    }
    best = [max(equity.get(after, 0) for after in row) for row in rows]
    return {
        name: [1000 * (top - equity.get(p, 0)) for top, p in zip(best, made.positions, strict=True)]
        for name, made in choices.items()
    }


def tips_win(game: int) -> bool:
    """One game between the four-tips player, as side 0, and level 1."""
    dice = FairDice("strength", str(game))
    match = start(RULE_SETS["simple"], 1, dice)
    while (side := match.waiting_for) is not None:
        seed = 1000 * game + match.question
        command = player.choose(match, 1, seed) if side else tips.choose(match)
        after = apply(match, side, command, dice)
        assert isinstance(after, Match), after
        match = after
    return match.score[0] > 0


@click.command(help=__doc__)
@click.option("--positions", default=3000, type=click.IntRange(400), show_default=True)
@click.option("--sample", default=0, type=click.IntRange(0), show_default=True)
@click.option("--games", default=200, type=click.IntRange(1), show_default=True)
def main(positions: int, sample: int, games: int) -> None:
    questions = real_questions(positions, sample)
    # The strongest goes first, so that it pays for loading and finds nothing in the cache.
    levels = {f"level {level}": partial(by_level, level) for level in sorted(LEVELS, reverse=True)}
    choices = {"gnubg 2-ply": by_gnubg(questions)}
    choices |= {name: timed(questions, pick) for name, pick in levels.items()}
    choices["four tips"] = timed(questions, by_tips)
    lost = losses(choices)
    print(f"{positions} positions, sample {sample}: thousandths of a point lost, and CPU, a move")
    for name, made in choices.items():
        error, cpu = stdev(lost[name]) / positions**0.5, 1000 * made.seconds / positions
        print(f"  {name:12} {fmean(lost[name]):6.2f} ± {error:4.2f} {cpu:7.1f} ms")
    share = fmean(tips_win(game) for game in range(games))
    print(f"The four-tips player won {share:.0%} of {games} games against level 1.")

    strongest = f"level {STRONGEST}"
    ratio = choices[strongest].seconds / choices["gnubg 2-ply"].seconds
    targets = {
        f"{strongest} loses at most {MOST_LOST}": fmean(lost[strongest]) <= MOST_LOST,
        f"{strongest} needs no more CPU than gnubg ({ratio:.2f} times)": ratio <= 1,
        f"each level loses at least {CLEARLY_MORE} times what the next does": all(
            fmean(lost[weaker]) >= CLEARLY_MORE * fmean(lost[stronger])
            for stronger, weaker in pairwise(levels)
        ),
        f"the four tips win at least {FAIR_SHARE:.0%} against level 1": share >= FAIR_SHARE,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':6} {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
