"""How hard each of the five levels thinks."""

from typing import NamedTuple


class Sieve(NamedTuple):
    """Which plays earn a deeper look: the best `width`, as far as they are within `margin`."""

    plies: int
    width: int
    margin: float


class Level(NamedTuple):
    sieves: tuple[Sieve, ...] = ()
    noise: float = 0.0
    """The standard deviation of the error that is added to every equity."""

    @property
    def plies(self) -> int:
        return self.sieves[-1].plies if self.sieves else 1


LEVELS = {
    1: Level(noise=0.3),
    2: Level(noise=0.14),
    3: Level(noise=0.07),
    4: Level(noise=0.03),
    5: Level((Sieve(2, 12, 0.16), Sieve(3, 3, 0.02))),
}
STRONGEST = max(LEVELS)
DEEPER = Level((Sieve(2, 12, 0.2), Sieve(3, 6, 0.08), Sieve(4, 3, 0.04)))
"""For an analysis on request. It is too slow to play at."""
