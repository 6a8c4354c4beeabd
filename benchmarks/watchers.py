"""What 200 watchers in browsers add to a move: `python -m benchmarks.watchers`."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import mean

import aiohttp

from benchmarks.rig import Run, measured, rig
from benchmarks.verdicts import Verdicts
from sandbox import Sandbox
from tests.web.guests import Guest

WATCHERS = 200
ROUNDS, TAPS = 3, 20
MEAN_PAUSE = 0.6
"""Seconds between taps: quick play, but slow enough that most reach the watchers one by one."""


async def new_guest(stack: AsyncExitStack, address: str, number: int) -> Guest:
    headers = {"Origin": address, "X-Forwarded-For": f"192.0.2.{number % 250}"}
    jar = aiohttp.CookieJar(unsafe=True)
    http = aiohttp.ClientSession(address, headers=headers, cookie_jar=jar)
    await (await stack.enter_async_context(http)).get("/")
    return Guest(http)


async def new_game(stack: AsyncExitStack, address: str, watchers: int) -> list[Guest]:
    """The player on turn, the opponent, and the watchers, half of whom read Persian."""
    guests = [await new_guest(stack, address, number) for number in range(2 + watchers)]
    table_id = await guests[0].open("link")
    await guests[1].sit(table_id)
    await guests[1].ask("join")
    for number, guest in enumerate(guests):
        if guest is not guests[1]:
            await guest.sit(table_id, language="fa" if number % 2 else "en")
    return sorted(guests, key=lambda guest: not guest.view["moves"])


async def play(guests: list[Guest], run: Run, chance: Random) -> None:
    """Move a checker and take it back, as unevenly as a hand does."""
    mover, opponent, *_ = guests
    for _ in range(TAPS):
        await asyncio.sleep(chance.expovariate(1 / MEAN_PAUSE))
        start = time.perf_counter()
        if mover.view["buttons"][0]["enabled"]:
            await mover.act("undo")
        else:
            move = mover.view["moves"][0]
            await mover.move(move["source"], move["target"], via=move["via"])
        checkers = mover.view["picture"]["checkers"]
        await opponent.sees(lambda view, now=checkers: view["picture"]["checkers"] == now)
        run.waits.append(time.perf_counter() - start)


async def catch_up(guests: list[Guest]) -> None:
    mover, _, *watchers = guests
    for watcher in watchers:
        # The answer to any request comes after all that was sent before it.
        await watcher.ask("cancel")
        assert watcher.view["picture"]["checkers"] == mover.view["picture"]["checkers"]


async def main() -> None:
    async with rig(Sandbox(), {"PUBLIC_URL": "http://127.0.0.1"}) as at, AsyncExitStack() as stack:
        games = {count: await new_game(stack, at.bot.address, count) for count in (0, WATCHERS)}
        runs: dict[int, list[Run]] = {count: [] for count in games}
        # The bot's start-up work must not be counted for the plain case.
        await play(games[0], Run(), Random(ROUNDS))
        for seed in range(ROUNDS):
            for count, guests in games.items():
                with measured(at.processes) as run:
                    await play(guests, run, Random(seed))
                runs[count].append(run)
                await catch_up(guests)
    wait = {count: mean(wait for run in runs[count] for wait in run.waits) for count in games}
    cpu = {count: mean(run.cpu_per_tap for run in runs[count]) for count in games}
    with Verdicts() as verdicts:
        for count in games:
            verdicts.note(f"{count} watchers: ms until both players see a move", 1000 * wait[count])
            verdicts.note(f"{count} watchers: ms of CPU a move, with Redis", 1000 * cpu[count])
        verdicts.at_most("the players' wait, watched over plain", wait[WATCHERS] / wait[0], 3)
        verdicts.at_most("CPU, watched over plain", cpu[WATCHERS] / cpu[0], 3)


if __name__ == "__main__":
    asyncio.run(main())
