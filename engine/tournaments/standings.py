"""The order of the players, with its tie-breaks."""

from collections import Counter
from typing import NamedTuple

from engine.tournaments.draw import Draw


class Place(NamedTuple):
    player: int
    won: int
    """A bye counts."""
    lost: int
    tie_break: int
    """In a league, the wins over those with as many. In a Swiss, all the opponents' wins."""
    margin: int
    """Points won less points lost."""


def standings(draw: Draw) -> list[Place]:
    """Best first: by wins, the tie-break, the margin, and last the seed."""
    decided = [(pairing, pairing.result) for pairing in draw.pairings if pairing.result]
    won = Counter(result.winner for _, result in decided)
    lost = Counter(player for pairing, _ in decided for player in pairing.losers)
    tie_break, margin = Counter[int](), Counter[int]()
    for pairing, result in decided:
        for side, player in enumerate(pairing.players if result.how != "bye" else ()):
            opponent = pairing.opponent_of(player)
            margin[player] += result.score[side] - result.score[1 - side]
            if draw.format == "swiss":
                tie_break[player] += won[opponent]
            elif draw.format == "league" and result.winner == player:
                tie_break[player] += won[player] == won[opponent]
    places = (Place(p, won[p], lost[p], tie_break[p], margin[p]) for p in draw.seeds)
    if draw.format == "knockout":
        return sorted(places, key=lambda place: (place.lost, -place.won))
    return sorted(places, key=lambda place: (-place.won, -place.tie_break, -place.margin))


def champion(draw: Draw) -> int | None:
    return None if draw.open else standings(draw)[0].player
