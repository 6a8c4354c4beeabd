from engine import commands as do
from engine.notation import legs_of
from engine.position import BAR, diagram
from engine.recap import recap
from engine.record import Passed, Result, Took
from tests.engine.boards import after, match_at, typed

TOURNAMENT = match_at(rules="tournament", length=7)


def test_nothing_is_told_before_the_first_play():
    assert recap(match_at()) == []


def test_only_the_last_chosen_play_is_told():
    match = after(match_at(), typed("24/13"), typed("24/21"))
    assert recap(match) == [match.game.entries[1]]


def test_a_turn_that_played_itself_is_told_after_the_play_before_it():
    position = diagram(dict.fromkeys(range(1, 7), 2) | {24: 2}, {BAR: 1})
    told = recap(after(match_at(position), typed("24/13")))
    assert [(play.side, play.forced) for play in told] == [(0, False), (1, True)]


def test_a_take_is_told():
    match = after(TOURNAMENT, typed("24/13"), do.Double(), do.Take())
    assert recap(match) == [match.game.entries[0], Took(0)]


def test_a_result_is_told_until_both_have_played_in_the_next_game():
    match = after(TOURNAMENT, typed("24/13"), do.Double(), do.Pass())
    assert recap(match)[1:] == [Passed(0), Result(1, 1, "passed")]
    match = after(match, typed("24/21"))
    assert recap(match) == [Result(1, 1, "passed"), *match.game.entries]
    match = after(match, do.RollDice())
    play = next(match.turn(match.phase.roll).plays())
    match = after(match, do.PlayWritten(legs_of(play.steps)))
    assert recap(match) == [match.game.entries[-1]]


def test_a_long_run_of_forced_turns_is_cut_to_its_end():
    match = after(match_at(diagram({24: 1}, {14: 1})), typed("24/13"))
    assert recap(match) == [*match.game.entries[-3:], match.game.result]
