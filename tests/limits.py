"""Telegram's real sending limits, without the waiting: time skips on while the bot only waits."""

import asyncio

import pytest

from bot.outgoing.pacing import NotYetError
from sandbox import Limits
from tests.running import NO_LIMITS

REAL_LIMITS = dict(zip(NO_LIMITS, ("20", "1", "30"), strict=True))


@pytest.fixture
async def real_limits(telegram, app, clock, monkeypatch):
    """Needs `REAL_LIMITS` among the settings. No call may be refused for flooding."""
    telegram.limits = Limits()
    wanted, construct = asyncio.PriorityQueue(), NotYetError.__init__

    def note(error, time):
        construct(error, time)
        wanted.put_nowait(time)

    async def skip_waits():
        while True:
            wanted.put_nowait(await wanted.get())
            for worker in [*app._workers] * 2:
                await worker.lull()
            if (seconds := wanted.get_nowait() - app.club.store.clock()) > 0:
                app.club.uptime.longest_silence += seconds
                clock.skipped += seconds
                for worker in app._workers:
                    worker._wake.set()

    monkeypatch.setattr(NotYetError, "__init__", note)
    skipping = asyncio.create_task(skip_waits())
    yield
    skipping.cancel()
    assert not [call for call in telegram.calls if call.status == 429]
