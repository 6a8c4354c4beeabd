"""Felt in the board's frame, with a heading: the ground of a bracket and of a ranking."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from rendering import khatam, lettering, palette
from rendering.geometry import INLAY
from rendering.palette import BRASS, DULL_BRASS, EBONY, FELT, Colour
from rendering.wood import plank

CLOTH_WIDTH, MARGIN, HEADING = 1120, 60, 76
ROOM = CLOTH_WIDTH - 2 * MARGIN
TALLEST = 1280 - 2 * MARGIN - HEADING
"""A messenger would scale a taller picture down."""
_FRAME = 40

Edges = tuple[int, int, int, int]


class Cloth:
    """Places count from the corner below the heading at which the reader begins."""

    def __init__(self, title: str, height: int, *, right_to_left: bool) -> None:
        self.picture = _felt(height + HEADING + 2 * MARGIN)
        self._pen = ImageDraw.Draw(self.picture)
        self._right_to_left = right_to_left
        self.write(title, 44, BRASS, (0, ROOM), -HEADING // 2 - 8, centred=True)

    def write(
        self,
        text: str,
        size: int,
        colour: Colour,
        span: tuple[int, int],
        y: int,
        *,
        centred: bool = False,
    ) -> None:
        start, end = span
        mask = lettering.ink(text, size, end - start, right_to_left=self._right_to_left)
        start += (end - start - mask.width) // 2 if centred else 0
        left, top, *_ = self._edges((start, y - mask.height // 2, start + mask.width, y))
        self.picture.paste(colour, (left, top), mask)

    def plate(self, edges: Edges, colour: Colour) -> None:
        self._pen.rounded_rectangle(self._edges(edges), 8, colour)

    def wire(self, corners: Sequence[tuple[int, int]], colour: Colour) -> None:
        self._pen.line([self._edges((x, y, x, y))[:2] for x, y in corners], colour, 3, "curve")

    def _edges(self, edges: Edges) -> Edges:
        start, top, end, bottom = edges
        left, right = (ROOM - end, ROOM - start) if self._right_to_left else (start, end)
        return left + MARGIN, top + MARGIN + HEADING, right + MARGIN, bottom + MARGIN + HEADING


def _felt(height: int) -> Image.Image:
    picture = plank((CLOTH_WIDTH // 4, 320), palette.FRAME, seed=5).resize((CLOTH_WIDTH, height))
    well = CLOTH_WIDTH - 2 * _FRAME, height - 2 * _FRAME
    lamp = ImageOps.expand(Image.new("L", (well[0] - 24, well[1] - 24), 255), 12)
    felt = ImageOps.colorize(lamp.filter(ImageFilter.BoxBlur(18)), EBONY, FELT)
    picture.paste(ImageOps.expand(felt, 2, DULL_BRASS), (_FRAME - 2, _FRAME - 2))
    khatam.edge(picture, INLAY)
    return picture
