"""Things that go wrong between a bot and Telegram, on demand or by seeded chance."""

import random
from dataclasses import dataclass, field
from enum import StrEnum

from sandbox.refusals import Refusal


class Fault(StrEnum):
    FLOOD = "flood"
    BAD_GATEWAY = "bad_gateway"
    HANG = "hang"
    LOST_REPLY = "lost_reply"


@dataclass
class Faults:
    """The probability of each fault, for every call or update."""

    seed: int = 0
    flood: float = 0
    bad_gateway: float = 0
    hang: float = 0
    lost_reply: float = 0
    repeat_update: float = 0
    reorder_updates: float = 0
    retry_after: int = 1
    hang_seconds: float = 60
    uploads: Fault | None = None
    """What happens to every call that carries an upload."""
    chance: random.Random = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.chance = random.Random(self.seed)

    def happens(self, probability: float) -> bool:
        return probability > 0 and self.chance.random() < probability

    def draw(self, method: str) -> Fault | None:
        if self.happens(self.flood) and method.startswith(("send", "edit")):
            return Fault.FLOOD
        if self.happens(self.bad_gateway):
            return Fault.BAD_GATEWAY
        if self.happens(self.hang):
            return Fault.HANG
        return Fault.LOST_REPLY if self.happens(self.lost_reply) else None


@dataclass(frozen=True, eq=False)
class PlannedFault:
    method: str | None
    chat: object
    fault: Fault | Refusal

    def applies_to(self, method: str, chat: object) -> bool:
        # A bot polls all the time, which would use up a fault meant for its next real call.
        named = method == self.method if self.method else method != "getUpdates"
        return named and self.chat in (None, chat)
