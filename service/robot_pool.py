"""Runs the robot's and the coach's thinking in other processes, at a low priority."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial
from typing import ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class RobotPool:
    """Threads would do for the network, but listing plays holds the GIL and would delay taps."""

    def __init__(self, processes: int = 1, niceness: int = 19) -> None:
        self._niceness = niceness
        self.processes = processes
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    @property
    def has_room(self) -> bool:
        """Whether a job would start at once."""
        return self._jobs < self.processes

    async def think(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with suppress(BrokenProcessPool):
            return await self._run(partial(job, *args, **kwargs))
        # That a process has been killed shows only when it is next given a job.
        return await self._run(partial(job, *args, **kwargs))

    async def _run(self, job: Callable[[], T]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self.processes,
            multiprocessing.get_context("spawn"),
            _prepare_process,
            (self._niceness,),
        )
        self._jobs += 1
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._jobs -= 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def when_idle(job: Callable[[], T]) -> T:
    """Run a job on a thread that gives way at once. The nicest process still finishes its slice."""
    return _idle_thread().submit(job).result()


@cache
def _idle_thread() -> ThreadPoolExecutor:
    """A thread of its own, because only root can leave this policy again."""

    def give_way() -> None:
        # A pool that was asked to keep its priority does.
        if sys.platform == "linux" and os.nice(0) > 0:
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))

    return ThreadPoolExecutor(1, "idle", give_way)


def _prepare_process(niceness: int) -> None:
    # Ctrl-C reaches the whole group, and the parent still has work to finish with this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """Without this, `kill -9` of the bot would leave the process behind for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
