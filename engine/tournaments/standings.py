"""The order of the players, with its tie-breaks."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from engine.tournaments.draw import Draw

TieBreak = Literal["tie_break", "margin", "player"]


class Place(NamedTuple):
    player: int
    won: int
    """A bye counts."""
    lost: int
    tie_break: int
    """In a league, the wins over those with as many. In a Swiss, the opponents' wins."""
    margin: int
    """Points won less points lost."""


def standings(draw: Draw) -> list[Place]:
    """The champion, all others who have stayed, and then those who have withdrawn."""
    winner = champion(draw)
    return sorted(_by_figures(draw), key=lambda place: place.player != winner)


def champion(draw: Draw) -> int | None:
    """The best of those who have stayed and have won a match at the board. There may be none."""
    if draw.open:
        return None
    winners = {p.winner for p in draw.pairings if p.result and p.result.was_played}
    contenders = [place.player for place in _by_figures(draw)]
    if draw.format == "knockout":
        final = max(draw.pairings, key=lambda pairing: pairing.round)
        if final.result and final.result.how == "awarded":
            winners.add(final.winner)
        contenders = [player for player in contenders if player == final.winner]
    return next((p for p in contenders if p in winners and p not in draw.withdrawn), None)


def deciding(places: Sequence[Place], index: int) -> list[TieBreak]:
    """The tie-breaks that set a place apart from its neighbours with as many wins."""
    place, order = places[index], get_args(TieBreak)
    level = (other for other in places[max(index - 1, 0) : index + 2] if other.won == place.won)
    used = {
        next((name for name in order if getattr(place, name) != getattr(other, name)), None)
        for other in level
    }
    return [name for name in order if name in used]


def _by_figures(draw: Draw) -> list[Place]:
    """By wins, the tie-break, the margin, and last the seed."""
    decided = [(pairing, pairing.result) for pairing in draw.pairings if pairing.result]
    won = Counter(result.winner for _, result in decided)
    lost = Counter(player for pairing, _ in decided for player in pairing.losers)
    tie_break, margin = Counter[int](), Counter[int]()
    for pairing, result in decided:
        for side, player in enumerate(pairing.players if result.how != "bye" else ()):
            opponent, is_winner = pairing.opponent_of(player), result.winner == player
            # Whoever gives a match up gains nothing by it, however far ahead they were.
            lead = result.score[side] - result.score[1 - side]
            margin[player] += max(lead, 0) if is_winner else min(lead, 0)
            if draw.format == "swiss" and (is_winner or result.how == "played"):
                tie_break[player] += won[opponent]
            elif draw.format == "league" and is_winner:
                tie_break[player] += won[player] == won[opponent]

    def rank(place: Place) -> tuple[int, ...]:
        has_withdrawn = place.player in draw.withdrawn
        if draw.format == "knockout":
            return has_withdrawn, place.lost, -place.won
        return has_withdrawn, -place.won, -place.tie_break, -place.margin

    return sorted(
        (Place(p, won[p], lost[p], tie_break[p], margin[p]) for p in draw.seeds), key=rank
    )
