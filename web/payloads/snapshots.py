"""A table as it was loaded. What pages are sent of it is made once for all who see the same."""

from dataclasses import dataclass
from itertools import count

import msgspec

from service.tables.table import Challenge, Table
from service.talk.lines import TableTalk, line_text
from texts.catalogue import Words
from web.payloads.frames import Frame, frames_between
from web.payloads.views import TableView, table_view

_serials = count()


class Update(msgspec.Struct, frozen=True, tag="update"):
    frames: list[Frame]
    view: TableView


class Said(msgspec.Struct, frozen=True, tag="said"):
    side: int
    text: str


@dataclass
class Snapshot:
    table: Table
    rematch: Table | None
    talk: TableTalk

    def __post_init__(self) -> None:
        self.serial = next(_serials)
        self._views: dict[tuple[Words, str | None], TableView] = {}
        self._news: dict[tuple[Words, str | None, int | None], list[bytes]] = {}

    def news(self, say: Words, person: str | None, since: "Snapshot | None") -> list[bytes]:
        """The encoded messages for a page that was last shown `since`."""
        key = say, self._concerned(person), since.serial if since else None
        if key not in self._news:
            self._news[key] = list(map(msgspec.json.encode, self._messages(say, person, since)))
        return self._news[key]

    def _messages(
        self, say: Words, person: str | None, since: "Snapshot | None"
    ) -> list[Update | Said]:
        view = self._view(say, person)
        if not since:
            return [Update([], view)]
        messages: list[Update | Said] = []
        if view != since._view(say, person):
            frames = frames_between(say, since.table, self.table, view.side)
            messages.append(Update(frames, view))
        for line in self.talk.heard_by(view.side, after=since.talk.count):
            messages.append(Said(line.side, line_text(say, self.table, self.talk, line)))
        return messages

    def _view(self, say: Words, person: str | None) -> TableView:
        key = say, self._concerned(person)
        if key not in self._views:
            self._views[key] = table_view(say, self.table, key[1], self.rematch, self.talk)
        return self._views[key]

    def _concerned(self, person: str | None) -> str | None:
        """The person, if seated or invited. Everyone else sees what a stranger sees."""
        invitation = self.table.invited if isinstance(self.table, Challenge) else None
        invited = invitation and invitation.person
        return person if person == invited or self.table.side_of(person) is not None else None
