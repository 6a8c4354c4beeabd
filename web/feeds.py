"""Loads a table once for all the pages that show it, and wakes the players before the watchers."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter

from service.club import Club
from service.tables.table import Finished
from web.payloads.snapshots import Snapshot

WATCHERS_LAG = 0.25
"""Leaves the time after a tap to the players, and folds quick taps into one message."""
_WATCHERS_AT_ONCE = 8


class Feed:
    def __init__(self, club: Club, table_id: str) -> None:
        self.pages: dict[asyncio.Event, str | None] = {}
        """What wakes each page, and whose it is."""
        self._club = club
        self._table_id = table_id
        self._snapshot: Snapshot | None = None
        self._loading = asyncio.Lock()
        self._loaded = self._changed = perf_counter()
        self._subscriptions = ExitStack()
        self._topics: set[str] = set()
        self._follow(club.tables.key(table_id))
        self._follow(club.conversations.key(table_id))
        self._watchers_behind = asyncio.Event()
        self._waking = asyncio.create_task(self._wake_watchers())

    def close(self) -> None:
        self._subscriptions.close()
        self._waking.cancel()

    async def latest(self, max_age: float) -> Snapshot:
        """Loaded after the last notice, and at most `max_age` seconds ago."""
        needed = max(self._changed, perf_counter() - max_age)
        async with self._loading:
            if not self._snapshot or self._loaded < needed:
                begun, loaded = perf_counter(), await self._load()
                self._loaded = begun
                if loaded != self._snapshot:
                    self._snapshot = loaded
            assert self._snapshot
            return self._snapshot

    async def _load(self) -> Snapshot:
        tables = self._club.tables
        table, talk = await asyncio.gather(
            tables.need(self._table_id), self._club.conversations.at(self._table_id)
        )
        if not isinstance(table, Finished) or not table.rematch:
            return Snapshot(table, None, talk)
        self._follow(tables.key(table.rematch))
        return Snapshot(table, await tables.get(table.rematch), talk)

    def _follow(self, topic: str) -> None:
        if topic not in self._topics:
            self._topics.add(topic)
            notices = self._club.store.notices
            self._subscriptions.enter_context(notices.subscribed(topic, self._wake_players))

    def _wake_players(self, _: str) -> None:
        self._changed = perf_counter()
        self._watchers_behind.set()
        for page in self._pages(seated=True):
            page.set()

    async def _wake_watchers(self) -> None:
        while await self._watchers_behind.wait():
            await asyncio.sleep(WATCHERS_LAG)
            self._watchers_behind.clear()
            for woken, page in enumerate(self._pages(seated=False), 1):
                page.set()
                if woken % _WATCHERS_AT_ONCE == 0:
                    await asyncio.sleep(0)

    def _pages(self, *, seated: bool) -> list[asyncio.Event]:
        people = self._snapshot.table.people if self._snapshot else []
        return [page for page, person in self.pages.items() if (person in people) == seated]


class Feeds:
    """The feeds of the tables that some page of this process shows."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._feeds: dict[str, Feed] = {}

    @contextmanager
    def joined(self, table_id: str, page: asyncio.Event, person: str | None) -> Iterator[Feed]:
        if table_id not in self._feeds:
            self._feeds[table_id] = Feed(self._club, table_id)
        feed = self._feeds[table_id]
        feed.pages[page] = person
        try:
            yield feed
        finally:
            del feed.pages[page]
            if not feed.pages:
                self._feeds.pop(table_id).close()
