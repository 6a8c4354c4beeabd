"""A knockout's bracket as a picture, with its players' names."""

from collections.abc import Sequence

from engine.tournaments.draw import Draw
from engine.tournaments.formats import bracket_order
from engine.tournaments.standings import champion
from rendering.cloth import ROOM, TALLEST, Cloth
from rendering.palette import BONE, BRASS, EBONY, FELT
from rendering.picture import encode
from rendering.sprites import blend

_MOST_ROUNDS = 5
"""More would not be legible on a phone."""
_GAP = 18
_HOLLOW = blend(FELT, EBONY, 0.35)
_WIRE = blend(FELT, BRASS, 0.45)
_BEATEN = blend(FELT, BONE, 0.55)


def fits(draw: Draw) -> bool:
    """Whether every match that is still open is in a round that the picture shows."""
    return all(pairing.round > draw.rounds - _MOST_ROUNDS for pairing in draw.open)


def bracket_picture(title: str, draw: Draw, names: Sequence[str], *, right_to_left: bool) -> bytes:
    first = max(0, draw.rounds - _MOST_ROUNDS)
    rows, columns = 2 ** (draw.rounds - first), draw.rounds - first + 1
    row_height = min(96, TALLEST // rows)
    cloth = Cloth(title, rows * row_height, right_to_left=right_to_left)
    pairings = {(pairing.round, pairing.number): pairing for pairing in draw.pairings}
    seeds, winner = bracket_order(draw.rounds), champion(draw)
    half, size = min(row_height // 2 - 2, 32), min(row_height * 2 // 3, 44 - 4 * columns + 6)
    # From the third column on there is room between two plates for the next, so they overlap.
    steps = [1.0 if column < 1 else 0.7 for column in range(columns - 1)]
    width = int((ROOM - _GAP) / (sum(steps) + 1))

    def spot(round_: int, number: int) -> tuple[int, int]:
        """The start and the middle of the plate of a pairing's winner. Round 0 is the seeds."""
        column = round_ - first
        start = round(sum(steps[:column]) * width) + _GAP * bool(column)
        return start, round((number + 0.5) * row_height * 2**column)

    places = [(r, n) for r in range(first, draw.rounds + 1) for n in range(2 ** (draw.rounds - r))]
    for round_, number in places[:-1]:
        (x, y), (to_x, to_y) = spot(round_, number), spot(round_ + 1, number // 2)
        joint = max(to_x + width // 2, x + width + _GAP // 2)
        if round_ or seeds[number] <= draw.size:
            cloth.wire([(x + width // 2, y), (joint, y), (joint, to_y)], _WIRE)
    for round_, number in places:
        before, after = pairings.get((round_, number)), pairings.get((round_ + 1, number // 2))
        player = (before and before.winner) if round_ else seeds[number]
        player = winner if round_ == draw.rounds else player
        if player and player > draw.size:
            continue
        (x, y), is_beaten = spot(round_, number), bool(after and player in after.losers)
        body = _HOLLOW if is_beaten or not player else BRASS if round_ == draw.rounds else BONE
        cloth.plate((x, y - half, x + width, y + half), body)
        if player:
            span = x + 10, x + width - 6
            cloth.write(names[player - 1], size, _BEATEN if is_beaten else EBONY, span, y)
    return encode(cloth.picture)
