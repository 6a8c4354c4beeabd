"""Every legal play can be entered by taps, nothing else can, and each arrives as it was meant."""

import json
import os
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from engine import referee
from engine.dice import Roll
from engine.match import MayDouble, Moving, ResignationOffered
from engine.matfile import read_match
from engine.position import BAR, START, diagram
from engine.record import Game, Played, Result
from engine.turn import turn_of
from tests.widget.boards import RETRY, Board
from tests.widget.seats import PEOPLE, arranged, new_table
from texts.catalogue import LANGUAGES, words
from widget.requests import command_for
from widget.state import MAX_BYTES, state_of

SAY = words("en")
# Under the Iranian rules, a 1-1 here has the longest list of steps that a search has found.
CROWDED = diagram(
    {5: 2, **dict.fromkeys((6, 8, 10, 12, 14, 16, 17, 18, 19, 20, 21, 22, 24), 1)}, {2: 1, 4: 1}
)


def enter_every_play(table):
    """Taps each in and confirms it. The bot is never reached, so it can be taken back."""
    match = table.match
    turn = match.turn(match.phase.roll)
    board = Board(state_of(SAY, table, PEOPLE[0]))
    board.reject("FAILED")
    board.wait(1000)
    entered, count = (), 0
    for play in turn.plays():
        while entered != play.steps[: len(entered)]:
            board.press("Undo")
            entered = entered[:-1]
        for step in play.steps[len(entered) :]:
            board.tap(step.source, step.target)
        entered = play.steps
        board.press("Confirm")
        command = command_for(match, 0, *board.request.split(":")[-2:])
        board.reject("FAILED")
        after = referee.apply(match, 0, command, table.dice)
        assert board.position() == play.position
        assert turn.start.after(*after.games[0].entries[0].steps).position == play.position
        count += 1
    return count


def test_every_legal_play_of_real_turns_can_be_entered(reference):
    """EVERY_TURN=1 takes all of them, which needs twenty minutes and `--timeout=0`."""
    files = sorted((reference / "matches").glob("*.mat"))
    if not (whole := os.environ.get("EVERY_TURN")):
        files = random.Random(1).sample(files, 4)
    turns = [
        (position, entry.roll)
        for file in files
        for game in read_match(file.read_bytes()).games
        for entry, position in game.replay()
        if isinstance(entry, Played) and entry.steps
    ]
    if not whole:
        turns = random.Random(1).sample(turns, 30)
    table = new_table()
    plays = sum(enter_every_play(arranged(table, *turn)) for turn in turns)
    print(f"{plays} plays of {len(turns)} turns")
    assert plays > 10 * len(turns)


@pytest.mark.parametrize(
    ("rule_set", "mover", "opponent", "roll", "plays"),
    [
        pytest.param("simple", {6: 1}, {5: 1}, (6, 1), 1, id="the last checker hits on its way"),
        pytest.param("simple", {4: 1, 2: 1}, {3: 1}, (6, 1), 2, id="off, with a hit or without"),
        pytest.param("simple", {3: 2, 1: 1}, {19: 2}, (6, 5), 1, id="either die bears off"),
        pytest.param("simple", {24: 1}, {13: 2}, (6, 5), 1, id="only the higher die"),
        pytest.param("simple", {BAR: 2, 9: 1}, {21: 1, 13: 2}, (4, 4), 3, id="enter first"),
        pytest.param("iranian", {8: 1, 6: 1}, {5: 1}, (3, 1), 4, id="no hit and run"),
    ],
)
def test_every_legal_play_of_an_odd_turn_can_be_entered(rule_set, mover, opponent, roll, plays):
    assert enter_every_play(arranged(new_table(rule_set), diagram(mover, opponent), roll)) == plays


@pytest.mark.parametrize("rule_set", ["simple", "iranian"])
def test_exactly_the_engines_moves_are_offered_in_whatever_order_they_are_made(rule_set):
    chance = random.Random(rule_set)
    for _ in range(40):
        own = Counter(chance.choices(range(1, chance.choice([7, 9, 14, BAR + 1])), k=8))
        other = Counter(point for point in chance.choices(range(1, 13), k=8) if point not in own)
        roll = chance.choice([chance.choices(range(1, 7), k=2), [chance.randint(1, 6)] * 2])
        table = arranged(new_table(rule_set), diagram(own, other or {BAR: 1}), roll)
        turn, board = table.match.turn(Roll(*roll)), Board(state_of(SAY, table, PEOPLE[0]))
        stage = turn.start
        while moves := turn.moves(stage):
            assert board.points("free") == {move.source for move in moves}
            step = chance.choice([*turn.onward(stage)])
            board.tap(step.source)
            assert board.points("lit") == {m.target for m in moves if m.source == step.source}
            board.tap(step.target)
            # Where both dice would bear it off, the board takes the higher.
            same = (each for each in turn.onward(stage) if each[:2] == step[:2])
            stage = stage.after(max(same, key=lambda each: each.die))
        assert (board.points("free"), board.position()) == (set(), stage.position)


@pytest.mark.parametrize("seed", range(6))
async def test_steps_that_do_not_fit_the_state_are_asked_for(seats, seed):
    await seats.start("iranian", 5)
    await seats.arrange(CROWDED, (1, 1))
    assert "onlyAfter" in json.loads(await seats.state())["plays"]
    board, turn = await seats.board(), (await seats.match()).turn(Roll(1, 1))
    chance, stage = random.Random(seed), turn.start
    while onward := turn.onward(stage):
        assert board.points("free") == {step.source for step in onward}
        step, stage = chance.choice([*onward.items()])
        board.tap(step.source, step.target)
        await seats.serve(board)
    board.press("Confirm")
    await seats.serve(board)
    assert turn.start.after(*(await seats.match()).game.entries[0].steps) == stage
    assert len(board.asked) == 5, "with the first request, all that five seconds allow"


async def test_asking_for_steps_survives_the_rate_limit_undo_and_a_new_state(seats):
    await seats.start("iranian", 5)
    await seats.arrange(CROWDED, (1, 1))
    board = await seats.board()
    board.tap(24, 23)
    board.reject("RATE_LIMITED")
    assert board.points("free") == set()
    board.wait(RETRY)
    await seats.serve(board)
    board.push(await seats.state())
    await seats.serve(board)
    assert board.points("free") & {23, 24} == {23}
    board.press("Undo")
    await seats.serve(board)
    assert board.points("free") & {23, 24} == {24}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_state_fits(language):
    """Long numbers, many steps, a result, and as many plays before it as are ever replayed."""
    position, plays = START, []
    for number in range(4):
        play = next(turn_of(position, Roll(2, 2)).plays())
        position = play.position.flipped()
        plays.append(Played(number % 2, Roll(2, 2), play.steps, forced=True))
    games = Game((0, 10), entries=tuple(plays), result=Result(0, 24, "resigned")), Game((24, 10))
    table = new_table("iranian", 25)
    table = replace(table, match=replace(table.match, games=games, question=10**6))
    for phase in Moving(Roll(1, 1)), ResignationOffered(1, 2, MayDouble()):
        state = state_of(words(language), arranged(table, CROWDED, phase=phase), PEOPLE[0])
        assert len(json.loads(state)["turns"]) == 4
        assert len(state.encode()) <= MAX_BYTES - 100, "and longer words would still fit"
