"""All that matters to one decision, as the player on turn sees it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import Roll
from engine.match import Cube, DoubleOffered, Match, ResignationOffered
from engine.position import Position
from engine.rules import Rules

Owner = Literal["centre", "mover", "opponent"]

CUBELESS = Rules(gammons=True, backgammons=True)
"""What a position is played under when nothing else is known about it."""

_OTHER_SIDE: dict[Owner, Owner] = {"centre": "centre", "mover": "opponent", "opponent": "mover"}


class Situation(Struct, frozen=True, omit_defaults=True):
    position: Position
    roll: Roll | None = None
    rules: Rules = CUBELESS
    cube: int = 1
    """The cube's value, not counting a double that is still unanswered."""
    owner: Owner = "centre"
    away: tuple[int, int] | None = None
    """The points that the mover and the opponent still need; None in money play."""
    crawford: bool = False
    doubled: bool = False
    """Whether the mover has doubled, so that the opponent must take or pass."""
    jacoby: bool = False
    """In money play, whether gammons count only once the cube has been turned."""
    beavers: bool = False
    """In money play, whether a player who is doubled may redouble at once and keep the cube."""

    @property
    def may_double(self) -> bool:
        """Whether the cube is the mover's to turn before rolling, and could gain anything."""
        return (
            self.rules.cube
            and not self.crawford
            and self.owner != "opponent"
            and (self.away is None or self.cube < self.away[0])
        )

    @property
    def shows_a_cube(self) -> bool:
        """Whether it can only have come about with the cube in play."""
        return self.cube > 1 or self.doubled or self.crawford

    def under(self, rules: Rules) -> "Situation":
        """The same board, roll and score under other rules."""
        if rules.cube:
            return replace(self, rules=rules)
        return Situation(self.position, self.roll, rules, away=self.away)

    def handed_over(self, position: Position) -> "Situation":
        """The opponent's situation before rolling, once the mover has played to `position`."""
        return Situation(
            position.flipped(),
            rules=self.rules,
            cube=self.cube,
            owner=_OTHER_SIDE[self.owner],
            away=self.away and (self.away[1], self.away[0]),
            crawford=self.crawford,
            jacoby=self.jacoby,
            beavers=self.beavers,
        )


def owner_of(cube: Cube, mover: int) -> Owner:
    if cube.owner is None:
        return "centre"
    return "mover" if cube.owner == mover else "opponent"


def away_of(length: int, score: tuple[int, int], mover: int) -> tuple[int, int] | None:
    return (length - score[mover], length - score[1 - mover]) if length else None


def situation_of(match: Match) -> Situation:
    """The start of the present turn, as `match.side` sees it."""
    phase = match.phase.interrupted if isinstance(match.phase, ResignationOffered) else match.phase
    return Situation(
        match.position,
        match.moving.roll if match.moving else None,
        match.rules,
        match.cube.value,
        owner_of(match.cube, match.side),
        away_of(match.length, match.game.score, match.side),
        match.game.crawford,
        isinstance(phase, DoubleOffered),
    )
