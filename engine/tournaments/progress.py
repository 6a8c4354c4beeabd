"""All that can happen to a draw. Each step also makes the pairings that follow from it."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.tournaments.draw import Draw, Format, Pairing, Result
from engine.tournaments.formats import NEW_PAIRINGS


def begun(format_: Format, size: int) -> Draw:
    return _advanced(Draw(format_, size))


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
    again = [player for player in absent if any(player in _absent(p) for p in draw.pairings)]
    draw = replace(draw, withdrawn=(*draw.withdrawn, *again))
    present = [player for player in pairing.players if player not in absent]
    result = Result("no-show" if present else "both-absent", _goes_on(draw, pairing, present))
    return with_result(draw, pairing.key, result)


def _absent(pairing: Pairing) -> Collection[int]:
    how = pairing.result and pairing.result.how
    return pairing.players if how == "both-absent" else pairing.losers if how == "no-show" else ()


def _goes_on(draw: Draw, pairing: Pairing, present: list[int]) -> int | None:
    """With nobody there both lose, but a bracket needs a name: the better seed that is left."""
    if present or draw.format != "knockout":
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
