"""A picture as a list of what is pasted where, for drawing only the parts that are needed."""

from copy import copy
from typing import Any

from PIL import Image

from rendering.geometry import WIDTH
from rendering.palette import Colour

Layer = tuple[Any, Any, int, int]
"""Pixels or a colour, their mask, and their left and top.

Pixels are Pillow's own objects, which hash by identity.
"""


class Layers:
    """Stands in for the image of a board. Whatever is pasted on it must never change afterwards.

    On a `mirrored` board a sprite lands at the mirror image of its place, but stays upright.
    """

    def __init__(self, *, top: int = 0, mirrored: bool = False) -> None:
        """`top` is where the board begins in the picture."""
        self.pasted: list[Layer] = []
        self.mirrored = mirrored
        self._top = top

    def paste(
        self, source: Image.Image | Colour, corner: tuple[int, int], mask: Image.Image
    ) -> None:
        left, top = corner
        if self.mirrored:
            left = WIDTH - left - mask.width
        pixels = source if isinstance(source, tuple) else source.im
        self.pasted.append((pixels, mask.im, left, top + self._top))

    def facing(self, *, mirrored: bool) -> "Layers":
        """The same picture, with places that are mirrored or not."""
        view = copy(self)
        view.mirrored = mirrored
        return view

    def over(self, background: Image.Image) -> Image.Image:
        picture = background.copy()
        for source, mask, left, top in self.pasted:
            width, height = mask.size
            picture.im.paste(source, (left, top, left + width, top + height), mask)
        return picture


Surface = Image.Image | Layers
