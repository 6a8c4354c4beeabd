"""Keeps within a messenger's sending limits, across all processes, so that no 429 is provoked."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.address import Address
from service import queues
from service.limits import MINUTE
from service.matches.table import new_id
from storage.store import Rate, Store, StoreDownError

_MARGIN = 0.25
"""Telegram counts a message when it arrives. One that was this much late is counted anew."""
_BURST_SECONDS = 2
_GROUP_BURST = 0.15
_LIVE_BOARD = 16
_MEMBER = 0.3
"""Of a group's messages a minute: the share that may go at once, the number that one quick game
needs, and the share that one member may ask for."""


class SendingLimits(NamedTuple):
    group_per_minute: float = 20
    chat_per_second: float = 1
    total_per_second: float = 30

    @property
    def live_boards(self) -> int:
        """How many games a group can show while they are played without pauses."""
        return max(1, int(self.group_per_minute // _LIVE_BOARD))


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
    def __init__(
        self, store: Store, limits: SendingLimits, round_trip: Callable[[], float] = lambda: 0
    ) -> None:
        self._store = store
        self._limits = limits
        self._round_trip = round_trip
        self._queue = asyncio.Lock()

    async def admit(self, address: Address, share: float) -> Ticket:
        """Count a message to a chat, if it fits that `share` of a group's burst."""
        ticket, rates = Ticket(address), [_rate(self._limits.chat_per_second, _BURST_SECONDS)]
        if not address.is_private:
            rates += _even_rates(self._limits.group_per_minute, share)
        if wait := await self._count(ticket, f"chat:{address.lane}", rates):
            # Its share grows meanwhile, so it may well fit sooner.
            raise NotYetError(self._store.clock() + (wait / 2 if wait > 1 and share < 1 else wait))
        return ticket

    async def admit_member(self, group: Address, person: str) -> bool:
        """Count a message that a member of a group has asked for, unless it is one too many."""
        rate = _rate(_MEMBER * self._limits.group_per_minute / MINUTE, MINUTE)
        return not await self._store.spend(f"member:{group.chat}/{person}", [rate])

    async def take_turn(self, ticket: Ticket) -> None:
        """Wait for room under the limit on all chats together, first come first served."""
        rates = [_rate(self._limits.total_per_second, 1)]
        allowance = queues.serving("all-chats", str(ticket.to))
        if self._queue.locked() or await self._count(ticket, allowance, rates):
            async with self._queue:
                while wait := await self._count(ticket, allowance, rates):  # noqa: ASYNC110
                    await asyncio.sleep(wait)

    async def settle(self, ticket: Ticket) -> None:
        """The call is over, so its message has arrived by now if it ever will.

        A delay that all calls share moves every arrival alike, and changes no rate.
        """
        for allowance, (rates, time) in list(ticket.counts.items()):
            if self._store.clock() - time > self._round_trip() + _MARGIN:
                with suppress(StoreDownError):
                    await self._count(ticket, allowance, rates)

    async def back_off(self, address: Address, seconds: float) -> NotYetError:
        """The messenger has asked for a pause. It holds for that chat alone."""
        until = self._store.clock() + seconds
        await self._store.suspend(f"chat:{address.lane}", until)
        return NotYetError(until)

    async def _count(self, ticket: Ticket, allowance: str, rates: list[Rate]) -> float:
        ticket.counts[allowance] = rates, self._store.clock()
        return await self._store.spend(allowance, rates, ticket.id)


def _rate(per_second: float, seconds: float) -> Rate:
    times = max(1, round(per_second * seconds))
    return Rate(times, times / per_second + _MARGIN)


def _even_rates(per_minute: float, share: float) -> list[Rate]:
    """A token bucket, as windows: beyond its burst, each further message needs one more interval.

    One window of a minute would let a burst take all of it, and leave nothing for the rest.
    """
    whole = _rate(per_minute / MINUTE, MINUTE)
    burst = max(1, _GROUP_BURST * whole.times)
    interval = whole.seconds / (whole.times - burst + 1)
    allowed = max(1, share * burst)
    sizes = range(whole.times, int(allowed) - 1, -math.ceil(whole.times / 20))
    return [Rate(times, min((times - allowed + 1) * interval, whole.seconds)) for times in sizes]
