"""Clocks with a delay and a reserve."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.tables.time_control import Clock
from tests.chat.talk import arrival, read, showing


@pytest.fixture
async def game(app, start, arrange, group, alice, bob):
    """With the fast clock and three minutes each. Alice's time is running."""
    game = await start(group, alice, bob, "/play 3 fast")
    await arrange(game)
    question = game.match.question
    while getattr(await app.club.receipts.get(game.id), "question", 0) != question:
        await alice.tap(game.board, "?")
    return game


@given(st.floats(-5, 500))
def test_the_delay_is_used_before_the_reserve(seconds):
    left = Clock(10, 60).after(seconds)
    assert left.allowed == pytest.approx(max(70 - max(seconds, 0), 0))
    assert left.reserve == 60 or left.delay == 0


async def test_only_what_passes_the_delay_comes_off_the_reserve(app, game, skip_time):
    assert "⚪ 3:00  ⚫ 3:00" in read(game.board)
    skip_time(70)
    await game.take_turn()
    await game.settled()
    alices, bobs = (await app.club.tables.need(game.id)).reserves
    assert 0 < alices <= 120
    assert bobs == 180
    assert "⚪ 3:00" not in read(game.board)


async def test_a_player_is_warned_and_then_loses_on_time(game, group, stored, skip_time):
    skip_time(165)
    warning = await arrival(group, "Alice, your time is running out!")
    assert not warning.silent
    skip_time(30)
    await showing(game.board, "Bob wins")
    assert (await stored(game)).final_score == (0, 0)
