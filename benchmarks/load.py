"""The bot under load, with the sending limits lifted: its CPU, its delays and its memory.

The sandbox and the players are in this process. The CPU counted is the bot's and Redis's.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from tempfile import TemporaryDirectory

import click
import psutil
import uvloop

from benchmarks.rig import Rig, Run, calmest, measured, play, rig, scripts_of, together
from benchmarks.robot_load import robots_at_work
from benchmarks.verdicts import Verdicts
from engine.position import START
from rendering.picture import jpeg
from rendering.scene import Scene
from sandbox import Sandbox
from sandbox.content.entities import compose
from sandbox.conversations.messages import Content
from service.limits import AWAY_AFTER
from service.tables.consequences import PAUSE
from tests.running import NO_LIMITS, Process

AT_ONCE = 200
_MS = 1000
_MB = 1e6
_STRETCH = 10
_FLOOR_RUNS = 2
_SETTLING = AWAY_AFTER + 15
"""By then every player who has stopped has been called to their turn."""


def lean_sandbox() -> Sandbox:
    return Sandbox(log_calls=False, keep_photos=False)


async def baseline(*arguments: str) -> Run:
    """Each of the chats taps again as soon as its last tap has had its toast and its picture."""
    telegram = lean_sandbox()
    picture = telegram.files.add_photo(jpeg(Scene(START)))

    async def chat(run: Run, end: float) -> None:
        person = telegram.person("Alice")
        group = telegram.group("Friends", person)
        board = group.post(group.draft(telegram.bot, Content(compose(""), picture)))
        while (tapped := time.perf_counter()) < end:
            edits = board.edits
            await person.press(board, "tap")
            run.waits.append(time.perf_counter() - tapped)
            await telegram.until(lambda edits=edits: board.edits > edits, 120, group)

    async with telegram.serve() as url:
        settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url}
        with TemporaryDirectory() as folder:
            bot = await Process(settings, folder, *arguments, module="benchmarks.baseline").launch()
            try:
                await bot.said("ready")
                await chat(Run(), time.perf_counter() + 1)
                with measured([psutil.Process(bot.process.pid)]) as run:
                    end = time.perf_counter() + _STRETCH
                    await asyncio.gather(*(chat(run, end) for _ in range(AT_ONCE)))
            finally:
                await bot.kill()
    return run


async def stretches(
    running: Rig, games: int = AT_ONCE, *, rate: float | None = None, patient: bool = False
) -> Callable[[], Awaitable[Run]]:
    """Opens games. What it returns plays on in them for some seconds, and measures that."""
    scripts = scripts_of(await running.open_games(games))

    async def stretch() -> Run:
        with measured(running.processes) as run:
            await play(scripts, run, rate=rate, seconds=_STRETCH, patient=patient)
        await asyncio.sleep(2 * PAUSE)
        return run

    return stretch


async def whole_games(running: Rig) -> Run:
    scripts = scripts_of(await running.open_games(AT_ONCE))
    with measured(running.processes) as run:
        await play(scripts, run)
    return run


async def floor_runs() -> list[Run]:
    """The machine's speed drifts, so the floor is taken on both sides of what it is set against."""
    return [await calmest(lambda: baseline("own-transport")) for _ in range(_FLOOR_RUNS)]


def noise(run: Run) -> str:
    return f"({run.stolen:.0%} stolen)"


async def cpu(verdicts: Verdicts) -> None:
    stock = await calmest(baseline)
    async with rig(lean_sandbox(), NO_LIMITS) as running:
        floors = await floor_runs()
        ours = await whole_games(running)
        floor = together(floors + await floor_runs())
        pictures = running.telegram.counts["editMessageMedia", 200] / len(ours.waits)
        lasting, passing = stored(running)
        patient = await calmest(await stretches(running, patient=True))
        memory = running.processes[0].memory_info().rss
    verdicts.note("stock baseline, ms a tap", stock.cpu_per_tap * _MS, noise(stock))
    verdicts.note("baseline on our transport, ms a tap", floor.cpu_per_tap * _MS, noise(floor))
    verdicts.note("Takhteh and Redis, ms a tap", ours.cpu_per_tap * _MS, noise(ours))
    verdicts.note("  of which Redis", ours.cpu[1] / len(ours.waits) * _MS)
    verdicts.note("  pictures a tap", pictures)
    verdicts.at_most("ratio to the stock baseline", ours.cpu_per_tap / stock.cpu_per_tap, 0.25)
    verdicts.at_most(
        "ratio to the baseline on our transport", ours.cpu_per_tap / floor.cpu_per_tap, 2.5
    )
    verdicts.note(
        "with a picture for every tap, ms a tap", patient.cpu_per_tap * _MS, noise(patient)
    )
    verdicts.note("  ratio to the stock baseline", patient.cpu_per_tap / stock.cpu_per_tap)
    verdicts.at_most("memory without the robot, MB", memory / _MB, 150)
    verdicts.at_most("stored for a finished game and its two new players, kB", lasting / 1000, 10)
    verdicts.note("besides, in marks that expire, kB", passing / 1000)


def stored(running: Rig) -> tuple[float, float]:
    """Redis's memory for each game, in keys that last and in keys that expire."""
    client, sizes = running.redis.client(), [0, 0]
    for key in client.scan_iter(count=1000):
        sizes[client.ttl(key) != -1] += client.memory_usage(key, samples=0) or 0
    return sizes[0] / AT_ONCE, sizes[1] / AT_ONCE


async def delay(verdicts: Verdicts) -> None:
    async with rig(lean_sandbox(), NO_LIMITS) as running:
        full = await calmest(await stretches(running))
        idle = await calmest(await stretches(running, 10, rate=10))
        quarter = await calmest(await stretches(running, rate=full.rate / 4))
        half = await calmest(await stretches(running, rate=full.rate / 2))
        beside = await stretches(running, rate=full.rate / 2)
        async with robots_at_work(running):
            bot = running.processes[0]
            with measured(bot.children()) as thinking:
                busy = await calmest(beside)
            memory = sum(each.memory_info().rss for each in (bot, *bot.children()))
    usual, worst = idle.percentile(0.5), half.percentile(0.99)
    verdicts.note("full load, taps a second", full.rate, noise(full))
    verdicts.note("idle: median from tap to toast, ms", usual * _MS, noise(idle))
    for name, run in ("a quarter of the load", quarter), ("half load", half):
        verdicts.note(f"{name}, taps a second", run.rate, noise(run))
        verdicts.note("  cores that the bot and Redis used", run.cores)
        verdicts.note("  median, ms", run.percentile(0.5) * _MS)
        verdicts.note("  99th percentile, ms", run.percentile(0.99) * _MS)
    verdicts.note("  ratio to the idle median", worst / usual)
    verdicts.note("beside robots and reviews, taps a second", busy.rate, noise(busy))
    verdicts.note("  cores that they used", thinking.cores)
    verdicts.note("  99th percentile, ms", busy.percentile(0.99) * _MS)
    verdicts.note("  ratio to that without them", busy.percentile(0.99) / worst)
    verdicts.at_most("memory with the robot, all processes, MB", memory / _MB, 450)


async def scale(verdicts: Verdicts) -> None:
    found: list[tuple[float, int]] = []
    async with rig(lean_sandbox(), NO_LIMITS) as running:
        for more, total in (1000, 1000), (9000, 10000):
            await running.open_games(more)
            await asyncio.sleep(_SETTLING)
            run = await calmest(await stretches(running))
            found.append((run.cpu_per_tap, running.processes[0].memory_info().rss))
            verdicts.note(f"{total} open games: ms a tap", found[-1][0] * _MS, noise(run))
            verdicts.note("  memory, MB", found[-1][1] / _MB)
        await asyncio.sleep(_SETTLING)
        with measured(running.processes[:1]) as idle:
            await asyncio.sleep(60)
    verdicts.at_most("ratio of CPU a tap", found[1][0] / found[0][0], 1.1)
    verdicts.at_most("ratio of memory", found[1][1] / found[0][1], 1.1)
    verdicts.at_most("idle, % of a core", 100 * idle.cores, 1)


PARTS: dict[str, Callable[[Verdicts], Awaitable[None]]] = {
    part.__name__: part for part in (cpu, delay, scale)
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    with Verdicts() as verdicts:
        for name in parts or PARTS:
            click.echo(name)
            uvloop.run(PARTS[name](verdicts))


if __name__ == "__main__":
    main()
