"""The one way in which a match changes, whether a person, the robot or the clock acts."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from engine import referee
from engine.commands import Command, PlayerCommand, TimeOut
from engine.match import Match
from engine.record import Played
from engine.refusals import Reason, Refusal
from service.limits import AWAY_AFTER, RATED_AFTER_TURNS
from service.members.people import People, Person
from service.refusals import Denial, RefusedError
from service.tables.screen import Screen
from service.tables.table import Begun, Finished, Running, Table, as_begun
from service.tables.tables import Tables
from service.tables.visitor import Visitor
from service.timing.receipts import Receipts
from service.timing.uptime import Uptime

Tutoring = Callable[[Visitor, PlayerCommand, Running, Begun], Awaitable[None]]
"""Sees each decision against the robot before it is saved, and may refuse it."""


class Play:
    def __init__(self, tables: Tables, people: People, uptime: Uptime, tutor: Tutoring) -> None:
        self._tutor = tutor
        self._tables = tables
        self._people = people
        self._uptime = uptime
        self._receipts = Receipts(people, uptime)

    async def act(
        self, visitor: Visitor, table_id: str, command: PlayerCommand, question: int | None = None
    ) -> Begun:
        """Apply a player's command. If it answers a `question`, that must still be the open one."""
        now = self._tables.store.clock()
        while loaded := await self._tables.load(table_id):
            table = as_begun(loaded.document)
            if table.has_applied(visitor):
                return table
            side = table.seated(visitor.person)
            if isinstance(table, Finished):
                raise RefusedError(Refusal(Reason.MATCH_OVER))
            if question not in (None, table.match.question):
                raise RefusedError(Denial.STALE)
            taken = await self._time_taken(table, side, visitor.arrived or now)
            active = table.with_seat(side, replace(table.seats[side], active=now))
            after = self.applied(active, side, command, taken).noting(visitor.mark)
            if (
                after.match.question != table.match.question
                and table.seats[1 - side].level
                and not table.is_team_game
            ):
                await self._tutor(visitor, command, table, after)
            if await self._tables.save(table_id, loaded, after):
                return after
        raise RefusedError(Denial.NO_SUCH_TABLE)

    async def _time_taken(self, table: Running, side: int, arrived: float) -> float:
        """From the board's delivery to a command's arrival. Refuses an answer that came late."""
        uptime, is_on_turn = self._uptime.on_turn(table), side == table.side_on_turn
        # Within the time that is free anyway, nobody needs to know when the board was delivered.
        is_prompt = uptime.at(arrived) - table.asked <= table.terms.full_clock.delay
        if (
            is_prompt
            or table.is_team_game
            or table.on_turn.level
            or not (is_on_turn or table.terms.clock)
        ):
            return 0
        start, running = await self._receipts.turn_start(table), await uptime.beat()
        if start is None or running is None:
            return 0
        taken = uptime.at(arrived) - start
        if is_on_turn and min(taken, running - start) > table.allowed:
            late = self.applied(table, side, TimeOut(), taken)
            await self._tables.change(table.id, lambda latest: late if latest == table else latest)
            raise RefusedError(Denial.LATE)
        return taken

    async def change_settings(self, visitor: Visitor, edit: Callable[[Person], Person]) -> Person:
        """Change how a person plays, at the tables where they sit too."""
        person = await self._people.put(visitor.person, Person(visitor.name), edit)

        def copied(table: Table) -> Table:
            if (side := table.side_of(visitor.person)) is None:
                return table
            seat = replace(
                table.seats[side], confirm=person.confirm, preferences=person.preferences
            )
            return table.with_seat(side, seat)

        for table in await self._tables.current(visitor.person):
            await self._tables.change(table.id, copied)
        return person

    def applied(self, table: Running, side: int, command: Command, taken: float = 0) -> Begun:
        """`taken` is the seconds that the open question has been before its player."""
        confirm = table.seats[side].confirm
        first, second = (seat.preferences.rolls_by_hand for seat in table.seats)
        before = replace(table.match, rolls_by_hand=(first, second))
        match = referee.apply(before, side, command, table.dice, confirm=confirm)
        if isinstance(match, Refusal):
            raise RefusedError(match)
        if match.question == table.match.question:
            return replace(table, match=match)
        now = self._tables.store.clock()
        to_raise = _screens_to_raise(table, match, now)
        screens = {
            address: screen.raising(loud=True) if screen in to_raise else screen
            for address, screen in table.screens.items()
        }
        reserves = table.reserves_after(taken) if table.terms.clock else None
        table = replace(table, screens=screens, reserves=reserves)
        if match.waiting_for is None:
            return replace(table.finished(match, now), unplayed=not _was_played(match))
        after = replace(
            table,
            match=match,
            awaits_receipt=True,
            called=bool(to_raise),
            reminded=False,
            last_look=False,
            adjourned=None if table.are_all_back(now) else table.adjourned,
        )
        return self._uptime.asking(after)


def _screens_to_raise(table: Running, match: Match, now: float) -> list[Screen]:
    """Those on which a player who is away is told of their turn, or of the result."""
    is_over = match.waiting_for is None
    away = [
        seat.person
        for side, seat in enumerate(table.seats)
        if (is_over or side == match.waiting_for)
        and not seat.level
        and seat.active < now - AWAY_AFTER
    ]
    own = [screen for screen in table.screens.values() if screen.viewer in away]
    if own or is_over or not away:
        return own
    return [screen for screen in table.screens_for(away[0]) if not screen.is_inline]


def _was_played(match: Match) -> bool:
    plays = sum(isinstance(entry, Played) for game in match.games for entry in game.entries)
    is_borne_off = any(game.result and game.result.ending == "bore-off" for game in match.games)
    return is_borne_off or plays >= 2 * max(RATED_AFTER_TURNS, match.length)
