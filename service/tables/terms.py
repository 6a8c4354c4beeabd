"""What two players agree on before a match."""

from msgspec import Struct

from engine.rules import RuleSet
from service.limits import DAY
from service.tables.time_control import CLOCKS, Clock, ClockName


class Terms(Struct, frozen=True):
    rule_set: RuleSet = "simple"
    length: int = 1
    turn_seconds: int = DAY
    clock: ClockName | None = None
    """Takes the place of `turn_seconds`."""
    rated: bool = True

    @property
    def is_live(self) -> bool:
        """Whether both players have to be there throughout."""
        return bool(self.clock) or self.turn_seconds < DAY

    @property
    def full_clock(self) -> Clock:
        if not self.clock:
            return Clock(self.turn_seconds)
        delay, each_point = CLOCKS[self.clock]
        return Clock(delay, each_point * self.length)
