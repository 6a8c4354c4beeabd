"""What the bot makes of requests that its own widget would not send, and the released formats."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import commands as do
from engine.match import MayDouble
from engine.notation import read_play
from engine.position import diagram
from tests.widget.seats import PEOPLE, TABLE

NOW = f"1:{TABLE}:2"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"{NOW}:confirm:I", "refused-dice-left"),
        (f"{NOW}:confirm:", "refused-dice-left"),
        (f"{NOW}:confirm:II", "refused-not-now"),
        (f"{NOW}:confirm:Ign", "refused-not-now"),
        (f"{NOW}:confirm:In", "refused-not-now"),
        (f"{NOW}:double:", "refused-not-now"),
        (f"{NOW}:concede:", "refused-not-now"),
        (f"{NOW}:undo:", "refused-not-now"),
        (f"1:{'f' * 20}:2:confirm:Ig", "refused-no-such-table"),
        (f"2:{TABLE}:2:confirm:Ig", "widget-unreadable"),
        (f"1:{TABLE}:۲:confirm:Ig", "widget-unreadable"),
        (f"{NOW}:confirm:Ig\n", "widget-unreadable"),
        pytest.param(f"{NOW}:confirm:{'Ig' * 10_000}", "widget-unreadable", id="oversized"),
        ("", "widget-unreadable"),
    ],
)
async def test_a_forged_request_is_refused_in_words_and_changes_nothing(seats, data, message):
    before = await seats.table()
    assert json.loads(await seats.ask(data)) == seats.say(message)
    assert await seats.table() == before


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["", f"{NOW}:", f"{NOW}:look:", f"{NOW}:roll:"]), st.text(max_size=8))
async def test_noise_is_answered_and_changes_nothing(seats, start, noise):
    before = await seats.table()
    assert json.loads(await seats.ask(start + noise))
    assert await seats.table() == before


async def test_only_the_player_on_turn_plays_and_a_stranger_sees_nothing(seats):
    before = await seats.table()
    assert json.loads(await seats.ask(f"{NOW}:confirm:Ig", PEOPLE[1])) == "It is not your turn."
    for action in "confirm:Ig", "look:":
        assert json.loads(await seats.ask(f"{NOW}:{action}", "33")).startswith("This is ")
    assert await seats.table() == before


async def test_a_repeated_or_stale_request_gets_the_present_state(seats):
    first = await seats.ask(f"{NOW}:confirm:Ig")
    after = await seats.table()
    assert len(after.requests) == 1, "a whole play is one change"
    assert first == await seats.ask(f"{NOW}:confirm:Ig") == await seats.state()
    await seats.ask(f"{NOW}:double:", PEOPLE[1])
    assert await seats.table() == after


async def test_the_winning_play_can_be_repeated(seats):
    await seats.start("simple", 1)
    await seats.arrange(diagram({3: 1, 1: 1}, {19: 2}))
    for _ in range(2):
        assert json.loads(await seats.ask(f"{NOW}:confirm:Db"))["line"] == "You win!"


async def test_format_1_stays_as_widgets_that_were_sent_read_it(seats):
    await seats.act(0, do.PlayWritten(read_play("8/5 6/5")))
    await seats.arrange((await seats.match()).position, (6, 5), side=1)
    assert json.loads(await seats.state(side=1)) == {
        "format": 1,
        "table": TABLE,
        "question": 4,
        "played": 1,
        "turns": [
            ["GGGGGIIINNNNNYYgggggiiinnnnnyy", False, [3, 1], ["I", "g"]],
            ["GGGGGIIINNNNNYYffggggiinnnnnyy", True, [6, 5], []],
        ],
        "plays": {"length": 2, "switches": ".INYin Y.INYs N.INYh n.in I.INY i.in"},
        "confirm": True,
        "buttons": [["Confirm", "confirm"], ["Undo", "undo"]],
        "marks": {"dark": True, "scores": ["0/7", "0/7"], "cube": 1, "place": "middle"},
        "line": seats.say("widget-first-move"),
        "unanswered": seats.say("widget-unanswered"),
    }


async def test_a_state_does_not_give_away_the_next_roll(seats):
    await seats.arrange(phase=MayDouble())
    before = await seats.state()
    await seats.arrange(phase=MayDouble(), rolls=99)
    assert json.loads(await seats.state()) == json.loads(before) | {"question": 4}
