"""All that waits in one chat's lane, and which of it goes next."""

import math
from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from bot.outgoing.budget import Bucket, Budget
from bot.outgoing.replies import Reply
from service.lanes import Mark, Priority

Message = Mark | Reply
PAYLOADS = msgspec.json.Decoder(Mark | Reply | Budget)

_RISES: dict[Priority, dict[Priority, float]] = {
    Priority.TURN: {},
    Priority.STEP: {Priority.TURN: 4.2},
    Priority.CARD: {Priority.STEP: 2.5, Priority.TURN: 7},
    Priority.REPLY: {Priority.STEP: 60},
    Priority.TALK: {Priority.REPLY: 5},
    Priority.NEWS: {},
}
"""After so many seconds of waiting a message rises to a higher priority. Without that, a game
whose players wait for every picture would leave no room for anything else."""


class Waiting:
    def __init__(self, bucket: Bucket, payloads: Iterable[Message | Budget]) -> None:
        self.budget = Budget()
        self._bucket = bucket
        self._marks: dict[tuple[str, str, str], Mark] = {}
        self.replies: list[Reply] = []
        for payload in payloads:
            if isinstance(payload, Budget):
                self.budget = payload
            else:
                self.add(payload)

    def add(self, message: Message) -> None:
        """The marks of one message fold into one, which is due when the latest is."""
        if isinstance(message, Reply):
            self.replies.append(message)
            return
        if earlier := self._marks.get(_key(message)):
            # A wait at a lower priority must not make it rise from the higher one at once.
            first = min(earlier, message, key=lambda mark: (mark.priority, mark.since))
            message = replace(message, priority=first.priority, since=first.since)
        self._marks[_key(message)] = message

    def replace(self, old: Message, new: Message | None) -> None:
        """A reply keeps its place before the later ones."""
        if isinstance(old, Reply):
            index = self.replies.index(old)
            self.replies[index : index + 1] = [new] if isinstance(new, Reply) else []
            return
        del self._marks[_key(old)]
        if new:
            self.add(new)

    def next(self, now: float) -> Message | None:
        """Of those that the bucket allows now: the highest priority, then the longest wait."""

        def rank(message: Message) -> tuple[Priority, float]:
            return min(p for p, start in _priorities(message) if start <= now), message.since

        ready = (message for message in self._candidates() if self.opens_at(message) <= now)
        return min(ready, key=rank, default=None)

    def opens_at(self, message: Message) -> float:
        """When a message may go, at its own priority or at one that it rises to."""
        chances = (
            max(start, self._bucket.opens_at(self.budget, priority))
            for priority, start in _priorities(message)
        )
        return max(min(chances), message.due)

    def spend(self, now: float) -> None:
        self.budget = self._bucket.after_message(self.budget, now)

    def payloads(self, now: float) -> list[bytes]:
        budget = [self.budget] if self.budget.matters_until > now else []
        return list(map(msgspec.json.encode, [*budget, *self._marks.values(), *self.replies]))

    def wakes_at(self, now: float) -> float | None:
        """When there is next something to do. In the end that is to forget the budget."""
        times = [*map(self.opens_at, self._candidates()), *(r.lapses for r in self.replies)]
        if (first := min(times, default=math.inf)) < math.inf:
            return max(first, now)
        return self.budget.matters_until if self.budget.matters_until > now else None

    def _candidates(self) -> Iterator[Message]:
        """Replies keep their order."""
        yield from self._marks.values()
        yield from self.replies[:1]


def _key(mark: Mark) -> tuple[str, str, str]:
    return mark.kind, mark.subject, mark.address


def _priorities(message: Message) -> Iterator[tuple[Priority, float]]:
    """Each that a message has in time, and from when."""
    own = message.priority if isinstance(message, Mark) else Priority.REPLY
    yield own, -math.inf
    for higher, seconds in _RISES[own].items():
        yield higher, message.since + seconds
