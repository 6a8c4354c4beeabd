"""The board as a player meets it: its script in QuickJS, against the real service."""

import json
import time

import pytest
from msgspec.structs import replace

from engine import commands as do
from engine.match import Cube, MayDouble
from engine.notation import read_play, write_play
from engine.position import BAR, OFF, START, diagram
from engine.record import Played
from engine.turn import Move
from tests.widget.boards import RETRY, Board
from tests.widget.seats import TABLE
from texts.catalogue import words

FIVE_POINT = START.moved(8, 5).moved(6, 5)
MAKE_FIVE_POINT = 8, 5, 6, 5
WAITING = ["Waiting for your opponent…"]
BLOT_ON_18 = diagram({24: 2, 6: 5}, {18: 1, 1: 2})


async def plays(seats):
    entries = (entry for game in (await seats.match()).games for entry in game.entries)
    return [write_play(entry.steps) for entry in entries if isinstance(entry, Played)]


async def test_a_turn_is_four_taps_confirm_and_one_request(seats):
    board = await seats.board()
    assert (board.position(), board.dice) == (START, [(3, True), (1, True)])
    assert (board.points("free"), board.enabled) == ({24, 13, 8, 6}, set())
    board.tap(8)
    assert (board.points("held"), board.points("lit")) == ({8}, {7, 5, 4})
    board.tap(5)
    assert (board.dice, board.enabled) == ([(3, False), (1, True)], {"Undo"})
    board.tap(6, 5)
    assert (board.position(), board.enabled) == (FIVE_POINT, {"Undo", "Confirm"})
    assert [text for *_, text in board.pieces("plate")] == ["163", "167"]
    board.press("Confirm")
    assert board.enabled == set()
    await seats.serve(board)
    board.wait()
    assert await plays(seats) == ["8/5 6/5"]
    assert (board.position(), board.labels) == (FIVE_POINT, WAITING)
    assert board.enabled == set()
    assert board.asked == [f"1:{TABLE}:2:look:", f"1:{TABLE}:2:confirm:Ig"]


async def test_two_taps_play_the_higher_die_or_else_the_one_that_can(seats):
    await seats.arrange(START, (5, 6))
    board = await seats.board()
    board.tap(13, 13)
    assert board.position() == START.moved(13, 7)
    await seats.arrange(START, (5, 2))
    board.push(await seats.state())
    board.tap(24, 24)
    assert board.position() == START.moved(24, 22)


async def test_a_checker_goes_the_whole_way_without_hitting_and_comes_back_in_one_undo(seats):
    await seats.arrange(BLOT_ON_18, (6, 5))
    board = await seats.board()
    board.tap(24, 13)
    assert board.position() == BLOT_ON_18.moved(24, 13)
    assert "heavy" not in board.haptics
    board.press("Undo")
    assert board.position() == BLOT_ON_18
    board.tap(24, 18, 18, 13)
    assert board.position().opponent[BAR] == board.haptics.count("heavy") == 1


async def test_a_tap_beside_the_lit_points_moves_nothing(seats):
    board = await seats.board()
    board.tap(8, 2, OFF, BAR, 19, 19)
    assert (board.position(), board.points("lit")) == (START, set())
    board.tap(8, 24)
    assert board.points("held") == {24}


async def test_without_confirm_the_last_step_sends_the_play(seats):
    await seats.club.tables.change(
        TABLE, lambda table: table.with_seat(0, replace(table.seats[0], confirm=False))
    )
    board = await seats.board()
    board.tap(*MAKE_FIVE_POINT)
    await seats.serve(board)
    assert await plays(seats) == ["8/5 6/5"]


async def test_the_opponents_play_is_replayed_step_by_step_and_once(seats):
    await seats.arrange(BLOT_ON_18, (6, 5))
    board = await seats.board(side=1)
    await seats.act(0, do.PlayWritten(read_play("24/18*/13")))
    board.push(await seats.state(side=1))
    hit = BLOT_ON_18.moved(24, 18)
    for position in hit, hit.moved(18, 13):
        assert (board.position("dark").flipped(), board.enabled) == (position, set())
        board.wait(400)
    board.wait()
    assert (board.points("moved"), board.haptics) == ({12}, ["medium", "heavy"])
    assert board.enabled == {"Roll", "Double"}
    board.press("Roll")
    await seats.serve(board, side=1)
    assert board.position("dark").flipped() == hit.moved(18, 13)
    assert board.haptics == ["medium", "heavy", "medium"]


async def test_a_tap_during_a_replay_counts(seats):
    await seats.start("simple", 1)
    await seats.arrange()
    board = await seats.board(side=1)
    await seats.act(0, do.PlayWritten(read_play("8/5 6/5")))
    board.push(await seats.state(side=1))
    board.tap(8)
    assert (board.position("dark"), board.points("held")) == (FIVE_POINT.flipped(), {8})


async def test_the_last_play_of_a_game_is_seen_and_its_result_told(seats):
    await seats.start("iranian", 5)
    match = await seats.match()
    while len(match.games) == 1:
        side = match.side
        waiting = await seats.state(1 - side)
        play = next(match.turn(match.phase.roll).plays())
        await seats.act(side, do.PlayWritten(read_play(write_play(play.steps))))
        match = await seats.match()
    (board := Board(waiting)).wait()
    board.push(await seats.state(1 - side))
    most_off = 0
    for _ in range(30):
        most_off = max(most_off, *(counts[OFF] for counts in board.position()))
        board.wait(400)
    assert (most_off, board.points("moved")) == (15, set())
    assert board.position(("dark", "light")[side]) == START
    assert " that game: " in board.line


@pytest.mark.parametrize(("reply", "cube", "score"), [("Take", "4", "0/7"), ("Pass", "1", "2/7")])
async def test_the_cube(seats, reply, cube, score):
    await seats.arrange(phase=MayDouble(), cube=Cube(2, 0))
    doubler, taker = await seats.board(), await seats.board(side=1)
    assert doubler.pieces("cube")[0][1][1] > 0 > taker.pieces("cube")[0][1][1]
    doubler.press("Double")
    await seats.serve(doubler)
    taker.push(await seats.state(side=1))
    assert taker.enabled == set(), "the second of two taps must not answer this"
    taker.wait()
    assert (taker.line, taker.pieces("offered")[0][2]) == ("Your opponent doubles to 4.", "4")
    taker.press(reply)
    await seats.serve(taker, side=1)
    assert taker.pieces("cube")[0][2] == cube
    assert [text for *_, text in taker.pieces("score")] == ["0/7", score]


async def test_a_declined_resignation_keeps_the_steps_entered(seats):
    board = await seats.board()
    board.tap(8, 5)
    await seats.act(1, do.Resign(1))
    board.push(await seats.state())
    board.wait()
    assert board.line == "Your opponent offers to resign for 1 point."
    assert (board.enabled, board.points("free")) == ({"Accept", "Decline"}, set())
    board.press("Decline")
    await seats.serve(board)
    board.tap(6, 5)
    assert board.position() == FIVE_POINT


async def test_the_end_of_a_match_has_no_buttons(seats):
    await seats.start("tournament", 2)
    await seats.arrange()
    await seats.act(1, do.Resign(1))
    board = await seats.board()
    board.press("Accept")
    await seats.serve(board)
    await seats.act(1, do.Concede())
    board.push(await seats.state())
    board.wait()
    assert (board.line, board.labels) == ("You win!", [])


async def test_a_loss_on_time_is_told_and_adds_no_points(seats):
    await seats.club.tables.change(TABLE, lambda t: seats.club.play.applied(t, 0, do.TimeOut()))
    loser, winner = await seats.board(), await seats.board(side=1)
    assert loser.line == "You ran out of time. Your opponent wins."
    assert winner.line == "Your opponent ran out of time. You win!"
    assert [text for *_, text in winner.pieces("score")] == ["0/7", "0/7"]


async def test_a_turn_begun_elsewhere_is_finished_or_taken_back_here(seats):
    board = await seats.board()
    board.tap(13, 10)
    await seats.act(0, do.MoveChecker(Move(24, 21)))
    board.push(await seats.state())
    assert board.position() == START.moved(24, 21)
    board.press("Undo")
    board.push(await seats.state())
    board.tap(*MAKE_FIVE_POINT)
    board.press("Confirm")
    await seats.serve(board)
    assert await plays(seats) == ["8/5 6/5"]


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("code", ["BUSY", "RATE_LIMITED", "TIMEOUT", "FAILED"])
async def test_a_request_without_an_answer_is_repeated(seats, code, applied):
    board = await seats.board()
    board.tap(*MAKE_FIVE_POINT)
    board.press("Confirm")
    if applied:
        await seats.ask(board.request)
    board.reject(code)
    assert (board.line, board.position()) == ("No answer yet. Trying again…", FIVE_POINT)
    assert board.enabled == {"Undo", "Confirm"}
    board.wait(RETRY)
    await seats.serve(board)
    board.wait()
    assert await plays(seats) == ["8/5 6/5"]
    assert (board.line, board.labels, board.request) == ("", WAITING, None)


async def test_a_play_that_is_taken_back_is_not_repeated(seats):
    board = await seats.board()
    board.tap(*MAKE_FIVE_POINT)
    board.press("Confirm")
    board.resolve(None)
    board.press("Undo")
    board.wait()
    assert board.request is None


async def test_a_first_request_that_hangs_delays_a_play_but_does_not_lose_it(seats):
    board = Board(await seats.state())
    board.tap(*MAKE_FIVE_POINT)
    board.press("Confirm")
    await seats.serve(board)
    board.wait(RETRY)
    await seats.serve(board)
    assert await plays(seats) == ["8/5 6/5"]


async def test_a_restart_keeps_the_steps_and_sends_what_was_unanswered(seats):
    board = await seats.board()
    board.tap(8, 5)
    board = board.restarted()
    assert (board.position(), board.asked) == (START.moved(8, 5), [])
    board.tap(6, 5)
    board.press("Confirm")
    board = board.restarted()
    await seats.serve(board)
    assert await plays(seats) == ["8/5 6/5"]
    board = board.restarted()
    assert (board.position(), board.labels) == (FIVE_POINT, WAITING)


async def test_a_state_that_was_overtaken_is_dropped(seats):
    board, early = await seats.board(), await seats.state()
    board.tap(*MAKE_FIVE_POINT)
    board.press("Confirm")
    answer = await seats.ask(board.request)
    await seats.act(1, do.Double())
    board.push(await seats.state())
    board.resolve(answer)
    board.push(early)
    board.wait()
    assert (board.position(), board.enabled) == (FIVE_POINT, {"Take", "Pass"})


async def test_a_match_restored_from_a_backup_is_followed_back(seats):
    backup = await seats.table()
    await seats.act(0, do.PlayWritten(read_play("8/5 6/5")))
    board = await seats.board()
    await seats.club.tables.change(TABLE, lambda _: backup)
    board.push(await seats.state())
    board = board.restarted()
    await seats.serve(board)
    assert board.position() == START


async def test_a_refusal_is_shown_in_the_players_language(seats):
    seats.say = words("fa")
    board = await seats.board()
    board.tap(*MAKE_FIVE_POINT)
    await seats.club.tables.delete(TABLE)
    board.press(seats.say("button-confirm"))
    await seats.serve(board)
    board.wait()
    assert (board.line, board.request) == (seats.say("refused-no-such-table"), None)


async def test_a_state_of_another_format_or_none_is_left_alone(seats):
    assert Board(None).asked == []
    board = await seats.board()
    board.push(json.dumps({"format": 2, "table": TABLE, "question": 9}))
    assert board.position() == START


async def test_it_counts_down_to_a_deadline(seats):
    state = json.loads(await seats.state())
    assert Board(json.dumps(state)).line == state["line"]
    assert Board(json.dumps(state | {"deadline": time.time() // 1 + 599})).line[:4] == "⏱ 9:"
    assert Board(json.dumps(state | {"deadline": 1})).line == f"⏰ 0:00 {state['line']}"
