"""Plays many games at once while everything that can go wrong does, and then audits them.

The seed fixes the players' and messengers' misbehaviour. The timing and the limits are real.
"""

import asyncio
import random
import re
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from sandbox import Faults, Limits
from service.limits import DAY
from service.members.people import People
from service.members.standings import Standings
from service.tables.tables import Tables
from storage.redis_store import RedisStore
from takhteh.stores import BOT
from tests.balancer import fleet
from tests.faults.harried import HarriedGame
from tests.programs import RedisServer
from tests.running import NO_LIMITS, SANDBOXES, Process, connected

_TURNS_A_GAME = 35
"""Rather fewer than a game takes, so that every kill falls while games are running."""
_TERMS = {3: "simple 2m", 4: "simple 2m", 9: "tournament 2"}
_OUTAGE = 2 * DAY


class Campaign:
    def __init__(
        self,
        *,
        games,
        kills,
        seed,
        processes,
        turns=None,
        hang=20,
        limits=True,
        module="tests.seeded",
        messengers=("telegram",),
    ):
        """After so many `turns` a game is given up, which at the real limits saves minutes."""
        self.turns = turns
        self.games, self.kills, self.seed, self.processes = games, kills, seed, processes
        self.patience, self.module = 180, module
        self.sandboxes = [
            SANDBOXES[name](Limits() if limits else None, log_calls=False) for name in messengers
        ]
        self.telegram = self.sandboxes[0]
        for sandbox in self.sandboxes:
            sandbox.faults = Faults(
                seed,
                flood=0.01,
                bad_gateway=0.01,
                hang=0.002,
                lost_reply=0.01,
                repeat_update=0.05,
                reorder_updates=0.3,
                hang_seconds=hang,
            )
        self.tally = Counter()
        self._tapped = asyncio.Event()

    async def run(self, folder):
        async with AsyncExitStack() as stack:
            self.redis = RedisServer(folder, "--appendonly", "yes", "--appendfsync", "always")
            stack.callback(self.redis.kill)
            settings = {"REDIS_URL": self.redis.url, "PORT": "0"}
            settings |= {} if self.telegram.limits else NO_LIMITS
            for sandbox in self.sandboxes:
                settings |= connected(sandbox, await stack.enter_async_context(sandbox.serve()))
            if self.processes > 1:
                many = fleet(self.processes, settings, folder, module=self.module)
                self.bots = (await stack.enter_async_context(many)).processes
            else:
                one = Process(settings, folder, module=self.module)
                self.bots = [await stack.enter_async_context(one)]
            self.tables = Tables(await stack.enter_async_context(RedisStore(self.redis.url, BOT)))
            await self._audit(await self._play())
        return self.tally

    async def _play(self):
        # In fours, so that there are groups on each messenger and links across them.
        homes = [self.sandboxes[n // 4 % len(self.sandboxes)] for n in range(self.games)]
        people = [home.person(f"Player {n}") for n, home in enumerate(homes)]
        games = await asyncio.gather(*(self._begin(people, n) for n in range(self.games)))
        async with asyncio.TaskGroup() as group:
            group.create_task(self._kill_now_and_then())
            for number, game in enumerate(games):
                chance = random.Random(f"{self.seed} {number}")
                group.create_task(game.play(chance, self.patience, self._count_tap, self.turns))
        return games

    async def _begin(self, people, number):
        """Everyone plays one game in a group and one by link, so ratings move side by side."""
        table, chats = await HarriedGame.begin(
            people[number],
            people[(number + 1) % self.games],
            _TERMS.get(number % 10, "simple"),
            in_group=number % 2 == 0,
            patience=self.patience,
        )
        return HarriedGame(self.telegram, await self.tables.need(table), chats)

    def _count_tap(self):
        self.tally["taps"] += 1
        self._tapped.set()

    async def _kill_now_and_then(self):
        chance = random.Random(self.seed)
        moments = sorted(
            chance.sample(range(2 * self.games * (self.turns or _TURNS_A_GAME)), self.kills)
        )
        for number, moment in enumerate(moments):
            while self.tally["taps"] < moment:
                await self._tapped.wait()
                self._tapped.clear()
            if number == len(moments) // 2:
                self.tally["outages of two days"] += 1
                await asyncio.gather(*(bot.kill() for bot in self.bots))
                for bot in self.bots:
                    bot.settings = {**bot.settings, "SECONDS_AHEAD": str(_OUTAGE)}
                    await bot.start()
            elif number % 2:
                self.tally["kills of Redis"] += 1
                await asyncio.to_thread(self.redis.kill)
                await asyncio.to_thread(self.redis.start)
            else:
                self.tally["kills of the bot"] += 1
                bot = chance.choice(self.bots)
                await bot.kill()
                await bot.start()

    async def _audit(self, games):
        tables = [await game.audit(self.tables, self.patience) for game in games]
        standings = Standings(self.tables, People(self.tables.store))
        for person in {person for table in tables for person in table.people}:
            own = [
                t.rating_changes[t.side_of(person)]
                for t in tables
                if person in t.people and t.rating_changes
            ]
            standing = await standings.of(person)
            assert standing.rating.points == pytest.approx(1500 + sum(own)), person
            assert standing.record.won + standing.record.lost == len(own), person
        for bot in self.bots:
            # A robot's process that is just starting when the bot is killed complains of that.
            assert not re.search(r"Traceback.*\n(?!.*<string>)", bot.log), bot.log
        self.tally["games"] = len(games)
        self.tally["taps with a toast"] = sum(game.toasts for game in games)
        self.tally["lines of talk"] = sum(len(game.said) for game in games)
        for game in games:
            self.tally["lines that came twice"] += await game.lines_repeated(self.patience)
        names = {429: "429s", 502: "502s", 0: "time-outs and lost replies"}
        for sandbox in self.sandboxes:
            assert not sandbox.violations
            for (_, status), count in sandbox.counts.items():
                if status in names:
                    self.tally[names[status]] += count
        lost = sum(sandbox.counts["sendMessage", 0] for sandbox in self.sandboxes)
        kills = self.tally["kills of the bot"] + self.tally["kills of Redis"]
        assert self.tally["lines that came twice"] <= lost + kills


@click.command(help=__doc__)
@click.option("--games", default=200, type=click.IntRange(4), show_default=True)
@click.option("--kills", default=16, type=click.IntRange(0), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--processes", default=1, type=click.IntRange(1), help="More than 1: by webhook.")
@click.option("--turns", type=click.IntRange(1), help="Give each game up after so many.")
@click.option("--limits/--no-limits", default=True, help="Telegram's sending limits.")
@click.option(
    "--on", "messengers", multiple=True, default=list(SANDBOXES), type=click.Choice(SANDBOXES)
)
@click.option("--broken", is_flag=True, help="Break compare-and-set, to see the campaign fail.")
def main(broken, **options):
    campaign = Campaign(**options, module="tests.faults.careless" if broken else "tests.seeded")
    with TemporaryDirectory() as folder:
        for what, count in asyncio.run(campaign.run(Path(folder))).items():
            click.echo(f"{count:>7} {what}")


if __name__ == "__main__":
    main()
