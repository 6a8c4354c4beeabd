"""Whole matches between two widgets in QuickJS, and what they cost on the line."""

import pytest

from engine import commands as do
from engine.match import Moving
from engine.record import Played
from engine.robot.tips import choose
from rendering.picture import jpeg
from rendering.scene import scene_of
from widget.document import HTML


@pytest.mark.parametrize(("rule_set", "length"), [("simple", 1), ("iranian", 2), ("tournament", 3)])
async def test_a_choice_costs_one_request_and_a_small_part_of_a_picture(seats, rule_set, length):
    await seats.start(rule_set, length)
    boards = [await seats.board(side) for side in (0, 1)]
    choices, cube_choices, sent = 0, 0, 2 * len(HTML)
    picture = len(jpeg(scene_of(match := await seats.match())))
    while (side := match.waiting_for) is not None:
        board, command = boards[side], choose(match)
        if isinstance(match.phase, Moving):
            for leg in command.legs:
                board.tap(leg.source, leg.target)
            command = do.Confirm()
        board.press(seats.say(f"button-{command.__struct_config__.tag}"))
        sent += len(board.request) + len((await seats.serve(board, side)).encode())
        choices, cube_choices = choices + 1, cube_choices + (command != do.Confirm())
        match = await seats.match()
        for side, colour in enumerate(("light", "dark")):
            boards[side].push(state := await seats.state(side))
            boards[side].wait()
            sent += len(state.encode())
            assert boards[side].position(colour) == match.seen_by(side)

    turns = sum(isinstance(entry, Played) for game in match.games for entry in game.entries)
    requests = sum(len(board.asked) for board in boards)
    print(f"{turns} turns, {requests} requests, {cube_choices} on the cube; {sent // turns} bytes")
    assert {board.line for board in boards} == {"You win!", "Your opponent wins."}
    assert requests == choices + len(boards)
    # Roll is a request of its own: the dice must stay secret until the player has not doubled.
    assert requests - cube_choices <= 1.2 * turns
    assert sent <= choices * len(boards) * picture / 20
