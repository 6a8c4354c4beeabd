"""Resigning a game, conceding a match, and running out of time."""

import pytest

from engine import commands as do
from engine.dice import Roll
from engine.match import Cube, Over, ResignationOffered
from engine.position import START, diagram
from engine.record import Result, Rolled
from engine.refusals import Reason
from tests.engine.boards import after, match_at, refusal, tap, typed


def tournament(position=START, **fields):
    return match_at(position, "65", "tournament", 7, **fields)


def test_without_gammons_a_resignation_needs_no_answer():
    match = after(match_at(), do.Resign(3), by=1)
    assert (match.phase, match.game.result) == (Over(0), Result(0, 1, "resigned"))


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("value", [1, 2])
def test_an_accepted_resignation_pays_its_value_times_the_cube(side, value):
    offered = after(tournament(cube=Cube(2, 0)), do.Resign(value), by=side)
    assert refusal(offered, do.Accept(), by=side) == Reason.NOT_YOUR_TURN
    game = after(offered, do.Accept()).games[0]
    assert game.result == Result(1 - side, 2 * value, "resigned", value)
    assert game.entries == (Rolled(0, Roll(6, 5)),)


def test_a_declined_resignation_leaves_the_turn_as_it_was():
    half = after(tournament(), tap(24, 18))
    offered = after(half, do.Resign())
    assert offered.stage == half.stage
    assert refusal(offered, tap(13, 8), by=0) == Reason.NOT_YOUR_TURN
    assert after(offered, do.Decline()).phase == half.phase


def test_a_declined_offer_can_be_raised_but_not_repeated_in_the_same_turn():
    declined = after(tournament(), do.Resign(), do.Decline())
    assert refusal(declined, do.Resign()) == Reason.ALREADY_DECLINED
    assert after(declined, do.Resign(2)).phase.value == 2
    assert after(declined, do.Resign(), by=1).phase.by == 1
    assert after(after(declined, typed("24/13")), do.Resign(), by=0).phase.value == 1


@pytest.mark.parametrize(
    ("match", "worst"),
    [
        pytest.param(tournament(), 3, id="contact"),
        pytest.param(match_at(rules="iranian", length=5), 2, id="no backgammons"),
        pytest.param(tournament(diagram({6: 15}, {1: 1})), 3, id="home but under fire"),
        pytest.param(tournament(diagram({6: 14}, {1: 1})), 1, id="one borne off"),
        pytest.param(tournament(diagram({13: 15}, {24: 1})), 2, id="a race"),
        pytest.param(tournament(score=(0, 6)), 1, id="a single game loses the match"),
        pytest.param(tournament(score=(0, 4), cube=Cube(2, 0)), 2, id="a gammon loses the match"),
    ],
)
def test_the_opponent_is_asked_only_while_more_could_be_won(match, worst):
    for value in 1, 2, 3:
        resigned = after(match, do.Resign(value))
        if value < worst:
            assert isinstance(resigned.phase, ResignationOffered)
        else:
            assert resigned.games[0].result.value == worst


def test_resigning_instead_of_answering_a_double_costs_the_old_stake():
    match = after(tournament(), typed("24/13"), do.Double(), do.Resign(), do.Accept())
    assert match.score == (0, 1)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("command", "ending"), [(do.Concede(), "conceded"), (do.TimeOut(), "timed-out")]
)
def test_conceding_or_running_out_of_time_loses_the_match_at_any_score(side, command, ending):
    # An offer that its receiver lets run out is accepted instead.
    offer = [] if (command, side) == (do.TimeOut(), 1) else [do.Resign()]
    for asked in [], offer, [typed("24/13")], [typed("24/13"), do.Double()]:
        match = after(after(tournament(score=(2, 2)), *asked), command, by=side)
        assert (match.phase, match.game.result.ending) == (Over(1 - side), ending)
        assert match.score[side] == 2
