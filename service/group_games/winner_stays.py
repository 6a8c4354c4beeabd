"""Runs a group's line: seats the first two, calls the next, and passes over who does not come."""

import secrets
from contextlib import suppress
from itertools import combinations

from msgspec.structs import replace

from service import queues
from service.address import Address
from service.group_games.line import (
    CALLED_FOR,
    LINE_IDLE,
    LONGEST_LINE_OF_PEOPLE,
    Line,
    Streak,
    Waiter,
)
from service.lanes import Priority, outdated
from service.matches.challenges import Challenges
from service.members.blocks import Blocks
from service.refusals import Denial, RefusedError
from service.tables.screen import Screen
from service.tables.table import Finished
from service.tables.tables import Tables
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from service.timing.uptime import Uptime
from storage.documents import Documents
from storage.store import Work
from texts.direction import told_apart

_WHILE_DOWN = 10.0


class WinnerStays(Documents[Line]):
    """Each is named by its group. Every step is safe to repeat."""

    def __init__(
        self, tables: Tables, challenges: Challenges, blocks: Blocks, uptime: Uptime
    ) -> None:
        super().__init__(tables.store, "line", Line, announce=True)
        self._tables = tables
        self._challenges = challenges
        self._blocks = blocks
        self._uptime = uptime

    def work(self, name: str, old: Line | None, new: Line) -> list[Work]:
        now = self.store.clock()
        work = [Work(queues.LINES, name, now)]
        for address in {new.address, *([old.address] if old else [])}:
            if new.is_open or (old and old.is_open):
                work.append(outdated("line", "line", address, Priority.CARD, now))
        return work

    async def open(self, at: Address, terms: Terms, thread: int | None) -> Line:
        """One that is open already is shown afresh."""
        group = str(at.chat)
        new = Line(str(at), terms, secrets.token_hex(32), since=self._uptime.of(group).now())

        def edit(old: Line) -> Line:
            line = old if old.is_open else replace(new, record=old.record)
            return replace(line, address=str(at), thread=thread, raised=old.raised + 1)

        return await self.put(group, new, edit)

    async def come(self, visitor: Visitor, group: str, *, joins: bool) -> Line:
        """Join the line, or answer a call."""
        now = self._uptime.of(group).now()
        here = Waiter(visitor.person, visitor.name, visitor.request, now)

        def edit(line: Line) -> Line:
            if not line.is_open:
                raise RefusedError(Denial.LINE_CLOSED)
            if line.has(here.person):
                # Once a game is on, its dice must stay as they are.
                is_fixed = line.is_playing and here.person in line.pair
                waiters = (
                    here if w.person == here.person and not is_fixed else w for w in line.waiters
                )
                return replace(line, waiters=tuple(waiters))
            if not joins:
                raise RefusedError(Denial.NOT_IN_LINE)
            if len(line.waiters) >= LONGEST_LINE_OF_PEOPLE:
                raise RefusedError(Denial.LINE_FULL, count=LONGEST_LINE_OF_PEOPLE)
            # Whoever joins again is no longer named as passed over.
            return replace(line.without(here.person), waiters=(*line.waiters, here))

        await self.store.rank(f"lines:{visitor.person}", group, self.store.clock())
        if line := await self.change(group, edit):
            return line
        raise RefusedError(Denial.LINE_CLOSED)

    async def leave(self, person: str, group: str) -> None:
        await self.change(group, lambda line: line.without(person))

    async def erase(self, person: str) -> None:
        def anonymous(line: Line) -> Line:
            line = line.without(person)
            record = Streak(wins=line.record.wins) if line.record.person == person else line.record
            return replace(line, record=record, pair=tuple(p for p in line.pair if p != person))

        for group, _ in await self.store.ranking(f"lines:{person}"):
            await self.change(group, anonymous)

    async def advance(self, group: str) -> float | None:
        """Take the next step, and return when to look again. Saving the line asks for that too."""
        if not (line := await self.get(group)) or not line.is_open:
            return None
        if (now := await self._uptime.of(group).beat()) is None:
            return self.store.clock() + _WHILE_DOWN
        if line.is_playing:
            new = await self._after_play(group, line, now)
        elif line.awaited:
            if (wait := line.since + CALLED_FOR - now) > 0:
                return self.store.clock() + max(wait, 1)
            new = line.passing_over()
        elif line.pair:
            new = replace(line, is_playing=True)
        elif pair := await self._next_pair(line):
            new = replace(line, pair=pair, since=now)
            new = replace(new, raised=line.raised + bool(new.awaited))
        elif (wait := max([line.since, *(w.seen for w in line.waiters)]) + LINE_IDLE - now) > 0:
            return self.store.clock() + max(wait, 1)
        else:
            new = replace(line, is_open=False, waiters=(), passed_over=(), streak=Streak())
        await self.change(group, lambda latest: new if latest == line else latest)
        return None

    async def _after_play(self, group: str, line: Line, now: float) -> Line:
        """Begins the game if it has no table yet, and takes its result once it has one."""
        table = await self._tables.get(line.table_id)
        if isinstance(table, Finished):
            return line.after_game(table.seats[table.winner].person, now)
        if table:
            return line
        names = told_apart({waiter.person: waiter.name for waiter in line.waiters})
        players = [
            Visitor(w.person, names[w.person], w.request)
            for w in line.waiters
            if w.person in line.pair
        ]
        if len(players) < 2:
            return replace(line, is_playing=False, pair=())
        screens = {line.address: Screen(loud=True, thread=line.thread)}
        draft = self._challenges.draft(line.table_id, "group", line.terms, screens, group_id=group)
        await self._challenges.begin(
            replace(draft, in_line=True, secret=line.dice_secret), *players
        )
        return line

    async def _next_pair(self, line: Line) -> tuple[str, ...]:
        """The first two in the line of whom neither has blocked the other."""
        for first, second in combinations((waiter.person for waiter in line.waiters), 2):
            with suppress(RefusedError):
                await self._blocks.check_may_meet(first, second)
                return first, second
        return ()
