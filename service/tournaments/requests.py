"""What players and organisers ask of a tournament. The front end checks who may organise."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from engine.tournaments import progress
from engine.tournaments.draw import FEWEST
from service.refusals import Denial, RefusedError
from service.tables.visitor import Visitor
from service.tournaments.documents import TournamentDocuments
from service.tournaments.rulings import Effects, effects_of
from service.tournaments.tournament import (
    AT_ONCE,
    Entrant,
    Order,
    Plan,
    Proposal,
    Tournament,
)

_LOOKED_AT = 100


class Tournaments(TournamentDocuments):
    async def latest(self, group_id: str) -> list[Tournament]:
        return await self.of(group_id, _LOOKED_AT)

    async def open(
        self,
        tournament_id: str,
        plan: Plan,
        organiser: Entrant,
        group_id: str,
        address: str,
        thread: int | None = None,
    ) -> Tournament:
        others = [t for t in await self.latest(group_id) if not t.ended and t.id != tournament_id]
        if len(others) >= AT_ONCE:
            raise RefusedError(Denial.TOO_MANY_TOURNAMENTS)
        for owner in filter(None, [group_id, organiser.person]):
            await self.list_under(owner, tournament_id)
        secret, now = secrets.token_hex(32), self.store.clock()
        new = Tournament(tournament_id, group_id, address, organiser, plan, secret, now, thread)
        return await self.put(tournament_id, new)

    async def join(
        self, visitor: Visitor, tournament_id: str, address: str, *, is_outsider: bool = False
    ) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            if tournament.seed_of(visitor.person):
                return tournament
            if visitor.person in tournament.removed:
                raise RefusedError(Denial.REMOVED)
            entrant = Entrant(visitor.person, visitor.name, address, visitor.request, is_outsider)
            larger = replace(tournament, entrants=(*tournament.entrants, entrant))
            if not (tournament.draw and tournament.admits_latecomers):
                return _as_card(larger)
            if not tournament.draw.has_room_for_a_latecomer:
                raise RefusedError(Denial.NO_LATECOMERS)
            return self.with_draw(_within_its_cap(larger), progress.with_latecomer(tournament.draw))

        await self.list_under(visitor.person, tournament_id)
        return await self.change_for(visitor, tournament_id, edit)

    async def leave(self, visitor: Visitor, tournament_id: str) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            if not tournament.seed_of(visitor.person):
                raise RefusedError(Denial.NOT_ENTERED)
            return self._without(tournament, visitor.person)

        return await self.change_for(visitor, tournament_id, edit)

    async def drop(self, person: str, tournament_id: str) -> None:
        """Take out someone who can no longer be reached."""
        await self.change(tournament_id, lambda tournament: self._without(tournament, person))

    def _without(self, tournament: Tournament, person: str) -> Tournament:
        if tournament.ended or not (seed := tournament.seed_of(person)):
            return tournament
        if tournament.draw:
            return self.with_draw(tournament, progress.without(tournament.draw, seed))
        others = (entrant for entrant in tournament.entrants if entrant.person != person)
        return replace(tournament, entrants=tuple(others))

    async def ready(self, visitor: Visitor, tournament_id: str, key: str) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            _, pairing, call = tournament.need_call(key)
            if not (seed := tournament.seed_of(visitor.person)) or seed not in pairing.players:
                raise RefusedError(Denial.NOT_ENTERED)
            if seed in call.players:
                return tournament
            ready = *call.ready, (seed, visitor.request)
            return tournament.with_call(key, replace(call, ready=ready))

        return await self.change_for(visitor, tournament_id, edit)

    async def adjust(
        self, visitor: Visitor, tournament_id: str, edit: Callable[[Plan], Plan]
    ) -> Tournament:
        def adjusted(old: Tournament) -> Tournament:
            plan = edit(old.plan)
            is_reminded = old.is_reminded and plan.starts == old.plan.starts
            return _as_card(replace(old, plan=plan, is_reminded=is_reminded))

        return await self.revise(visitor, tournament_id, adjusted)

    async def start(self, visitor: Visitor, tournament_id: str) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            if len(tournament.entrants) < FEWEST:
                raise RefusedError(Denial.TOO_FEW_ENTRANTS)
            return _as_card(replace(tournament, started=self.store.clock()))

        return await self.change_for(visitor, tournament_id, edit)

    def effects(self, tournament: Tournament, order: Order) -> Effects:
        running = self.uptime.of(tournament.group_id).now()
        return effects_of(tournament, order, self.store.clock(), running)

    async def rule(
        self, visitor: Visitor, tournament_id: str, order: Order, stamp: str, *, may_organise: bool
    ) -> Tournament:
        """Nobody rules in their own favour: such an order is only proposed to a second person.

        The `stamp` is that of the effects which the visitor was shown.
        """

        def edit(tournament: Tournament) -> Tournament:
            effects = self.effects(tournament, order)
            if effects.stamp != stamp:
                raise RefusedError(Denial.STALE)
            if may_organise and not effects.favours(visitor.person):
                return effects.after
            waiting = tournament.proposal
            is_anothers = waiting and waiting.stamp == stamp and waiting.author != visitor.person
            if is_anothers and effects.may_agree(visitor.person):
                return effects.after
            if not may_organise:
                raise RefusedError(Denial.NOT_AN_ORGANISER)
            asked = tuple(entrant.address for entrant in effects.second_persons(visitor.person))
            return replace(tournament, proposal=Proposal(order, stamp, visitor.person, asked))

        return await self.change_for(visitor, tournament_id, edit, even_if_ended=True)

    async def cancel(self, visitor: Visitor, tournament_id: str) -> Tournament:
        """Its running matches go on as ordinary ones."""
        return await self.revise(
            visitor,
            tournament_id,
            lambda old: replace(old, closed="cancelled", ended=self.store.clock(), calls={}),
        )

    async def revise(
        self, visitor: Visitor, tournament_id: str, edit: Callable[[Tournament], Tournament]
    ) -> Tournament:
        return await self.change_for(
            visitor, tournament_id, lambda old: replace(edit(old), revision=old.revision + 1)
        )

    async def erase(self, person: str) -> None:
        def blank(entrant: Entrant) -> Entrant:
            return Entrant() if entrant.person == person else entrant

        def anonymous(tournament: Tournament) -> Tournament:
            left = self._without(tournament, person)
            entrants = tuple(map(blank, left.entrants))
            return replace(
                left,
                entrants=entrants,
                organiser=blank(left.organiser),
                removed=left.removed - {person},
                proposal=None,
            )

        for tournament in await self.of(person):
            await self.change(tournament.id, anonymous)
            await self.list_under(person, tournament.id, listed=False)


def _as_card(tournament: Tournament) -> Tournament:
    """Refuses a change that is too late, or that leaves a field too large for its format."""
    if tournament.draw:
        raise RefusedError(Denial.TOURNAMENT_BEGUN)
    return _within_its_cap(tournament)


def _within_its_cap(tournament: Tournament) -> Tournament:
    if len(tournament.entrants) > tournament.plan.most:
        raise RefusedError(Denial.TOURNAMENT_FULL, count=tournament.plan.most)
    return tournament
