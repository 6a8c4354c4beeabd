"""The interface of a store: documents, queues, rankings, allowances and notices.

A document's key is `kind:name`. A name up to its first `/` is its *home*, and all that share a
home share a shard.
"""

import zlib
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from typing import NamedTuple, Self

from msgspec import Struct, field

from storage.clock import ForwardClock
from storage.notices import Notices

SHARDS = 16
"""Part of the stored format: changing it would hide every existing key."""

ANNEX = "/annex"
"""Added to a document's key, it names a second one that is copied and deleted with the first."""

Clock = Callable[[], float]


def shard_of(name: str) -> int:
    return zlib.crc32(name.partition("/")[0].encode()) % SHARDS


def is_named_by(name: str, words: Collection[str]) -> bool:
    """Whether one of the words is either part of `HOME/REST`."""
    return any(part in words for part in name.split("/", 1))


class StoreDownError(Exception):
    """The store could not be reached. What was asked of it may or may not have happened."""


class StoreTooOldError(StoreDownError):
    def __init__(self, product: str, found: str, needed: tuple[int, int]) -> None:
        major, minor = needed
        super().__init__(f"{product} {found} is too old: Takhteh needs {major}.{minor} or newer")


class Stored(NamedTuple):
    version: str
    body: bytes


class Work(NamedTuple):
    """Asks for an item of a queue to run at `due`.

    Without a payload, that replaces any time asked for before. With one, the earlier time holds,
    because the item's other payloads must not be put off.
    """

    queue: str
    name: str
    due: float
    payload: bytes | None = None
    """Joins the item's payloads, which are handed over in order, each until it is done."""


class Claim(NamedTuple):
    queue: str
    name: str
    token: str
    due: float
    failures: int
    payloads: Sequence[bytes]


class Rate(NamedTuple):
    times: int
    seconds: float


class DocumentCopy(Struct, tag="document"):
    key: str
    body: str
    expires: float | None


class WorkCopy(Struct, tag="work"):
    queue: str
    name: str
    due: float
    payloads: list[str] = field(name="letters")


class RankingCopy(Struct, tag="ranking"):
    name: str
    scores: dict[str, float]


Copy = DocumentCopy | WorkCopy | RankingCopy


class Store(ABC):
    """Every method is safe to repeat, and raises `StoreDownError` if the store is away."""

    def __init__(self, clock: Clock) -> None:
        self.clock: Clock
        """Never goes back, so after the host's clock was set back it runs ahead of that."""
        self.clock = self._forward_clock = ForwardClock(clock)
        self.wall_clock = clock
        """The host's own time, to compare with times that come from outside."""
        self.notices = Notices()

    def catch_up(self, time: float) -> None:
        """Move `clock` forward to a time that is known to have passed."""
        self._forward_clock.catch_up(time)

    @abstractmethod
    async def __aenter__(self) -> Self: ...

    @abstractmethod
    async def __aexit__(self, *_: object) -> None: ...

    @abstractmethod
    async def risk(self) -> str | None:
        """Why the store may lose what it has saved, as it is set up now, and what to change."""

    @abstractmethod
    async def read(self, key: str) -> Stored | None: ...

    @abstractmethod
    async def write(
        self,
        key: str,
        body: bytes | None,
        expected: str | None,
        *,
        work: Sequence[Work] = (),
        expires: float | None = None,
        announce: bool = False,
    ) -> bool:
        """Save a document, or delete it and its annex, if its version is still `expected`.

        None expects it to be absent. The work is scheduled in the same step or not at all. Work
        with another home than the document's may be scheduled twice: see `storage.relay`.
        With `announce`, the key's subscribers get a notice.
        """

    @abstractmethod
    async def schedule(self, work: Sequence[Work]) -> None:
        """Schedule work that belongs to no document, and whose payloads may come twice."""

    @abstractmethod
    async def unschedule(self, queue: str, name: str) -> None:
        """Delete an item with its payloads."""

    @abstractmethod
    async def claim(
        self, queue: str, shard: int, limit: int, lease: float, *, all_payloads: bool = False
    ) -> tuple[list[Claim], float]:
        """Take items that are due, and tell when the shard's next one will be (or infinity).

        A claim holds the item's first payload, or `all_payloads`.
        Whenever an item is scheduled, the topic named like its queue gets the notice `SHARD DUE`.
        That may be left out if another of the shard's items is due first.
        """

    @abstractmethod
    async def peek(self, queue: str, name: str) -> list[bytes]:
        """An item's payloads, whether or not the item is claimed."""

    @abstractmethod
    async def renew(self, claim: Claim, lease: float) -> bool:
        """Extend a lease. False if the item has passed to someone else."""

    @abstractmethod
    async def finish(
        self,
        claim: Claim,
        *,
        keep: Sequence[bytes] = (),
        again: float | None = None,
        failures: int = 0,
    ) -> None:
        """Give an item back, with the payloads to `keep` in place of those that were claimed.

        It stays queued if `again` is given, it was scheduled meanwhile, or payloads remain.
        """

    @abstractmethod
    async def rank(self, ranking: str, member: str, score: float | None) -> None:
        """Set a member's score, or with None remove the member."""

    @abstractmethod
    async def ranking(self, ranking: str, limit: int | None = None) -> list[tuple[str, float]]:
        """Members and their scores, highest first."""

    @abstractmethod
    async def spend(self, allowance: str, rates: Sequence[Rate], use: str = "") -> float:
        """Count one use and return 0, or return the seconds until every rate has room for it.

        A `use` that is counted already under that name is moved to the present.
        """

    @abstractmethod
    async def search(self, kind: str, text: str) -> list[str]:
        """The names of one kind's documents that hold a text. It reads all of that kind."""

    @abstractmethod
    async def erase(self, words: Collection[str]) -> None:
        """Delete each document, item, ranking and allowance that `is_named_by` them."""

    @abstractmethod
    async def compact(self) -> bool:
        """Leave nothing in the files of what was deleted. False if that has to wait."""

    @abstractmethod
    def copies(self) -> AsyncIterator[Copy]:
        """Everything but allowances, in a form that any store can `put` back."""

    @abstractmethod
    async def put(self, copies: Sequence[Copy]) -> None: ...
