import weakref

import pytest

from engine.dice import Roll
from engine.notation import read_roll
from engine.position import BAR, OFF, START, diagram
from engine.position_id import position_id, read_position_id
from engine.turn import Move, Turn, legal_plays, turn_of
from tests.engine.boards import ROLLS, written

OPENINGS = (
    "11:42 21:15 22:75 31:16 32:17 33:73 41:14 42:18 43:17 44:52 51:8 52:8 53:9 54:9 55:4"
    " 61:10 62:14 63:14 64:14 65:7 66:11"
)
HARD_POSITIONS = {
    "one die must not spoil the other": ("sM0AMAD/nwAAAQ", "62", {"24/22 8/2"}),
    "entering must not spoil a die": ("gAEABgwAgAAAAA", "53", {"bar/20 6/3"}),
    "either die but not both": ("ABgAAAAABAAAAA", "65", {"24/18"}),
    "order matters in bearing off": ("AwAAEAEAAAAAAA", "42", {"5/1 2/off", "5/off"}),
    "the game ends with a die unused": ("AwAAIAAAAAAAAA", "61", {"3/off"}),
    "both points on the way are closed": ("YAMAAAAAEAAAAA", "65", set()),
    "two routes, one a hit": ("QAAAAwAACAAAAA", "65", {"24/18*/13", "24/13"}),
    "closed out": ("27YBAAAAPgAEAA", "43", set()),
    "a second checker on the bar": ("YAAAAIAPAAMAAA", "61", {"bar/24"}),
    "the highest checker is blocked": ("AACAMQQAAAAAAA", "55", set()),
    "home and off in one turn": ("AwAAYAgAAAAAAA", "61", {"7/1 3/2", "7/off"}),
    "hit while bearing off": ("AwAA4gAAgAAAAA", "21", {"bar/22", "bar/23 2/1*"}),
}


def offered(position, roll):
    turn = turn_of(position, roll)
    return turn.moves(turn.start)


def test_the_starting_position():
    assert position_id(START) == "4HPwATDgc/ABMA"
    assert START.flipped() == START
    assert START.pips == (167, 167)


def test_the_opening_rolls_have_447_plays():
    counts = {roll: len(legal_plays(START, roll)) for roll in ROLLS}
    assert " ".join(f"{high}{low}:{count}" for (high, low), count in counts.items()) == OPENINGS
    assert sum(counts.values()) == 447


@pytest.mark.parametrize(("board", "roll", "plays"), HARD_POSITIONS.values(), ids=HARD_POSITIONS)
def test_positions_that_other_programs_got_wrong(board, roll, plays):
    position = read_position_id(board)
    assert position_id(position) == board
    assert written(legal_plays(position, read_roll(roll))) == plays
    assert written(legal_plays(position, read_roll(roll[::-1]))) == plays


def test_the_lower_die_is_played_when_the_higher_cannot_be():
    position = diagram(mover={24: 1}, opponent={18: 2, 13: 2})
    assert written(legal_plays(position, Roll(6, 5))) == {"24/19"}


def test_doubles_are_played_as_far_as_they_go():
    position = diagram(mover={24: 1}, opponent={8: 2})
    assert written(legal_plays(position, Roll(4, 4))) == {"24/12"}


def test_a_wall_of_six_cannot_be_passed():
    position = diagram(mover={24: 1}, opponent=dict.fromkeys(range(18, 24), 2))
    assert not any(legal_plays(position, roll) for roll in ROLLS)


def test_a_hit_sends_the_blot_to_the_bar():
    [play] = legal_plays(diagram(mover={BAR: 2}, opponent={24: 1, 19: 2}), Roll(6, 1))
    assert play.position == diagram(mover={BAR: 1, 24: 1}, opponent={BAR: 1, 19: 2})


def test_a_die_whose_point_is_empty_must_move_a_higher_checker():
    position = diagram(mover={6: 4, 2: 2}, opponent={24: 1})
    assert written(legal_plays(position, Roll(5, 5))) == {"6/1(4)"}


def test_even_the_last_checker_takes_both_dice_if_it_can():
    # GNU Backgammon holds to this too.
    assert written(legal_plays(diagram({3: 1}, {2: 1}), Roll(6, 1))) == {"3/2*/off"}
    assert written(legal_plays(diagram({3: 1}, {2: 2}), Roll(6, 1))) == {"3/off"}


@pytest.mark.parametrize(
    ("mover", "opponent", "dropped"),
    [
        pytest.param({8: 1, 13: 1}, {5: 1}, {"8/5*/4"}, id="at home"),
        pytest.param({13: 1, 24: 1}, {10: 1}, set(), id="outside"),
        pytest.param({8: 1}, {5: 1, 7: 2}, set(), id="nothing else is legal"),
    ],
)
def test_hit_and_run_is_forbidden_at_home_if_there_is_another_play(mover, opponent, dropped):
    position, roll = diagram(mover, opponent), Roll(3, 1)
    everything = written(legal_plays(position, roll))
    assert written(legal_plays(position, roll, hit_and_run=False)) == everything - dropped
    assert dropped < everything


def test_a_hitter_may_run_if_another_checker_takes_its_place():
    plays = written(legal_plays(diagram({8: 2, 13: 1}, {5: 1}), Roll(3, 3), hit_and_run=False))
    assert "13/10 8/5*/2 8/5" in plays
    assert "13/7 8/5*/2" not in plays


def test_one_move_takes_a_checker_the_whole_way():
    assert list(offered(START, Roll(6, 5))) == [
        *(Move(24, 18), Move(24, 13)),
        *(Move(13, 8), Move(13, 7), Move(13, 2)),
        *(Move(8, 3), Move(8, 2)),
    ]


def test_two_routes_are_two_moves_only_if_they_hit_differently():
    moves = offered(read_position_id("QAAAAwAACAAAAA"), Roll(6, 5))
    assert {move.via for move in moves if move.target == 13} == {(), (18,)}


def test_a_move_that_begins_no_legal_play_is_not_offered():
    assert set(offered(read_position_id("sM0AMAD/nwAAAQ"), Roll(6, 2))) == {
        Move(24, 22),
        Move(8, 2),
    }


def test_a_checker_comes_off_with_as_few_dice_as_it_can():
    [step] = offered(diagram({5: 2}, {24: 1}), Roll(6, 1))[Move(5, OFF)]
    assert step.die == 6


def test_listing_plays_leaves_nothing_for_the_collector_whose_pauses_delay_taps():
    for roll in ROLLS:
        turn = Turn(START, roll, hit_and_run=True)
        assert turn.forced(turn.start) is None
        left = weakref.ref(turn)
        del turn
        assert left() is None
