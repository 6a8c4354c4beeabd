"""What time does to a table: challenges expire, players are called and forfeit, records go."""

import math
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from engine.commands import TimeOut
from service.limits import (
    ADJOURNED_AFTER,
    AWAY_AFTER,
    CHALLENGE_LIFE,
    CLOCK_WARNING,
    DAY,
    GUEST_MATCHES_KEPT,
    TEAM_WAITS,
)
from service.matches.play import Play
from service.members.people import People
from service.tables.screen import Screen
from service.tables.table import NOBODY, Challenge, Finished, Running, Table, is_open
from service.tables.tables import Tables
from service.timing.receipts import Receipts
from service.timing.uptime import Uptime

_WHILE_DOWN = 10.0
_SOONEST = 1.0
_BETWEEN_LOOKS_AT_THE_PAST = 30 * DAY
"""An operator may yet set a limit on how long ended matches are kept."""

Backlog = Callable[[Running], Awaitable[list[float]]]
"""When the requests arrived that a front end has yet to handle, and that may concern a table."""


class Clocks:
    def __init__(
        self, tables: Tables, people: People, play: Play, uptime: Uptime, matches_kept: int | None
    ) -> None:
        self._tables = tables
        self._people = people
        self._play = play
        self._uptime = uptime
        self._matches_kept = matches_kept
        self._receipts = Receipts(people, uptime)
        self._clock = tables.store.clock
        self.backlogs: list[Backlog] = []

    async def check(self, table_id: str) -> float | None:
        """Do whatever is due, and return when to look again."""
        now = self._clock()
        if not (table := await self._tables.get(table_id)):
            return None
        uptime = (
            self._uptime.on_turn(table) if isinstance(table, Running) else self._uptime.of(NOBODY)
        )
        if (running := await uptime.beat()) is None:
            return self._clock() + _WHILE_DOWN
        if isinstance(table, Running):
            return now + max(await self._check_match(table, running), _SOONEST)
        if now < (end := self._end_of(table)):
            return min(end, now + _BETWEEN_LOOKS_AT_THE_PAST)
        if is_open(table):
            await self._change(table, replace(table, closed="expired", ended=now))
            return now
        await self._tables.erase(table)
        return None

    def _end_of(self, table: Challenge | Finished) -> float:
        """When an open challenge expires, and when any other table leaves the store."""
        if isinstance(table, Challenge):
            return table.ended + CHALLENGE_LIFE if table.ended else table.lapses
        limits = [self._matches_kept or math.inf]
        if table.kept_until:
            limits.append(table.kept_until - table.ended)
        if all(seat.guest for seat in table.seats if seat.person in table.people):
            limits.append(GUEST_MATCHES_KEPT)
        return table.ended + min(limits)

    async def _check_match(self, table: Running, running: float) -> float:
        """Returns the seconds until the next thing that can be due."""
        if table.is_team_game and not table.on_turn.level:
            return await self._check_team(table, running)
        if not table.terms.is_live or table.is_team_game:
            return await self._check_turn(table, running)
        if self._was_interrupted(table):
            await self._change(table, await self._adjourned(table))
            return 0
        wait = await self._check_turn(table, running)
        # A match whose clock runs is looked at so often that any long outage finds it overdue.
        return wait if table.adjourned else min(wait, ADJOURNED_AFTER)

    async def _check_team(self, table: Running, running: float) -> float:
        """Without a vote it waits, but not for ever."""
        if (left := table.asked + TEAM_WAITS - running) > 0:
            return left
        await self._change(table, self._play.applied(table, table.side_on_turn, TimeOut()))
        return 0

    def _was_interrupted(self, table: Running) -> bool:
        """Whether a long outage has ended since which the players have not all been back."""
        resumed = max((self._uptime.of(person).resumed for person in table.people), default=0)
        last_together = min(seat.active for seat in table.seats if not seat.level)
        return not table.adjourned and resumed > max(last_together, table.created)

    async def _adjourned(self, table: Running) -> Running:
        """Both players are told, on a new board."""
        for player in table.people:
            table = await self._notifying(table, player)
        return self._uptime.asking_anew(replace(table, adjourned=self._clock(), called=True))

    async def _check_turn(self, table: Running, running: float) -> float:
        seat, allowed = table.on_turn, table.allowed
        if seat.level:
            # The robot never forfeits. Saving the table puts it to work again.
            if running >= table.asked + allowed / 2:
                await self._change(table, replace(table, asked=running))
            return allowed / 2
        if (start := await self._receipts.turn_start(table)) is None:
            return await self._check_waiting(table, running - table.asked)
        if not table.reminded:
            return await self._check_reminder(table, start, running)
        if running >= start + allowed:
            # A move that arrived in time counts, however long it waits to be handled.
            waiting = [time for backlog in self.backlogs for time in await backlog(table)]
            running = min([running, *map(self._uptime.on_turn(table).at, waiting)])
        if running < start + allowed:
            return start + allowed - running
        return await self._time_out(table, running - start - allowed)

    async def _check_waiting(self, table: Running, waited: float) -> float:
        """The clock stands still. A player who has no board is called, less and less often."""
        is_shown = await self._receipts.of_turn(table)
        if waited < AWAY_AFTER and table.screens_for(table.on_turn.person):
            return AWAY_AFTER - waited
        if not (is_shown and table.called):
            await self._change(table, await self._calling(table))
        return max(waited, AWAY_AFTER)

    async def _check_reminder(self, table: Running, start: float, running: float) -> float:
        active, allowed = self._uptime.on_turn(table).at(table.on_turn.active), table.allowed
        due = warning = start + allowed - table.warned_at
        if not table.called and not table.against_robot:
            due = min(max(start, active) + AWAY_AFTER, warning)
        if running < due:
            return due - running
        # With seconds left, a board that is in use must not jump away to be posted afresh.
        is_in_use = table.terms.clock and (active > running - CLOCK_WARNING)
        called = table if is_in_use else await self._calling(table)
        await self._change(table, replace(called, reminded=running >= warning))
        return 0

    async def _time_out(self, table: Running, overdue: float) -> float:
        """Others can take a shared board away unnoticed, so it has to be seen to be there first."""
        seat, receipt = table.on_turn, await self._receipts.of_turn(table)
        screens = table.screens_for(seat.person)
        is_shared = screens and not any(screen.viewer for screen in screens)
        if not is_shared or (receipt and receipt.last_look):
            side = table.side_on_turn
            await self._change(table, self._play.applied(table, side, TimeOut(), table.allowed))
            return 0
        if table.last_look and overdue > AWAY_AFTER:
            await self._change(table, await self._calling(table))
        else:
            await self._change(table, replace(table, last_look=True))
        return max(overdue, AWAY_AFTER)

    async def _calling(self, table: Running) -> Running:
        return replace(await self._notifying(table, table.on_turn.person), called=True)

    async def _notifying(self, table: Running, player: str) -> Running:
        """Notify a player: alone if they have a board, else in their group."""
        person = await self._people.get(player)
        screens = [(a, s) for a, s in table.screens.items() if s.viewer == player]
        screens += [(a, s) for a, s in table.screens.items() if not s.viewer and not s.is_inline]
        screens += [(person.address, Screen(player))] if person and person.address else []
        for address, screen in screens[:1]:
            table = table.with_screen(address, replace(screen, moved=False).raising(loud=True))
        return table

    async def _change(self, old: Table, new: Table) -> None:
        await self._tables.change(old.id, lambda latest: new if latest == old else latest)
