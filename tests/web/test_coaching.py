"""Hints within a turn, and the tutor, as the page gets them."""

import pytest

from engine.robot import available
from tests.chat.talk import read

pytestmark = pytest.mark.skipif(not available(), reason="bgsage has no wheel for this machine")


@pytest.fixture
async def guest(new_guest, arrange):
    """Is to play an opening 3-1 against the robot."""
    guest = await new_guest()
    await guest.sit(await guest.open("robot"))
    await guest.ask("robot", level=1)
    await guest.sees(lambda view: view["moves"])
    table = await arrange(guest.table_id)
    await guest.sees(lambda view: view["question"] == table.match.question)
    return guest


@pytest.mark.parametrize(
    ("move", "first_line", "arrows"),
    [((8, 5), "From here:", 1), ((13, 10), "Undo, and play 8/5 6/5", 0)],
)
async def test_a_hint_draws_only_what_is_left_to_play(guest, move, first_line, arrows):
    await guest.move(*move)
    hint = (await guest.ask("hint"))["hint"]
    assert (read(hint["lines"][0]), len(hint["routes"])) == (first_line, arrows)


async def test_the_tutor_stops_a_blunder_once(app, guest, monkeypatch):
    monkeypatch.setattr("service.learning.tutor._PATIENCE", None)
    table = await app.club.tables.need(guest.table_id)
    await app.club.tutor.switch(table.seats[0].person, True)
    await guest.move(6, 2)
    assert "that is a blunder" in (await guest.act("confirm"))["refusal"]
    assert "refusal" not in await guest.act("confirm")
