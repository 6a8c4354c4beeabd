"""The chat picture's measures, for the page to draw by. Pairs are far first, then near."""

from collections.abc import Callable
from typing import TypeVar

from engine.position import BAR, CHECKERS, OFF
from rendering import geometry as at

T = TypeVar("T")


def layout() -> dict[str, object]:
    return {
        "size": (at.WIDTH, at.HEIGHT),
        "places": _pair(lambda near: [_place(point, near) for point in range(BAR + 1)]),
        "pips": _pair(at.pips_spot),
        "scores": _pair(at.score_spot),
        "throws": _pair(at.throwing_spot),
        "dice": {
            count: {"size": size, "spots": [at.die_spots(near, count) for near in (False, True)]}
            for count, size in at.DIE_SIZES.items()
        },
        "centre": at.cube_spot(None),
    }


def _pair(measure: Callable[[bool], T]) -> tuple[T, T]:
    return measure(False), measure(True)


def _place(point: int, near: bool) -> dict[str, object]:
    height = {OFF: CHECKERS, BAR: at.BAR_STACK}.get(point, at.STACK)
    spots = [at.checker_spot(point, near, below) for below in range(height)]
    if point == OFF:
        return {"spots": spots, "area": at.tray(near), "label": at.tray_count_spot(near)}
    x, reach = spots[0][0], at.POINT_WIDTH // 2
    top, bottom = sorted((spots[0][1], spots[-1][1]))
    return {
        "spots": spots,
        "area": at.Box(x - reach, top - reach, x + reach, bottom + reach),
        "label": None if point == BAR else at.number_spot(point, near),
    }
