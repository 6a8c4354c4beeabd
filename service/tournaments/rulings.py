"""What an organiser can rule, as a change to a tournament that can be looked at beforehand."""

import hashlib
from typing import NamedTuple

from msgspec.structs import replace

from engine.tournaments import progress
from engine.tournaments.draw import Draw, Pairing, Result
from engine.tournaments.standings import champion
from service.refusals import Denial, RefusedError
from service.tournaments.tournament import EXTENSION, Call, Entrant, Order, Ruling, Tournament


class Effects(NamedTuple):
    """What an order would do."""

    order: Order
    before: Tournament
    after: Tournament

    @property
    def lost_pairings(self) -> list[Pairing]:
        """The other matches that would no longer count."""
        if not (self.before.draw and self.after.draw):
            return []
        kept = {self.after.table_id(pairing.key) for pairing in self.after.draw.pairings}
        return [
            pairing
            for pairing in self.before.draw.pairings
            if self.before.table_id(pairing.key) not in kept
            and pairing.key != self.order.key
            and len(pairing.players) == 2
        ]

    @property
    def champions(self) -> tuple[int | None, int | None]:
        before, after = self.before.draw, self.after.draw
        return champion(before) if before else None, champion(after) if after else None

    @property
    def stamp(self) -> str:
        """A button that confirms the order carries this, so it does only what was shown, once."""
        facts: object = self.lost_pairings, self.champions, self.before.ruled, self.order
        if self.before.draw:
            facts = facts, self.before.draw.by_key.get(self.order.key)
        else:
            facts = facts, self.before.entrant(self.order.seed).person
        return hashlib.blake2b(repr(facts).encode(), digest_size=4).hexdigest()

    def favours(self, person: str) -> bool:
        """Whether it would give them a win or the title, spare them a loss, or give them time."""
        before, after, seed = self.before.draw, self.after.draw, self.before.seed_of(person)
        if not (before and after and seed):
            return False
        if self.order.what == "extend":
            _, pairing, call = self.before.need_call(self.order.key)
            is_awaited = bool(call.ready) and seed not in call.players
            return seed in pairing.players and (call.is_answered or is_awaited)
        if self.order.what == "remove":
            return seed != self.order.seed and seed not in before.out
        if self.order.what == "award" and self.may_agree(person):
            return False
        had, has = (
            {p.meeting: p for p in draw.pairings if seed in p.players} for draw in (before, after)
        )
        gains = any(p.winner == seed and p != had.get(meeting) for meeting, p in has.items())
        is_spared = any(
            seed in p.losers and not (m in has and seed in has[m].losers) for m, p in had.items()
        )
        return gains or is_spared or self.champions[0] != seed == self.champions[1]

    def second_persons(self, author: str) -> list[Entrant]:
        """The players who can agree to it."""
        others = (entrant for entrant in self.before.entrants if entrant.person != author)
        return [entrant for entrant in others if entrant.person and self.may_agree(entrant.person)]

    def may_agree(self, person: str) -> bool:
        """Whether it is at their own cost, so that they can let it pass without being an admin."""
        draw, seed = self.before.draw, self.before.seed_of(person)
        if not (draw and seed) or self.order.what == "remove":
            return seed == self.order.seed
        pairing = draw.by_key[self.order.key]
        if seed not in pairing.players:
            return False
        if self.order.what == "award":
            return seed != self.order.seed
        return pairing.winner in (None, seed)


def effects_of(tournament: Tournament, order: Order, now: float, uptime: float) -> Effects:
    """Refuses an order that makes no sense, or no longer does."""
    if tournament.closed:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    match order.what:
        case "remove":
            after, ruling = _removing(tournament, order.seed, now, uptime)
        case "extend":
            after, ruling = _extending(tournament, order.key, uptime)
        case _:
            after, ruling = _deciding(tournament, order, now, uptime)
    rulings = (*tournament.rulings[-49:], ruling) if tournament.draw else ()
    after = replace(after, rulings=rulings, ruled=tournament.ruled + 1, proposal=None)
    return Effects(order, tournament, after)


def _removing(old: Tournament, seed: int, now: float, uptime: float) -> tuple[Tournament, Ruling]:
    if not 0 < seed <= len(old.entrants) or old.ended or (old.draw and seed in old.draw.out):
        raise RefusedError(Denial.STALE)
    if old.draw:
        new = old.with_draw(progress.without(old.draw, seed), now, uptime)
    else:
        others = old.entrants[: seed - 1] + old.entrants[seed:]
        new = replace(old, entrants=others, removed=old.removed | {old.entrant(seed).person})
    return new, Ruling("removed", (seed,))


def _extending(old: Tournament, key: str, uptime: float) -> tuple[Tournament, Ruling]:
    """More time to get ready or, in a match that has begun, the turn's time anew."""
    _, pairing, call = old.need_call(key)
    left = max(call.deadline - uptime, 0) + EXTENSION
    longer = (
        replace(call, restart=True) if call.is_answered else Call(uptime + left, left, call.ready)
    )
    return old.with_call(key, longer), Ruling("extended", pairing.players)


def _deciding(
    old: Tournament, order: Order, now: float, uptime: float
) -> tuple[Tournament, Ruling]:
    draw, key = old.draw, order.key
    if not (draw and (pairing := draw.by_key.get(key)) and len(pairing.players) == 2):
        raise RefusedError(Denial.STALE)
    if order.what == "replay":
        if not pairing.result:
            raise RefusedError(Denial.STALE)
        new = progress.corrected(draw, key, None)
        if not set(pairing.players).isdisjoint(new.withdrawn):
            raise RefusedError(Denial.HAS_WITHDRAWN)
        return _corrected(old, pairing, new, now, uptime), Ruling("replayed", pairing.players)

    if order.seed not in pairing.players:
        raise RefusedError(Denial.STALE)
    result, players = Result("awarded", order.seed), (order.seed, pairing.opponent_of(order.seed))
    if not (standing := pairing.result):
        awarded = progress.with_result(draw, key, result)
        return old.with_draw(awarded, now, uptime), Ruling("awarded", players)
    if standing.winner == order.seed and (standing.was_played or standing == result):
        raise RefusedError(Denial.MATCH_DECIDED)
    new = progress.corrected(draw, key, result)
    return _corrected(old, pairing, new, now, uptime), Ruling("corrected", players)


def _corrected(
    old: Tournament, wrong: Pairing, draw: Draw, now: float, uptime: float
) -> Tournament:
    """The matches that still count keep their tables and calls, whatever their keys are now."""
    assert old.draw
    earlier = {pairing.meeting: pairing for pairing in old.draw.pairings if pairing != wrong}
    old_keys = {
        pairing.key: was.key
        for pairing in draw.pairings
        if (was := earlier.get(pairing.meeting)) and was.result == pairing.result
    }
    gone = (p.key for p in old.draw.pairings if p.key not in old_keys.values())
    new = replace(
        old,
        era=old.era + 1,
        origins={key: old.origin(was) for key, was in old_keys.items()},
        calls={key: old.calls[was] for key, was in old_keys.items() if was in old.calls},
        voided=(*old.voided, *map(old.table_id, gone)),
        raised=old.raised + 1,
    )
    return new.with_draw(draw, now, uptime)
