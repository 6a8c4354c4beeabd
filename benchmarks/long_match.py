"""What a tap costs in the last game of a 25-point match, beside the same tap in a first game.

A tap here is what the service does for it: load the table, apply the command and save, and load it
once more as whoever shows the board does. The time is from start to end, with the store's share.
"""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from benchmarks.verdicts import Verdicts
from engine import commands as do
from engine import referee
from engine.match import Match, MayDouble
from engine.rules import RULE_SETS
from service.ids import new_id
from service.learning.tutor import Tutor
from service.matches.play import Play
from service.members.people import People
from service.robot_pool import RobotPool
from service.tables.table import Challenge, Running, Seat, Table
from service.tables.tables import Tables
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from service.timing.uptime import Uptime
from storage.redis_store import RedisStore
from storage.sqlite_store import SqliteStore
from storage.store import Store
from tests.players import fewest_taps
from tests.programs import RedisServer

LENGTH, ROUNDS = 25, 10

Tap = tuple[Match, do.Command]


def new_table(length: int = LENGTH) -> Running:
    seats = Seat("1", "Alice", "a"), Seat("2", "Bob", "b")
    table = Challenge(
        id="0" * 20,
        way="link",
        terms=Terms("tournament", length),
        secret="secret",
        created=0,
        seats=seats,
    )
    return table.begun(referee.start(RULE_SETS["tournament"], length, table.dice))


def taps(table: Table) -> Iterator[Tap]:
    """Each tap of a match in which nobody doubles, and the match before it."""
    match = table.match
    while (side := match.waiting_for) is not None:
        plan = [do.RollDice()] if isinstance(match.phase, MayDouble) else fewest_taps(match)
        for command in plan:
            yield match, command
            match = referee.apply(match, side, command, table.dice)


async def costs(store: Store, table: Table, script: list[Tap]) -> tuple[float, float]:
    """The mean seconds of a script's taps, without and with the games before theirs."""
    tables, uptime = Tables(store), Uptime(store)
    play = Play(tables, People(store), uptime, Tutor(store, RobotPool()).check)
    late = script[0][0]
    best = [[float("inf")] * len(script) for _ in range(2)]
    for _ in range(ROUNDS):
        names = new_id(), new_id()
        for name, match in zip(names, (replace(late, games=late.games[-1:]), late), strict=True):
            await tables.put(name, uptime.asking(replace(table, id=name, match=match)))
        for number, (match, command) in enumerate(script):
            visitor = Visitor(table.seats[match.waiting_for].person, "", f"tap{number}")
            for name, times in zip(names, best, strict=True):
                began = time.perf_counter()
                await play.act(visitor, name, command)
                await tables.need(name)
                times[number] = min(times[number], time.perf_counter() - began)
    return mean(best[0]), mean(best[1])


async def measure(verdicts: Verdicts, folder: Path, url: str) -> None:
    table = new_table()
    script = list(taps(table))
    games = len(script[-1][0].games)
    last_game = [tap for tap in script if len(tap[0].games) == games]
    click.echo(f"The {len(last_game)} taps of game {games}, each at its best of {ROUNDS} rounds")
    stores = {"Redis": RedisStore(url, "takhteh"), "SQLite": SqliteStore(folder / "store.sqlite3")}
    for name, store in stores.items():
        async with store:
            early, late = await costs(store, table, last_game)
        verdicts.note(f"{name}: as a first game, ms a tap", early * 1000)
        verdicts.note(f"{name}: after {games - 1} games, ms a tap", late * 1000)
        verdicts.at_most(f"{name}: ratio", late / early, 1.5)


def main() -> None:
    with Verdicts() as verdicts, TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder), "--appendonly", "yes", "--appendfsync", "always")
        try:
            asyncio.run(measure(verdicts, Path(folder), redis.url))
        finally:
            redis.kill()


if __name__ == "__main__":
    main()
