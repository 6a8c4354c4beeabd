"""All that can happen to a draw. Each step also makes the pairings that follow from it."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from engine.tournaments.draw import Draw, Format, Pairing, Result
from engine.tournaments.formats import NEW_PAIRINGS


def begun(format_: Format, size: int, rounds: int = 0) -> Draw:
    return _advanced(Draw(format_, size, planned_rounds=rounds))


def with_latecomer(draw: Draw) -> Draw:
    return _advanced(replace(draw, size=draw.size + 1, late=draw.late + 1))


def with_result(draw: Draw, key: str, result: Result) -> Draw:
    """A pairing's first result stands."""
    pairings = (replace(p, result=p.result or result) if p.key == key else p for p in draw.pairings)
    return _advanced(replace(draw, pairings=tuple(pairings)))


def without(draw: Draw, player: int) -> Draw:
    """A player withdraws. Their results stand, and they lose what they had yet to play."""
    if player in draw.out or not draw.open:
        return draw
    return _advanced(replace(draw, withdrawn=(*draw.withdrawn, player)))


def with_no_show(draw: Draw, pairing: Pairing, absent: Collection[int]) -> Draw:
    """Whoever misses a second match is withdrawn, so that nobody waits for them a third time."""
    again = [player for player in absent if any(player in p.absent for p in draw.pairings)]
    draw = replace(draw, withdrawn=(*draw.withdrawn, *again))
    present = [player for player in pairing.players if player not in absent]
    result = Result("no-show" if present else "both-absent", _goes_on(draw, pairing, present))
    return with_result(draw, pairing.key, result)


def corrected(draw: Draw, key: str, result: Result | None) -> Draw:
    """The draw as if a match had ended like this, or with None had yet to be played.

    All that depended on it is paired anew. Where the same two meet again, their result stands.
    """
    wrong = draw.by_key[key]
    later = [pairing for pairing in draw.pairings if _depends_on(draw, pairing, wrong)]
    kept = [replace(p, result=result) if p is wrong else p for p in draw.pairings if p not in later]
    left = [player for player in draw.withdrawn if player not in _twice_absent(draw.pairings)]

    def with_pairings(pairings: Sequence[Pairing]) -> Draw:
        return replace(draw, pairings=tuple(pairings), withdrawn=(*left, *_twice_absent(pairings)))

    def stands(pairing: Pairing, now: Draw) -> bool:
        """A walkover goes if its loser turns out not to have been withdrawn."""
        is_walkover = pairing.result and pairing.result.how == "withdrawn"
        return not is_walkover or set(pairing.losers) <= set(now.withdrawn)

    if draw.format == "league":
        # A match that is to be played again is made anew, once both of its players are free.
        kept = [p for p in kept if stands(p, with_pairings(kept)) and (result or p.key != key)]
    for round_ in sorted({pairing.round for pairing in later}):
        now = with_pairings(kept)
        earlier = {p.meeting: p for p in draw.pairings if p.round == round_}
        there = {player for _, players in earlier for player in players}
        away = {*left, *draw.seeds[draw.size - draw.late :]} - there
        then = replace(now, withdrawn=(*away, *_twice_absent(kept)))
        for pairing in NEW_PAIRINGS[draw.format](then):
            if (old := earlier.get(pairing.meeting)) and old.result and stands(old, now):
                pairing = replace(old, number=pairing.number)
            kept.append(_unplayed(now, pairing))
    return _advanced(with_pairings(kept))


def _depends_on(draw: Draw, pairing: Pairing, other: Pairing) -> bool:
    rounds_on = pairing.round - other.round
    if draw.format == "knockout":
        return rounds_on > 0 and pairing.number == other.number >> rounds_on
    return rounds_on > 0 and draw.format == "swiss"


def _twice_absent(pairings: Sequence[Pairing]) -> list[int]:
    absences = Counter(player for pairing in pairings for player in pairing.absent)
    return [player for player, times in absences.items() if times > 1]


def _goes_on(draw: Draw, pairing: Pairing, present: list[int]) -> int | None:
    """With nobody there both lose. But before its final a bracket needs a name: the better seed."""
    if present or draw.format != "knockout" or draw.is_final(pairing.round):
        return next(iter(present), None)
    return min(pairing.players, key=lambda player: (player in draw.withdrawn, player))


def _advanced(draw: Draw) -> Draw:
    while True:
        pairings = (*draw.pairings, *NEW_PAIRINGS[draw.format](draw))
        following = replace(draw, pairings=tuple(_unplayed(draw, p) for p in pairings))
        if following == draw:
            return draw
        draw = following


def _unplayed(draw: Draw, pairing: Pairing) -> Pairing:
    """Decide a pairing that lacks a player."""
    if pairing.result:
        return pairing
    if len(pairing.players) == 1:
        return replace(pairing, result=Result("bye", pairing.players[0]))
    if len(present := [p for p in pairing.players if p not in draw.withdrawn]) == 2:
        return pairing
    return replace(pairing, result=Result("withdrawn", _goes_on(draw, pairing, present)))
