"""A scene as the page draws it. Pairs are by side."""

from dataclasses import replace

from msgspec import Struct

from engine.example import Example
from engine.match import Cube
from engine.position import OFF
from rendering import geometry as at
from rendering.routes import Route, routes
from rendering.scene import Look, Scene, scene_of_example
from service.tables.table import Table
from texts import narration
from texts.catalogue import Words


class CubeView(Struct, frozen=True):
    value: int
    owner: int | None
    offered: bool
    spot: at.Spot


class Picture(Struct, frozen=True):
    checkers: list[list[int]]
    side: int
    bottom: int
    numbered_for: int
    home_on_left: bool
    pips: list[int]
    """Empty if they are hidden."""
    dice: tuple[tuple[int, bool], ...]
    routes: list[Route]
    cube: CubeView | None
    scores: list[str]
    marks: tuple[int, ...]
    description: str
    """The same in words, for a screen reader."""


def picture_of(say: Words, scene: Scene) -> Picture:
    pips = (scene.position.flipped() if scene.side else scene.position).pips
    return Picture(
        checkers=[list(scene.checkers(side)) for side in (0, 1)],
        side=scene.side,
        bottom=scene.bottom,
        numbered_for=scene.numbered_for,
        home_on_left=scene.look.home_on_left,
        pips=list(pips) if scene.look.shows_pips else [],
        dice=scene.dice,
        routes=routes(scene),
        cube=_cube(scene),
        scores=[say.number(points) for points in scene.score or ()],
        marks=scene.marks,
        description=_description(say, scene),
    )


def as_seen_by(table: Table, side: int | None, scene: Scene) -> Scene:
    """A player's own board keeps its numbers, and is as they like it."""
    if side is None:
        return scene
    liked = table.seats[side].preferences
    look = Look(home_on_left=liked.home_on_left, shows_pips=liked.shows_pips)
    return replace(scene, numbers_stay=True, look=look)


def illustration(say: Words, example: Example | None) -> Picture | None:
    return picture_of(say, scene_of_example(example)) if example else None


def _cube(scene: Scene) -> CubeView | None:
    if scene.doubling:
        spot = at.throwing_spot(scene.side != scene.bottom)
        return CubeView(2 * (scene.cube or Cube()).value, None, True, spot)
    if not (cube := scene.cube):
        return None
    near = None if cube.owner is None else cube.owner == scene.bottom
    return CubeView(cube.value, cube.owner, False, at.cube_spot(near))


def _description(say: Words, scene: Scene) -> str:
    def stacks(side: int) -> str:
        return say("comma").join(
            say("web-stack-off", count=count)
            if point == OFF
            else say("web-stack", count=count, point=narration.point(say, point))
            for point, count in reversed(list(enumerate(scene.checkers(side))))
            if count
        )

    checkers = say("web-position", light=stacks(0), dark=stacks(1))
    return f"{checkers} {say('web-cube', value=scene.cube.value)}" if scene.cube else checkers
