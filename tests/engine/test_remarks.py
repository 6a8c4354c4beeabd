import pytest
from msgspec.structs import replace

from engine import commands as do
from engine import referee
from engine.dice import Roll
from engine.position import BAR, START, diagram
from engine.position_id import read_position_id
from engine.remarks import Remark, remark
from tests.engine.boards import after, leading_to, match_at, tap, typed

TOURNAMENT = match_at(rules="tournament", length=7)
SITUATIONS = {
    Remark.FREE_CHOICE: match_at(),
    Remark.DOUBLES: match_at(START, "33"),
    Remark.COMPLETE: after(match_at(), tap(24, 13)),
    Remark.BAR_FIRST: match_at(diagram({BAR: 1, 13: 2}, {1: 1})),
    Remark.HIGHER_DIE: match_at(read_position_id("ABgAAAAABAAAAA")),
    Remark.BOTH_DICE: match_at(read_position_id("sM0AMAD/nwAAAQ"), "62"),
    Remark.HIT_AND_RUN: after(
        match_at(diagram({8: 1, 13: 1, 24: 1}, {5: 1}), "31", "iranian"), tap(8, 5)
    ),
    Remark.NOT_ALL_HOME: match_at(diagram({9: 2, 6: 13}, {19: 15}), "21"),
    Remark.BEARING_OFF: match_at(diagram({6: 15}, {19: 15}), "21"),
    Remark.TO_ROLL: after(replace(match_at(), rolls_by_hand=(False, True)), typed("24/13")),
    Remark.MAY_DOUBLE: after(TOURNAMENT, typed("24/13")),
    Remark.DOUBLE_OFFERED: after(TOURNAMENT, typed("24/13"), do.Double()),
    Remark.RESIGNATION_OFFERED: after(TOURNAMENT, do.Resign()),
    Remark.OVER: after(match_at(), do.Resign()),
}


@pytest.mark.parametrize("expected", [kind for kind in Remark if kind is not Remark.FORCED])
def test_each_remark_is_made_where_its_rule_applies(expected):
    assert remark(SITUATIONS[expected]) == expected


@pytest.mark.parametrize(
    ("home", "theirs", "expected"),
    [
        ({}, {1: 1}, Remark.HIGHER_DIE),
        ({6: 2, 5: 2}, {BAR: 1}, Remark.BAR_FIRST),
        ({}, {19: 15}, Remark.FORCED),
    ],
)
def test_a_player_whose_turn_played_itself_is_told_why(home, theirs, expected):
    rolls = iter([Roll(6, 5), Roll(2, 1)])
    position = diagram({12: 2, 8: 3, **home}, theirs)
    match = match_at(position, "21", games=(leading_to(position),))
    match = referee.apply(match, 0, typed("8/5"), lambda _: next(rolls))
    assert match.game.entries[-1].forced
    assert remark(match, asker=1) == expected
    assert remark(match, asker=0) == remark(match) != expected
