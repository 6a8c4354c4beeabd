"""The picture of a scene."""

from functools import cache, partial
from io import BytesIO
from math import hypot

from PIL import Image

from rendering.arrows import draw_arrows
from rendering.board import board, number_points, numbered_board
from rendering.checkers import count_checkers, place_checkers
from rendering.dice import place_cube, place_dice, show_rosettes
from rendering.layers import Layers, Surface
from rendering.marks import light_marks
from rendering.plates import place_plates
from rendering.scene import Scene
from rendering.tiles import RUN, Tiles
from rendering.verdicts import judged

QUALITY = 68


def _steps(finest: float, growth: float, power: float) -> list[int]:
    """A table of quantisation: how coarsely each frequency of a block is kept."""
    scale = (100 - QUALITY) / 50
    steps = (finest + growth * hypot(x, y) ** power for y in range(8) for x in range(8))
    # At 255, a table could be mistaken for a marker.
    return [min(round(step * scale), 254) for step in steps]


# JPEG's usual tables spend bytes on detail that is finer than the eye resolves on a phone.
_FINE = _steps(23, 6.6, 1.5), _steps(20, 14, 1)
_COARSE = _steps(92, 26, 1.5), _steps(40, 28, 1)


def draw(scene: Scene) -> Image.Image:
    picture = numbered_board(near=scene.side == scene.bottom)
    _furnish(picture, scene)
    return picture


def _furnish(picture: Surface, scene: Scene) -> None:
    show_rosettes(picture, scene)
    light_marks(picture, scene)
    place_checkers(picture, scene)
    draw_arrows(picture, scene)
    place_plates(picture, scene)
    count_checkers(picture, scene)
    place_dice(picture, scene)
    place_cube(picture, scene)


def jpeg(scene: Scene, *, coarse: bool = False) -> bytes:
    """The same bytes as `encode(draw(scene))`, for less. Safe to call from several threads."""
    layers = Layers()
    number_points(layers, near=scene.side == scene.bottom)
    _furnish(layers, scene)
    return _tiles(coarse).jpeg(layers)


@cache
def _tiles(coarse: bool) -> Tiles:
    return Tiles(board(), partial(encode, coarse=coarse))


def comparison(made: Scene, best: Scene) -> Image.Image:
    """The play made, with a red cross, above the best one, with a green tick."""
    return judged(draw(made), draw(best))


def encode(picture: Image.Image, *, coarse: bool = False) -> bytes:
    """A `coarse` one takes under half the bytes. It blurs the wood, and is as easy to read."""
    # Telegram slows uploads that repeat one exact size, so the size is left to vary with the
    # picture: never pad it, or aim the quality at a number of bytes.
    file = BytesIO()
    picture.save(file, "JPEG", qtables=_COARSE if coarse else _FINE, restart_marker_blocks=RUN)
    return file.getvalue()
