"""Where the checkers stand."""

from collections.abc import Mapping
from typing import NamedTuple

CHECKERS = 15
OFF = 0
HOME = 6
BAR = 25


class Position(NamedTuple):
    """The board as the player on roll sees it.

    Each side is 26 counts indexed by that side's own point numbers, with `OFF` and `BAR` at the
    ends. The mover's point `p` is the opponent's point `25 - p`.
    """

    mover: bytes
    opponent: bytes

    def flipped(self) -> "Position":
        """The same board with the other player on roll."""
        return Position(self.opponent, self.mover)

    def opposing(self, point: int) -> int:
        """How many opposing checkers stand on one of the mover's points."""
        return self.opponent[BAR - point] if OFF < point < BAR else 0

    def moved(self, source: int, target: int) -> "Position":
        """The position after one checker moves, hitting any blot. No rule is checked."""
        mover = bytearray(self.mover)
        mover[source] -= 1
        mover[target] += 1
        if not self.opposing(target):
            return Position(bytes(mover), self.opponent)
        opponent = bytearray(self.opponent)
        opponent[BAR - target] -= 1
        opponent[BAR] += 1
        return Position(bytes(mover), bytes(opponent))

    @property
    def rearmost(self) -> int:
        """The mover's highest occupied point: `BAR` if one was hit, `OFF` if none is left."""
        return len(self.mover.rstrip(b"\0")) - 1

    @property
    def pips(self) -> tuple[int, int]:
        """How far the mover and the opponent still have to travel."""
        return _pips(self.mover), _pips(self.opponent)

    @property
    def is_over(self) -> bool:
        """Whether either side has borne off its last checker."""
        return CHECKERS in (self.mover[OFF], self.opponent[OFF])

    @property
    def is_race(self) -> bool:
        """Whether the two sides have passed each other, so that nothing can be hit any more."""
        return self.rearmost + self.flipped().rearmost < BAR


def _pips(side: bytes) -> int:
    return sum(point * count for point, count in enumerate(side))


def diagram(mover: Mapping[int, int], opponent: Mapping[int, int]) -> Position:
    """Build a position from checkers per point, *both* in the mover's numbering.

    `BAR` means each side's own bar. Checkers that are not listed have been borne off.
    """
    theirs = {point if point == BAR else BAR - point: n for point, n in opponent.items()}
    return checked(
        [mover.get(point, 0) for point in range(1, BAR + 1)],
        [theirs.get(point, 0) for point in range(1, BAR + 1)],
    )


def checked(mover: list[int], opponent: list[int]) -> Position:
    """Build a position from each side's counts on its own points 1 to 24 and the bar.

    Raises `ValueError` if no board could look like that.
    """
    for side in mover, opponent:
        if sum(side) > CHECKERS:
            raise ValueError(f"one side has {sum(side)} checkers, more than {CHECKERS}")
    position = Position(*(bytes([CHECKERS - sum(side), *side]) for side in (mover, opponent)))
    for point in range(1, BAR):
        if position.mover[point] and position.opposing(point):
            raise ValueError(f"both sides have checkers on point {point}")
    return position


START = diagram(mover={24: 2, 13: 5, 8: 3, 6: 5}, opponent={1: 2, 12: 5, 17: 3, 19: 5})
NACKGAMMON = diagram(
    mover={24: 2, 23: 2, 13: 4, 8: 3, 6: 4}, opponent={1: 2, 2: 2, 12: 4, 17: 3, 19: 4}
)
