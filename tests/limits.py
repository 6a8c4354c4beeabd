"""Telegram's real sending limits, without the waiting: time skips on while the bot only waits."""

import asyncio

import pytest

from bot.outgoing.waiting import Waiting
from sandbox import Limits
from tests.running import NO_LIMITS

REAL_LIMITS = dict(zip(NO_LIMITS, ("20", "1", "30"), strict=True))


@pytest.fixture
async def real_limits(telegram, app, clock, monkeypatch):
    """Needs `REAL_LIMITS` among the settings. No call may be refused for flooding."""
    telegram.limits = Limits()
    wanted, opens_at = asyncio.PriorityQueue(), Waiting.opens_at

    def note(waiting, message):
        time = opens_at(waiting, message)
        if message.due <= app.club.store.clock() < time:
            wanted.put_nowait(time)
        return time

    def is_busy():
        now = app.club.store.clock()
        has_work = any(w._in_hand or min(w._due) <= now for w in app._workers)
        return has_work or bool(telegram.updates.pending)

    async def skip_waits():
        while True:
            wanted.put_nowait(await wanted.get())
            while is_busy():
                for worker in app._workers:
                    await worker.lull()
                await app.club.store.read("store:format")
            if (seconds := wanted.get_nowait() - app.club.store.clock()) > 0:
                app.club.uptime.longest_silence += seconds
                clock.skipped += seconds
                for worker in app._workers:
                    worker._wake.set()

    monkeypatch.setattr(Waiting, "opens_at", note)
    skipping = asyncio.create_task(skip_waits())
    yield
    skipping.cancel()
    assert not [call for call in telegram.calls if call.status == 429]
