"""Keeps as many uploads in flight as the line carries, and pauses them while they fail."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.messengers.delivery import LineError, NotYetError
from service.troubles import Trouble
from storage.store import Clock

_FIRST_LIMIT, _HIGHEST_LIMIT = 4, 128
_QUICK, _SLOW = 1.5, 3.0
"""Seconds beyond a round trip: after a quick upload the limit rises, after a slow one it falls."""
_FIRST_PAUSE, _LONGEST_PAUSE = 5.0, 60.0
_WHEN_FULL = 0.5
_SLOW_FOR = 60.0


class Uploads:
    def __init__(
        self, clock: Clock, round_trip: Callable[[], float] = lambda: 0, name: str = "uploading"
    ) -> None:
        self._clock = clock
        self._round_trip = round_trip
        self._limit, self._in_flight = _FIRST_LIMIT, 0
        self._queue, self._freed = asyncio.Lock(), asyncio.Event()
        self._pause = self._slow_until = 0.0
        self.paused_until = 0.0
        self.trouble = Trouble(name, tolerated=1)

    @property
    def are_paused(self) -> bool:
        return self._clock() < self.paused_until

    @property
    def are_slow(self) -> bool:
        """Whether one was not quick of late."""
        return self._clock() < self._slow_until

    @property
    def is_full(self) -> bool:
        return self._queue.locked() or self._in_flight >= self._limit

    @asynccontextmanager
    async def slot(self, *, wait: bool) -> AsyncIterator[None]:
        """Room on the line, first come first served."""
        if not wait and self.is_full:
            raise NotYetError(self._clock() + _WHEN_FULL)
        async with self._queue:
            while self._in_flight >= self._limit and not self.are_paused:
                self._freed.clear()
                await self._freed.wait()
        if self.are_paused:
            raise NotYetError(self._clock() + _WHEN_FULL)
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._freed.set()

    @contextmanager
    def measured(self) -> Iterator[None]:
        """Around one upload."""
        if self._pause:
            # This one finds out whether the line is back, and the others wait for that.
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
            self.paused_until = self._clock() + _LONGEST_PAUSE
        start = self._clock()
        try:
            yield
        except LineError as error:
            self.trouble.failed(str(error))
            if error.timed_out or self.trouble.cause:
                self._limit, self._pause = 1, self._pause or _FIRST_PAUSE
            raise
        else:
            self.trouble.worked()
            self._pause, seconds = 0, self._clock() - start - self._round_trip()
            if seconds > _QUICK:
                self._slow_until = self._clock() + _SLOW_FOR
            if seconds > _SLOW:
                self._limit = max(1, min(self._limit, self._in_flight) - 1)
            elif seconds < _QUICK and self._in_flight >= self._limit / 2:
                self._limit = min(self._limit + 1, _HIGHEST_LIMIT)
        finally:
            self.paused_until = self._clock() + self._pause
