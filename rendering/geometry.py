"""Where everything lies on the picture, in pixels.

`near` is true for the side whose home is at the bottom right, and a point is always counted as
that side, near or far, counts it.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.position import BAR, OFF

Spot = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> Spot:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


# Multiples of 16, which is the size of a JPEG block.
WIDTH, HEIGHT = 1008, 864
MIDDLE = HEIGHT // 2

STRIP = 48
"""The height of a nameplate. A match's picture has one above the board, and one below it."""
INLAY = 16
"""The width of the band of khatam around the edge."""
RAIL = 68
"""From the top or bottom edge to the field. The point numbers stand in it."""
POINT_WIDTH, POINT_LENGTH = 66, 300
NUMBER = 45
"""The font size of the point numbers."""
CHECKER = 62
STACK = 5
"""The most checkers drawn on a point. A taller stack carries its count."""
BAR_STACK = 2
DIE_SIZES = {2: 100, 4: 86}
"""By the number of dice shown."""
DIE_GAP = 11
ROSETTE = 104
CUBE, OFFERED_CUBE = 76, 98
SLAB = 11
"""The thickness of a checker, which stands on its edge in the tray."""

LEFT_FIELD = Box(22, RAIL, 22 + 6 * POINT_WIDTH, HEIGHT - RAIL)
BAR_BOX = Box(LEFT_FIELD.right, RAIL, LEFT_FIELD.right + 72, HEIGHT - RAIL)
RIGHT_FIELD = Box(BAR_BOX.right, RAIL, BAR_BOX.right + 6 * POINT_WIDTH, HEIGHT - RAIL)
BAR_X = BAR_BOX.centre[0]
_TRAY_LEFT, _TRAY_RIGHT, _TRAY_LENGTH = RIGHT_FIELD.right + 14, WIDTH - 26, 222
TRAY_X = (_TRAY_LEFT + _TRAY_RIGHT) // 2


def inward(distance: int, near: bool) -> int:
    """The y that lies this far from one side's edge of the picture."""
    return HEIGHT - distance if near else distance


def column(point: int, near: bool) -> tuple[int, bool]:
    """The x of one of the 24 points, and whether it is in the lower row."""
    from_right = point - 1 if point <= 12 else 24 - point
    field = RIGHT_FIELD if from_right < 6 else LEFT_FIELD
    return field.right - from_right % 6 * POINT_WIDTH - POINT_WIDTH // 2, (point <= 12) == near


@lru_cache(maxsize=1024)
def checker_spot(point: int, near: bool, below: int) -> Spot:
    """The centre of a checker that has `below` others before it on a point, the bar or a tray."""
    if point == OFF:
        return TRAY_X, inward(RAIL + 4 + below * SLAB + SLAB // 2, near)
    if point == BAR:
        # It waits in the half where it will enter.
        return BAR_X, inward(MIDDLE - 72 - min(below, BAR_STACK - 1) * CHECKER, not near)
    x, lower = column(point, near)
    return x, inward(RAIL + CHECKER // 2 + min(below, STACK - 1) * CHECKER, lower)


def number_spot(point: int, near: bool) -> Spot:
    x, lower = column(point, near)
    return x, inward((INLAY + RAIL) // 2, lower)


def tray(near: bool) -> Box:
    top, bottom = sorted((inward(RAIL, near), inward(RAIL + _TRAY_LENGTH, near)))
    return Box(_TRAY_LEFT, top, _TRAY_RIGHT, bottom)


def tray_count_spot(near: bool) -> Spot:
    return TRAY_X, inward(RAIL + _TRAY_LENGTH - 26, near)


def pips_spot(near: bool) -> Spot:
    return BAR_X, inward(RAIL + 28, near)


def hinge_spot(near: bool) -> Spot:
    return BAR_X, inward(RAIL + 126, near)


def score_spot(near: bool) -> Spot:
    return TRAY_X, inward((INLAY + RAIL) // 2, near)


def throwing_spot(near: bool) -> Spot:
    """The middle of the half on a player's right hand, where their dice fall."""
    return (RIGHT_FIELD if near else LEFT_FIELD).centre


def die_spots(near: bool, dice: int) -> list[Spot]:
    x, y = throwing_spot(near)
    return [(x + (2 * n + 1 - dice) * (DIE_SIZES[dice] + DIE_GAP) // 2, y) for n in range(dice)]


def cube_spot(near: bool | None) -> Spot:
    """Beside its owner's tray, or half way between the two if nobody owns it."""
    return TRAY_X, MIDDLE if near is None else inward(MIDDLE - 94, near)
