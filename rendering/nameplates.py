"""What lets a match's picture stand by itself: who plays, how it stands, and where home is."""

from functools import cache, lru_cache

from PIL import Image, ImageOps

from rendering import geometry as at
from rendering import lettering
from rendering.geometry import HEIGHT, INLAY, RAIL, STRIP, WIDTH
from rendering.layers import Layers
from rendering.palette import ARROW_EDGE, BONE, BRASS, MARK, SIDES, Colour
from rendering.scene import Nameplate, Scene
from rendering.sprites import FINE, sheet, stamp, tablet

_NAME, _FIGURES, _BADGE = 35, 31, 29
"""Sizes of type."""
_MARGIN, _DISC = 18, 36
_NAME_STARTS, _BADGE_ENDS, _SCORE_ENDS = 64, 570, 730
"""From the edge at which the reader begins."""
_GAP = 16
_ARROW = (-20, -4), (4, -4), (4, -13), (22, 0), (4, 13), (4, 4), (-20, 4)
_HALF_HOUSE = (0, -17), (21, 1), (14, 1), (14, 15), (4, 15), (4, 4)
_HOUSE = *_HALF_HOUSE, *((-x, y) for x, y in reversed(_HALF_HOUSE))


def place_nameplates(picture: Layers, scene: Scene) -> None:
    for side, plate in enumerate(scene.nameplates):
        near = side == scene.bottom
        rail = at.inward((INLAY + RAIL) // 2, near)
        stamp(picture, _sign(side, _ARROW, picture.mirrored), (at.BAR_X, rail))
        stamp(picture, _sign(side, _HOUSE, mirrored=False), (at.TRAY_X, rail))
        strip = picture.facing(mirrored=plate.right_to_left)
        _write(strip, side, plate, HEIGHT if near else -STRIP)


def _write(strip: Layers, side: int, plate: Nameplate, top: int) -> None:
    """Each part has a place of its own, so that a change to one leaves the others' tiles alone."""
    middle = top + STRIP // 2

    def words(text: str, size: int, room: int) -> Image.Image:
        return lettering.ink(text, size, room, right_to_left=plate.right_to_left)

    def put(colour: Colour, mask: Image.Image, left: int) -> None:
        strip.paste(colour, (left, middle - mask.height // 2), mask)

    stamp(strip, _disc(side), (_MARGIN + _DISC // 2, middle))
    name_ends = _BADGE_ENDS
    if plate.badge:
        badge = _badge(plate.badge, plate.right_to_left)
        name_ends -= badge.width + _GAP
        stamp(strip, badge, (_BADGE_ENDS - badge.width // 2, middle))
    put(BONE, words(plate.name, _NAME, name_ends - _NAME_STARTS), _NAME_STARTS)
    for text, colour, starts, ends in (
        (plate.score, BRASS, _BADGE_ENDS, _SCORE_ENDS),
        (plate.pips, BONE, _SCORE_ENDS, WIDTH - _MARGIN),
    ):
        if text:
            mask = words(text, _FIGURES, ends - starts - _GAP // 2)
            put(colour, mask, ends - mask.width)


@lru_cache(maxsize=16)
def _badge(text: str, right_to_left: bool) -> Image.Image:
    mask = lettering.ink(text, _BADGE, WIDTH, right_to_left=right_to_left)
    badge = tablet(mask.width + 28, 40, 19, MARK, ARROW_EDGE)
    badge.paste(ARROW_EDGE, (14, (badge.height - mask.height) // 2), mask)
    return badge


@cache
def _disc(side: int) -> Image.Image:
    body, edge, _ = SIDES[side]
    image, pen = sheet(_DISC, _DISC)
    pen.ellipse((0, 0, image.width - 1, image.height - 1), body, edge, 2 * FINE)
    return image.reduce(FINE)


@cache
def _sign(side: int, outline: tuple[at.Spot, ...], mirrored: bool) -> Image.Image:
    """A shape on a plate in a side's colour."""
    body, edge, ink = SIDES[side]
    plate = tablet(62, 42, 9, body, edge)
    image, pen = sheet(*plate.size)
    middle = image.width / 2, image.height / 2
    pen.polygon([(middle[0] + x * FINE, middle[1] + y * FINE) for x, y in outline], ink)
    shape = image.reduce(FINE)
    plate.alpha_composite(ImageOps.mirror(shape) if mirrored else shape)
    return plate
