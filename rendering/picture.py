"""The picture of a scene."""

from functools import cache, partial
from io import BytesIO
from math import hypot

from PIL import Image, ImageOps

from rendering.arrows import draw_arrows
from rendering.board import board, number_points
from rendering.checkers import count_checkers, place_checkers
from rendering.dice import place_cube, place_dice, show_rosettes
from rendering.geometry import STRIP
from rendering.layers import Layers
from rendering.marks import light_marks
from rendering.nameplates import place_nameplates
from rendering.palette import STRIP_COLOUR
from rendering.plates import place_plates
from rendering.scene import Scene
from rendering.tiles import RUN, Tiles
from rendering.verdicts import judged

QUALITY = 65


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
    return _layers(scene).over(_background(scene.look.home_on_left, bool(scene.nameplates)))


def jpeg(scene: Scene, *, coarse: bool = False) -> bytes:
    """The same bytes as `encode(draw(scene))`, for less. Safe to call from several threads."""
    if not scene.nameplates:
        # An illustration is too rare to be worth a second set of tiles.
        return encode(draw(scene), coarse=coarse)
    return _tiles(scene.look.home_on_left, coarse).jpeg(_layers(scene))


def _layers(scene: Scene) -> Layers:
    picture = Layers(top=STRIP if scene.nameplates else 0, mirrored=scene.look.home_on_left)
    number_points(picture, scene)
    show_rosettes(picture, scene)
    light_marks(picture, scene)
    place_checkers(picture, scene)
    draw_arrows(picture, scene)
    if scene.nameplates:
        place_nameplates(picture, scene)
    else:
        place_plates(picture, scene)
    count_checkers(picture, scene)
    place_dice(picture, scene)
    place_cube(picture, scene)
    return picture


def _background(mirrored: bool, has_strips: bool) -> Image.Image:
    image = ImageOps.mirror(board()) if mirrored else board()
    return ImageOps.expand(image, (0, STRIP), STRIP_COLOUR) if has_strips else image


@cache
def _tiles(mirrored: bool, coarse: bool) -> Tiles:
    return Tiles(_background(mirrored, has_strips=True), partial(encode, coarse=coarse))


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
