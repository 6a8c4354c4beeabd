"""A player's report of their opponent, with the match and its talk, for the operator."""

import logging

from msgspec.structs import replace

from service.lanes import Priority, outdated
from service.limits import COMPLAINTS_KEPT, DAY, LONGEST_LINE
from service.refusals import Denial, RefusedError
from service.tables.records import export
from service.tables.table import Begun
from service.tables.visitor import Visitor
from service.talk.conversations import Conversations
from service.talk.lines import Line
from storage.documents import Document, Documents
from storage.store import Rate, Work

_RATE = Rate(5, DAY)

log = logging.getLogger(__name__)


class Complaint(Document, frozen=True):
    table: str
    side: int
    """The one that has made it."""
    people: tuple[str, ...]
    names: tuple[str, ...]
    reason: str
    talk: tuple[Line, ...]
    record: bytes
    """The match as a file. All of this is copied, since /forget would erase the evidence."""
    at: float


class Complaints(Documents[Complaint]):
    """Each is named `TABLE-SIDE`, so a player reports a match once."""

    def __init__(self, conversations: Conversations, owners: frozenset[str]) -> None:
        super().__init__(conversations.store, "complaint", Complaint)
        self._conversations = conversations
        self._owners = owners

    def work(self, name: str, old: Complaint | None, new: Complaint) -> list[Work]:
        return [outdated("complaint", name, to, Priority.REPLY, new.at) for to in self._owners]

    def expires(self, new: Complaint) -> float:
        return new.at + COMPLAINTS_KEPT

    async def make(self, visitor: Visitor, table: Begun, reason: str) -> None:
        side = table.seated(visitor.person)
        if table.against_robot:
            raise RefusedError(Denial.NOBODY_TO_HEAR)
        if await self.store.spend(f"complaints:{visitor.person}", [_RATE], visitor.request):
            raise RefusedError(Denial.TOO_MANY_COMPLAINTS, count=_RATE.times)
        new = Complaint(
            table.id,
            side,
            tuple(seat.person for seat in table.seats),
            tuple(seat.name for seat in table.seats),
            reason[:LONGEST_LINE],
            (await self._conversations.at(table.id)).latest,
            export(table)[1],
            self.store.clock(),
        )

        def merged(old: Complaint) -> Complaint:
            talk = *old.talk, *(line for line in new.talk if line not in old.talk)
            return replace(new, talk=talk, reason=new.reason or old.reason)

        await self.put(f"{table.id}-{side}", new, merged)
        log.warning("A player has reported the opponent in match %s.", table.id)
