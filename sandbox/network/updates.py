"""Updates that the bot has not confirmed yet, and long polling for them."""

import asyncio
import itertools
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import msgspec

from sandbox.changes import Changes
from sandbox.network.faults import Faults
from sandbox.refusals import Refusal, conflict

TAP_SECONDS = 150
MESSAGE_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Update:
    id: int
    lane: int
    expires: float
    body: bytes


class Conditions(Protocol):
    """What a test may replace at any moment, and so is looked up at each use."""

    clock: Callable[[], float]
    faults: Faults
    changes: Changes


class Delivery(Protocol):
    """A webhook, as far as the updates know it."""

    url: str
    max_connections: int
    last_error: dict[str, object]

    def send(self, update: Update) -> None: ...

    def stop(self) -> None: ...

    async def close(self) -> None: ...


class Updates:
    tap_seconds = TAP_SECONDS

    def __init__(self, telegram: Conditions) -> None:
        self._telegram = telegram
        # A bot's store outlives the sandbox, and must not take a new update for one it has seen.
        self._ids = itertools.count(time.time_ns() // 10**6)
        self._repeats: list[Update] = []
        self._poller: asyncio.Future[Refusal | None] | None = None
        self.pending: OrderedDict[int, Update] = OrderedDict()
        self.allowed: list[str] = []
        self.webhook: Delivery | None = None

    def add(self, kind: str, lane: int, payload: dict[str, object]) -> None:
        if self.allowed and kind not in self.allowed:
            return
        number = next(self._ids)
        life = self.tap_seconds if kind.endswith("_query") else MESSAGE_SECONDS
        body = msgspec.json.encode({"update_id": number, kind: payload})
        update = self.pending[number] = Update(number, lane, self._telegram.clock() + life, body)
        if self.webhook:
            self.webhook.send(update)
        self.end_poll()

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Update]:
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        batch = self._batch(limit)
        if batch or timeout <= 0:
            return batch
        poller = self._poller = asyncio.get_running_loop().create_future()
        await asyncio.wait([poller], timeout=timeout)
        if poller.done() and (refusal := poller.result()):
            raise refusal
        return self._batch(limit)

    def end_poll(self, refusal: Refusal | None = None) -> None:
        if self._poller:
            self._poller.set_result(refusal)
            self._poller = None

    async def set_webhook(self, webhook: Delivery | None, *, drop_pending: bool = False) -> None:
        previous, self.webhook = self.webhook, webhook
        if previous:
            previous.stop()
        if drop_pending:
            self.pending.clear()
        if webhook:
            self.end_poll(conflict("terminated by setWebhook request"))
            for update in self.pending.values():
                webhook.send(update)
        if previous:
            await previous.close()

    def _confirm(self, offset: int) -> None:
        faults, pending = self._telegram.faults, self.pending
        while offset < 0 and len(pending) > -offset:
            pending.popitem(last=False)
        confirmed = False
        while pending and next(iter(pending)) < offset:
            confirmed, update = True, pending.popitem(last=False)[1]
            if faults.happens(faults.repeat_update):
                self._repeats.append(update)
        if confirmed:
            self._telegram.changes.wake()

    def _batch(self, limit: int) -> list[Update]:
        now, faults = self._telegram.clock(), self._telegram.faults
        batch, self._repeats = self._repeats[:limit], self._repeats[limit:]
        expired = []
        for update in self.pending.values():
            if len(batch) == limit:
                break
            if update.expires < now:
                expired.append(update.id)
            else:
                batch.append(update)
        for number in expired:
            del self.pending[number]
        if faults.happens(faults.reorder_updates):
            faults.chance.shuffle(batch)
        return batch
