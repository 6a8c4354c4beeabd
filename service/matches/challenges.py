"""From a challenge to the opening roll."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from engine import referee
from engine.rules import RULE_SETS
from engine.starts import Midway
from service.address import Address
from service.groups import Group, Groups
from service.learning.live_positions import LivePositions
from service.limits import OPEN_CHALLENGES
from service.members.blocks import Blocks
from service.members.people import People
from service.refusals import Denial, RefusedError
from service.tables.screen import Screen
from service.tables.table import (
    NOBODY,
    ROBOT,
    Challenge,
    Finished,
    Invitation,
    Running,
    Seat,
    Table,
    Way,
    is_open,
)
from service.tables.tables import Tables, naming
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from service.timing.uptime import Uptime
from texts.catalogue import Language
from texts.direction import told_apart


class Challenges:
    def __init__(
        self, tables: Tables, people: People, groups: Groups, blocks: Blocks, uptime: Uptime
    ) -> None:
        self._blocks = blocks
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
        group_id: str | None = None,
        in_browser: bool = False,
    ) -> Challenge:
        """An empty table with its secret drawn, not yet saved."""
        return Challenge(
            id=table_id,
            way=way,
            terms=terms,
            secret=secrets.token_hex(32),
            created=self._clock(),
            invited=invited,
            group_id=group_id,
            screens=screens,
            in_browser=in_browser,
        )

    async def open(
        self, draft: Challenge, opener: Visitor, *, seated: bool = True, listed: bool = True
    ) -> Table:
        """Save a new table. If its opener is not `seated`, the first two people to join are.

        One that is not `listed` may never be seen by anyone, and counts for nobody until it starts.
        """
        if draft.group_id and not await self._tables.get(draft.id):
            await self._check_rules(opener, draft)
        if isinstance(start := draft.terms.start, Midway):
            # The robot's play, and a hint, would tell what an analysis must not.
            await LivePositions(self._tables).check_picked(opener.person, start.situation)
        if (invited := draft.invited) and await self._blocks.has(invited.alias, opener.person):
            screens = {at: s for at, s in draft.screens.items() if s.viewer != invited.alias}
            draft = replace(draft, invited=replace(invited, is_unheard=True), screens=screens)
        challenger = opener if seated else None
        owners = [owner for owner in (challenger and challenger.person, draft.group_id) if owner]
        if listed and owners:
            others = await self._tables.current(owners[0])
            if sum(is_open(table) and table.id != draft.id for table in others) >= OPEN_CHALLENGES:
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
            if side is not None and not isinstance(table, Challenge):
                raise RefusedError(Denial.ALREADY_SEATED)
            table = self._still_open(table)
            if side is not None:
                raise RefusedError(Denial.OWN_CHALLENGE)
            if table.way == "robot" or table.is_team_game != visitor.person.startswith("-"):
                raise RefusedError(Denial.SEAT_TAKEN)
            if table.invited and not table.invited.admits(visitor):
                raise RefusedError(Denial.SEAT_RESERVED, (table.invited.name, 0))
            if revision not in (None, table.revision):
                raise RefusedError(Denial.TERMS_CHANGED)
            return self._seated(replace(table, screens={**(screens or {}), **table.screens}), seat)

        while loaded := await self._tables.load(table_id):
            table = joined = loaded.document
            if not table.has_applied(visitor):
                joined = sit(table).noting(visitor.mark)
                for other in table.people:
                    await self._blocks.check_may_meet(visitor.person, other)
                await self._groups.check_room(table.group_id)
                for person in joined.people:
                    await self._tables.list_under(person, table_id)
            if joined is table or await self._tables.save(table_id, loaded, joined):
                for alias in table.named if isinstance(table, Challenge) else ():
                    await self._tables.unlist(naming(alias), table_id)
                return joined
        raise RefusedError(Denial.NO_SUCH_TABLE)

    async def begin(self, draft: Challenge, *players: Visitor, adjourned: bool = False) -> Table:
        """Save a new table with both seats filled, and so with its match begun."""
        seats = tuple([await self._people.seat_for(one, renames=False) for one in players])
        table = self._begun(replace(draft, seats=seats))
        if adjourned:
            table = replace(table, adjourned=self._clock())
        for owner in filter(None, [*table.people, table.group_id]):
            await self._tables.list_under(owner, table.id)
        return await self._tables.put(table.id, table)

    async def seat_robot(self, visitor: Visitor, table_id: str, level: int) -> Table:
        # The robot brings nothing of its own to the dice: the tap that calls it does.
        robot = Seat(ROBOT, "", (await self._people.seat_for(visitor)).contribution, level=level)

        def sit(table: Challenge) -> Table:
            if table.way != "robot":
                raise RefusedError(Denial.STALE)
            return self._seated(table, robot)

        if is_open(table := await self._tables.need(table_id)):
            await self._groups.check_room(table.group_id)
        return await self._as_challenger(visitor, table_id, sit)

    async def adjust(
        self, visitor: Visitor, table_id: str, edit: Callable[[Terms], Terms]
    ) -> Table:
        group_id = (await self._tables.need(table_id)).group_id
        rules = await self._groups.of(group_id) if group_id else Group()

        def revised(table: Challenge) -> Table:
            if not table.is_adjustable:
                raise RefusedError(Denial.STALE)
            terms = edit(table.terms)
            rules.check_terms(terms, against_robot=table.way == "robot")
            revision = table.revision + (terms != table.terms)
            return replace(table, terms=terms, revision=revision)

        return await self._as_challenger(visitor, table_id, revised)

    async def unfold(self, visitor: Visitor, table_id: str, unfolded: bool) -> Table:
        def edit(table: Challenge) -> Table:
            screens = {at: replace(seen, unfolded=unfolded) for at, seen in table.screens.items()}
            return replace(table, screens=screens)

        return await self._as_challenger(visitor, table_id, edit)

    async def cancel(self, visitor: Visitor, table_id: str) -> Table:
        return await self._as_challenger(
            visitor, table_id, lambda table: replace(table, closed="cancelled", ended=self._clock())
        )

    async def decline(self, visitor: Visitor, table_id: str) -> Table:
        def refuse(table: Table) -> Table:
            table = self._still_open(table)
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
        old, lapsed = await self._link_rematch(visitor, table_id, new_id)
        assert old.rematch
        other = old.seats[1 - old.seated(visitor.person)]
        screens = {}
        for address, screen in {**(lapsed.screens if lapsed else {}), **old.screens}.items():
            screens[address] = replace(screen, loud=True, unfolded=False, resigning=None)
            if screen.is_inline:
                screens[address] = replace(screens[address], earlier=old.id, language=language)
        invited = None if other.level else Invitation(other.name, other.person)
        draft = self.draft(
            old.rematch,
            old.way,
            old.terms,
            screens,
            invited=invited,
            group_id=old.group_id,
            in_browser=in_browser,
        )
        table = await self.open(replace(draft, is_rematch=True, strangers=old.strangers), visitor)
        for address in (address for address, screen in screens.items() if screen.is_inline):
            for former in filter(None, [old, lapsed]):
                await self._tables.set_screen(former.id, address, None)
        if other.level:
            return await self.seat_robot(visitor, table.id, other.level)
        if table.side_of(visitor.person) is None:
            return await self.join(visitor, table.id)
        return table

    async def _link_rematch(
        self, visitor: Visitor, table_id: str, new_id: str
    ) -> tuple[Finished, Table | None]:
        """A match that names its rematch, and the earlier offer if that has lapsed."""
        old = await self._tables.need_match(table_id)
        old.seated(visitor.person)
        if not isinstance(old, Finished):
            raise RefusedError(Denial.STALE)
        if old.side_of(NOBODY) is not None:
            raise RefusedError(Denial.OPPONENT_GONE)
        if not (await self._blocks.of(visitor.person)).keys().isdisjoint(old.people):
            raise RefusedError(Denial.YOU_HAVE_BLOCKED)
        offer = await self._tables.get(old.rematch) if old.rematch else None
        lapsed = offer if offer and offer.ended and not old.has_applied(visitor) else None

        def link(table: Finished) -> Finished:
            is_free = table.rematch in (None, lapsed and lapsed.id)
            return (replace(table, rematch=new_id) if is_free else table).noting(visitor.mark)

        return await self._tables.change_finished(table_id, link) or old, lapsed

    async def _check_rules(self, opener: Visitor, draft: Challenge) -> None:
        """Those of its group, for the topic in which it is shown there."""
        group = Address.parse(draft.group_id or "")
        shown_at = (at for at in map(Address.parse, draft.screens) if at.chat == group.chat)
        await self._groups.check_may_start(opener, next(shown_at, group), "games")
        await self._groups.check_room(draft.group_id)
        rules = await self._groups.of(group.chat)
        rules.check_terms(draft.terms, against_robot=draft.way == "robot")

    async def _as_challenger(
        self, visitor: Visitor, table_id: str, edit: Callable[[Challenge], Table]
    ) -> Table:
        def checked(table: Table) -> Table:
            table = self._still_open(table)
            if table.seats and table.seats[0].person != visitor.person:
                raise RefusedError(Denial.NOT_YOUR_CHALLENGE, (table.seats[0].name, 0))
            return edit(table)

        return await self._tables.change_for(visitor, table_id, checked)

    def _still_open(self, table: Table) -> Challenge:
        if not isinstance(table, Challenge):
            raise RefusedError(Denial.SEAT_TAKEN)
        if table.closed in ("cancelled", "declined"):
            raise RefusedError(Denial.CHALLENGE_WITHDRAWN)
        if table.closed or self._clock() >= table.lapses:
            raise RefusedError(Denial.CHALLENGE_EXPIRED)
        return table

    def _seated(self, table: Challenge, seat: Seat) -> Table:
        table = replace(table, seats=(*table.seats, seat))
        return table if len(table.seats) < 2 else self._begun(table)

    def _begun(self, table: Challenge) -> Running:
        terms = table.terms
        match = referee.start(RULE_SETS[terms.rule_set], terms.length, table.dice, terms.start)
        names, last = told_apart({seat.person: seat.name for seat in table.seats}), table.seats[-1]
        seats = tuple(replace(seat, name=names[seat.person]) for seat in table.seats)
        # Whoever has been waiting is told that the game is on.
        screens = {
            address: screen.raising(loud=not last.level and screen.viewer != last.person)
            for address, screen in table.screens.items()
        }
        return self._uptime.asking(replace(table.begun(match), screens=screens, seats=seats))
