"""What /forget costs in a small SQLite store and in a large one, and how long it holds up taps.

Each store is filled with copies of one finished match, between different people. A newcomer with
one match is then erased, to the last byte, while a probe writes as a tap does.
"""

import asyncio
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from benchmarks.verdicts import Verdicts
from engine.commands import Concede
from service.club import Club
from service.ids import new_id
from service.privacy import forget
from service.robot_pool import RobotPool
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from storage.sqlite_store import SqliteStore
from storage.store import Copy, DocumentCopy, RankingCopy, WorkCopy
from tests.players import fewest_taps

_SMALL, _LARGE = 10_000, 100_000
_GAMES_A_PERSON, _BATCH, _ROUNDS = 10, 500, 15


async def play(club: Club, people: list[str], turns: int) -> str:
    def asking(side: int) -> Visitor:
        return Visitor(people[side], f"Player {people[side]}", new_id())

    draft = club.challenges.draft(new_id(), "link", Terms(), {})
    await club.challenges.open(draft, asking(0))
    table = await club.challenges.join(asking(1), draft.id, {})
    while (match := table.match) and (side := match.waiting_for) is not None:
        command = fewest_taps(match)[0] if match.question <= turns else Concede()
        table = await club.play.act(asking(side), table.id, command)
    await club.standings.count(table.id)
    return table.id


async def fill(club: Club, games: int) -> None:
    body = msgspec.json.encode(await club.tables.need(await play(club, ["1", "2"], 999))).decode()
    for first in range(0, games, _BATCH):
        copies: list[Copy] = []
        for number in range(first, first + _BATCH):
            name, person = new_id(), str(1000 + number // _GAMES_A_PERSON)
            copies += [
                DocumentCopy(f"table:{name}", body, None),
                DocumentCopy(f"display:{name}/{person}", "{}", None),
                DocumentCopy(f"person:{person}", '{"name": "Someone"}', None),
                RankingCopy(f"past:{person}", {name: number}),
                WorkCopy("clocks", name, time.time() + 1e6, []),
            ]
        await club.store.put(copies)
    await club.store.compact()


async def erase(club: Club, person: str) -> tuple[float, float]:
    """The seconds that it takes, and the longest that a write waits meanwhile."""

    async def erasing() -> float:
        start = time.perf_counter()
        await forget(club, Visitor(person, "Newcomer", new_id()))
        await club.traces.remove(f"of-{person}")
        await club.traces.remove("files")
        return time.perf_counter() - start

    await play(club, [person, "2"], 4)
    task, waits = asyncio.create_task(erasing()), []
    while not task.done():
        start = time.perf_counter()
        await club.store.rank("probe", "tap", start)
        waits.append(time.perf_counter() - start)
    return task.result(), max(waits)


async def measure(folder: Path, verdicts: Verdicts) -> None:
    async with SqliteStore(folder / "small") as small, SqliteStore(folder / "large") as large:
        clubs = {_SMALL: Club(small, RobotPool()), _LARGE: Club(large, RobotPool())}
        runs: dict[int, list[tuple[float, float]]] = {games: [] for games in clubs}
        for games, club in clubs.items():
            await fill(club, games)
        for number in range(_ROUNDS):
            for games, club in clubs.items():
                runs[games].append(await erase(club, str(900_000_000 + number)))
    cost = {games: statistics.median(took for took, _ in runs[games]) for games in runs}
    for games, seconds in cost.items():
        click.echo(f"{games:>7} games: {seconds * 1000:.0f} ms")
    verdicts.at_most("large over small", cost[_LARGE] / cost[_SMALL], 1.5)
    verdicts.at_most("longest wait of a tap, s", max(wait for _, wait in runs[_LARGE]), 0.2)


@click.command(help=__doc__)
def main() -> None:
    with TemporaryDirectory() as folder, Verdicts() as verdicts:
        asyncio.run(measure(Path(folder), verdicts))


if __name__ == "__main__":
    main()
