"""The checkers: on the points, on the bar and in the trays."""

from functools import cache
from math import exp, hypot, sqrt

from PIL import Image

from engine.position import BAR, OFF
from rendering import geometry as at
from rendering.geometry import BAR_STACK, CHECKER, RAIL, SLAB, STACK
from rendering.layers import Surface
from rendering.palette import BONE, SIDES
from rendering.scene import Scene
from rendering.sprites import blend, digits, shadowed, stamp, tablet


def place_checkers(picture: Surface, scene: Scene) -> None:
    for side in 0, 1:
        near, counts = side == scene.bottom, scene.checkers(side)
        for point in range(1, BAR):
            _stack(picture, side, point, near, min(counts[point], STACK))
        _stack(picture, side, BAR, near, min(counts[BAR], BAR_STACK))
        if counts[OFF]:
            pile = _pile(side, counts[OFF])
            stamp(picture, pile, (at.TRAY_X, at.inward(RAIL + 4 + pile.height // 2, near)))


def count_checkers(picture: Surface, scene: Scene) -> None:
    """Writes the number on each stack that is taller than it looks, and in each tray."""
    for side in 0, 1:
        near = side == scene.bottom
        for point, count in enumerate(scene.checkers(side)):
            if point == OFF:
                if count:
                    stamp(picture, digits(scene.numeral(count), 46, BONE), at.tray_count_spot(near))
            elif count > (BAR_STACK if point == BAR else STACK):
                number = digits(scene.numeral(count), 44, SIDES[side].ink)
                stamp(picture, number, at.checker_spot(point, near, count))


def _stack(picture: Surface, side: int, point: int, near: bool, height: int) -> None:
    for below in range(height):
        stamp(picture, _checker(side), at.checker_spot(point, near, below))


@cache
def _checker(side: int) -> Image.Image:
    """A turned checker with its shadow."""
    size = 2 * CHECKER
    steps = [(n + 0.5) / CHECKER - 1 for n in range(size)]
    pixels = bytes(value for y in steps for x in steps for value in _surface(side, x, y))
    disc = Image.frombytes("RGBA", (size, size), pixels).reduce(2)
    return shadowed(disc, blur=2.4, drop=4)


def _surface(side: int, x: float, y: float) -> tuple[int, int, int, int]:
    """The colour at a place on a checker of radius 1, lit from the upper left."""
    body, edge, _ = SIDES[side]
    radius = hypot(x, y)
    if radius > 1:
        return *edge, 0
    slope = _slope(radius)
    towards_light = -(0.45 * x + 0.89 * y) / radius
    facing = (0.8 + 0.6 * slope * towards_light) / sqrt(1 + slope * slope)
    gleam = exp((facing - 1) * 13)
    if side:
        colour = blend(blend((0, 0, 0), body, facing * 1.25), (214, 204, 200), gleam * 0.62)
    else:
        colour = blend(blend(edge, body, max(0, min(1, facing * 1.3 - 0.08))), (255,) * 3, gleam)
    if radius > 0.965:
        colour = blend(colour, edge, 0.6 if side else 0.8)
    return *colour, 255


def _slope(radius: float) -> float:
    """How steeply the surface falls outward: a shallow dish, a groove, and a rounded rim."""
    if radius < 0.58:
        return -0.5 * radius
    if radius < 0.66:
        return (0.62 - radius) * 14
    across = (radius - 0.8) / 0.21
    return 0.75 * across / sqrt(1 - across * across)


@cache
def _pile(side: int, count: int) -> Image.Image:
    body, edge, _ = SIDES[side]
    slab = tablet(CHECKER + 4, SLAB, 4, body, edge)
    pile = Image.new("RGBA", (slab.width, count * SLAB))
    for n in range(count):
        pile.paste(slab, (0, n * SLAB))
    return pile
