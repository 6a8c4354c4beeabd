"""The positions that the rules book and the glossary show."""

from engine.dice import Roll
from engine.example import Example
from engine.match import Cube
from engine.position import BAR, OFF, START, diagram

_HOME = 1, 2, 3, 4, 5, 6
_DARK_AT_START = {1: 2, 12: 5, 17: 3, 19: 5}
_LIGHT_AT_START = {24: 2, 13: 5, 8: 3, 6: 5}
_DARK_WITH_BLOT = {1: 1, 5: 1, 12: 5, 17: 3, 19: 5}
_LAST_TWO = {2: 1, 1: 1}
_LIGHT_AHEAD = diagram(
    {8: 2, 6: 4, 5: 4, 4: 3, 3: 2}, {13: 1, 17: 2, 18: 2, 19: 4, 20: 3, 21: 2, 22: 1}
)

OPENING = Example(START)
POINT = Example(START, marks=(9,))
HOME_BOARD = Example(START, marks=_HOME)
OUTER_BOARD = Example(START, marks=(7, 8, 9, 10, 11, 12))
AIM = Example(START, marks=(*_HOME, OFF))
SETUP = Example(START, marks=(24, 13, 8, 6))
BOTH_DICE = Example(START, Roll(5, 3), "24/16", marks=(19, 21))
DOUBLES = Example(START, Roll(6, 6), "24/18(2) 13/7(2)")
MAKING_A_POINT = Example(START, Roll(3, 1), "8/5 6/5", marks=(5, 6))
SIX_FIVE = Example(START, Roll(6, 5), "24/13")
SNAKE_EYES = Example(START, Roll(1, 1), "8/7(2) 6/5(2)")

ACE_POINT = Example(START, marks=(1,))
THREE_POINT = Example(START, Roll(5, 3), "8/3 6/3", marks=(3,))
FIVE_POINT = Example(START, marks=(5, 20))
BAR_POINT = Example(START, Roll(6, 1), "13/7 8/7", marks=(7,))
MIDPOINT = Example(START, marks=(13,))
BACK_CHECKERS = Example(START, marks=(24,))
STACK = Example(diagram({24: 2, 13: 3, 8: 2, 6: 8}, _DARK_AT_START), marks=(6,))

BLOT = Example(diagram(_LIGHT_AT_START, {1: 2, 12: 4, 16: 1, 17: 3, 19: 5}), marks=(16,))
HIT = Example(diagram(_LIGHT_AT_START, _DARK_WITH_BLOT), Roll(6, 2), "13/5*")
HIT_AND_RUN = Example(diagram(_LIGHT_AT_START, _DARK_WITH_BLOT), Roll(3, 2), "8/5*/3")
_ONE_HIT = diagram({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, _DARK_WITH_BLOT)
ON_THE_BAR = Example(_ONE_HIT, marks=(BAR,))
ENTERING = Example(_ONE_HIT, Roll(4, 2), "bar/21 13/11", marks=(19, 20, 21, 22, 23, 24))
ENTERING_AND_HITTING = Example(_ONE_HIT, Roll(4, 3), "bar/21 8/5*", marks=(BAR,))
ONE_DIE_ENTERS = Example(
    diagram({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, _DARK_AT_START), Roll(6, 4), marks=(BAR, 21)
)

PRIME = Example(
    diagram({13: 2, 9: 2, 8: 2, 7: 2, 6: 3, 5: 2, 4: 2}, {3: 2, 12: 3, 17: 2, 19: 4, 20: 2, 21: 2}),
    marks=(4, 5, 6, 7, 8, 9),
)
CLOSED_BOARD = Example(
    diagram(
        {8: 1, 6: 3, 5: 3, 4: 2, 3: 2, 2: 2, 1: 2}, {BAR: 1, 17: 3, 19: 4, 20: 3, 21: 2, 22: 2}
    ),
    marks=_HOME,
)
ANCHOR = Example(diagram({20: 2, 13: 5, 8: 3, 6: 5}, _DARK_AT_START), marks=(20,))
RACE = Example(_LIGHT_AHEAD)

BEARING_OFF = Example(
    diagram({5: 3, 4: 4, 2: 2, 1: 2}, {19: 3, 20: 3, 21: 3, 22: 2, 23: 1}), Roll(6, 3), "5/off 4/1"
)
WIN = Example(diagram(_LAST_TWO, {21: 1, 22: 2, 23: 2}), Roll(4, 2), "2/off 1/off", marks=(OFF,))
LAST_ROLL = Example(
    diagram({5: 1, 3: 1}, {22: 1, 23: 1}), Roll(6, 3), "5/off 3/off", marks=(5, 3, OFF)
)
_GAMMON = diagram(_LAST_TWO, {17: 2, 19: 5, 20: 4, 21: 2, 22: 2})
GAMMON = Example(_GAMMON, Roll(4, 2), "2/off 1/off")
GAMMON_IN_A_MATCH = Example(_GAMMON, Roll(4, 2), "2/off 1/off", score=(3, 2), length=5)
BACKGAMMON = Example(
    diagram(_LAST_TWO, {4: 1, 19: 5, 20: 4, 21: 3, 22: 2}), Roll(4, 2), "2/off 1/off", marks=(4,)
)

DOUBLE = Example(_LIGHT_AHEAD, cube=Cube(), doubling=True, score=(2, 3), length=7)
TAKEN = Example(_LIGHT_AHEAD, cube=Cube(2, owner=1), score=(2, 3), length=7)
DEAD_CUBE = Example(_LIGHT_AHEAD, cube=Cube(2, owner=0), score=(5, 3), length=7)
CRAWFORD = Example(START, score=(6, 3), length=7)
