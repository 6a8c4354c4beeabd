"""The light that an illustration shines on the places it talks about."""

from functools import cache

from PIL import Image

from engine.position import BAR, OFF
from rendering import geometry as at
from rendering.geometry import CHECKER, POINT_WIDTH, RAIL, STACK
from rendering.layers import Surface
from rendering.palette import ARROW_EDGE, LAMPLIGHT, MARK
from rendering.scene import Scene
from rendering.sprites import FINE, digits, inscribed, sheet, stamp, tablet

_COLUMN = STACK * CHECKER + 6


def light_marks(picture: Surface, scene: Scene) -> None:
    near = scene.side == scene.bottom
    for point in scene.marks:
        if point == OFF:
            stamp(picture, _light(*at.tray(near).size), at.tray(near).centre)
        elif point == BAR:
            stamp(picture, _light(*at.BAR_BOX.size), at.BAR_BOX.centre)
        else:
            x, lower = at.column(point, near)
            stamp(picture, _light(POINT_WIDTH, _COLUMN), (x, at.inward(RAIL + _COLUMN // 2, lower)))
            stamp(picture, _lit_number(scene.numeral(point)), at.number_spot(point, near))


@cache
def _light(width: int, height: int) -> Image.Image:
    image, pen = sheet(width, height)
    whole = 0, 0, image.width - 1, image.height - 1
    pen.rounded_rectangle(whole, 10 * FINE, (*LAMPLIGHT, 76), MARK, 4 * FINE)
    return image.reduce(FINE)


@cache
def _lit_number(point: str) -> Image.Image:
    tab = tablet(POINT_WIDTH, 48, 10, MARK, ARROW_EDGE)
    return inscribed(tab, digits(point, at.NUMBER, ARROW_EDGE))
