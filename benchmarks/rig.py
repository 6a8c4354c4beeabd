"""What the benchmarks of the running bot share: the sandbox here, the bot and Redis elsewhere."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from sandbox import Person, Sandbox
from service.tables.tables import Tables
from storage.redis_store import RedisStore
from takhteh.stores import BOT
from tests.players import Game
from tests.programs import RedisServer
from tests.running import Process

Script = list[tuple[Person, str]]
_PATIENCE = 120
_CALM, _ATTEMPTS = 0.02, 6


@dataclass
class Rig:
    telegram: Sandbox
    bot: Process
    redis: RedisServer
    tables: Tables

    @property
    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(each.process.pid) for each in (self.bot, self.redis)]

    async def open_games(self, count: int) -> list[Game]:
        games: list[Game] = []
        while left := min(count - len(games), 100):
            starts = (Game.in_new_group(self.telegram, self.tables) for _ in range(left))
            games += await asyncio.gather(*starts)
        return games


@asynccontextmanager
async def rig(telegram: Sandbox, settings: Mapping[str, str]) -> AsyncIterator[Rig]:
    """Redis is set up as compose.yaml does it: every write is on disk before it is answered."""
    with TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder), "--appendonly", "yes", "--appendfsync", "always")
        try:
            async with telegram.serve() as url, RedisStore(redis.url, BOT) as store:
                wiring = {"TELEGRAM_API_URL": url, "REDIS_URL": redis.url, "PORT": "0"}
                wiring["TELEGRAM_BOT_TOKEN"] = telegram.token
                bot = Process({**wiring, **settings}, folder, module="benchmarks.as_installed")
                async with bot:
                    yield Rig(telegram, bot, redis, Tables(store))
        finally:
            redis.kill()


@dataclass
class Run:
    """What a stretch of play cost: `cpu` is in seconds, by process."""

    waits: list[float] = field(default_factory=list)
    """From each tap to its toast, in seconds."""
    cpu: list[float] = field(default_factory=list)
    seconds: float = 0
    stolen: float = 0
    """The share of the machine's time that its hypervisor gave to others."""

    @property
    def cpu_per_tap(self) -> float:
        return sum(self.cpu) / len(self.waits)

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    @property
    def cores(self) -> float:
        return sum(self.cpu) / self.seconds

    def percentile(self, share: float) -> float:
        return sorted(self.waits)[int(share * len(self.waits))]


def together(runs: Sequence[Run]) -> Run:
    seconds = sum(run.seconds for run in runs)
    return Run(
        [wait for run in runs for wait in run.waits],
        [sum(each) for each in zip(*(run.cpu for run in runs), strict=True)],
        seconds,
        sum(run.stolen * run.seconds for run in runs) / seconds,
    )


@contextmanager
def measured(processes: Sequence[psutil.Process]) -> Iterator[Run]:
    def used() -> list[float]:
        return [sum(process.cpu_times()[:2]) for process in processes]

    # A pause of the collector in this process would be blamed on the bot.
    gc.collect()
    gc.disable()
    run, before, stolen, start = Run(), used(), _stolen(), time.perf_counter()
    try:
        yield run
    finally:
        gc.enable()
    run.seconds = time.perf_counter() - start
    run.stolen = (_stolen() - stolen) / run.seconds / (psutil.cpu_count() or 1)
    run.cpu = [after - earlier for after, earlier in zip(used(), before, strict=True)]


def _stolen() -> float:
    return float(getattr(psutil.cpu_times(), "steal", 0))


async def calmest(attempt: Callable[[], Awaitable[Run]]) -> Run:
    """The first run that other virtual machines left alone, or else the least disturbed one."""
    runs = [await attempt()]
    while runs[-1].stolen > _CALM and len(runs) < _ATTEMPTS:
        runs.append(await attempt())
    return min(runs, key=lambda run: run.stolen)


def scripts_of(games: Sequence[Game]) -> dict[Game, Script]:
    """Worked out beforehand, so that the players' thinking takes no CPU from the bot."""
    return {game: list(game.script()) for game in games}


async def play(
    scripts: Mapping[Game, Script],
    run: Run,
    *,
    rate: float | None = None,
    seconds: float = float("inf"),
    patient: bool = False,
) -> None:
    """Use up the scripts: as fast as the bot allows, or at about `rate` taps a second in all.

    At a set rate, players think for a random time before each turn and then tap it through.
    They wait for a picture only if they need a button on it, unless they are `patient`.
    """
    chance, end = random.Random(1), time.perf_counter() + seconds
    taps = [data for script in scripts.values() for _, data in script]
    taps_a_turn = len(taps) / sum(data.endswith(":confirm") for data in taps)

    async def one(game: Game, script: Script) -> None:
        due, thinks = time.perf_counter(), True
        while script:
            if rate and thinks:
                due += chance.expovariate(rate / len(scripts) / taps_a_turn)
                await asyncio.sleep(min(due, end) - time.perf_counter())
            if time.perf_counter() >= end:
                return
            person, data = script.pop(0)
            board = await game.shown(person, data, _PATIENCE)
            edits, tapped = board.edits, time.perf_counter()
            await person.press(board, data)
            run.waits.append(time.perf_counter() - tapped)
            thinks = data.endswith(":confirm")
            if patient:
                await game.telegram.until(
                    lambda board=board, edits=edits: board.edits > edits, _PATIENCE, board.chat
                )
        await game.settled()

    await asyncio.gather(*(one(*item) for item in scripts.items()))
