"""Where a match begins: at one of the two opening positions, or in the middle of a game."""

from typing import Literal

from msgspec import Struct

from engine.position import NACKGAMMON, START, Position
from engine.situation import Situation

Layout = Literal["standard", "nackgammon"]
"""How the checkers stand at the start of every game."""
LAYOUTS: dict[Layout, Position] = {"standard": START, "nackgammon": NACKGAMMON}

FirstRoll = Literal["opening", "drawn", "given"]
"""How a match's first roll came about: with the choice of who starts, alone, or with a position."""


class Midway(Struct, frozen=True):
    """The first game goes on from here. Any later one begins as usual."""

    situation: Situation
    side: int = 0
    """The one that is on turn."""

    @property
    def first_roll(self) -> FirstRoll:
        if self.situation.roll:
            return "given"
        is_untouched = self.situation.position in LAYOUTS.values() and self.situation.cube == 1
        return "opening" if is_untouched else "drawn"


Start = Layout | Midway
