"""The options in which local customs differ, and the three presets."""

from typing import Literal

from msgspec import Struct

from engine.position import BAR, HOME, OFF, Position

MAX_LENGTH = 25
SINGLE, GAMMON, BACKGAMMON = 1, 2, 3


class Rules(Struct, frozen=True):
    gammons: bool = False
    backgammons: bool = False
    cube: bool = False
    starter_rolls_again: bool = False
    hit_and_run: bool = True

    def loss(self, loser: Position) -> int:
        """What the mover of `loser` pays, before the cube, if the game ends as it stands."""
        if not self.gammons or loser.mover[OFF]:
            return SINGLE
        return BACKGAMMON if self.backgammons and loser.rearmost >= BAR - HOME else GAMMON


RuleSet = Literal["simple", "iranian", "tournament"]

RULE_SETS: dict[RuleSet, Rules] = {
    "simple": Rules(),
    "iranian": Rules(gammons=True, starter_rolls_again=True, hit_and_run=False),
    "tournament": Rules(gammons=True, backgammons=True, cube=True),
}
DEFAULT_LENGTHS: dict[RuleSet, int] = {"simple": 1, "iranian": 5, "tournament": 7}


def rule_set_of(rules: Rules) -> RuleSet:
    """Rules that are none of the three, as a file may have, are nearest to the tournament's."""
    return next((name for name, known in RULE_SETS.items() if known == rules), "tournament")
