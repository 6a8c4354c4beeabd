"""The board in plain characters, for where a picture cannot go."""

from collections.abc import Iterable

from engine.match import Cube
from engine.position import BAR, OFF
from rendering.scene import Scene

LETTERS = "OX"
"""The light side's checker, and the dark side's."""
_ROWS = 5
_BORDER = "+" + "+".join("-" * width for width in (12, 2, 12, 2)) + "+"


def text_diagram(scene: Scene) -> str:
    """33 columns of ASCII, laid out like the picture, with the trays in the last column.

    Dice still to play look like `[6]` and used ones like `(6)`. The cube is `<2>`, on its owner's
    line, and `<4>?` while it is offered. Each side's line has its pip count and its score.
    """
    near, far = scene.bottom, 1 - scene.bottom
    way = -1 if scene.look.home_on_left else 1
    upper = _half(scene, range(13, 25)[::way], bar_of=near, tray_of=far)
    lower = _half(scene, range(12, 0, -1)[::way], bar_of=far, tray_of=near)
    lines = _standing(scene, far), *upper, _middle(scene), *lower[::-1], _standing(scene, near)
    return "\n".join(line.rstrip() for line in lines)


def _half(scene: Scene, points: range, bar_of: int, tray_of: int) -> list[str]:
    """The lines of one row of points, from the edge inward."""
    stacks = [_point(scene, point) for point in points]
    bar = _stack(bar_of, scene.checkers(bar_of)[BAR])[::-1]
    tray = _stack(tray_of, scene.checkers(tray_of)[OFF])
    rows = [
        _line((stack[row] for stack in stacks), "|", bar[row], tray[row]) for row in range(_ROWS)
    ]
    numbers = [
        str(point if scene.numbered_for == scene.bottom else BAR - point) for point in points
    ]
    # Two columns a point leave no room between numbers, so they take turns on two lines.
    staggered = [
        _line((number if n % 2 == turn else "" for n, number in enumerate(numbers)), " ")
        for turn in (0, 1)
    ]
    return [*staggered, _BORDER, *rows]


def _point(scene: Scene, point: int) -> list[str]:
    near, far = scene.bottom, 1 - scene.bottom
    if count := scene.checkers(near)[point]:
        return _stack(near, count)
    if count := scene.checkers(far)[BAR - point]:
        return _stack(far, count)
    return ["."] + [""] * (_ROWS - 1)


def _stack(side: int, count: int) -> list[str]:
    cells = [LETTERS[side] if row < count else "" for row in range(_ROWS)]
    if count > _ROWS:
        # Two digits fill the cell, and would run into a neighbour's count on the same row.
        cells[-2:] = (LETTERS[side], str(count)) if count < 10 else (str(count), "")
    return cells


def _line(points: Iterable[str], wall: str, bar: str = "", tray: str = "") -> str:
    cells = "".join(cell.rjust(2) for cell in points)
    return wall.join(("", cells[:12], bar.rjust(2), cells[12:], tray.rjust(2), ""))


def _middle(scene: Scene) -> str:
    dice = "".join(f"[{face}]" if unused else f"({face})" for face, unused in scene.dice)
    cube = ""
    if scene.doubling:
        cube = f"<{2 * (scene.cube or Cube()).value}>?"
    elif scene.cube and scene.cube.owner is None:
        cube = f"<{scene.cube.value}>"
    left, right = (cube, dice) if scene.side == scene.bottom else (dice, cube)
    return f"|{left:^12}|  |{right:^12}+--+"


def _standing(scene: Scene, side: int) -> str:
    parts = [LETTERS[side]]
    if scene.look.shows_pips:
        parts.append(str(scene.position.pips[side != scene.side]))
    if scene.score:
        parts.append(f" {scene.score[side]}/{scene.length}")
    if scene.cube and scene.cube.owner == side and not scene.doubling:
        parts.append(f" <{scene.cube.value}>")
    return " ".join(parts)
