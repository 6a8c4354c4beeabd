"""Takes the items of one queue from the store and runs them, several at a time."""

import asyncio
import logging
import math
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import field

from storage import metrics
from storage.documents import Document, Documents
from storage.store import SHARDS, Claim, Store, StoreDownError

LEASE = 6.0
"""How long the work of a killed process stays blocked."""
ATTEMPTS = 3
SET_ASIDE_KEPT = 14 * 86400
_SWEEP = 15.0
"""How often the store is asked anyway, in case a notice was lost."""
_RETRY = 0.5
_LONGEST_RETRY = 30.0
_LULL = 0.1


class Left(NamedTuple):
    """What is left of an item after a run."""

    again: float | None = None
    """When to run it again."""
    payloads: Sequence[bytes] = ()
    """These take the place of the payloads that it was given."""


Handler = Callable[[str, Sequence[bytes]], Awaitable[Left]]
"""Gets an item's name and payloads."""

log = logging.getLogger(__name__)


class SetAside(Document, frozen=True):
    queue: str
    name: str
    payload: str = field(name="letter")
    error: str
    at: float


class SetAsideItems(Documents[SetAside]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "aside", SetAside)

    def expires(self, new: SetAside) -> float:
        return new.at + SET_ASIDE_KEPT


async def set_aside(store: Store, queue: str, name: str, payload: bytes, error: Exception) -> None:
    """Keep work that has been given up, for the operator to look at."""
    key, text = secrets.token_hex(10), payload.decode(errors="replace")
    await SetAsideItems(store).put(
        key, SetAside(queue, name, text, type(error).__name__, store.clock())
    )
    metrics.SET_ASIDE.labels(queue).inc()
    log.error("%s %s keeps failing: set aside as aside:%s", queue, name, key, exc_info=error)


def pause_after(failures: int) -> float:
    """The seconds to wait after so many failures in a row."""
    return min(_RETRY * 2.0 ** min(failures - 1, 10), _LONGEST_RETRY)


class Worker:
    def __init__(
        self,
        store: Store,
        queue: str,
        handler: Handler,
        at_once: int,
        apologise: Callable[[bytes], Awaitable[None]] | None = None,
        *,
        attempts: int | None = ATTEMPTS,
        all_payloads: bool = False,
    ) -> None:
        """After so many `attempts`, or never, a payload is set aside and handed to `apologise`."""
        self._all_payloads = all_payloads
        self._attempts = attempts
        self.queue = queue
        self._apologise = apologise
        self._store = store
        self._handler = handler
        self._at_once = at_once
        self._due = [0.0] * SHARDS
        self._wake = asyncio.Event()
        self._in_hand: dict[asyncio.Task[None], Claim] = {}
        self._leased: dict[asyncio.Task[None], float] = {}
        """When the lease on each of them was last taken or renewed."""
        self._stopping = False
        self._idle = asyncio.Event()
        self._idle.set()
        self.is_alive = False

    @classmethod
    def plain(
        cls,
        store: Store,
        queue: str,
        handler: Callable[[str], Awaitable[float | None]],
        at_once: int,
        *,
        attempts: int | None = ATTEMPTS,
    ) -> "Worker":
        """For items without payloads. The handler returns when to run the item again, if at all."""

        async def handle(name: str, _payloads: Sequence[bytes]) -> Left:
            return Left(await handler(name))

        return cls(store, queue, handle, at_once, attempts=attempts)

    @classmethod
    def by_payload(
        cls,
        store: Store,
        queue: str,
        handler: Callable[[str, bytes], Awaitable[None]],
        at_once: int,
        apologise: Callable[[bytes], Awaitable[None]] | None = None,
        *,
        attempts: int | None = ATTEMPTS,
    ) -> "Worker":
        """Each payload is done with before the next is taken, so a crash repeats only that one.

        If several were repeated, a tap that had been refused could succeed on the state that the
        later ones had left.
        """

        async def handle(name: str, payloads: Sequence[bytes]) -> Left:
            for payload in payloads:
                await handler(name, payload)
            return Left()

        return cls(store, queue, handle, at_once, apologise, attempts=attempts)

    async def run(self) -> None:
        """Work until `stop`, then finish what is in hand."""
        renewing = asyncio.create_task(self._keep_renewing())
        self.is_alive = True
        try:
            with self._store.notices.subscribed(self.queue, self._notice):
                await self._take_work()
            await asyncio.gather(*self._in_hand, return_exceptions=True)
        finally:
            self.is_alive = False
            for task in renewing, *self._in_hand:
                task.cancel()

    async def lull(self) -> None:
        """Wait, but only briefly, for a moment with nothing in hand."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LULL):
                await self._idle.wait()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    def _notice(self, detail: str) -> None:
        if detail:
            shard, due = detail.split()
            self._look_by(int(shard), float(due))
        else:
            self._due = [0.0] * SHARDS
        self._wake.set()

    def _look_by(self, shard: int, time: float) -> None:
        self._due[shard] = min(self._due[shard], time)

    async def _take_work(self) -> None:
        loop = asyncio.get_running_loop()
        while not self._stopping:
            self._wake.clear()
            # After a leap of the host's clock, what is in hand must not be claimed a second time.
            await self._renew()
            now, free = self._store.clock(), self._at_once - len(self._in_hand)
            due = sorted((time, shard) for shard, time in enumerate(self._due) if time <= now)
            if ready := [shard for _, shard in due[:free]]:
                await asyncio.gather(*(self._claim(shard, free // len(ready)) for shard in ready))
            else:
                alarm = loop.call_later(min(self._due) - now if free else _SWEEP, self._wake.set)
                await self._wake.wait()
                alarm.cancel()

    async def _claim(self, shard: int, limit: int) -> None:
        self._due[shard] = math.inf
        asked = self._store.clock()
        try:
            claims, next_due = await self._store.claim(
                self.queue, shard, limit, LEASE, all_payloads=self._all_payloads
            )
        except StoreDownError:
            claims, next_due = [], self._store.clock() + _RETRY
        now = self._store.clock()
        self._look_by(shard, min(next_due, now + _SWEEP))
        for claim in claims:
            metrics.QUEUE_AGE.labels(self.queue).observe(now - claim.due)
            task = asyncio.create_task(self._work(claim))
            self._in_hand[task] = claim
            self._leased[task] = asked
            self._idle.clear()
            task.add_done_callback(self._release)

    def _release(self, task: asyncio.Task[None]) -> None:
        if len(self._in_hand) == self._at_once:
            self._wake.set()
        del self._in_hand[task], self._leased[task]
        if not self._in_hand:
            self._idle.set()

    async def _work(self, claim: Claim) -> None:
        # Without the store nothing can be given back: the lease runs out and the item runs again.
        with suppress(StoreDownError):
            left, failures = await self._attempt(claim)
            await self._store.finish(claim, keep=left.payloads, again=left.again, failures=failures)

    async def _attempt(self, claim: Claim) -> tuple[Left, int]:
        """What is left of an item, and how often in a row it has failed."""
        try:
            return await self._handler(claim.name, claim.payloads), 0
        except StoreDownError:
            return Left(self._store.clock() + _RETRY, claim.payloads), claim.failures
        except Exception as error:
            failures = claim.failures + 1
            if self._attempts and failures >= self._attempts:
                await self._give_up(claim, error)
                return Left(), 0
            metrics.RETRIES.labels(self.queue).inc()
            if failures == ATTEMPTS:
                log.error("%s %s keeps failing, and is tried on", *claim[:2], exc_info=error)
            elif failures.bit_count() == 1:
                log.warning("%s %s failed and will be retried: %r", *claim[:2], error)
            return Left(self._store.clock() + pause_after(failures), claim.payloads), failures

    async def _give_up(self, claim: Claim, error: Exception) -> None:
        payload = b"".join(claim.payloads)
        await set_aside(self._store, self.queue, claim.name, payload, error)
        if self._apologise:
            # Whatever made the item fail may well make this fail too.
            with suppress(Exception):
                await self._apologise(payload)

    async def _keep_renewing(self) -> None:
        while self.is_alive:
            await asyncio.sleep(LEASE / 4)
            await self._renew()

    async def _renew(self) -> None:
        """Extend the leases that have aged. Work that has passed to someone else is dropped."""

        async def renew(task: asyncio.Task[None], claim: Claim) -> None:
            with suppress(StoreDownError):
                if not await self._store.renew(claim, LEASE):
                    task.cancel()

        now = self._store.clock()
        if aged := [task for task, since in self._leased.items() if now - since > LEASE / 4]:
            self._leased |= dict.fromkeys(aged, now)
            await asyncio.gather(*(renew(task, self._in_hand[task]) for task in aged))
