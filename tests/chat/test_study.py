"""Analysing a position, and playing from one."""

import pytest

from engine.position import NACKGAMMON
from engine.starts import Midway
from tests.chat.talk import answer_to, arrival, ask, labels, read, showing
from tests.players import Game
from tests.running import until_stored

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
HIT_AND_RUN = "XGID=--BBaBD-D----------bbbcbb-:0:0:1:21:0:0:0:0:10"
DOUBLED = "XGID=-b----E-C---eE---c-e----B-:1:1:1:D:1:2:0:5:10"


async def test_an_analysis_says_what_it_assumed_and_goes_deeper(alice):
    analysis = await ask(alice, alice.private, f"/analyse {OPENING}")
    for line in (
        "Tournament · 3 plies deep",
        "Points to go: 7, opponent 7",
        "Cube at 1",
        "1) 8/5 6/5",
    ):
        assert line in read(analysis)
    assert read(analysis).count("wins 5") + read(analysis).count("wins 4") == 5
    await alice.tap(analysis, "Deeper")
    await showing(analysis, "4 plies deep")
    assert "🔬 Deeper" not in labels(analysis)


@pytest.mark.parametrize("typed", [f"{HIT_AND_RUN} iranian", f"ایرانی {HIT_AND_RUN}", HIT_AND_RUN])
async def test_it_follows_the_rules_that_are_typed_or_played(alice, typed):
    assert "6/4∗/3" in read(await ask(alice, alice.private, f"/analyse {HIT_AND_RUN}")).replace(
        "*", "∗"
    )
    if typed == HIT_AND_RUN:
        await ask(alice, alice.private, "/challenge iranian")
    said = read(await ask(alice, alice.private, f"/analyse {typed}")).replace("*", "∗")
    assert ("Iranian" in said, "No cube" in said, "6/4∗/3" in said) == (True, True, False)


async def test_as_a_reply_it_means_that_board(app, arrange, alice):
    alice.say(alice.private, "/robot 1 iranian")
    game = await Game.find(app.club.tables, alice.private)
    await until_stored(app.club.tables, game.id, lambda table: table.side_on_turn == 0)
    board = await arrange(game)
    alice.say(alice.private, "/analyse", reply_to=board)
    said = read(await arrival(alice.private, "The best plays for 3-1"))
    assert ("Iranian" in said, "1) 8/5 6/5" in said) == (True, True)


async def test_a_rated_games_board_is_neither_analysed_nor_played_out(game, alice, group):
    await game.take_turn()
    board = await game.settled()
    assert "rated match" in read(await ask(alice, group, "/analyse", reply_to=board))
    position = read(await ask(alice, group, "/position", reply_to=board))
    identifier = next(word for word in position.split() if len(word) == 27)
    assert "rated match" in read(await ask(alice, alice.private, f"/robot 5 {identifier}"))


async def test_a_typed_position_is_played_with_its_score_and_cube(app, alice):
    alice.say(alice.private, f"/robot 3 {DOUBLED}")
    board = await arrival(alice.private, "From a position")
    game = await Game.find(app.club.tables, alice.private)
    match = game.match
    assert (game.table.seats[1].level, game.table.terms.rated, match.waiting_for) == (3, False, 0)
    assert (match.length - match.score[0], match.cube.value, match.cube.owner) == (3, 2, 1)
    assert "Taken" in await alice.tap(await game.settled(), "Take"), board
    assert "From a position" not in read(await ask(alice, alice.private, "/challenge"))


async def test_play_from_here_takes_either_side(app, alice):
    await alice.tap(await ask(alice, alice.private, OPENING), "Play from here")
    card = await arrival(alice.private, "You make the first decision")
    await alice.tap(card, "other side")
    await alice.tap(await showing(card, "The robot makes the first"), "5")
    await arrival(alice.private, "played 3-1")
    table = (await Game.find(app.club.tables, alice.private)).table
    assert isinstance(table.terms.start, Midway)


@pytest.mark.parametrize("word", ["nackgammon", "نک‌گمون"])
async def test_nackgammon_is_a_term_like_any_other(start, group, alice, bob, word):
    game = await start(group, alice, bob, f"/play {word} 3")
    assert (game.match.position, "Nackgammon" in read(game.board)) == (NACKGAMMON, True)
    assert "Nackgammon" not in read(await ask(alice, group, "/play usual"))
    assert "Nackgammon" in read(await ask(alice, group, f"/tournament {word}"))


async def test_the_sender_of_two_matches_picks_one(alice, reference):
    data = (reference / "inputs/two-matches.mat").read_bytes()
    question = await answer_to(alice.send_file(alice.private, "two.mat", data))
    assert labels(question) == ["1) North – South", "2) East – West"]
    await alice.tap(question, "East")
    assert "North" not in read(await arrival(alice.private, "⚪ East"))


async def test_a_position_in_a_file_is_analysed(alice):
    sent = alice.send_file(alice.private, "position.txt", OPENING.encode("utf-16"))
    assert "1) 8/5 6/5" in read(await answer_to(sent))


async def test_a_review_opens_on_the_askers_own_mistake(by_link, alice, bob):
    await by_link.finish()
    for person in alice, bob:
        await person.tap(by_link.board_of(person), "Review")
        review = await arrival(person.private, "The costliest")
        disc = "⚪⚫"[person is bob]
        assert f"✓ {disc} 1" in labels(review)
