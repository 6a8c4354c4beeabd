"""From a challenge to the opening roll."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from engine import referee
from engine.rules import RULE_SETS
from service.address import Address
from service.groups import Groups
from service.limits import OPEN_CHALLENGES
from service.matches.table import (
    NOBODY,
    ROBOT,
    Invitation,
    Screen,
    Seat,
    Table,
    Terms,
    Visitor,
    Way,
)
from service.matches.tables import Tables, naming
from service.members.people import People
from service.refusals import Denial, RefusedError
from service.timing.uptime import Uptime
from texts.catalogue import Language


class Challenges:
    def __init__(self, tables: Tables, people: People, groups: Groups, uptime: Uptime) -> None:
        self._groups = groups
        self._tables = tables
        self._people = people
        self._uptime = uptime
        self._clock = tables.store.clock

    def draft(
        self,
        table_id: str,
        way: Way,
        terms: Terms,
        screens: dict[str, Screen],
        *,
        invited: Invitation | None = None,
        circle: str | None = None,
        in_browser: bool = False,
    ) -> Table:
        """An empty table with its secret drawn, not yet saved."""
        secret, now = secrets.token_hex(32), self._clock()
        return Table(
            table_id, way, terms, secret, now, (), invited, circle, screens, in_browser=in_browser
        )

    async def open(
        self, draft: Table, opener: Visitor, *, seated: bool = True, listed: bool = True
    ) -> Table:
        """Save a new table. If its opener is not `seated`, the first two people to join are.

        One that is not `listed` may never be seen by anyone, and counts for nobody until it starts.
        """
        if draft.circle and not await self._tables.get(draft.id):
            await self._check_rules(opener, draft)
        challenger = opener if seated else None
        owners = [owner for owner in (challenger and challenger.person, draft.circle) if owner]
        if listed and owners:
            others = await self._tables.current(owners[0])
            if sum(table.is_open and table.id != draft.id for table in others) >= OPEN_CHALLENGES:
                raise RefusedError(Denial.TOO_MANY_CHALLENGES)
            for owner in owners:
                await self._tables.list_under(owner, draft.id)
        if challenger:
            draft = draft.with_seat(0, await self._people.seat_for(challenger))
        for alias in draft.named:
            await self._tables.list_under(naming(alias), draft.id)
        return await self._tables.put(draft.id, draft)

    async def join(
        self,
        visitor: Visitor,
        table_id: str,
        screens: dict[str, Screen] | None = None,
        *,
        revision: int | None = None,
    ) -> Table:
        """Take a free seat, and have the table shown on these screens too.

        `revision` is that of the terms which the visitor was shown.
        """
        seat = await self._people.seat_for(visitor)

        def sit(table: Table) -> Table:
            side = table.side_of(visitor.person)
            if side is not None and table.match:
                raise RefusedError(Denial.ALREADY_SEATED)
            self._check_open(table)
            if side is not None:
                raise RefusedError(Denial.OWN_CHALLENGE)
            if table.way == "robot":
                raise RefusedError(Denial.SEAT_TAKEN)
            if table.invited and not table.invited.admits(visitor):
                raise RefusedError(Denial.SEAT_RESERVED, (table.invited.name, 0))
            if revision not in (None, table.revision):
                raise RefusedError(Denial.TERMS_CHANGED)
            return self._seated(replace(table, screens={**(screens or {}), **table.screens}), seat)

        table = await self._tables.need(table_id)
        if not table.has_applied(visitor):
            people = sit(table).people
            await self._groups.check_room(table.circle)
            for person in people:
                await self._tables.list_under(person, table_id)
        joined = await self._tables.change_for(visitor, table_id, sit)
        for alias in table.named:
            await self._tables.unlist(naming(alias), table_id)
        return joined

    async def begin(self, draft: Table, first: Visitor, second: Visitor) -> Table:
        """Save a new table with both seats filled, and so with its match begun."""
        table = draft.with_seat(0, await self._people.seat_for(first))
        table = self._seated(table, await self._people.seat_for(second))
        for owner in filter(None, [*table.people, table.circle]):
            await self._tables.list_under(owner, table.id)
        return await self._tables.put(table.id, table)

    async def seat_robot(self, visitor: Visitor, table_id: str, level: int) -> Table:
        # The robot brings nothing of its own to the dice: the tap that calls it does.
        robot = Seat(ROBOT, "", (await self._people.seat_for(visitor)).contribution, level=level)

        def sit(table: Table) -> Table:
            if table.way != "robot":
                raise RefusedError(Denial.STALE)
            return self._seated(table, robot)

        if (table := await self._tables.need(table_id)).is_open:
            await self._groups.check_room(table.circle)
        return await self._as_challenger(visitor, table_id, sit)

    async def adjust(
        self, visitor: Visitor, table_id: str, edit: Callable[[Terms], Terms]
    ) -> Table:
        def revised(table: Table) -> Table:
            if not table.is_adjustable:
                raise RefusedError(Denial.STALE)
            terms = edit(table.terms)
            revision = table.revision + (terms != table.terms)
            return replace(table, terms=terms, revision=revision, unfolded=True)

        return await self._as_challenger(visitor, table_id, revised)

    async def unfold(self, visitor: Visitor, table_id: str, unfolded: bool) -> Table:
        return await self._as_challenger(
            visitor, table_id, lambda table: replace(table, unfolded=unfolded)
        )

    async def cancel(self, visitor: Visitor, table_id: str) -> Table:
        return await self._as_challenger(
            visitor, table_id, lambda table: replace(table, closed="cancelled", ended=self._clock())
        )

    async def decline(self, visitor: Visitor, table_id: str) -> Table:
        def refuse(table: Table) -> Table:
            self._check_open(table)
            if not table.invited:
                raise RefusedError(Denial.STALE)
            if not table.invited.admits(visitor):
                raise RefusedError(Denial.SEAT_RESERVED, (table.invited.name, 0))
            return replace(table, closed="declined", ended=self._clock())

        return await self._tables.change_for(visitor, table_id, refuse)

    async def rematch(
        self,
        visitor: Visitor,
        table_id: str,
        new_id: str,
        *,
        in_browser: bool = False,
        language: Language | None = None,
    ) -> Table:
        """Offer the same opponent the same terms, or accept if they have offered first.

        `language` is that of the inline message which the rematch takes over, if there is one.
        """
        earlier = (await self._tables.need(table_id)).rematch
        offer = await self._tables.get(earlier) if earlier else None
        lapsed = earlier if offer and offer.ended else None

        def link(table: Table) -> Table:
            table.seated(visitor.person)
            if not table.ended:
                raise RefusedError(Denial.STALE)
            if table.side_of(NOBODY) is not None:
                raise RefusedError(Denial.OPPONENT_GONE)
            return replace(table, rematch=new_id) if table.rematch in (None, lapsed) else table

        old = await self._tables.change_for(visitor, table_id, link)
        assert old.rematch
        other = old.seats[1 - old.seated(visitor.person)[0]]
        shown = {**offer.screens, **old.screens} if offer else old.screens
        screens = {address: replace(screen, loud=True) for address, screen in shown.items()}
        invited = None if other.level else Invitation(other.name, other.person)
        draft = self.draft(
            old.rematch, old.way, old.terms, screens, invited=invited, circle=old.circle
        )
        if any(screen.pinned for screen in screens.values()):
            draft = replace(draft, earlier=old.id, language=language)
        table = await self.open(replace(draft, is_rematch=True, in_browser=in_browser), visitor)
        for address, screen in screens.items():
            for former in filter(None, [old.id, lapsed] if screen.pinned else []):
                await self._tables.set_screen(former, address, None)
        if other.level:
            return await self.seat_robot(visitor, table.id, other.level)
        if table.side_of(visitor.person) is None:
            return await self.join(visitor, table.id)
        return table

    async def _check_rules(self, opener: Visitor, draft: Table) -> None:
        """Those of its group, for the topic in which it is shown there."""
        group = Address.parse(draft.circle or "")
        shown_at = (at for at in map(Address.parse, draft.screens) if at.chat == group.chat)
        await self._groups.check_may_start(opener, next(shown_at, group), "games")
        await self._groups.check_room(draft.circle)

    async def _as_challenger(
        self, visitor: Visitor, table_id: str, edit: Callable[[Table], Table]
    ) -> Table:
        def checked(table: Table) -> Table:
            self._check_open(table)
            if table.seats and table.seats[0].person != visitor.person:
                raise RefusedError(Denial.NOT_YOUR_CHALLENGE, (table.seats[0].name, 0))
            return edit(table)

        return await self._tables.change_for(visitor, table_id, checked)

    def _check_open(self, table: Table) -> None:
        if table.match:
            raise RefusedError(Denial.SEAT_TAKEN)
        if table.closed in ("cancelled", "declined"):
            raise RefusedError(Denial.CHALLENGE_WITHDRAWN)
        if table.closed or self._clock() >= table.lapses:
            raise RefusedError(Denial.CHALLENGE_EXPIRED)

    def _seated(self, table: Table, seat: Seat) -> Table:
        table = replace(table, seats=(*table.seats, seat))
        if len(table.seats) < 2:
            return table
        begun = replace(
            table,
            match=referee.start(RULE_SETS[table.terms.rule_set], table.terms.length, table.dice),
            awaits_receipt=True,
            invited=None,
            # Being seated by a tournament is no sign that a player is there.
            adjourned=table.adjourned and self._clock(),
            # Whoever has been waiting is told that the game is on.
            screens={
                address: screen.raising(loud=not seat.level and screen.viewer != seat.person)
                for address, screen in table.screens.items()
            },
        )
        return self._uptime.asking(begun)
