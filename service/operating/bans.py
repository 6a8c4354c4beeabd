"""People and groups that the owners have shut out."""

import math

from msgspec.structs import replace

from service.refusals import Denial, RefusedError
from storage.documents import Document, Documents
from storage.store import Store

_NAME = "bans"
_FRESH = 2.0
"""Every request asks, so the list is read again only after so many seconds."""


class Banned(Document, frozen=True):
    """One list for all. A document of a person's own would go with their /forget."""

    ids: frozenset[str] = frozenset()


class Bans(Documents[Banned]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "owners", Banned)
        self._ids: frozenset[str] = frozenset()
        self._read_at = -math.inf

    async def ids(self) -> frozenset[str]:
        if (now := self.store.clock()) > self._read_at + _FRESH:
            self._ids, self._read_at = (await self.get(_NAME) or Banned()).ids, now
        return self._ids

    async def check(self, *ids: str | None) -> None:
        if not (await self.ids()).isdisjoint(ids):
            raise RefusedError(Denial.BANNED)

    async def set(self, whom: str, *, is_banned: bool) -> None:
        def edit(old: Banned) -> Banned:
            return replace(old, ids=old.ids | {whom} if is_banned else old.ids - {whom})

        self._ids = (await self.put(_NAME, Banned(), edit)).ids
