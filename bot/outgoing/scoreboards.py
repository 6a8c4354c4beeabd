"""A group's one message about the games that have moved to their players' own chats."""

from contextlib import suppress

from telegram.error import ChatMigrated

from bot.address import Address
from bot.chats import Chats
from bot.messengers.delivery import SendOptions, UnreachableError
from bot.messengers.links import Links
from bot.outgoing.displays import Displays, Showing
from bot.outgoing.pacing import NotYetError
from bot.outgoing.urgency import Urgency
from bot.views.group import scoreboard
from service import queues
from service.club import Club
from service.limits import DAY
from storage.documents import Document, Documents
from storage.store import Work

SCOREBOARDS = "scoreboards"
"""`ADDRESS`: something has happened in a game that has moved from there."""

_PERIOD = 30


class Activity(Document, frozen=True):
    period: int
    """The latest one in which anything happened. All that happens in one is shown at its end."""


class Scoreboards(Documents[Activity]):
    def __init__(self, club: Club, chats: Chats, displays: Displays, links: Links) -> None:
        super().__init__(club.store, "scoreboard", Activity)
        self._tables = club.tables
        self._chats = chats
        self._displays = displays
        self._links = links

    def work(self, name: str, old: Activity | None, new: Activity) -> list[Work]:
        # After a quiet spell there is no reason to wait.
        was_busy = old and old.period == new.period - 1
        period = new.period + 1 if was_busy else new.period
        return [Work(queues.serving(SCOREBOARDS, name), name, period * _PERIOD)]

    def expires(self, new: Activity) -> float:
        return new.period * _PERIOD + DAY

    async def note_activity(self, where: str) -> None:
        activity = Activity(int(self.store.clock() // _PERIOD))
        await self.put(where, activity, lambda _: activity)

    async def show(self, where: str) -> float | None:
        now = self.store.clock()
        try:
            with suppress(UnreachableError, ChatMigrated):
                await self._show(where, waited=now % _PERIOD)
        except NotYetError as not_yet:
            return not_yet.time
        end = ((activity.period + 1) * _PERIOD) if (activity := await self.get(where)) else now
        return end if end > now else None

    async def _show(self, where: str, waited: float) -> None:
        name, group = f"scoreboard/{where}", Address.parse(where).chat
        current = await self._tables.current(str(group))
        tables = [t for t in current if t.match and where in t.screens and t.screens[where].moved]
        if not tables:
            await self._displays.remove(name)
            return
        chat, loaded = await self._chats.of(group), await self._displays.load(name)
        options = SendOptions(Urgency.REPLY.share(waited), reply_to=tables[0].screens[where].thread)
        buried = bool(loaded and self._displays.may_be_buried(loaded.document, chat.latest_message))
        post = scoreboard(chat.say, tables[::-1], self._links)
        await self._displays.update(name, loaded, Showing(post, "", options, afresh=buried))
