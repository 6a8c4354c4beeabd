"""Turns a post's scenes into a JPEG, with as little delay to taps as can be."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from engine.position import START
from rendering.picture import comparison, encode, jpeg
from rendering.scene import Scene


class Painter:
    """A board is made on the event loop: it is many short calls, and on a thread each of them
    would trade the GIL with the loop. The rare and slow comparison of two is made on a thread."""

    def __init__(self, lull: Callable[[], Awaitable[None]]) -> None:
        """`lull` waits for a pause between taps, which would else meet a picture at every step."""
        self._lull = lull
        self._thread = ThreadPoolExecutor(1, "painter", _step_back)
        # The first picture also makes the wood, which takes most of a second.
        self._ready = asyncio.wrap_future(self._thread.submit(jpeg, Scene(START)))
        self._one_at_a_time = asyncio.Lock()

    async def paint(self, scenes: Sequence[Scene], *, coarse: bool = False) -> bytes:
        await asyncio.shield(self._ready)
        if len(scenes) > 1:
            job = self._thread.submit(lambda: encode(comparison(*scenes), coarse=coarse))
            return await asyncio.wrap_future(job)
        await self._lull()
        async with self._one_at_a_time:
            # Whatever has arrived goes before the next picture.
            await asyncio.sleep(0)
            return jpeg(*scenes, coarse=coarse)


def _step_back() -> None:
    # Only on Linux does this lower one thread's priority rather than the whole process's.
    if sys.platform == "linux":
        os.nice(10)
