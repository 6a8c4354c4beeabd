"""The pip counts and the match score, each on a plate in its side's colour.

They are for a picture without nameplates.
"""

from functools import cache, lru_cache

from PIL import Image

from rendering import geometry as at
from rendering.layers import Surface
from rendering.palette import SIDES
from rendering.scene import Scene
from rendering.sprites import digits, inscribed, stamp, tablet


def place_plates(picture: Surface, scene: Scene) -> None:
    for side, pips in zip((scene.side, 1 - scene.side), scene.position.pips, strict=True):
        near = side == scene.bottom
        stamp(picture, _pips(side, scene.numeral(pips)), at.pips_spot(near))
        if scene.score:
            score = scene.numeral(f"{scene.score[side]}/{scene.length}")
            stamp(picture, _score(side, score), at.score_spot(near))


@lru_cache(maxsize=64)
def _pips(side: int, pips: str) -> Image.Image:
    return inscribed(_plate(side, 68), digits(pips, 35, SIDES[side].ink))


@lru_cache(maxsize=64)
def _score(side: int, score: str) -> Image.Image:
    return inscribed(_plate(side, 88), digits(score, 38, SIDES[side].ink))


@cache
def _plate(side: int, width: int) -> Image.Image:
    body, edge, _ = SIDES[side]
    return tablet(width, 42, 9, body, edge)
