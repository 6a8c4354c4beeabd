"""An announcement beside running games, in real time, at Telegram's limits and a 0.3 s round trip.

The games' hand-overs are timed before it begins and while it goes out.
"""

import asyncio
import random
import time
from statistics import fmean, quantiles

import click
import uvloop

from benchmarks.rig import rig
from benchmarks.verdicts import Verdicts
from sandbox import Limits, Line, Sandbox
from service.members.people import People, Person
from service.tables.tables import Tables
from tests.chat.talk import arrival
from tests.players import Game

_GAMES = 12
_THINKING = 4, 8
_BEFORE = 90


async def play(telegram: Sandbox, tables: Tables, seed: int, waits: list[float]) -> None:
    chance = random.Random(seed)
    while True:
        game = await Game.in_new_group(telegram, tables)
        while not game.is_over:
            await asyncio.sleep(chance.uniform(*_THINKING))
            for person, data in game.turn():
                board, tapped = await game.shown(person, data), time.monotonic()
                await person.press(board, data)
            await game.settled()
            waits += [] if game.is_over else [time.monotonic() - tapped]


async def measure(count: int, verdicts: Verdicts) -> None:
    telegram = Sandbox(Limits(), keep_photos=False)
    telegram.line = Line(0.3)
    owner, waits = telegram.person("Owner"), list[float]()
    readers = [telegram.person(f"Reader {n}", started=True) for n in range(count)]
    async with rig(telegram, {"OWNERS": str(owner.id)}) as running:
        for reader in map(str, (each.id for each in readers)):
            await People(running.tables.store).put(reader, Person("", address=reader))
        games = [
            asyncio.create_task(play(telegram, running.tables, n, waits)) for n in range(_GAMES)
        ]
        await asyncio.sleep(_BEFORE)
        before, began = len(waits), time.monotonic()
        owner.say(owner.private, "/announce The cup is on Friday.")
        await owner.tap(await arrival(owner.private, "Who should get it?"), "All players")
        await telegram.until(
            lambda: any("has gone out" in m.text for m in owner.private.messages),
            count,
            owner.private,
        )
        for game in games:
            assert game.cancel(), game.exception()
    verdicts.note("minutes that it took", (time.monotonic() - began) / 60)
    not_once = sum(len(reader.private.messages) != 1 for reader in readers)
    verdicts.at_most("people who did not get it exactly once", not_once, 0)
    verdicts.at_most("calls refused with 429", sum(c.status == 429 for c in telegram.calls), 0)
    for name, figure in ("mean", fmean), ("ninth decile", lambda all_: quantiles(all_, n=10)[-1]):
        verdicts.note(f"hand-over before it, {name}, s", figure(waits[:before]))
        verdicts.at_most("  ratio during it", figure(waits[before:]) / figure(waits[:before]), 1.1)
    verdicts.note("longest hand-over before it, s", max(waits[:before]))
    verdicts.note("  and during it, s", max(waits[before:]))


@click.command(help=__doc__)
@click.option("--people", default=10_000, show_default=True)
def main(people: int) -> None:
    with Verdicts() as verdicts:
        uvloop.run(measure(people, verdicts))


if __name__ == "__main__":
    main()
