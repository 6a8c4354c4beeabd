"""Keeps within a messenger's limit on all chats together, across all processes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from bot.outgoing.budget import MARGIN
from service.ids import new_id, per_messenger
from storage.store import Rate, Store, StoreDownError


class Pacer:
    def __init__(
        self, store: Store, messenger: int, per_second: float, round_trip: Callable[[], float]
    ) -> None:
        self._store = store
        self._allowance = per_messenger("all-chats", messenger)
        times = max(1, round(per_second))
        self._rates = [Rate(times, times / per_second + MARGIN)]
        self._spare = [Rate(max(1, times // 2), self._rates[0].seconds)]
        self._round_trip = round_trip
        self._queue = asyncio.Lock()

    async def reserve_if_spare(self, use: str) -> float:
        """Reserve a call while half of the limit is free, or else return the seconds to wait."""
        return await self._store.spend(self._allowance, self._spare, use)

    @asynccontextmanager
    async def turn(self, reserved: str = "") -> AsyncIterator[None]:
        """Around one call. It waits for room, first come first served."""
        use = reserved or new_id()
        if self._queue.locked() or await self._count(use):
            async with self._queue:
                while wait := await self._count(use):  # noqa: ASYNC110
                    await asyncio.sleep(wait)
        counted = self._store.clock()
        try:
            yield
        finally:
            # A messenger counts a message from its arrival, so a slow one is counted anew. A delay
            # that all calls share moves every arrival alike, and changes no rate.
            if self._store.clock() - counted > self._round_trip() + MARGIN:
                with suppress(StoreDownError):
                    await self._count(use)

    async def _count(self, use: str) -> float:
        return await self._store.spend(self._allowance, self._rates, use)
