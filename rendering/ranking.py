"""A table of players, best first, as a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.cloth import ROOM, TALLEST, Cloth
from rendering.palette import BONE, BRASS, EBONY, FELT
from rendering.picture import encode
from rendering.sprites import blend

MOST_ROWS = 24
_PLACE, _FIGURE = 76, 150
"""The widths of the first column, and of each that follows the name."""
_SHADE = blend(FELT, EBONY, 0.3)
_FADED = blend(FELT, BONE, 0.55)


class Line(NamedTuple):
    cells: tuple[str, ...]
    """The place, the name, and the figures."""
    is_golden: bool = False
    is_faded: bool = False


def ranking_picture(
    title: str, headings: Sequence[str], lines: Sequence[Line], *, right_to_left: bool
) -> bytes:
    """`headings` are those of the figures."""
    lines = lines[:MOST_ROWS]
    height = min(72, TALLEST // (len(lines) + 1))
    cloth = Cloth(title, height * (len(lines) + 1), right_to_left=right_to_left)
    name_ends = ROOM - _FIGURE * len(headings)
    columns = [(start, start + _FIGURE) for start in range(name_ends, ROOM, _FIGURE)]
    for heading, column in zip(headings, columns, strict=True):
        cloth.write(heading, 26, BRASS, column, height // 2, centred=True)
    for row, (cells, is_golden, is_faded) in enumerate(lines, 1):
        top, size = row * height, min(40, height * 2 // 3)
        if is_golden or row % 2:
            cloth.plate((0, top + 2, ROOM, top + height - 2), BRASS if is_golden else _SHADE)
        colour = EBONY if is_golden else _FADED if is_faded else BONE
        spans = (0, _PLACE), (_PLACE + 8, name_ends), *columns
        for number, (text, span) in enumerate(zip(cells, spans, strict=True)):
            cloth.write(text, size, colour, span, top + height // 2, centred=number != 1)
    return encode(cloth.picture)
