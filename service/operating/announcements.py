"""An owner's message to all players or all groups, handed to their lanes a few at a time."""

from bisect import bisect_right
from collections.abc import Collection
from typing import Literal

from cachetools import LRUCache
from msgspec.structs import replace

from service import queues
from service.ids import messenger_of, new_id
from service.lanes import Priority, outdated
from service.limits import DAY, HOUR, MINUTE
from service.operating.bans import Bans
from service.operating.census import all_groups
from storage.documents import Document, Documents
from storage.store import Work

Audience = Literal["players", "groups"]
LONGEST_ANNOUNCEMENT = 3000
_AT_ONCE = 12
_GIVEN_UP_AFTER = HOUR
_KEPT = 30 * DAY


class Announcement(Document, frozen=True):
    text: str
    owner: str
    audience: Audience | None = None
    """None while it is only a preview."""
    messengers: frozenset[int] = frozenset()
    total: int = 0
    last: str = ""
    """The readers are taken in order, and this one was the latest."""
    waiting: dict[str, float] = {}
    """The chats whose lanes have it, and since when."""
    taken: dict[str, str] = {}
    """Those of them to which it is being sent, and by which process."""
    sent: int = 0
    missed: int = 0
    ended: Literal["done", "stopped"] | None = None


class Announcements(Documents[Announcement]):
    kept_for = _KEPT

    def __init__(self, bans: Bans) -> None:
        super().__init__(bans.store, "announcement", Announcement, announce=True)
        self._bans = bans
        self._process = new_id()
        self._lists: LRUCache[str, list[str]] = LRUCache(2)

    def work(self, name: str, old: Announcement | None, new: Announcement) -> list[Work]:
        if not (old and new.audience):
            return []
        now, added = self.store.clock(), new.waiting.keys() - old.waiting.keys()
        work = [outdated("announcement", name, chat, Priority.NEWS, now) for chat in added]
        if (old.audience, old.ended) != (new.audience, new.ended):
            work.append(outdated("announcing", f"{name}-progress", new.owner, Priority.REPLY, now))
        if not (added or new.ended) and len(new.waiting) <= _AT_ONCE // 2:
            work.append(Work(queues.ANNOUNCEMENTS, name, now))
        return work

    async def readers(self, audience: Audience, messengers: Collection[int]) -> list[str]:
        if audience == "groups":
            found = set(await all_groups(self.store))
        else:
            found = set(await self.store.search("person", '"address":"'))
            found -= set(await self.store.search("person", '"hears_news":false'))
        found -= await self._bans.ids()
        return sorted(chat for chat in found if messenger_of(chat) in messengers)

    async def begin(self, name: str, audience: Audience, messengers: frozenset[int]) -> None:
        """The first choice stands, so that a second tap sends nothing twice."""
        total = len(await self.readers(audience, messengers))

        def begun(old: Announcement) -> Announcement:
            if old.audience or old.ended:
                return old
            return replace(old, audience=audience, messengers=messengers, total=total)

        await self.change(name, begun)

    async def stop(self, name: str) -> None:
        await self.change(name, lambda old: replace(old, ended=old.ended or "stopped"))

    async def advance(self, name: str) -> float | None:
        found, now = await self.get(name), self.store.clock()
        if not found or not found.audience or found.ended:
            return None
        if name not in self._lists:
            self._lists[name] = await self.readers(found.audience, found.messengers)
        readers = self._lists[name]

        def topped_up(old: Announcement) -> Announcement:
            for chat, since in old.waiting.items():
                old = _after(old, chat, is_sent=False) if since < now - _GIVEN_UP_AFTER else old
            start = bisect_right(readers, old.last)
            if not (more := readers[start : start + _AT_ONCE - len(old.waiting)]):
                return old if old.waiting else replace(old, ended=old.ended or "done")
            return replace(old, last=more[-1], waiting=old.waiting | dict.fromkeys(more, now))

        await self.change(name, topped_up)
        return now + MINUTE

    async def take(self, name: str, chat: str) -> bool:
        """Just before it is sent. What a process took and then died with is never sent again."""

        def taken(old: Announcement) -> Announcement:
            if old.ended or chat not in old.waiting:
                return old
            if old.taken.get(chat, self._process) != self._process:
                return _after(old, chat, is_sent=False)
            return replace(old, taken=old.taken | {chat: self._process})

        after = await self.change(name, taken)
        return bool(after and not after.ended and chat in after.taken)

    async def note(self, name: str, chat: str, *, is_sent: bool) -> None:
        await self.change(name, lambda old: _after(old, chat, is_sent=is_sent))


def _after(old: Announcement, chat: str, *, is_sent: bool) -> Announcement:
    if chat not in old.waiting:
        return old
    return replace(
        old,
        waiting={each: since for each, since in old.waiting.items() if each != chat},
        taken={each: process for each, process in old.taken.items() if each != chat},
        sent=old.sent + is_sent,
        missed=old.missed + (not is_sent),
    )
