"""What two players agree on before a match."""

from msgspec import Struct
from msgspec.structs import replace

from engine.rules import DEFAULT_LENGTHS, RuleSet, rule_set_of
from engine.situation import Situation
from engine.starts import FirstRoll, Midway, Start
from service.limits import DAY
from service.tables.time_control import CLOCKS, Clock, ClockName


class Terms(Struct, frozen=True):
    rule_set: RuleSet = "simple"
    length: int = 1
    turn_seconds: int = DAY
    clock: ClockName | None = None
    """Takes the place of `turn_seconds`."""
    rated: bool = True
    start: Start = "standard"

    def from_position(self, situation: Situation) -> "Terms":
        """Unrated, by the situation's rules and score. Its decision falls to the first seat."""
        rule_set = rule_set_of(situation.rules)
        usual = self.length if rule_set == self.rule_set else DEFAULT_LENGTHS[rule_set]
        length = max(situation.away) if situation.away else usual
        start = Midway(situation, int(situation.doubled))
        return replace(self, rule_set=rule_set, length=length, rated=False, start=start)

    @property
    def first_roll(self) -> FirstRoll:
        return self.start.first_roll if isinstance(self.start, Midway) else "opening"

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
