"""A board's CPU time and size: `python -m benchmarks.drawing`.

Many matches go on at once and each board is made once, so no more is reused than in the bot.
"""

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice, zip_longest
from random import Random
from statistics import mean, quantiles

import click

from benchmarks.verdicts import Verdicts
from bot.views.scenes import scene_for
from engine import commands as do
from engine import referee
from engine.dice import FairDice
from engine.match import DoubleOffered, Match, MayDouble, Over
from engine.rules import RULE_SETS
from rendering.geometry import HEIGHT, STRIP, WIDTH
from rendering.picture import draw, jpeg
from rendering.scene import Scene
from service.tables.screen import Screen
from service.tables.table import Challenge, Seat
from service.tables.terms import Terms
from texts.catalogue import words

MATCHES, TAPS_A_PICTURE = 60, 3


def scenes(seed: int) -> Iterator[Scene]:
    """The board after every tap of a match between two players who choose at random."""
    chance, dice = Random(seed), FairDice("drawing", str(seed))
    rules, length = (RULE_SETS["tournament"], 3) if seed % 2 else (RULE_SETS["simple"], 1)
    match = referee.start(rules, length, dice)
    seats = Seat("1", f"Player {seed}", ""), Seat("2", f"بازیکن {seed}", "")
    challenge = Challenge(id="", way="link", terms=Terms(), secret="", created=0, seats=seats)
    say = words("fa" if seed % 3 else "en")
    while True:
        table = challenge.begun(match)
        shown = table.finished(match, 0) if match.waiting_for is None else table
        yield scene_for(say, shown, Screen("1" if seed // 2 % 2 else None))
        if isinstance(match.phase, Over):
            return
        side = match.waiting_for
        assert side is not None
        after = referee.apply(match, side, _choice(match, chance), dice)
        assert isinstance(after, Match)
        match = after


def _choice(match: Match, chance: Random) -> do.Command:
    if isinstance(match.phase, MayDouble):
        return do.Double() if chance.random() < 0.03 else do.RollDice()
    if isinstance(match.phase, DoubleOffered):
        return do.Take()
    return do.MoveChecker(chance.choice(list(match.moves))) if match.moves else do.Confirm()


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


def main() -> None:
    matches = (islice(scenes(seed), 0, None, TAPS_A_PICTURE) for seed in range(MATCHES))
    boards = [scene for turn in zip_longest(*matches) for scene in turn if scene]
    first = _milliseconds(partial(jpeg, boards[0]))
    # As the bot does once it has started.
    gc.freeze()
    sizes, ours, plain = [], [], []
    for number, scene in enumerate(boards):
        ours.append(_milliseconds(lambda scene=scene: sizes.append(len(jpeg(scene)))))
        if number % 10 == 0:
            plain.append(_milliseconds(partial(draw(scene).save, BytesIO(), "JPEG", quality=68)))
    click.echo(
        f"{len(boards)} boards of {WIDTH}×{HEIGHT + 2 * STRIP} from {MATCHES} matches at once"
    )
    with Verdicts() as verdicts:
        verdicts.note("the first board, with the making of the wood, ms", first)
        verdicts.note("drawing and encoding, ms", mean(ours))
        verdicts.note("  99% within", quantiles(ours, n=100)[-1])
        verdicts.note("Pillow encoding a finished picture, ms", mean(plain))
        verdicts.at_most("ratio", mean(ours) / mean(plain), 1)
        verdicts.at_most("mean size, kB", mean(sizes) / 1000, 90)
        verdicts.note("largest size, kB", max(sizes) / 1000)


if __name__ == "__main__":
    main()
