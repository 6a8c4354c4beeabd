"""The dice and the doubling cube."""

from functools import cache, lru_cache

from PIL import Image, ImageFilter

from engine.match import Cube
from rendering import geometry as at
from rendering import khatam
from rendering.geometry import CUBE, DIE_SIZES, OFFERED_CUBE, ROSETTE
from rendering.layers import Surface
from rendering.palette import BONE, BRASS, EBONY, FIELD, MARK, SIDES, STRINGING
from rendering.scene import Scene
from rendering.sprites import FINE, blend, digits, inscribed, shadowed, sheet, stamp, tablet

_CORNERS, _OTHER_CORNERS = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS,
    3: (*_CORNERS, (0, 0)),
    4: (*_CORNERS, *_OTHER_CORNERS),
    5: (*_CORNERS, *_OTHER_CORNERS, (0, 0)),
    6: (*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)),
}


def show_rosettes(picture: Surface, scene: Scene) -> None:
    """Adorns each half on which nothing lies. Peeping out between dice, it would blur them."""
    near = scene.side == scene.bottom
    if not scene.roll:
        stamp(picture, _rosette(), at.throwing_spot(near))
    if not scene.doubling:
        stamp(picture, _rosette(), at.throwing_spot(not near))


def place_dice(picture: Surface, scene: Scene) -> None:
    dice = scene.dice
    spots = at.die_spots(scene.side == scene.bottom, len(dice))
    for (face, unused), spot in zip(dice, spots, strict=True):
        stamp(picture, die(scene.side, face, unused, DIE_SIZES[len(dice)]), spot)


def place_cube(picture: Surface, scene: Scene) -> None:
    if scene.doubling:
        offered = _offered_cube(scene.numeral(2 * (scene.cube or Cube()).value))
        stamp(picture, offered, at.throwing_spot(scene.side != scene.bottom))
    elif cube := scene.cube:
        near = None if cube.owner is None else cube.owner == scene.bottom
        stamp(picture, _cube(scene.numeral(cube.value), cube.owner), at.cube_spot(near))


@cache
def _rosette() -> Image.Image:
    return khatam.rosette(ROSETTE)


@cache
def die(side: int, face: int, unused: bool, size: int) -> Image.Image:
    body, edge, ink = SIDES[side]
    pips, pen = sheet(size, size)
    for x, y in _PIPS[face]:
        centre = pips.width * (0.5 + 0.255 * x), pips.height * (0.5 + 0.255 * y)
        pen.circle(centre, pips.width * (0.135 if face == 1 else 0.1), ink)
    cube = tablet(size, size, size // 5, body, edge)
    cube.alpha_composite(pips.reduce(FINE))
    if unused:
        return shadowed(cube, blur=2.5, drop=4)
    faded = Image.blend(cube, Image.new("RGBA", cube.size, FIELD.late), 0.6)
    faded.putalpha(cube.getchannel("A"))
    return faded.resize((size * 4 // 5,) * 2, Image.Resampling.LANCZOS)


@lru_cache(maxsize=16)
def _cube(value: str, owner: int | None) -> Image.Image:
    """Brass while it is nobody's, and then in its owner's colour."""
    body, edge, ink = (BRASS, STRINGING, EBONY) if owner is None else SIDES[owner]
    cube = inscribed(tablet(CUBE, CUBE, 11, body, edge), digits(value, 58, ink))
    return shadowed(cube, blur=2, drop=3)


@lru_cache(maxsize=8)
def _offered_cube(value: str) -> Image.Image:
    cube = tablet(OFFERED_CUBE, OFFERED_CUBE, 14, blend(BRASS, BONE, 0.35), STRINGING)
    cube = inscribed(cube, digits(value, 80, EBONY))
    margin = 22
    halo = Image.new("L", (OFFERED_CUBE + 2 * margin,) * 2)
    halo.paste(255, (margin - 6, margin - 6, halo.width - margin + 6, halo.height - margin + 6))
    sprite = Image.new("RGBA", halo.size, MARK)
    sprite.putalpha(halo.filter(ImageFilter.GaussianBlur(7)))
    sprite.alpha_composite(cube, (margin, margin))
    return sprite
