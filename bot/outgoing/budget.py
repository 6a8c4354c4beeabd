"""A chat's token bucket: when a message of each priority may be sent there."""

from typing import NamedTuple

from msgspec.structs import replace

from service.address import Address
from service.lanes import Priority
from service.limits import MINUTE
from storage.documents import Document

MARGIN = 0.25
"""The seconds by which a limit's period is stretched, because calls take unequal times."""
_BURST = 3
_LIVE_BOARD = 16
"""The messages a minute that one quick game needs."""
_LEFT_IN_A_GROUP = {
    Priority.STEP: 1,
    Priority.CARD: 1,
    Priority.REPLY: 2,
    Priority.TALK: 2,
    Priority.NEWS: 2,
}
_LEFT_IN_PRIVATE = {Priority.TALK: 1, Priority.NEWS: 2}
"""The tokens that a message must leave in the bucket for those that outrank it."""
_GRACE = 0.95
"""A token that is this many seconds from being there counts as left. So this is the longest that
a message of a lower priority keeps a turn waiting."""


class SendingLimits(NamedTuple):
    group_per_minute: float = 20
    chat_per_second: float = 1
    total_per_second: float = 30

    @property
    def live_boards(self) -> int:
        """How many games a group can show while they are played without pauses."""
        return max(1, int(self.group_per_minute // _LIVE_BOARD))


class Budget(Document, frozen=True, tag="budget"):
    """What a chat has used. It is kept in the chat's lane, until its bucket is full again."""

    full_at: float = 0
    paused_until: float = 0
    """The messenger has asked for a pause."""

    @property
    def matters_until(self) -> float:
        return max(self.full_at, self.paused_until)


class Bucket(NamedTuple):
    size: int
    interval: float
    """The seconds in which it gains a token."""
    is_shared: bool

    @classmethod
    def of(cls, address: Address, limits: SendingLimits) -> "Bucket":
        """A full bucket and a minute's tokens together stay within a group's limit."""
        quickest = 1 / limits.chat_per_second
        if address.is_private:
            return cls(_BURST, quickest, is_shared=False)
        size = max(1, min(_BURST, int(limits.group_per_minute / 6)))
        interval = (MINUTE + MARGIN) / (limits.group_per_minute - size + 1)
        return cls(size, max(interval, quickest), is_shared=True)

    def opens_at(self, budget: Budget, priority: Priority) -> float:
        """When a message of this priority may go."""
        kept = _LEFT_IN_A_GROUP if self.is_shared else _LEFT_IN_PRIVATE
        left = min(kept.get(priority, 0), self.size - 1)
        missing = self.size - 1 - left
        grace = min(_GRACE, self.interval) if left and self.is_shared else 0
        return max(budget.full_at - missing * self.interval - grace, budget.paused_until)

    def after_message(self, budget: Budget, now: float) -> Budget:
        """Call it when the call has ended: a messenger counts a message from its arrival."""
        return replace(budget, full_at=max(budget.full_at, now) + self.interval)
