"""The one way in which a player says something to their opponent, from any front end."""

import asyncio

from msgspec.structs import asdict, replace

from service import queues
from service.ids import messenger_of
from service.lanes import Priority, outdated
from service.limits import DAY, HOUR, LONGEST_LINE, MINUTE, TALK_AFTER_A_MATCH, TALK_KEPT
from service.members.blocks import Blocks
from service.members.people import People
from service.refusals import Denial, RefusedError
from service.tables.table import Begun
from service.tables.visitor import Visitor
from service.talk.lines import Line, Said, TableTalk
from storage.documents import Documents
from storage.store import Rate, Work

RATES = Rate(10, MINUTE), Rate(120, HOUR)
"""For one player at one table."""
_SETTINGS_KEPT = 90 * DAY


class Conversations(Documents[TableTalk]):
    """Kept beside the table and under its ID, so that talk never redraws a board."""

    kept_for = _SETTINGS_KEPT

    def __init__(self, people: People, blocks: Blocks) -> None:
        super().__init__(people.store, "talk", TableTalk, announce=True)
        self._people = people
        self._blocks = blocks

    def work(self, name: str, old: TableTalk | None, new: TableTalk) -> list[Work]:
        now, known = self.store.clock(), old.count if old else 0
        readers = {line.to for line in new.latest if line.number > known and line.to}
        marks = [outdated("talk", f"{name}-talk", to, Priority.TALK, now) for to in readers]
        fading = [Work(queues.TALK, name, line.at + TALK_KEPT) for line in new.latest[:1]]
        return [*marks, *fading]

    async def at(self, table_id: str) -> TableTalk:
        return await self.get(table_id) or TableTalk()

    async def check(self, person: str, table: Begun, said: Said) -> None:
        """Refuses what cannot be sent."""
        opponent = table.seats[1 - table.seated(person)]
        if opponent.person not in table.people:
            raise RefusedError(Denial.NOBODY_TO_HEAR)
        if table.ended and self.store.clock() > table.ended + TALK_AFTER_A_MATCH:
            raise RefusedError(Denial.TALK_OVER)
        if await self._blocks.has(person, opponent.person):
            raise RefusedError(Denial.YOU_HAVE_BLOCKED)
        if len(said.text) > LONGEST_LINE:
            raise RefusedError(Denial.LINE_TOO_LONG, count=LONGEST_LINE)
        if (said.text or said.media) and not (await self.at(table.id)).is_free_at(table):
            raise RefusedError(Denial.PHRASES_ONLY)
        if said.media:
            chat = await self._chat_of(table, opponent.person)
            if not chat or messenger_of(chat) != messenger_of(person):
                raise RefusedError(Denial.MEDIA_NOT_CARRIED)

    async def say(self, visitor: Visitor, table: Begun, said: Said) -> bool:
        """Tells whether the opponent has a place to read it: a chat, or the browser."""
        await self.check(visitor.person, table, said)
        side = table.seated(visitor.person)
        if await self.store.spend(f"reactions:{table.id}/{side}", RATES, visitor.request):
            raise RefusedError(Denial.TOO_MUCH_TALK)
        chat = await self._add(table, side, visitor.request, said)
        return bool(chat) or table.in_browser

    async def allow(self, visitor: Visitor, table: Begun) -> TableTalk:
        """A stranger allows more than ready phrases. Their opponent is told, once."""
        side = table.seated(visitor.person)
        if side not in (await self.at(table.id)).allowing:
            await self.check(visitor.person, table, Said())
            await self._add(table, side, "allows", Said(notice="allows"))
        return await self._switch(table, visitor.person, "allowing", is_on=True)

    async def mute(self, person: str, table: Begun, *, muted: bool) -> TableTalk:
        return await self._switch(table, person, "muted", is_on=muted)

    async def send_directly(self, person: str, table: Begun, *, is_on: bool) -> TableTalk:
        return await self._switch(table, person, "direct", is_on=is_on)

    async def note_undelivered(self, table: Begun, missed: Line) -> None:
        """The opponent's chat would not take a line. Its sender is told."""

        def given_up(talk: TableTalk) -> TableTalk:
            lines = (replace(line, to=None) if line == missed else line for line in talk.latest)
            return replace(talk, latest=tuple(lines))

        if not missed.notice:
            request = f"missed{missed.number}"
            await self._add(table, 1 - missed.side, request, Said(notice="undelivered"))
        await self.change(table.id, given_up)

    async def fade(self, table_id: str) -> float | None:
        """Delete the lines that are older than a report needs."""
        oldest = self.store.clock() - TALK_KEPT

        def faded(talk: TableTalk) -> TableTalk:
            return replace(talk, latest=tuple(line for line in talk.latest if line.at > oldest))

        talk = await self.change(table_id, faded)
        return talk.latest[0].at + TALK_KEPT if talk and talk.latest else None

    async def _add(self, table: Begun, side: int, request: str, said: Said) -> str | None:
        """Returns the listener's chat, whether or not they are to hear it."""
        speaker, listener = table.seats[side].person, table.seats[1 - side].person
        chat, is_blocked = await asyncio.gather(
            self._chat_of(table, listener), self._blocks.has(listener, speaker)
        )

        def add(talk: TableTalk) -> TableTalk:
            is_heard = not is_blocked and 1 - side not in talk.muted
            line = Line(
                **asdict(said),
                number=0,
                side=side,
                request=request,
                at=self.store.clock(),
                is_heard=is_heard,
                to=chat if is_heard else None,
            )
            return talk.adding(line)

        await self.put(table.id, TableTalk(), add)
        return chat

    async def _chat_of(self, table: Begun, person: str) -> str | None:
        for address, screen in table.screens.items():
            if screen.viewer == person:
                return address
        known = await self._people.get(person)
        return known.address if known else None

    async def _switch(self, table: Begun, person: str, name: str, *, is_on: bool) -> TableTalk:
        side = table.seated(person)

        def switch(talk: TableTalk) -> TableTalk:
            sides: frozenset[int] = getattr(talk, name)
            return replace(talk, **{name: sides | {side} if is_on else sides - {side}})

        return await self.put(table.id, TableTalk(), switch)
