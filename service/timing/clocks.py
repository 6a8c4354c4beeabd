"""What time does to a table: challenges expire, players are called and forfeit, records go."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from engine.commands import TimeOut
from service.limits import (
    AWAY_AFTER,
    CHALLENGE_LIFE,
    CLOCK_WARNING,
    GUEST_MATCHES_KEPT,
    MATCHES_KEPT,
    UNREACHED,
)
from service.matches.play import Play
from service.matches.table import Screen, Table
from service.matches.tables import Tables
from service.members.people import People
from service.timing.receipts import Receipts
from service.timing.uptime import Uptime

_WHILE_DOWN = 10.0
_SOONEST = 1.0

Backlog = Callable[[Table], Awaitable[list[float]]]
"""When the requests arrived that a front end has yet to handle, and that may concern a table."""


class Clocks:
    def __init__(self, tables: Tables, people: People, play: Play, uptime: Uptime) -> None:
        self._tables = tables
        self._people = people
        self._play = play
        self._uptime = uptime
        self._receipts = Receipts(people, uptime)
        self._clock = tables.store.clock
        self.backlogs: list[Backlog] = []

    async def check(self, table_id: str) -> float | None:
        """Do whatever is due, and return when to look again."""
        if not (table := await self._tables.get(table_id)):
            return None
        if (running := await self._uptime.on_turn(table).beat()) is None:
            return self._clock() + _WHILE_DOWN
        if table.is_running:
            return self._clock() + max(await self._check_turn(table, running), _SOONEST)
        end = table.ended + kept_for(table) if table.ended else table.lapses
        if (now := self._clock()) < end:
            return end
        if table.ended:
            await self._tables.erase(table)
            return None
        await self._change(table, replace(table, closed="expired", ended=now))
        return now

    async def _check_turn(self, table: Table, running: float) -> float:
        """Returns the seconds until the next thing that can be due."""
        seat, allowed, uptime = table.on_turn, table.allowed, self._uptime.on_turn(table)
        assert seat
        if seat.level:
            # The robot never forfeits. Saving the table puts it to work again.
            if running >= table.asked + allowed / 2:
                await self._change(table, replace(table, asked=running))
            return allowed / 2
        if (start := await self._receipts.turn_start(table)) is None:
            if (waited := running - table.asked) < AWAY_AFTER:
                return AWAY_AFTER - waited
            if waited < UNREACHED:
                await self._change(table, await self._calling(table))
                return min(waited, UNREACHED - waited)
            start = table.asked
        if not table.reminded:
            active = uptime.at(seat.active)
            notice = min(allowed / 2, CLOCK_WARNING) if table.terms.clock else allowed / 2
            due = warning = start + allowed - notice
            if not table.called and not table.against_robot:
                due = min(max(start, active) + AWAY_AFTER, warning)
            if running < due:
                return due - running
            # With seconds left, a board that is in use must not jump away to be posted afresh.
            is_in_use = table.terms.clock and (active > running - CLOCK_WARNING)
            called = table if is_in_use else await self._calling(table)
            await self._change(table, replace(called, reminded=running >= warning))
            return 0
        if running >= start + allowed:
            # A move that arrived in time counts, however long it waits to be handled.
            waiting = [time for backlog in self.backlogs for time in await backlog(table)]
            running = min([running, *map(uptime.at, waiting)])
        if running >= start + allowed:
            side = table.seats.index(seat)
            await self._change(table, self._play.applied(table, side, TimeOut(), allowed))
        return start + allowed - running

    async def _calling(self, table: Table) -> Table:
        """Notify the player on turn: alone if they have a board, else in their group."""
        assert table.on_turn
        player = table.on_turn.person
        person = await self._people.get(player)
        screens = [(a, s) for a, s in table.screens.items() if s.viewer == player]
        screens += [(a, s) for a, s in table.screens.items() if not s.viewer and not s.pinned]
        screens += [(person.address, Screen(player))] if person and person.address else []
        for address, screen in screens[:1]:
            table = table.with_screen(address, replace(screen, moved=False).raising(loud=True))
        return replace(table, called=True)

    async def _change(self, old: Table, new: Table) -> None:
        await self._tables.change(old.id, lambda latest: new if latest == old else latest)


def kept_for(table: Table) -> int:
    """How long a table stays in the store after it has ended."""
    if not table.match:
        return CHALLENGE_LIFE
    return GUEST_MATCHES_KEPT if any(seat.guest for seat in table.seats) else MATCHES_KEPT
