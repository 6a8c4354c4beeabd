"""Khatam: Persian inlay of six-pointed stars, built from triangles of bone, brass and wood."""

from cmath import rect
from math import pi, sqrt

from PIL import Image, ImageDraw

from rendering.palette import BONE, BRASS, DULL_BRASS, EBONY, MADDER, TURQUOISE, Colour
from rendering.sprites import FINE, blend, sheet

_OLD_BONE = blend(BONE, DULL_BRASS, 0.3)


def band(length: int, width: int) -> Image.Image:
    """A level row of stars and lozenges between two brass wires."""
    repeat = 2 * width
    tile, pen = sheet(repeat, width)
    pen.rectangle((0, 0, *tile.size), EBONY)
    middle, radius = tile.height / 2, tile.height * 0.4
    _star(pen, complex(tile.width / 2, middle), radius, blend(BRASS, DULL_BRASS, 0.2), _OLD_BONE)
    for x in 0, tile.width:
        lozenge = (-1.05 * radius, 0.6j * radius, 1.05 * radius, -0.6j * radius)
        _polygon(pen, [complex(x, middle) + corner for corner in lozenge], TURQUOISE)
    for y in 0, tile.height - FINE:
        pen.rectangle((0, y, tile.width, y + FINE - 1), blend(BRASS, DULL_BRASS, 0.5))
    tile = tile.reduce(FINE)
    strip = Image.new("RGB", (length, width))
    for x in range(0, length, repeat):
        strip.paste(tile, (x, 0))
    return strip


def rosette(size: int) -> Image.Image:
    """A shamseh, or little sun: one star in a ring of six, set in a brass hexagon."""
    image, pen = sheet(size, size)
    centre, radius = complex(image.width, image.height) / 2, image.width / 2
    for share, colour in (1, EBONY), (0.97, BRASS), (0.91, EBONY):
        _polygon(pen, _ring(centre, radius * share), colour)
    small = radius * 0.285
    for spot in _ring(centre, 2 * small):
        _star(pen, spot, small, _OLD_BONE, MADDER)
    for spot in _ring(centre, 2 * small / sqrt(3), turn=pi / 6):
        _polygon(pen, _ring(spot, small * 0.42, turn=pi / 6), TURQUOISE)
    _star(pen, centre, small, BRASS, TURQUOISE)
    return image.reduce(FINE)


def _star(
    pen: ImageDraw.ImageDraw, centre: complex, radius: float, rays: Colour, heart: Colour
) -> None:
    tips = _ring(centre, radius)
    _polygon(pen, tips[::2], rays)
    _polygon(pen, tips[1::2], rays)
    _polygon(pen, _ring(centre, radius * 0.42, turn=pi / 6), heart)


def _ring(centre: complex, radius: float, turn: float = 0) -> list[complex]:
    return [centre + rect(radius, turn + n * pi / 3) for n in range(6)]


def _polygon(pen: ImageDraw.ImageDraw, corners: list[complex], colour: Colour) -> None:
    pen.polygon([(corner.real, corner.imag) for corner in corners], colour)


def edge(image: Image.Image, breadth: int) -> None:
    """Lay a band along each of a picture's four sides."""
    upright = band(image.height, breadth).transpose(Image.Transpose.ROTATE_90)
    for x in 0, image.width - breadth:
        image.paste(upright, (x, 0))
    for y in 0, image.height - breadth:
        image.paste(band(image.width, breadth), (0, y))
