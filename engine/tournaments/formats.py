"""For each format, the pairings that can begin now and have not been made yet."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

import rustworkx

from engine.tournaments.draw import Draw, Format, Pairing
from engine.tournaments.standings import standings


def bracket_order(rounds: int) -> list[int]:
    """The seeds from the top of a bracket to its bottom. The best two can meet only last."""
    order = [1]
    for _ in range(rounds):
        order = [seed for better in order for seed in (better, 2 * len(order) + 1 - better)]
    return order


def _knockout(draw: Draw) -> Iterator[Pairing]:
    if not draw.pairings:
        order = bracket_order(draw.rounds)
        for number, pair in enumerate(zip(order[::2], order[1::2], strict=True)):
            yield Pairing(1, number, tuple(seed for seed in pair if seed <= draw.size))
    winners = {(p.round, p.number): p.winner for p in draw.pairings}
    for (round_, number), upper in winners.items():
        lower, following = winners.get((round_, number + 1)), (round_ + 1, number // 2)
        if number % 2 == 0 and upper and lower and following not in winners:
            yield Pairing(*following, (upper, lower))


def _league(draw: Draw) -> Iterator[Pairing]:
    """The rounds only set the order of preference: any two who are free play."""
    made, busy = draw.by_key, {player for pairing in draw.open for player in pairing.players}
    for pairing in _all_against_all(draw):
        if pairing.key not in made and busy.isdisjoint(pairing.players):
            busy.update(pairing.players)
            yield pairing


def _all_against_all(draw: Draw) -> Iterator[Pairing]:
    """The circle method: the first seed stays, and the others move round by one."""
    circle = list(range(2, draw.rounds + 2))
    for round_ in range(1, draw.rounds + 1):
        seats = [1, *circle]
        for number in range(len(seats) // 2):
            if max(pair := (seats[number], seats[-1 - number])) <= draw.size:
                yield Pairing(round_, number, (min(pair), max(pair)))
        circle.insert(0, circle.pop())


def _swiss(draw: Draw) -> Iterator[Pairing]:
    round_ = max((pairing.round for pairing in draw.pairings), default=0) + 1
    if draw.open or round_ > draw.rounds:
        return
    wins = {p.player: p.won for p in standings(draw) if p.player not in draw.withdrawn}
    met = {frozenset(pairing.players) for pairing in draw.pairings}
    field = list(wins)
    if len(field) % 2:
        field.remove(min(reversed(field), key=lambda player: frozenset([player]) in met))
    alike = Counter(wins[player] for player in field)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(field)
    for (high, first), (low, second) in combinations(enumerate(field), 2):
        if frozenset([first, second]) not in met:
            # Equal wins come first. Among equals, the upper half meets the lower half in order.
            gap = wins[first] - wins[second]
            usual = 1 if gap else alike[wins[first]] // 2
            graph.add_edge(high, low, gap**2 * draw.size**3 + (low - high - usual) ** 2)
    worst = max(graph.edges(), default=0) + 1
    matching = rustworkx.max_weight_matching(graph, True, lambda cost: worst - cost)
    pairs = [(field[high], field[low]) for high, low in sorted(map(sorted, matching))]
    # Also for those who have met everyone that withdrawals have left them.
    byes = [(player,) for player in wins if not any(player in pair for pair in pairs)]
    for number, players in enumerate([*pairs, *byes]):
        yield Pairing(round_, number, players)


NEW_PAIRINGS: dict[Format, Callable[[Draw], Iterator[Pairing]]] = {
    "knockout": _knockout,
    "league": _league,
    "swiss": _swiss,
}
