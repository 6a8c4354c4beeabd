"""The line between a bot and Telegram: its delay, and the uplink that uploads share."""

import asyncio
from contextlib import suppress


class Line:
    """`round_trip` is in seconds and `uplink` in bits a second, both of the event loop's time."""

    def __init__(self, round_trip: float = 0, uplink: float | None = None) -> None:
        self.round_trip = round_trip
        self.uplink = uplink
        self._uploads = 0
        self._share = 0.0
        """The bits that one endless upload would have sent by `_counted_at`."""
        self._counted_at = 0.0
        self._one_ended = asyncio.Event()

    async def cross(self) -> None:
        """Travel one way."""
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    async def upload(self, size: int) -> None:
        """Wait until `size` bytes have left, at an equal share with the other uploads."""
        if not (uplink := self.uplink):
            return
        goal = self._count(uplink) + 8 * size
        self._uploads += 1
        try:
            while (bits := goal - self._count(uplink)) >= 1:
                with suppress(TimeoutError):
                    async with asyncio.timeout(bits * self._uploads / uplink):
                        await self._one_ended.wait()
        finally:
            self._count(uplink)
            self._uploads -= 1
            self._one_ended.set()
            self._one_ended = asyncio.Event()

    def _count(self, uplink: float) -> float:
        now = asyncio.get_running_loop().time()
        if self._uploads:
            self._share += (now - self._counted_at) * uplink / self._uploads
        self._counted_at = now
        return self._share
