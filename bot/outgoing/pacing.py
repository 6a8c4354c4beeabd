"""Keeps within Telegram's sending limits, across all processes, so that no 429 is provoked."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from bot.address import Address
from service.table import new_id
from storage.store import Rate, Store, StoreDownError

_MARGIN = 0.25
"""Telegram counts a message when it arrives. One that may have taken longer is counted anew."""
_BURST_SECONDS = 2


class SendingLimits(NamedTuple):
    group_per_minute: float = 20
    chat_per_second: float = 1
    total_per_second: float = 30


class NotYetError(Exception):
    """The message cannot go out now, and is worth trying again at `time`."""

    def __init__(self, time: float) -> None:
        super().__init__(time)
        self.time = time


class Ticket:
    """One message's way through the limits: the rates and the time of each count, by allowance."""

    def __init__(self, to: Address) -> None:
        self.to = to
        self.id = new_id()
        self.counts: dict[str, tuple[list[Rate], float]] = {}


class Pacer:
    def __init__(self, store: Store, limits: SendingLimits) -> None:
        self._store = store
        self._limits = limits
        self._queue = asyncio.Lock()

    async def admit(self, address: Address, share: float) -> Ticket:
        """Count a message to a chat, if it fits that `share` of a group's budget."""
        ticket, rates = Ticket(address), [_rate(self._limits.chat_per_second, _BURST_SECONDS)]
        if not address.is_private:
            rates.append(_rate(self._limits.group_per_minute / 60, 60, share))
        if wait := await self._count(ticket, f"chat:{address.lane}", rates):
            raise NotYetError(self._store.clock() + wait)
        return ticket

    async def take_turn(self, ticket: Ticket) -> None:
        """Wait for room under the limit on all chats together, first come first served."""
        rates = [_rate(self._limits.total_per_second, 1)]
        if self._queue.locked() or await self._count(ticket, "all-chats", rates):
            async with self._queue:
                while wait := await self._count(ticket, "all-chats", rates):  # noqa: ASYNC110
                    await asyncio.sleep(wait)

    async def settle(self, ticket: Ticket) -> None:
        """The call is over, so its message has arrived by now if it ever will."""
        for allowance, (rates, time) in list(ticket.counts.items()):
            if self._store.clock() - time > _MARGIN:
                with suppress(StoreDownError):
                    await self._count(ticket, allowance, rates)

    async def back_off(self, address: Address, seconds: float) -> NotYetError:
        """Telegram has asked for a pause. It holds for that chat alone."""
        until = self._store.clock() + seconds
        await self._store.suspend(f"chat:{address.lane}", until)
        return NotYetError(until)

    async def _count(self, ticket: Ticket, allowance: str, rates: list[Rate]) -> float:
        ticket.counts[allowance] = rates, self._store.clock()
        return await self._store.spend(allowance, rates, ticket.id)


def _rate(per_second: float, seconds: float, share: float = 1) -> Rate:
    times = max(1, round(per_second * seconds))
    return Rate(max(1, int(times * share)), times / per_second + _MARGIN)
