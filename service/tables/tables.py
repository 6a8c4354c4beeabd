"""Saves tables, each change together with the work that follows from it, and finds them again."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from service.limits import MINUTE
from service.refusals import Denial, RefusedError
from service.tables.analyses import Analyses
from service.tables.consequences import work_after
from service.tables.screen import Screen
from service.tables.table import Begun, Challenge, Finished, Running, Table, as_begun
from service.tables.table_documents import TableDocuments
from service.tables.visitor import Visitor
from storage.documents import UnreadableError
from storage.store import Work

_SHELVES = "tables", "past", "lapsed"
"""Where an owner's tables are listed: until they end, once played, and if never played."""


class Tables(TableDocuments):
    def work(self, name: str, old: Table | None, new: Table) -> list[Work]:
        return work_after(old, new, self.store.clock())

    async def need(self, table_id: str) -> Table:
        if table := await self.get(table_id):
            return table
        raise RefusedError(Denial.NO_SUCH_TABLE)

    async def need_match(self, table_id: str) -> Begun:
        return as_begun(await self.need(table_id))

    async def change_running(self, table_id: str, edit: Callable[[Running], Table]) -> None:
        await self.change(table_id, lambda old: edit(old) if isinstance(old, Running) else old)

    async def change_finished(
        self, table_id: str, edit: Callable[[Finished], Finished]
    ) -> Finished | None:
        table = await self.change(
            table_id, lambda old: edit(old) if isinstance(old, Finished) else old
        )
        return table if isinstance(table, Finished) else None

    async def change_for(
        self, visitor: Visitor, table_id: str, edit: Callable[[Table], Table]
    ) -> Table:
        """Change a table at someone's request, unless that request has been applied already."""

        def once(table: Table) -> Table:
            if table.has_applied(visitor):
                return table
            return edit(table).noting(visitor.mark)

        if table := await self.change(table_id, once):
            return table
        raise RefusedError(Denial.NO_SUCH_TABLE)

    async def bring_up(
        self, visitor: Visitor, table_id: str, address: str, screen: Screen
    ) -> Table:
        """Show a table afresh at an address, which is given `screen` if it has none."""

        def raise_screen(table: Table) -> Table:
            there = replace(table.screens.get(address, screen), thread=screen.thread)
            return table.with_screen(address, there.raising(loud=False))

        return await self.change_for(visitor, table_id, raise_screen)

    async def set_screen(self, table_id: str, address: str, screen: Screen | None) -> None:
        await self.change(table_id, lambda table: table.with_screen(address, screen))

    async def change_screen(
        self, table_id: str, address: str, edit: Callable[[Screen], Screen]
    ) -> None:
        def changed(table: Table) -> Table:
            screen = table.screens.get(address)
            return table.with_screen(address, edit(screen)) if screen else table

        await self.change(table_id, changed)

    async def refresh(self, visitor: Visitor, table_id: str) -> None:
        """Have a table's screens brought up to date, although nothing has happened at it."""
        await self.change(table_id, lambda table: table.noting(visitor.mark))

    async def list_under(self, owner: str, table_id: str) -> None:
        """Called *before* the table is saved: an entry too many is harmless, one missing is not."""
        await self.store.rank(f"tables:{owner}", table_id, self.store.clock())

    async def shelve(self, table: Table) -> None:
        """Move an ended table from its owners' current tables to their past or lapsed ones."""
        shelf = "lapsed" if isinstance(table, Challenge) else "past"
        for owner in _owners(table):
            await self.store.rank(f"{shelf}:{owner}", table.id, table.ended)
            await self.store.rank(f"tables:{owner}", table.id, None)

    async def unlist(self, owner: str, table_id: str) -> None:
        for shelf in _SHELVES:
            await self.store.rank(f"{shelf}:{owner}", table_id, None)

    async def erase(self, table: Table) -> None:
        for owner in _owners(table):
            await self.unlist(owner, table.id)
        await Analyses(self.store).delete(table.id)
        await self.delete(table.id)

    async def current(self, owner: str) -> list[Table]:
        """The open and running tables of a person or a group, newest first."""
        return [table for table in await self._listed("tables", owner) if not table.ended]

    async def running(self, owner: str) -> list[Running]:
        return [table for table in await self.current(owner) if isinstance(table, Running)]

    async def played(self, owner: str, past: int) -> list[Begun]:
        """An owner's running matches and `past` ended ones, the latest played at first."""
        found = [*await self._listed("tables", owner), *await self._listed("past", owner, past)]
        # One that has just ended is on both shelves.
        matches = {table.id: table for table in found if not isinstance(table, Challenge)}
        return sorted(matches.values(), key=lambda table: table.active, reverse=True)

    async def past(self, owner: str, count: int) -> list[str]:
        """The IDs of an owner's ended matches, the latest first."""
        return [table_id for table_id, _ in await self.store.ranking(f"past:{owner}", count)]

    async def every(self, owner: str) -> list[Table]:
        return [table for shelf in _SHELVES for table in await self._listed(shelf, owner)]

    async def _listed(self, shelf: str, owner: str, limit: int | None = None) -> list[Table]:
        async def load(table_id: str, listed: float) -> Table | None:
            with suppress(UnreadableError):
                if (table := await self.get(table_id)) and owner in _owners(table):
                    return table
                if listed < self.store.clock() - MINUTE:
                    await self.unlist(owner, table_id)
            return None

        entries = await self.store.ranking(f"{shelf}:{owner}", limit)
        return [table for table in await asyncio.gather(*(load(*e) for e in entries)) if table]


def naming(alias: str) -> str:
    """The owner under which the challenges that name someone are listed, for `forget` to find."""
    return f"naming-{alias}"


def _owners(table: Table) -> list[str]:
    named = table.named if isinstance(table, Challenge) else []
    return [*table.people, *filter(None, [table.group_id]), *map(naming, named)]
