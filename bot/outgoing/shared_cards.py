"""One message for all the games that wait to begin, in a group too busy for a card each.

Their own messages go on waiting, and are sent if they are still needed when there is room.
"""

from collections.abc import AsyncIterator

from telegram.error import ChatMigrated

from bot.address import Address
from bot.chats import Chats
from bot.messengers.delivery import SendOptions, UnreachableError
from bot.messengers.links import Links
from bot.outgoing.displays import Displays
from bot.outgoing.pacing import NotYetError
from bot.outgoing.placement import Placement
from bot.outgoing.urgency import Urgency
from bot.views.card import shared_card
from service import queues
from service.club import Club
from service.limits import DAY
from service.matches.table import Table
from storage.documents import Document, Documents
from storage.store import Work

SHARED_CARDS = "shared-cards"
"""`ADDRESS`: a challenge's card, or a call to a game that has moved, has to wait there."""

_LISTED, _REMEMBERED = 12, 100
_LOOK_AGAIN = 3.0


class Waiting(Document, frozen=True):
    messages: tuple[tuple[str, int], ...] = ()
    """The latest that have had to wait: each one's table, and how often its screen was raised."""


class SharedCards(Documents[Waiting]):
    def __init__(
        self, club: Club, chats: Chats, displays: Displays, links: Links, placement: Placement
    ) -> None:
        super().__init__(club.store, "shared-card", Waiting)
        self._tables = club.tables
        self._chats = chats
        self._displays = displays
        self._links = links
        self._placement = placement

    def work(self, name: str, old: Waiting | None, new: Waiting) -> list[Work]:
        return [Work(queues.serving(SHARED_CARDS, name), name, self.store.clock())]

    def expires(self, new: Waiting) -> float:
        return self.store.clock() + DAY

    async def note_waiting(self, table: Table, where: str) -> None:
        """A table's message has found no room in a group."""
        if _is_beginning(table, where):
            message = table.id, table.screens[where].raised

            def add(old: Waiting) -> Waiting:
                is_new = message not in old.messages
                return Waiting((*old.messages, message)[-_REMEMBERED:]) if is_new else old

            await self.put(where, Waiting(), add)

    async def urgency(self, table: Table, where: str) -> Urgency:
        """Of a table's own message. If others wait with it, their shared card goes first."""
        if not await self._is_unposted(table, where):
            return Urgency.CARD
        async for other in self._unposted(await self.get(where) or Waiting(), where):
            if other.id != table.id and _are_together(table, other, where):
                return Urgency.REPLY
        return Urgency.BEGINNING

    async def show(self, where: str) -> float | None:
        """It is never edited: one that is posted for a newcomer to it costs no more."""
        name, loaded = f"shared-card/{where}", await self.load(where)
        waiting = loaded.document if loaded else Waiting()
        tables = sorted([t async for t in self._unposted(waiting, where)], key=lambda t: t.created)
        if not tables:
            if waiting.messages:
                # Or every later card would look through them. This fails if one has just come.
                await self.save(where, loaded, Waiting())
            await self._displays.remove(name)
            return None
        tables = [table for table in tables if _are_together(table, tables[-1], where)]
        edition, shown = str(waiting.messages[-1]), await self._displays.get(name)
        try:
            if len(tables) > 1 and not (shown and shown.edition == edition):
                await self._post(name, edition, tables, where)
        except NotYetError as not_yet:
            return not_yet.time
        except (UnreachableError, ChatMigrated):
            return None
        return self.store.clock() + _LOOK_AGAIN

    async def _unposted(self, waiting: Waiting, where: str) -> AsyncIterator[Table]:
        for table_id in reversed(dict(waiting.messages)):
            if (table := await self._tables.get(table_id)) and await self._is_unposted(
                table, where
            ):
                yield table

    async def _is_unposted(self, table: Table, where: str) -> bool:
        if not _is_beginning(table, where):
            return False
        own = await self._displays.get(f"{table.id}/{where}")
        return not own or own.edition != str(table.screens[where].raised)

    async def _post(self, name: str, edition: str, tables: list[Table], where: str) -> None:
        group, tables = Address.parse(where), tables[-_LISTED:]
        chat = await self._chats.of(group.chat)
        called = [(table, person) for table in tables for person in table.without_board]
        for table in tables:
            if table.is_open and await self._placement.needs_own_chat(table, group, chat):
                called.append((table, table.people[0]))
        post = shared_card(chat.say, [t for t in tables if t.is_open], called, self._links)
        share = Urgency.BEGINNING.share(self.store.clock() - tables[-1].active)
        options = SendOptions(share, True, tables[0].screens[where].thread)
        await self._displays.show(name, post, edition, options)


def _are_together(one: Table, other: Table, where: str) -> bool:
    """The readers of one thread of comments see no other."""
    return one.screens[where].thread == other.screens[where].thread


def _is_beginning(table: Table, where: str) -> bool:
    """Whether it needs an opponent from there, or a player who is to be called there."""
    if not (screen := table.screens.get(where)) or table.ended:
        return False
    if table.is_open:
        return table.way == "group" and bool(table.seats)
    return screen.moved and bool(table.without_board)
