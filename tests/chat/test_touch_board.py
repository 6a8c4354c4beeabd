"""The touch board as the chat offers it. The widget itself is tested in tests/widget."""

import json

import pytest

from engine.commands import PlayWritten
from engine.notation import read_play
from sandbox import Refusal
from tests.chat.talk import answer_to, arrival, ask, labels, read
from tests.past_matches import visitor_of
from tests.players import Game


@pytest.fixture
def challenge(app, alice, bob):
    async def challenge():
        card = await ask(alice, alice.private, "/challenge")
        await answer_to(bob.open_link(next(w for w in read(card).split() if "t.me" in w)))
        await alice.telegram.until(lambda: card.deleted)
        return await Game.find(app.club.tables, alice.private, bob.private)

    return challenge


@pytest.fixture
async def game(challenge, arrange):
    game = await challenge()
    await arrange(game)
    return game


@pytest.fixture
async def widget(game, telegram, alice):
    picture = game.board
    await alice.tap(picture, "Touch board")
    await telegram.until(lambda: picture.deleted)
    return game.board


def asking(game, action):
    return f"1:{game.id}:{game.match.question}:{action}:"


async def test_it_replaces_the_picture_and_has_a_way_back(telegram, game, widget, alice, bob):
    assert widget.silent
    assert json.loads(widget.widget.chat_data)["table"] == game.id
    assert game.board_of(bob).photo
    await alice.tap(widget, "Picture")
    await telegram.until(lambda: widget.deleted)
    assert game.board.photo


async def test_a_turn_edits_its_state_and_nothing_else(app, telegram, game, widget, alice):
    before = len(telegram.calls)
    await app.club.play.act(visitor_of(alice), game.id, PlayWritten(read_play("24/20")))
    await telegram.until(lambda: json.loads(widget.widget.chat_data)["played"] == 1)
    calls = [call.method for call in telegram.calls[before:] if call.chat is alice.private]
    assert calls == ["editMessageWidgetData"]


async def test_its_keyboard_explains_and_resigns(game, widget, alice):
    assert (await alice.tap(widget, "?")).alert
    await alice.tap(widget, "Resign")
    await alice.tap(await arrival(alice.private, "Resign this game"), "Resign")
    assert await arrival(alice.private, "Bob wins!") is widget
    assert "🔄 Rematch" in labels(widget)


@pytest.mark.parametrize("by", ["Picture", "/settings"])
async def test_later_games_start_with_what_was_chosen(game, widget, challenge, alice, by):
    assert (await challenge()).board.photo
    await alice.ask_widget(widget, asking(game, "look"))
    later = (await challenge()).board
    assert later.widget.html
    if by == "Picture":
        await alice.tap(later, "Picture")
        await alice.telegram.until(lambda: later.deleted)
    else:
        await alice.tap(await ask(alice, alice.private, by), "Touch board: on")
    await alice.ask_widget(widget, asking(game, "look"))
    assert (await challenge()).board.photo


@pytest.mark.parametrize("setting", [("widgets_allowed", False), ("old_server", True)])
async def test_where_the_server_refuses_the_button_goes_away(telegram, game, alice, setting):
    setattr(telegram, *setting)
    board = game.board
    await alice.tap(board, "Touch board")
    await telegram.until(lambda: "Touch board" not in str(labels(board)))
    await game.take_turn()
    assert await game.settled(alice) is board


async def test_one_persons_refused_widget_leaves_the_others_theirs(telegram, game, alice, bob):
    refusal = Refusal(400, "Bad Request: INPUT_MEDIA_WIDGET_NOT_ALLOWED")
    telegram.fail_next("sendWidget", alice.private, refusal)
    await alice.tap(game.board_of(alice), "Touch board")
    await telegram.until(lambda: "Touch board" not in str(labels(game.board_of(alice))))
    await bob.tap(game.board_of(bob), "Touch board")
    await telegram.until(lambda: game.board_of(bob).widget)


async def test_a_group_is_not_offered_it(start, group, alice, bob):
    assert "Touch board" not in str(labels((await start(group, alice, bob)).board))
