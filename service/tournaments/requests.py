"""What players and organisers ask of a tournament. The front end checks who may organise."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from engine.tournaments import progress
from engine.tournaments.draw import FEWEST, MOST, Result
from service.refusals import Denial, RefusedError
from service.tables.visitor import Visitor
from service.tournaments.documents import TournamentDocuments
from service.tournaments.tournament import (
    AT_ONCE,
    EXTENSION,
    Call,
    Entrant,
    Plan,
    Ruling,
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

    async def join(self, visitor: Visitor, tournament_id: str, address: str) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            if tournament.seed_of(visitor.person):
                return tournament
            entrant = Entrant(visitor.person, visitor.name, address, visitor.request)
            return _as_card(replace(tournament, entrants=(*tournament.entrants, entrant)))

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
        return await self.revise(
            visitor, tournament_id, lambda old: _as_card(replace(old, plan=edit(old.plan)))
        )

    async def start(self, visitor: Visitor, tournament_id: str) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            if len(tournament.entrants) < FEWEST:
                raise RefusedError(Denial.TOO_FEW_ENTRANTS)
            return _as_card(replace(tournament, started=self.store.clock()))

        return await self.change_for(visitor, tournament_id, edit)

    async def extend(self, visitor: Visitor, tournament_id: str, key: str) -> Tournament:
        """More time to get ready or, in a match that has begun, the turn's time anew."""

        def edit(tournament: Tournament) -> Tournament:
            _, pairing, call = tournament.need_call(key)
            now = self.uptime.of(tournament.group_id).now()
            left = max(call.deadline - now, 0) + EXTENSION
            longer = Call(now + left, left, call.ready)
            if call.is_answered:
                longer = replace(call, restart=True)
            return _ruled(tournament.with_call(key, longer), Ruling("extended", pairing.players))

        return await self.change_for(visitor, tournament_id, edit)

    async def award(self, visitor: Visitor, tournament_id: str, key: str, seed: int) -> Tournament:
        def edit(tournament: Tournament) -> Tournament:
            draw, pairing, _ = tournament.need_call(key)
            if seed not in pairing.players:
                raise RefusedError(Denial.STALE)
            draw = progress.with_result(draw, key, Result("awarded", seed))
            ruling = Ruling("awarded", (seed, pairing.opponent_of(seed)))
            return _ruled(self.with_draw(tournament, draw), ruling)

        return await self.change_for(visitor, tournament_id, edit)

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
            return replace(left, entrants=entrants, organiser=blank(left.organiser))

        for tournament in await self.of(person):
            await self.change(tournament.id, anonymous)
            await self.list_under(person, tournament.id, listed=False)


def _as_card(tournament: Tournament) -> Tournament:
    """Refuses a change that is too late, or that leaves a field too large for its format."""
    if tournament.draw:
        raise RefusedError(Denial.TOURNAMENT_BEGUN)
    if len(tournament.entrants) > MOST[tournament.plan.format]:
        raise RefusedError(Denial.TOURNAMENT_FULL)
    return tournament


def _ruled(tournament: Tournament, ruling: Ruling) -> Tournament:
    return replace(tournament, rulings=(*tournament.rulings[-49:], ruling))
