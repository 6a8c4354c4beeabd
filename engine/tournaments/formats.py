"""For each format, the pairings that can begin now and have not been made yet."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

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
            if max(pair := (seats[number], seats[-1 - number])) <= draw.size - draw.late:
                yield Pairing(round_, number, (min(pair), max(pair)))
        circle.insert(0, circle.pop())
    for round_, latecomer in enumerate(draw.seeds[draw.size - draw.late :], draw.rounds + 1):
        for other in range(1, latecomer):
            yield Pairing(round_, other - 1, (other, latecomer))


def _swiss(draw: Draw) -> Iterator[Pairing]:
    # Only now, since it takes several megabytes and few bots ever hold a Swiss.
    import rustworkx

    round_ = max((pairing.round for pairing in draw.pairings), default=0) + 1
    if draw.open or round_ > draw.rounds:
        return
    wins = {p.player: p.won for p in standings(draw) if p.player not in draw.withdrawn}
    met = {frozenset(pairing.players) for pairing in draw.pairings}
    field, alike = list(wins), Counter(wins.values())
    # Each of these counts for more than all that follows it can add up to.
    for_a_place = (draw.rounds + 1) ** 2 * draw.size**4
    for_a_latecomer = for_a_place * draw.size**2
    for_no_second_bye = for_a_latecomer * draw.size
    paired = {player for players in met for player in players}

    def need_to_play(place: int) -> int:
        """Whoever is left over gets a bye: the lowest of those who have not sat out yet."""
        player = field[place]
        return (
            for_no_second_bye * (frozenset([player]) in met)
            + for_a_latecomer * (player not in paired)
            + for_a_place * (len(field) - place)
        )

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(field)
    for (high, first), (low, second) in combinations(enumerate(field), 2):
        if frozenset([first, second]) not in met:
            # Equal wins come first. Among equals, the upper half meets the lower half in order.
            gap = wins[first] - wins[second]
            usual = 1 if gap else alike[wins[first]] // 2
            unevenness = gap**2 * draw.size**3 + (low - high - usual) ** 2
            graph.add_edge(high, low, need_to_play(high) + need_to_play(low) - unevenness)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = [(field[high], field[low]) for high, low in sorted(map(sorted, matching))]
    byes = [(player,) for player in wins if not any(player in pair for pair in pairs)]
    for number, players in enumerate([*pairs, *byes]):
        yield Pairing(round_, number, players)


NEW_PAIRINGS: dict[Format, Callable[[Draw], Iterator[Pairing]]] = {
    "knockout": _knockout,
    "league": _league,
    "swiss": _swiss,
}
