"""Turns a post's scenes into a JPEG, with as little delay to taps as can be."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from engine.position import START
from rendering.picture import comparison, draw, encode
from rendering.scene import Scene


class Painter:
    """Draws on the event loop and encodes on a thread.

    Drawing is many short calls, and on a thread each of them would trade the GIL with the loop.
    Encoding is one long call without it.
    """

    def __init__(self, lull: Callable[[], Awaitable[None]]) -> None:
        """`lull` waits for a pause between taps, which would else meet a picture at every step."""
        self._lull = lull
        self._thread = ThreadPoolExecutor(1, "painter", _step_back)
        # The first picture also makes the wood, which takes most of a second.
        self._ready = asyncio.wrap_future(self._thread.submit(lambda: draw(Scene(START)).close()))
        # A picture takes 3.5 MB until it is encoded.
        self._drawing = asyncio.Semaphore(2)

    async def paint(self, scenes: Sequence[Scene]) -> bytes:
        await asyncio.shield(self._ready)
        await self._lull()
        async with self._drawing:
            picture = draw(*scenes) if len(scenes) == 1 else comparison(*scenes)
            return await asyncio.wrap_future(self._thread.submit(encode, picture))


def _step_back() -> None:
    # Only on Linux does this lower one thread's priority rather than the whole process's.
    if sys.platform == "linux":
        os.nice(10)
