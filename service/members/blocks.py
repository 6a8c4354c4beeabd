"""Whom a person wants nothing to do with. Whoever is blocked is never told."""

from collections.abc import Callable

from service.refusals import Denial, RefusedError
from service.tables.visitor import Visitor
from storage.documents import Document, Documents
from storage.store import Store


class Blocked(Document, frozen=True):
    people: dict[str, str] = {}
    """For a browser's guest, of whom nothing else is stored, the name that they had."""


class Blocks(Documents[Blocked]):
    """The list is kept under each of its owner's aliases, since an invitation may name either."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "blocks", Blocked)

    async def of(self, alias: str) -> dict[str, str]:
        blocked = await self.get(alias)
        return blocked.people if blocked else {}

    async def has(self, alias: str, other: str) -> bool:
        return other in await self.of(alias)

    async def add(self, visitor: Visitor, other: str, guest_name: str = "") -> None:
        await self._save(visitor, lambda people: {**people, other: guest_name})

    async def remove(self, visitor: Visitor, other: str) -> None:
        await self._save(visitor, lambda people: {p: n for p, n in people.items() if p != other})

    async def check_may_meet(self, person: str, other: str) -> None:
        if await self.has(person, other):
            raise RefusedError(Denial.YOU_HAVE_BLOCKED)
        if await self.has(other, person):
            raise RefusedError(Denial.SEAT_NOT_FREE)

    async def erase(self, visitor: Visitor) -> None:
        for alias in visitor.aliases:
            await self.delete(alias)

    async def _save(
        self, visitor: Visitor, edit: Callable[[dict[str, str]], dict[str, str]]
    ) -> None:
        saved = await self.put(visitor.person, Blocked(), lambda old: Blocked(edit(old.people)))
        for alias in visitor.aliases[1:]:
            await self.put(alias, saved, lambda _: saved)
