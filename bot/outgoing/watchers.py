"""Who watches a group's game from their own chat. Apart from the table, so as not to slow it."""

from msgspec.structs import replace

from service import queues
from service.limits import DAY
from service.matches.table import Table
from storage.documents import Document, Documents
from storage.store import Store, Work

_AFTER_PLAYERS = 1.5
"""By then a player's board has been uploaded, and its picture can be used again."""
_APART = 0.2


class Audience(Document, frozen=True):
    addresses: tuple[str, ...] = ()
    question: int = 0


class Watchers(Documents[Audience]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "watchers", Audience)

    def work(self, name: str, old: Audience | None, new: Audience) -> list[Work]:
        now, old = self.store.clock(), old or Audience()
        if old.question == new.question:
            come_or_gone = set(old.addresses) ^ set(new.addresses)
            return [queues.showing(queues.BOARDS, name, address, now) for address in come_or_gone]
        return [
            queues.showing(queues.BOARDS, name, address, now + _AFTER_PLAYERS + number * _APART)
            for number, address in enumerate(new.addresses)
        ]

    def expires(self, new: Audience) -> float:
        return self.store.clock() + DAY

    async def add(self, table_id: str, address: str) -> None:
        def edit(audience: Audience) -> Audience:
            return replace(audience, addresses=tuple(dict.fromkeys([*audience.addresses, address])))

        await self.put(table_id, Audience(), edit)

    async def remove(self, table_id: str, address: str) -> None:
        def edit(audience: Audience) -> Audience:
            return replace(audience, addresses=tuple(a for a in audience.addresses if a != address))

        await self.change(table_id, edit)

    async def includes(self, table_id: str, address: str) -> bool:
        return bool((audience := await self.get(table_id)) and address in audience.addresses)

    async def follow(self, table: Table) -> None:
        """Have their boards shown again if the turn has changed."""
        if match := table.match:
            await self.change(table.id, lambda audience: replace(audience, question=match.question))
