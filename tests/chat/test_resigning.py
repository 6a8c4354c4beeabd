"""Giving up, and losing on time."""

import pytest

from engine.match import Cube, MayDouble
from service.limits import DAY
from tests.chat.talk import arrival, ask, labels, read, showing
from tests.limits import REAL_LIMITS
from tests.players import Game
from tests.running import until_idle


@pytest.fixture
async def match(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play tournament 3")
    await arrange(game, phase=MayDouble())
    return game


async def test_the_stakes_are_told_as_they_are_now(match, arrange, stored, group, alice):
    question = await ask(alice, group, "/resign")
    assert "Gammon: 2 points\n• Backgammon: 3 points. ⚠️ That loses the match." in read(question)
    await arrange(match, cube=Cube(2, 0))
    assert "nothing was given up" in await alice.tap(question, "Gammon")
    await showing(question, "Gammon: 4 points. ⚠️")
    assert await stored(match) == match.match


async def test_a_declined_offer_is_told(match, group, alice, bob):
    await alice.tap(await ask(alice, group, "/resign"), "Single game")
    await bob.tap(await showing(match.board, "offers to resign"), "Decline")
    await showing(match.board, "Bob declined Alice's offer to resign.")


async def test_an_offer_without_an_answer_stands_as_accepted(
    match, skip_time, stored, group, alice
):
    await alice.tap(await ask(alice, group, "/resign"), "Single game")
    await showing(match.board, "offers to resign")
    skip_time(1.1 * DAY)
    await arrival(group, "Bob won the game: 1 point.")
    assert (await stored(match)).score == (0, 1)


async def test_a_loss_on_time_leaves_the_score_as_it_stood(match, skip_time, group):
    skip_time(1.1 * DAY)
    assert read(await arrival(group, "Bob wins")).startswith(
        "⚪ Alice: 0\n⚫ Bob: 0\nTournament · First to 3 · by forfeit"
    )


async def test_an_inline_game_can_be_resigned(app, telegram, alice, bob):
    theirs = telegram.direct(alice, bob)
    board = alice.choose(theirs, (await alice.ask_inline(theirs)).results[0])
    await bob.tap(board, "Join")
    await Game.find(app.club.tables, theirs)
    for choice in "play-on:", "resign:":
        await telegram.until(lambda: "Keep playing" not in labels(board))
        await bob.tap(board, "🏳️ Resign")
        await showing(board, "Resign this game")
        assert labels(board).count("🏳️ Resign") == 1
        await bob.press(board, next(b.data for b in board.buttons if b.data.startswith(choice)))
    await showing(board, "Bob resigned.")


@pytest.mark.parametrize("more_settings", [REAL_LIMITS], ids=[""])
async def test_asking_to_resign_inline_never_brings_an_old_turn_back(
    app, real_limits, telegram, skip_time, alice, bob
):
    theirs = telegram.direct(alice, bob)
    board = alice.choose(theirs, (await alice.ask_inline(theirs)).results[0])
    await bob.tap(board, "Join")
    game = await Game.find(app.club.tables, theirs)
    await game.mover.tap(await game.settled(), "🏳️ Resign")
    await game.take_turn()
    await game.settled()
    skip_time(60)
    await until_idle(app, board.inline_id)
    assert "Keep playing" not in labels(board)
    assert f"a:{game.id}:{game.match.question}:confirm" in [b.data for b in board.buttons]


async def test_with_two_games_it_asks_which(by_link, alice):
    alice.say(alice.private, "/robot 1 2m")
    await arrival(alice.private, "Robot (Beginner)")
    alice.say(alice.private, "/resign")
    question = await arrival(alice.private, "Which game")
    assert len(question.buttons) == 2
    await alice.tap(question, "Bob")
    await alice.telegram.until(lambda: by_link.id in alice.private.last.button("Resign").data)
