"""A picture as a list of what is pasted where, for drawing only the parts that are needed."""

from typing import Any

from PIL import Image

Layer = tuple[Any, int, int, bool]
"""Pillow's own pixels, which hash by identity; their left and top; whether they are blended."""


class Layers:
    """Stands in for an image. Whatever is pasted on it must never change afterwards."""

    def __init__(self) -> None:
        self.pasted: list[Layer] = []

    def paste(
        self, image: Image.Image, corner: tuple[int, ...], mask: Image.Image | None = None
    ) -> None:
        """A mask can only be the image itself."""
        self.pasted.append((image.im, corner[0], corner[1], mask is image))


Surface = Image.Image | Layers
