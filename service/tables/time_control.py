"""How long a player may think. A plain time for each turn is a delay with no reserve."""

from typing import Literal, NamedTuple

from service.limits import MINUTE

ClockName = Literal["fast", "slow"]


class Clock(NamedTuple):
    """One player's time."""

    delay: float
    """The seconds that each decision may take for free."""
    reserve: float = 0
    """The seconds that are left for the whole match, beyond those."""

    @property
    def allowed(self) -> float:
        return self.delay + self.reserve

    def after(self, seconds: float) -> "Clock":
        """What is left when a decision has taken this long so far."""
        beyond = max(seconds - self.delay, 0)
        return Clock(max(self.delay - max(seconds, 0), 0), max(self.reserve - beyond, 0))


CLOCKS: dict[ClockName, Clock] = {"fast": Clock(10, MINUTE), "slow": Clock(30, 3 * MINUTE)}
"""With the reserve for each point of the match."""
