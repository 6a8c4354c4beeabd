"""How many people and groups there are, and how many of them play each day, by UTC."""

import asyncio
import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from service import queues
from service.limits import DAY, MINUTE
from service.tables.table import Finished, Running
from service.tables.tables import Tables
from storage.documents import Document, Documents
from storage.store import Store, Work

_NAME = "days"


class Figures(NamedTuple):
    games: int = 0
    """The matches that have begun."""
    players: int = 0
    groups: int = 0
    """Those that have begun or ended a match."""


class PastDays(Document, frozen=True):
    by_date: dict[str, Figures] = {}


class Census(Documents[PastDays]):
    """Today is kept as sets, so that nothing counts twice. At midnight only their sizes stay."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables.store, "owners", PastDays)
        self._tables = tables

    async def note(self, name: str) -> None:
        table_id, _, event = name.partition("/")
        if not isinstance(table := await self._tables.get(table_id), Running | Finished):
            return
        now = self.store.wall_clock()
        today, midnight = _date(now), self.store.clock() + DAY - now % DAY
        members = [("games", table_id)] if event == "begun" else []
        members += [("players", _unnamed(today, person)) for person in table.people]
        members += [("groups", table.group_id)] if table.group_id else []
        await self.store.schedule([Work(queues.DAYS, today, midnight + MINUTE)])
        for what, member in members:
            await self.store.rank(f"{what}:{today}", member, 0)

    async def close_day(self, date: str) -> None:
        figures = await self._of_open_day(date)
        await self.put(
            _NAME, PastDays(), lambda past: replace(past, by_date={date: figures} | past.by_date)
        )
        await self.store.erase({date})

    async def latest(self, days: int) -> list[Figures]:
        """The last is today."""
        now = self.store.wall_clock()
        dates = [_date(now - ago * DAY) for ago in reversed(range(days))]
        # The sets come first, since a day that is being closed is saved before they go.
        found = {date: await self._of_open_day(date) for date in dates}
        past = await self.get(_NAME) or PastDays()
        return [past.by_date.get(date, found[date]) for date in dates]

    async def _of_open_day(self, date: str) -> Figures:
        sets = (self.store.ranking(f"{what}:{date}") for what in Figures._fields)
        return Figures(*map(len, await asyncio.gather(*sets)))


async def all_people(store: Store) -> list[str]:
    """This and the next read every document of a kind, so they are only for the owners."""
    return await store.search("person", "{")


async def all_groups(store: Store) -> list[str]:
    """A supergroup has a second document, which only points to its first."""
    chats, pointers = await store.search("chat", "{"), await store.search("chat", '"moved_from":-')
    return [chat for chat in set(chats) - set(pointers) if chat.startswith("-")]


def _date(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


def _unnamed(date: str, person: str) -> str:
    return hashlib.blake2b(f"{date} {person}".encode(), digest_size=4).hexdigest()
