"""Saves tournaments, each change together with the work that follows from it, and finds them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from engine.tournaments.draw import Draw
from service import queues
from service.lanes import Priority, outdated
from service.limits import MINUTE
from service.refusals import Denial, RefusedError
from service.tables.visitor import Visitor
from service.timing.uptime import Uptime
from service.tournaments.tournament import CARD_LIFE, Tournament
from storage.documents import Documents, UnreadableError
from storage.store import Store, Work


class TournamentDocuments(Documents[Tournament]):
    def __init__(self, store: Store, uptime: Uptime) -> None:
        super().__init__(store, "tournament", Tournament, announce=True)
        self.uptime = uptime

    def work(self, name: str, old: Tournament | None, new: Tournament) -> list[Work]:
        now, before, after = self.store.clock(), _news(old) if old else {}, _news(new)
        told = [new.address, *(to for to in before | after if before.get(to) != after.get(to))]
        if old and old.ended and old.ruled == new.ruled:
            # One long over must not turn up again just because someone in it is forgotten.
            told = []
        shown = (outdated("tournament", name, where, Priority.CARD, now) for where in told)
        proposals = filter(None, [old.proposal if old else None, new.proposal])
        asked = {where for proposal in proposals for where in (new.address, *proposal.asked)}
        asking = (outdated("proposal", f"{name}-proposal", to, Priority.CARD, now) for to in asked)
        return [Work(queues.TOURNAMENTS, name, now), *shown, *asking]

    def expires(self, new: Tournament) -> float | None:
        """One that has a champion stays, as a line in the roll of honour."""
        return new.ended + CARD_LIFE if new.ended and new.closed else None

    async def need(self, tournament_id: str) -> Tournament:
        if tournament := await self.get(tournament_id):
            return tournament
        raise RefusedError(Denial.TOURNAMENT_OVER)

    async def change_for(
        self,
        visitor: Visitor,
        tournament_id: str,
        edit: Callable[[Tournament], Tournament],
        *,
        even_if_ended: bool = False,
    ) -> Tournament:
        """Change a tournament, unless that request has been applied already."""

        def once(old: Tournament) -> Tournament:
            if visitor.mark in old.requests:
                return old
            if old.ended and not even_if_ended:
                raise RefusedError(Denial.TOURNAMENT_OVER)
            new = edit(old)
            return old if new == old else replace(new, requests=(*old.requests[-23:], visitor.mark))

        if tournament := await self.change(tournament_id, once):
            return tournament
        raise RefusedError(Denial.TOURNAMENT_OVER)

    def with_draw(self, tournament: Tournament, draw: Draw) -> Tournament:
        running = self.uptime.of(tournament.group_id).now()
        return tournament.with_draw(draw, self.store.clock(), running)

    async def list_under(self, owner: str, tournament_id: str, *, listed: bool = True) -> None:
        """Called *before* it is saved: an entry too many is harmless, one missing is not."""
        score = self.store.clock() if listed else None
        await self.store.rank(f"tournaments:{owner}", tournament_id, score)

    async def of(self, owner: str, limit: int | None = None) -> list[Tournament]:
        """Those of a person or a group, newest first."""

        async def load(tournament_id: str, listed: float) -> Tournament | None:
            with suppress(UnreadableError):
                if tournament := await self.get(tournament_id):
                    return tournament
                if listed < self.store.clock() - MINUTE:
                    await self.list_under(owner, tournament_id, listed=False)
            return None

        entries = await self.store.ranking(f"tournaments:{owner}", limit)
        found = filter(None, await asyncio.gather(*(load(*entry) for entry in entries)))
        return sorted(found, key=lambda tournament: -tournament.created)


def _news(tournament: Tournament) -> dict[str, object]:
    """By address, all that an entrant's own message depends on."""
    pairings, out = tournament.latest_pairings(), tournament.draw.out if tournament.draw else ()
    news: dict[str, object] = {}
    for seed, entrant in enumerate(tournament.entrants, 1):
        pairing = pairings.get(seed)
        call = pairing and not pairing.result and tournament.calls.get(pairing.key)
        if entrant.address:
            stage = bool(tournament.draw), tournament.is_reminded, tournament.era, tournament.ended
            news[entrant.address] = pairing or tournament.plan, call, seed in out, stage
    return news
