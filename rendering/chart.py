"""Two lines, one above the other. The caption names them by their colours."""

import math
import string
from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.lettering import ink
from rendering.palette import BONE, EBONY, Colour
from rendering.picture import encode

_FINE = 2
"""Pillow does not smooth lines, so they are drawn this many times too large."""
_WIDTH, _PANEL = 896 * _FINE, 330 * _FINE
_LEFT, _RIGHT, _MARGIN = 120 * _FINE, _WIDTH - 44 * _FINE, 44 * _FINE
_GOLD: Colour = (246, 198, 62)
_BLUE: Colour = (92, 170, 255)
_GRID: Colour = (70, 52, 40)


def chart(
    ratings: Sequence[float], prs: Sequence[float], trend: Sequence[float], digits: str
) -> bytes:
    """A JPEG with a panel for each that is not empty. `trend` is the line through PR's dots."""
    panels = (ratings, ratings, _GOLD), (prs, trend, _BLUE)
    return _chart([panel for panel in panels if panel[0]], digits)


def activity_chart(games: Sequence[float], players: Sequence[float], digits: str) -> bytes:
    """Day by day, in the same two colours."""
    return _chart([(games, games, _GOLD), (players, players, _BLUE)], digits)


def _chart(panels: Sequence[tuple[Sequence[float], Sequence[float], Colour]], digits: str) -> bytes:
    image = Image.new("RGB", (_WIDTH, _PANEL * len(panels)), EBONY)
    for place, (dots, line, colour) in enumerate(panels):
        _panel(ImageDraw.Draw(image), place * _PANEL, dots, line, colour, digits)
    return encode(image.reduce(_FINE))


def _panel(
    pen: ImageDraw.ImageDraw,
    top: int,
    dots: Sequence[float],
    line: Sequence[float],
    colour: Colour,
    digits: str,
) -> None:
    ticks = _ticks(min(dots), max(dots))

    def height(value: float) -> float:
        share = (ticks[-1] - value) / (ticks[-1] - ticks[0])
        return top + _MARGIN + share * (_PANEL - 2 * _MARGIN)

    def spots(values: Sequence[float]) -> list[tuple[float, float]]:
        apart = (_RIGHT - _LEFT) / len(values)
        return [(_LEFT + (n + 0.5) * apart, height(value)) for n, value in enumerate(values)]

    for tick in ticks:
        pen.line([(_LEFT, height(tick)), (_RIGHT, height(tick))], _GRID, 2 * _FINE)
        label = ink(str(tick).translate(str.maketrans(string.digits, digits)), 34 * _FINE, _LEFT)
        corner = _LEFT - 14 * _FINE - label.width, round(height(tick) - label.height / 2)
        pen.bitmap(corner, label, colour)
    pen.line(spots(line), colour, 6 * _FINE, "curve")
    for spot in spots(dots):
        pen.circle(spot, 6 * _FINE, colour)
    pen.circle(spots(line)[-1], 11 * _FINE, colour, BONE, 3 * _FINE)


def _ticks(low: float, high: float) -> range:
    """A few round numbers, from at most `low` to above `high`."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if 3 * step >= high - low)
    return range(math.floor(low / step) * step, (math.floor(high / step) + 2) * step, step)
