"""Who watches a group's game from their own chat. Apart from the table, so as not to slow it."""

from msgspec.structs import replace

from service.lanes import Priority, outdated
from service.limits import DAY
from storage.documents import Document, Documents, Fields
from storage.store import Store, Work

_AFTER_PLAYERS = 1.5
"""By then a player's board has been uploaded, and its picture can be used again."""
_APART = 0.2


class Audience(Document, frozen=True):
    addresses: tuple[str, ...] = ()

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        fields.pop("question", None)
        return fields


class Watchers(Documents[Audience]):
    kept_for = DAY

    def __init__(self, store: Store) -> None:
        super().__init__(store, "watchers", Audience)

    def work(self, name: str, old: Audience | None, new: Audience) -> list[Work]:
        come_or_gone = set(old.addresses if old else ()) ^ set(new.addresses)
        return [_board(name, address, self.store.clock()) for address in come_or_gone]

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

    async def follow(self, table_id: str) -> None:
        """Have their boards shown again. Saving the audience also keeps it for another day."""
        if loaded := await self.load(table_id):
            await self.save(table_id, loaded, loaded.document)
            first = self.store.clock() + _AFTER_PLAYERS
            boards = enumerate(loaded.document.addresses)
            await self.store.schedule(
                [_board(table_id, to, first + n * _APART) for n, to in boards]
            )


def _board(table_id: str, address: str, due: float) -> Work:
    return outdated("table", table_id, address, Priority.REPLY, due)
