"""What a picture of the board shows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.dice import Roll
from engine.example import Example
from engine.match import Cube, DoubleOffered, Match
from engine.position import Position
from engine.record import Played
from engine.situation import Situation
from engine.steps import Stage, Step


class Look(NamedTuple):
    """How a board suits its reader."""

    digits: str = "0123456789"
    home_on_left: bool = False
    shows_pips: bool = True


USUAL_LOOK = Look()


class Nameplate(NamedTuple):
    """The words on one side's edge of the board. Any of them may be empty."""

    name: str
    badge: str
    """Says that it is this side's turn, or that it has won."""
    score: str
    pips: str
    right_to_left: bool


@dataclass(frozen=True)
class Scene:
    """Side 0 has the light checkers and side 1 the dark ones."""

    position: Position
    side: int = 0
    """The side that is `position`'s mover."""
    bottom: int = 0
    """The side whose home board is at the bottom right."""
    roll: Roll | None = None
    unused: tuple[int, ...] = ()
    """The dice of `roll` that are still to be played; the others are dimmed."""
    arrows: tuple[Step, ...] = ()
    """Steps that have been made, in the numbering of `arrows_side`."""
    arrows_side: int = 0
    cube: Cube | None = None
    doubling: bool = False
    """Whether `side` is offering the cube, at twice its value."""
    score: tuple[int, int] | None = None
    length: int = 1
    marks: tuple[int, ...] = ()
    """Points to light up in an illustration, as `side` counts them; also `BAR` and `OFF`."""
    numbers_stay: bool = False
    """Whether the points are numbered as `bottom` counts them. Otherwise as `side` does."""
    look: Look = USUAL_LOOK
    nameplates: tuple[Nameplate, ...] = ()
    """By side. With them the picture stands by itself."""

    @property
    def numbered_for(self) -> int:
        return self.bottom if self.numbers_stay else self.side

    def numeral(self, value: int | str) -> str:
        return "".join(self.look.digits[int(c)] if c.isdigit() else c for c in str(value))

    def checkers(self, side: int) -> bytes:
        """One side's counts, by its own point numbers."""
        return self.position.mover if side == self.side else self.position.opponent

    @property
    def dice(self) -> tuple[tuple[int, bool], ...]:
        """Each die to show, and whether it is still to be played. Doubles show four."""
        if not self.roll:
            return ()
        if self.roll.is_double:
            return tuple((self.roll.first, n >= 4 - len(self.unused)) for n in range(4))
        return tuple((die, die in self.unused) for die in self.roll.dice)


def scene_of(match: Match, bottom: int = 0) -> Scene:
    """A match as it stands, with arrows for this turn's steps or else for the last play."""
    moving, stage = match.moving, match.stage
    plays = (entry for entry in reversed(match.game.entries) if isinstance(entry, Played))
    if moving and moving.taps:
        arrows, arrows_side = moving.steps, match.side
    else:
        arrows, arrows_side = next(((p.steps, p.side) for p in plays if p.steps), ((), 0))
    return Scene(
        position=stage.position,
        side=match.side,
        bottom=bottom,
        roll=moving.roll if moving else None,
        unused=stage.dice,
        arrows=arrows,
        arrows_side=arrows_side,
        cube=match.cube if match.rules.cube and not match.game.crawford else None,
        doubling=isinstance(match.phase, DoubleOffered),
        score=match.final_score if match.length > 1 else None,
        length=match.length,
    )


def scene_of_example(example: Example) -> Scene:
    """An illustration. Its dice stay bright after the play, because the text talks about them."""
    return Scene(
        position=example.shown,
        roll=example.roll,
        unused=example.roll.dice if example.roll else (),
        arrows=example.steps,
        cube=example.cube,
        doubling=example.doubling,
        score=example.score,
        length=example.length,
        marks=example.marks,
    )


def scene_of_action(situation: Situation, action: str | tuple[Step, ...], side: int) -> Scene:
    """The board after `side` has acted, with its home at the bottom."""
    mover, roll = side ^ situation.doubled, situation.roll
    owner = {"centre": None, "mover": mover, "opponent": 1 - mover}[situation.owner]
    cube = Cube(situation.cube, owner) if situation.rules.cube and not situation.crawford else None
    scene = Scene(situation.position, mover, side, roll, roll.dice if roll else (), cube=cube)
    if action == "take":
        return replace(scene, cube=Cube(2 * situation.cube, side))
    if isinstance(action, str):
        return replace(scene, doubling=action != "roll")
    after = Stage(situation.position, scene.unused).after(*action).position
    return replace(scene, position=after, arrows=action, arrows_side=side)
