"""The arrows of a play.

Smoothing an arrow that crosses the board would cost more than the rest of the picture, so it is
laid like a chain, from short smooth links that are made once for each direction.
"""

from cmath import rect
from collections import defaultdict
from functools import cache
from itertools import accumulate
from math import ceil, floor, pi, sin

from PIL import Image, ImageDraw

from engine.steps import journeys
from rendering.geometry import CHECKER, MIDDLE, WIDTH, Spot
from rendering.layers import Layers, Surface
from rendering.palette import ARROW, ARROW_EDGE, BONE, HIT
from rendering.routes import Route, routes
from rendering.scene import Scene
from rendering.sprites import FINE, digits, inscribed, pin, sheet, stamp

_LINK, _SHAFT, _EDGE = 24, 4.2, 1.8
_SHORT_OF_CENTRE = 10
_TURN_A_LINK, _GREATEST_TURN, _GREATEST_BOW = 0.11, 1.0, 60

_Piece = tuple[Image.Image, Spot]
"""A sprite, and where its corner lies from the place it is attached to."""


def draw_arrows(board: Layers, scene: Scene) -> None:
    # A link's sprite points one way, so on a mirrored board the route is mirrored in its place.
    picture = board.facing(mirrored=False)
    found = [_mirrored(route) if board.mirrored else route for route in routes(scene)]
    for route in found:
        if route.vacated:
            stamp(picture, _ghost(), route.stops[0])
        for spot in route.hits:
            stamp(picture, _burst(), spot)
    # Checkers that travel together share one arrow with their number: four would be a tangle.
    together: defaultdict[tuple[int, ...], list[Route]] = defaultdict(list)
    for journey, route in zip(journeys(scene.arrows), found, strict=True):
        hits_on_the_way = (step.target for step in journey[:-1] if step.hit)
        together[journey[0].source, *hits_on_the_way, journey[-1].target].append(route)
    chains = [(_chain(picture, group[-1].stops), len(group)) for group in together.values()]
    for joints, checkers in chains:
        if checkers > 1:
            stamp(picture, _tally(scene.numeral(checkers)), _spot(joints[len(joints) // 2]))


def _mirrored(route: Route) -> Route:
    stops, hits = (tuple((WIDTH - x, y) for x, y in spots) for spots in (route.stops, route.hits))
    return Route(stops, hits, route.vacated)


def _chain(picture: Surface, stops: tuple[Spot, ...]) -> list[complex]:
    """Lays an arrow through these places, and gives its joints from the head to the tail."""
    joints: list[complex] = []
    for start in stops[-2::-1]:
        end = joints[-1] if joints else complex(*stops[-1])
        joints += _lay(picture, complex(*start), end, pointed=not joints)
    stamp(picture, _knob(), _spot(joints[-1]))
    return joints


def _lay(picture: Surface, start: complex, end: complex, pointed: bool) -> list[complex]:
    """Lays a leg backwards, so that only its tail can miss by part of a link."""
    links = _links_back(start, end, _SHORT_OF_CENTRE if pointed else 0)
    tip = end + _whole(links[0] * _SHORT_OF_CENTRE / _LINK) if pointed else end
    joints = list(accumulate(links, initial=tip))
    for link, place in zip(links[pointed:], joints[pointed:], strict=False):
        _attach(picture, _link(link), place)
    if pointed:
        _attach(picture, _head(links[0]), tip)
    else:
        stamp(picture, _knob(), _spot(tip))
    return joints[1:]


def _links_back(start: complex, end: complex, gap: int) -> list[complex]:
    """The links of an arc from `end` to `start`, each a whole number of pixels each way."""
    chord = start - end
    turn = min(_TURN_A_LINK * abs(chord) / _LINK, _GREATEST_TURN, 8 * _GREATEST_BOW / abs(chord))
    count = max(2, round((abs(chord) * turn / 2 / sin(turn / 2) - gap) / _LINK))
    # Bowing towards the middle of the board keeps an arrow off the checkers that it passes.
    if chord.real * (MIDDLE - (start + end).imag / 2) < 0:
        turn = -turn
    straight = chord / abs(chord) * _LINK
    return [_whole(straight * rect(1, turn * (0.5 - (n + 0.5) / count))) for n in range(count)]


def _whole(vector: complex) -> complex:
    return complex(round(vector.real), round(vector.imag))


def _spot(place: complex) -> Spot:
    return int(place.real), int(place.imag)


def _attach(picture: Surface, piece: _Piece, place: complex) -> None:
    sprite, (x, y) = piece
    pin(picture, sprite, int(place.real) + x, int(place.imag) + y)


@cache
def _link(link: complex) -> _Piece:
    def strip(half_width: float, overlap: float) -> list[complex]:
        ends = -overlap, abs(link) + overlap
        return [complex(x, y * half_width) for y in (-1, 1) for x in ends[::y]]

    return _piece(link, strip(_SHAFT + _EDGE, 1), strip(_SHAFT, 2.5))


@cache
def _head(link: complex) -> _Piece:
    edge = [-4, 36 + 19j, 31 + 6j, 31 - 6j, 36 - 19j]
    body = [0, 33 + 15.4j, 28.6 + _SHAFT * 1j, 34 + _SHAFT * 1j]
    return _piece(link, edge, [*body, *(corner.conjugate() for corner in body[:0:-1])])


def _piece(heading: complex, edge: list[complex], body: list[complex]) -> _Piece:
    """A shape and its dark edge, given as lying along the x axis, turned to a heading."""
    edge, body = ([corner * heading / abs(heading) for corner in shape] for shape in (edge, body))
    xs, ys = [corner.real for corner in edge + body], [corner.imag for corner in edge + body]
    left, top = floor(min(xs)), floor(min(ys))
    image, pen = sheet(ceil(max(xs)) - left, ceil(max(ys)) - top)
    for shape, colour in (edge, ARROW_EDGE), (body, ARROW):
        pen.polygon([((c.real - left) * FINE, (c.imag - top) * FINE) for c in shape], colour)
    return image.reduce(FINE), (left, top)


@cache
def _knob(size: int = 18) -> Image.Image:
    image, pen = sheet(size, size)
    _disc(pen, image.width, 0, (*ARROW_EDGE, 255))
    _disc(pen, image.width, _EDGE, (*ARROW, 255))
    return image.reduce(FINE)


@cache
def _tally(checkers: str) -> Image.Image:
    return inscribed(_knob(44), digits(checkers, 38, ARROW_EDGE))


@cache
def _ghost() -> Image.Image:
    """The ring that is left where a checker stood."""
    image, pen = sheet(CHECKER - 6, CHECKER - 6)
    _disc(pen, image.width, 0, (*ARROW_EDGE, 190))
    _disc(pen, image.width, 1.2, (*ARROW, 255))
    _disc(pen, image.width, 4.2, (*ARROW_EDGE, 70))
    return image.reduce(FINE)


@cache
def _burst() -> Image.Image:
    """The mark of a hit: rays all round, which leave the checker itself in view."""
    image, pen = sheet(CHECKER + 24, CHECKER + 24)
    radius = image.width / 2
    rays = [rect(radius * (0.76 if n % 2 else 1), (n + 1) * pi / 12) for n in range(24)]
    pen.polygon([(radius + ray.real, radius + ray.imag) for ray in rays], HIT, BONE, 3 * FINE // 2)
    _disc(pen, image.width, 17, (0, 0, 0, 0))
    return image.reduce(FINE)


def _disc(pen: ImageDraw.ImageDraw, size: int, inset: float, colour: tuple[int, ...]) -> None:
    pen.circle((size / 2 - 0.5, size / 2 - 0.5), size / 2 - 0.5 - inset * FINE, colour)
