"""The picture of a tournament. A player is a checker with their seed: light, or dark if beaten."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from engine.tournaments.draw import Draw
from engine.tournaments.formats import bracket_order
from engine.tournaments.standings import champion, standings
from rendering import khatam, palette
from rendering.geometry import INLAY, WIDTH, Spot
from rendering.palette import ARROW, BONE, BRASS, DULL_BRASS, EBONY, FELT, SIDES, Livery
from rendering.sprites import blend, digits, inscribed, shadowed, stamp, tablet
from rendering.wood import plank

_FRAME, _MARGIN = 40, 60
_ROOM = WIDTH - 2 * _MARGIN
_BRACKET_ROUNDS = 5
"""More would not be legible on a phone."""
_LIGHT, _DARK = SIDES
_GOLD = Livery(blend(BRASS, palette.LAMPLIGHT, 0.5), DULL_BRASS, EBONY)
_HOLLOW = blend(FELT, EBONY, 0.35)
_WIRE = blend(FELT, BRASS, 0.45)


def chart(draw: Draw) -> Image.Image:
    if draw.format == "league":
        return _cross_table(draw)
    hidden = max(0, draw.rounds - _BRACKET_ROUNDS)
    if draw.format == "swiss" or any(pairing.round <= hidden for pairing in draw.open):
        return _rows_by_wins(draw)
    return _bracket(draw, hidden)


def _bracket(draw: Draw, hidden: int) -> Image.Image:
    """From both edges to the champion in the middle, without the first `hidden` rounds."""
    rounds = draw.rounds - hidden
    height, size = {2: (400, 112), 3: (520, 100), 4: (680, 76), 5: (900, 54)}[rounds]
    picture = _cloth(height)
    pen = ImageDraw.Draw(picture)
    pairings = {(pairing.round, pairing.number): pairing for pairing in draw.pairings}
    seeds = bracket_order(draw.rounds)
    step = (_ROOM / 2 - size / 2 - max(size, 64) * 1.65) / (rounds - 1)

    def spot(round_: int, number: int) -> Spot:
        """Where the winner of a pairing goes. Round 0 is the seeds themselves."""
        if round_ == draw.rounds:
            return WIDTH // 2, _MARGIN + height // 2
        on_a_side = 2 ** (draw.rounds - round_ - 1)
        right, row = divmod(number, on_a_side)
        x = _MARGIN + size // 2 + round((round_ - hidden) * step)
        return WIDTH - x if right else x, _MARGIN + round((row + 0.5) * height / on_a_side)

    for round_ in range(hidden, draw.rounds):
        for number in range(2 ** (draw.rounds - round_)):
            before, after = pairings.get((round_, number)), pairings.get((round_ + 1, number // 2))
            player = (before and before.winner) if round_ else seeds[number]
            if player and player > draw.size:
                continue
            (x, y), (to_x, to_y) = spot(round_, number), spot(round_ + 1, number // 2)
            goes_on = after and after.result and after.winner == player
            colour = _GOLD.body if goes_on else ARROW if after and not after.result else _WIRE
            pen.line([(x, y), (to_x, y), (to_x, to_y)], colour, 5 if goes_on else 3, "curve")
            livery = _DARK if after and player in after.losers else _LIGHT
            stamp(picture, _checker(player, size, livery) if player else _hollow(size), (x, y))
    middle = spot(draw.rounds, 0)
    stamp(picture, shadowed(khatam.rosette(max(size, 64) * 2), 3, 3), middle)
    if winner := champion(draw):
        stamp(picture, _checker(winner, max(size, 64), _GOLD), middle)
    return picture


def _cross_table(draw: Draw) -> Image.Image:
    """A row for each player, best first: a light stone for a win, a dark one for a loss."""
    places, winner = standings(draw), champion(draw)
    cell = _ROOM // (draw.size + 2)
    left, size = (WIDTH - cell * (draw.size + 2)) // 2, min(cell - 4, 112)
    picture = _cloth(cell * (draw.size + 1))
    met = {frozenset(pairing.players): pairing for pairing in draw.pairings}

    def put(sprite: Image.Image, column: int, row: int) -> None:
        stamp(picture, sprite, (left + column * cell + cell // 2, _MARGIN + row * cell + cell // 2))

    for row, (player, won, *_) in enumerate(places, 1):
        put(digits(str(player), size * 2 // 3, BONE), row, 0)
        put(_checker(player, size, _GOLD if player == winner else _LIGHT), 0, row)
        put(_plate(won, size), draw.size + 1, row)
        for column, other in enumerate(places, 1):
            pairing = met.get(frozenset([player, other.player]))
            put(khatam.rosette(size * 2 // 3) if column == row else _square(cell - 4), column, row)
            if pairing and pairing.result:
                livery = _LIGHT if pairing.winner == player else _DARK
                put(_checker(None, size * 2 // 3, livery), column, row)
            elif pairing:
                put(_checker(None, size // 3, Livery(ARROW, EBONY, EBONY)), column, row)
    return picture


def _rows_by_wins(draw: Draw) -> Image.Image:
    """The players in their order, beside a plate with the number of their wins."""
    across = 7 if draw.size <= 16 else 10 if draw.size <= 48 else 15
    cell, out, winner = _ROOM // (across + 1), draw.out, champion(draw)
    rows: list[tuple[int | None, Sequence[int]]] = []
    by_wins = sorted(standings(draw), key=lambda place: -place.won)
    for won, places in groupby(by_wins, lambda place: place.won):
        players = [place.player for place in places]
        rows += [
            (None if n else won, players[n : n + across]) for n in range(0, len(players), across)
        ]
    picture = _cloth(max(len(rows), 3) * (cell + 8))
    pen = ImageDraw.Draw(picture)
    for row, (wins, level) in enumerate(rows):
        top = (picture.height - len(rows) * (cell + 8)) // 2 + row * (cell + 8)
        x, y = _MARGIN + cell // 2, top + cell // 2 + 4
        if wins is not None:
            stamp(picture, _plate(wins, cell - 12), (x, y))
        if wins is not None and row:
            pen.line((_MARGIN, top, WIDTH - _MARGIN, top), _WIRE, 2)
        for column, player in enumerate(level, 1):
            livery = _GOLD if player == winner else _DARK if player in out else _LIGHT
            stamp(picture, _checker(player, cell - 6, livery), (x + column * cell, y))
    return picture


def _cloth(room: int) -> Image.Image:
    """Felt in the board's frame, with this much height to draw in."""
    height = room + 2 * _MARGIN
    picture = _timber().crop((0, 0, WIDTH, height))
    well = WIDTH - 2 * _FRAME, height - 2 * _FRAME
    lamp = ImageOps.expand(Image.new("L", (well[0] - 24, well[1] - 24), 255), 12)
    felt = ImageOps.colorize(lamp.filter(ImageFilter.BoxBlur(18)), EBONY, FELT)
    picture.paste(ImageOps.expand(felt, 2, DULL_BRASS), (_FRAME - 2, _FRAME - 2))
    upright = khatam.band(height, INLAY).transpose(Image.Transpose.ROTATE_90)
    for x in 0, WIDTH - INLAY:
        picture.paste(upright, (x, 0))
    for y in 0, height - INLAY:
        picture.paste(khatam.band(WIDTH, INLAY), (0, y))
    return picture


@cache
def _timber() -> Image.Image:
    return plank((WIDTH // 2, 640), palette.FRAME, seed=5, rings=1.5).resize((WIDTH, 1280))


@lru_cache(maxsize=256)
def _checker(seed: int | None, size: int, livery: Livery) -> Image.Image:
    disc = tablet(size, size, size // 2, livery.body, livery.edge)
    if seed:
        disc = inscribed(disc, digits(str(seed), size * (5 if seed > 99 else 7) // 11, livery.ink))
    return shadowed(disc, 2, 2)


def _plate(wins: int, size: int) -> Image.Image:
    plate = tablet(size, size, size // 6, palette.MADDER, BRASS)
    return inscribed(plate, digits(str(wins), size * 2 // 3, BONE))


@lru_cache(maxsize=8)
def _hollow(size: int) -> Image.Image:
    return tablet(size * 2 // 3, size * 2 // 3, size // 3, _HOLLOW, _WIRE)


@lru_cache(maxsize=8)
def _square(size: int) -> Image.Image:
    return Image.new("RGBA", (size, size), _HOLLOW)
