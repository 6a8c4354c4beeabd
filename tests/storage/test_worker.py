"""Which failures make a worker give an item up."""

import asyncio

import pytest

from storage.store import Work
from storage.worker import Left, Worker


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr("storage.worker._RETRY", 0)


async def runs_before_it_stops(store, fails):
    """Of an item that asks to run again each time that it has not failed, up to 50 times."""
    runs, stopped = [], asyncio.Event()

    async def handle(_name, _payloads):
        runs.append(len(runs))
        if len(runs) == 50:
            stopped.set()
            return Left()
        if fails(runs[-1]):
            raise KeyError
        return Left(store.clock())

    async def apologise(_payload):
        stopped.set()

    worker = Worker(store, "jobs", handle, 1, apologise)
    await store.write("note:a", b"{}", None, work=[Work("jobs", "a", 0)])
    working = asyncio.create_task(worker.run())
    await stopped.wait()
    worker.stop()
    await working
    return len(runs)


async def test_a_job_that_repeats_itself_outlives_failures_now_and_then(store):
    assert await runs_before_it_stops(store, lambda run: run % 3 != 2) == 50


async def test_three_failures_in_a_row_set_it_aside(store):
    assert await runs_before_it_stops(store, lambda run: run >= 10) == 13


async def test_a_leap_of_the_clock_does_not_run_what_is_in_hand_again(store, clock):
    runs, began, may_end = [], asyncio.Queue(), asyncio.Event()

    async def handle(name):
        runs.append(name)
        began.put_nowait(name)
        await may_end.wait()

    worker = Worker.plain(store, "jobs", handle, 8)
    await store.schedule([Work("jobs", "a/1", 0), Work("jobs", "a/2", store.clock() + 3000)])
    working = asyncio.create_task(worker.run())
    await began.get()
    clock.skipped += 3600
    store.notices.wake_all()
    await began.get()
    may_end.set()
    worker.stop()
    await working
    assert runs == ["a/1", "a/2"]
