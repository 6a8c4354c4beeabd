"""How long the robot's turn takes alone, and beside the heaviest guest that the limits allow.

The guest has the longest file under review with several cookies, and steps through its replay
as fast as one address may. The robot plays at its strongest, through the store.
"""

import asyncio
import itertools
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.verdicts import Verdicts
from service.club import Club
from service.ids import new_id
from service.learning.orders import Asker
from service.limits import REVIEWED_MOVES
from service.matches.robots import Robots
from service.robot_pool import HOUSE, RobotPool
from service.tables.records import export
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from storage.sqlite_store import SqliteStore
from tests.players import fewest_taps
from web.payloads.replay_views import reasons, replay_view

_COOKIES, _REQUESTS_A_SECOND = 10, 20
_TURNS, _ROUNDS, _LEVEL = 60, 3, 5


def asking(side: int) -> Visitor:
    return Visitor(str(side + 1), f"Player {side}", new_id())


async def longest_file(club: Club) -> bytes:
    draft = club.challenges.draft(new_id(), "link", Terms("tournament", 25, rated=False), {})
    await club.challenges.open(draft, asking(0))
    table = await club.challenges.join(asking(1), draft.id, {})
    while (match := table.match) and (side := match.waiting_for) is not None:
        if sum(len(game.entries) for game in match.games) >= REVIEWED_MOVES - 10:
            break
        table = await club.play.act(asking(side), table.id, fewest_taps(match)[0])
    return export(table)[1]


async def pester(club: Club, file: bytes, busy: asyncio.Event) -> None:
    names = [new_id() for _ in range(_COOKIES)]
    for name in names:
        await club.reviews.of_file(Asker(name, "network"), name, file, {})

    async def review() -> None:
        while True:
            await club.reviews.advance(names[0])

    async def step(number: int) -> None:
        replay = await club.history.replay(names[number % _COOKIES])
        assert replay
        if number % 2:
            await club.pool.think("network", reasons, "en", replay, number)
        else:
            await club.pool.think("network", replay_view, "en", replay, 1, 0)
        busy.set()

    async with asyncio.TaskGroup() as group:
        group.create_task(review())
        for number in itertools.count():
            group.create_task(step(number))
            await asyncio.sleep(1 / _REQUESTS_A_SECOND)


async def robot_turns(club: Club) -> list[float]:
    robots, times = Robots(club.tables, club.play, club.pool), []
    while len(times) < _TURNS:
        draft = club.challenges.draft(new_id(), "robot", Terms(), {})
        await club.challenges.open(draft, asking(0))
        table = await club.challenges.seat_robot(asking(0), draft.id, _LEVEL)
        while (match := table.match) and match.waiting_for is not None:
            start = time.perf_counter()
            if match.waiting_for == 0:
                await club.play.act(asking(0), table.id, fewest_taps(match)[0])
            else:
                await robots.take_turn(table.id)
                times.append(time.perf_counter() - start)
            table = await club.tables.need(table.id)
    return times


async def measure(folder: Path, pool: RobotPool, verdicts: Verdicts) -> None:
    alone, beside = [], []
    async with SqliteStore(folder / "first") as store:
        file = await longest_file(Club(store, pool))
        await robot_turns(Club(store, pool))
    for number in range(_ROUNDS):
        async with SqliteStore(folder / str(number)) as store:
            club, busy = Club(store, pool), asyncio.Event()
            alone += await robot_turns(club)
            async with asyncio.TaskGroup() as group:
                guest = group.create_task(pester(club, file, busy))
                await busy.wait()
                beside += await robot_turns(club)
                guest.cancel()
            await pool.think(HOUSE, abs, 0)
    first, second = statistics.mean(alone), statistics.mean(beside)
    click.echo(f"{first * 1000:.0f} ms alone, {second * 1000:.0f} ms beside the guest")
    verdicts.at_most("beside over alone", second / first, 2)


@click.command(help=__doc__)
def main() -> None:
    with TemporaryDirectory() as folder, Verdicts() as verdicts, RobotPool() as pool:
        asyncio.run(measure(Path(folder), pool, verdicts))


if __name__ == "__main__":
    main()
