"""Whether to double, and whether to take."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.robot.network import network
from engine.robot.plays import equities_by_roll, expected
from engine.situation import Situation

CubeAction = Literal["roll", "double", "take", "pass", "beaver"]

# The network's equities are single precision: a smaller gain is no reason to double.
_ROUNDING = 1e-5
_TOO_CLOSE = 0.002
# So far from a double that no deeper search finds one.
_OUT_OF_REACH = 0.35


class CubeAdvice(Struct, frozen=True):
    """The three equities are all the doubler's."""

    no_double: float
    double_take: float
    double_pass: float = 1.0
    beavers: bool = False
    """Whether the rules allow one."""

    @property
    def doubled(self) -> float:
        """The equity after a double that gets the right answer."""
        return 2 * self.double_take if self.beaver else min(self.double_take, self.double_pass)

    @property
    def beaver(self) -> bool:
        """Whether the player who is doubled is the favourite, and may double the stake again."""
        return self.beavers and self.double_take < 0

    @property
    def double(self) -> bool:
        # When a won game could as well be cashed later, nobody wants to play it out.
        return self.doubled > self.no_double + (_ROUNDING if self.take else -_ROUNDING)

    @property
    def take(self) -> bool:
        return self.double_take <= self.double_pass

    @property
    def is_optional(self) -> bool:
        """Whether a double that is taken changes too little for any search to tell."""
        return self.take and abs(self.doubled - self.no_double) < _TOO_CLOSE

    @property
    def too_good(self) -> bool:
        """Whether playing on for a gammon is worth more than the point that a double would cash."""
        return not self.double and not self.take

    def loss(self, action: CubeAction) -> float:
        """What an action gives away, for whichever side takes it."""
        best = max(self.no_double, self.doubled)
        return {
            "roll": best - self.no_double,
            "double": best - self.doubled,
            "take": self.double_take - self.doubled,
            "pass": self.double_pass - self.doubled,
            "beaver": 2 * self.double_take - self.doubled,
        }[action]


def weigh_cube(situation: Situation, plies: int) -> CubeAdvice:
    no_double = expected(equities_by_roll(situation, max(plies - 1, 1)))
    return CubeAdvice(no_double, double_take(situation, max(plies, 2)), beavers=situation.beavers)


def double_take(situation: Situation, plies: int) -> float:
    """The doubler's equity once the double is taken."""
    taken = replace(situation, cube=2 * situation.cube, owner="opponent", doubled=False)
    equity = network().before_roll(taken, plies, situation.position).equity
    return network().before_double(situation, equity)


def far_from_doubling(situation: Situation) -> bool:
    """A glance that spares most turns the search."""
    holding = network().before_roll(situation, 2, situation.position).equity
    return holding - min(double_take(situation, 2), 1.0) > _OUT_OF_REACH
