"""Pairs strangers: all who want the same terms are sent to the same table until it is full."""

from contextlib import suppress

from msgspec.structs import replace

from service.ids import new_id
from service.matches.challenges import Challenges
from service.refusals import Denial, RefusedError
from service.tables.screen import Screen
from service.tables.table import Challenge, Table, is_open
from service.tables.tables import Tables
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from storage.documents import Document, Documents

_WAITING = "lobby:waiting"
_SHOWN = 6


class NextTable(Document, frozen=True):
    id: str


class Lobby:
    def __init__(self, tables: Tables, challenges: Challenges) -> None:
        self._tables = tables
        self._store = tables.store
        self._challenges = challenges
        self._next = Documents(tables.store, "lobby", NextTable)

    async def enter(self, visitor: Visitor, address: str, terms: Terms | None = None) -> Table:
        screen, terms = Screen(visitor.person), terms or Terms()
        # Whoever cannot meet the one who waits, because of a block, waits at a further table.
        for offer in reversed(await self.waiting()):
            if offer.terms == terms:
                with suppress(RefusedError):
                    table = await self._challenges.join(visitor, offer.id, {address: screen})
                    await self.settle(visitor, table)
                    return table
        name = _name(terms)
        while True:
            table_id = (await self._next.put(name, NextTable(new_id()))).id
            draft = self._challenges.draft(table_id, "random", terms, {})
            await self._challenges.open(draft, visitor, seated=False)
            try:
                table = await self._challenges.join(visitor, table_id, {address: screen})
            except RefusedError as refused:
                if refused.why in (Denial.SEAT_NOT_FREE, Denial.YOU_HAVE_BLOCKED):
                    name += "+"
                    continue
                if refused.why is not Denial.OWN_CHALLENGE:
                    await self._move_on_from(name, table_id)
                    continue
                table = await self._tables.bring_up(visitor, table_id, address, screen)
            await self.settle(visitor, table)
            return table

    async def settle(self, visitor: Visitor, table: Table) -> None:
        """A person has sat down here, or left: they wait nowhere else, and the others see it."""
        for other in await self._tables.current(visitor.person):
            if other.way == "random" and other.id != table.id and not other.is_rematch:
                with suppress(RefusedError):
                    await self._challenges.cancel(visitor, other.id)
        if is_open(table):
            await self._store.rank(_WAITING, table.id, table.created)
        for other in await self.waiting():
            if other.id != table.id:
                await self._tables.refresh(visitor, other.id)

    async def waiting(self) -> list[Challenge]:
        """The latest few tables at which someone waits."""
        found: list[Challenge] = []
        for table_id, _ in await self._store.ranking(_WAITING):
            table = await self._tables.get(table_id)
            if not is_open(table) or table.lapses <= self._store.clock():
                await self._store.rank(_WAITING, table_id, None)
            elif len(found := [*found, table]) == _SHOWN:
                break
        return found

    async def _move_on_from(self, name: str, full: str) -> None:
        await self._next.change(
            name, lambda table: replace(table, id=new_id()) if table.id == full else table
        )


def _name(terms: Terms) -> str:
    time, rated = terms.clock or terms.turn_seconds, "rated" if terms.rated else "unrated"
    name = f"{terms.rule_set}-{terms.length}-{time}-{rated}"
    return "next" if terms == Terms() else name + "-nackgammon" * (terms.start == "nackgammon")
