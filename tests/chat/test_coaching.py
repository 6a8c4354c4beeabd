"""Hints, the tutor, and positions and files in whatever way they are brought."""

import re

import pytest

from engine import record
from engine.commands import PlayWritten
from engine.dice import Roll
from engine.identifiers import gnubg_id
from engine.match import DoubleOffered
from engine.matfile import MAX_BYTES
from engine.notation import read_play
from engine.position import diagram
from engine.position_id import position_id
from engine.robot import available
from engine.turn import legal_plays
from service.learning.coach import HINTS
from service.learning.live_positions import LivePositions
from service.limits import HOUR
from service.refusals import BlunderError
from service.tables.visitor import Visitor
from tests.chat.talk import answer_to, arrival, ask, handled, read, showing
from tests.players import Game, id_of
from tests.running import ROOT

pytestmark = pytest.mark.skipif(not available(), reason="bgsage has no wheel for this machine")

OPENING = "4HPwATDgc/ABMA"
LIVE = "on the board in a rated match"
MIDDLE = diagram({24: 2, 13: 5, 8: 2, 6: 4, 5: 2}, {1: 2, 12: 4, 17: 2, 18: 2, 19: 5})
MIDDLE_XGID = "XGID=-b---BD-B---dE---bbe----B-:0:0:1:21:3:1:0:9:10"
INPUTS = ROOT / "tests/matfile/inputs"


@pytest.fixture
async def robot_game(app, arrange, alice):
    """Alice is to play an opening 3-1 against the robot."""
    alice.say(alice.private, "/robot 1 tournament")
    game = await Game.find(app.club.tables, alice.private)
    await showing(game.board, "Your turn")
    await arrange(game, games=(record.Game(),))
    return game


@pytest.fixture
async def tutored(robot_game, alice, monkeypatch):
    monkeypatch.setattr("service.learning.tutor._PATIENCE", None)
    switch = await ask(alice, alice.private, "/tutor")
    await alice.tap(switch, "Switch the tutor on")
    await showing(switch, "The tutor is on")
    return robot_game


async def test_a_hint_follows_the_taps_and_is_limited(app, robot_game, alice):
    await alice.tap(robot_game.board, "8→5")
    assert read(await alice.tap(robot_game.board, "Hint")).startswith("From here:\n1) 6/5\n")
    while not await app.club.store.spend(f"hints:{alice.id}", HINTS):
        pass
    assert "Try on your own" in await alice.tap(robot_game.board, "Hint")


async def test_the_tutor_stops_a_blunder_once(tutored, stored, alice):
    board, question = tutored.board, tutored.match.question
    await alice.tap(board, "6→2")
    stopped = await alice.tap(board, "Confirm")
    assert stopped.alert
    assert "that is a blunder" in stopped
    assert re.search(r"falls from 5\d\.\d% to 4\d\.\d%", stopped)
    assert (await stored(tutored)).question == question
    assert await alice.tap(board, "Confirm") == "Played."


async def test_the_tutor_sees_typed_plays_and_lets_good_ones_pass(tutored, stored, alice):
    assert "that is a blunder" in read(await ask(alice, alice.private, "6/2"))
    assert "that is a blunder" in read(await ask(alice, alice.private, "8/4"))
    alice.say(alice.private, "8/5 6/5")
    await handled(alice, alice.private)
    assert (await stored(tutored)).question > tutored.match.question


async def test_the_tutor_sees_the_touch_board(telegram, tutored, alice):
    picture = tutored.board
    await alice.press(picture, f"touch:{tutored.id}:on")
    await telegram.until(lambda: picture.deleted)
    six_to_two = f"1:{tutored.id}:{tutored.match.question}:confirm:Gd"
    assert "that is a blunder" in await alice.ask_widget(tutored.board, six_to_two)
    assert tutored.id in await alice.ask_widget(tutored.board, six_to_two)


async def test_neither_a_repeat_nor_a_double_tap_overrules_the_tutor(app, tutored, alice):
    person, before = id_of(alice), app.club.store.clock()
    for request, arrived in ("first", None), ("first", None), ("second", before):
        visitor = Visitor(person, "Alice", request, arrived=arrived)
        with pytest.raises(BlunderError):
            await app.club.play.act(visitor, tutored.id, PlayWritten(read_play("6/2")))


async def test_the_tutor_sees_the_cube(tutored, arrange, alice):
    board = await arrange(tutored, side=1, phase=DoubleOffered())
    assert "that is a blunder" in await alice.tap(board, "Pass")
    assert "Taken" in await alice.tap(board, "Take")


async def test_the_tutor_keeps_out_of_games_between_people(app, game, alice):
    await app.club.tutor.switch(id_of(alice), True)
    await alice.tap(game.board, "6→2")
    assert await alice.tap(game.board, "Confirm") == "Played."


async def test_a_rated_position_is_not_analysed_until_the_match_is_over(
    app, game, arrange, group, alice, carol
):
    await arrange(game, MIDDLE, (6, 4))
    await LivePositions(app.club.tables).index(game.id)
    played = legal_plays(MIDDLE, Roll(6, 4))[0].position
    for spelled in (
        gnubg_id(game.match),
        MIDDLE_XGID,
        f"{position_id(MIDDLE.flipped())} 55",
        position_id(played.flipped()),
    ):
        for person in alice, carol:
            assert LIVE in read(await ask(person, person.private, f"/analyse {spelled}"))
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    assert "1) " in read(await ask(carol, carol.private, MIDDLE_XGID))


async def test_others_may_study_the_opening(app, game, skip_time, alice, carol):
    # Unlike the test above, this leaves it to the worker to index the match.
    while LIVE not in read(await ask(carol, carol.private, f"{OPENING} 13")):
        pass
    assert "1) 24/13" in read(await ask(carol, carol.private, f"{OPENING} 65"))
    skip_time(HOUR)
    assert "1) 8/5 6/5" in read(await ask(carol, carol.private, f"{OPENING} 31"))
    assert LIVE in read(await ask(alice, alice.private, f"{OPENING} 31"))


@pytest.mark.parametrize("command", ["/analyse", "/review"])
async def test_a_reply_to_an_id_analyses_it(group, alice, bob, command):
    pasted = bob.say(group, f"What now? Position ID: {OPENING} 31")
    assert "1) 8/5 6/5" in read(await ask(alice, group, command, reply_to=pasted))
    assert "1) 24/13" in read(await ask(alice, group, f"{command} 65", reply_to=pasted))


@pytest.mark.parametrize("command", ["/analyse", "/review"])
async def test_a_file_is_read_whatever_it_is_called(group, alice, bob, command):
    content = (INPUTS / "illegal-play-stood.mat").read_bytes()
    alice.say(group, command, reply_to=bob.send_file(group, "holiday.jpg", content))
    assert "an illegal play stood" in read(await arrival(group, "luck"))
    captioned = bob.send_file(group, "notes.mat", b"Buy bread", caption=command)
    assert "not a match file" in read(await answer_to(captioned))


async def test_a_group_hears_nothing_about_its_other_files(telegram, group, alice):
    group.promote_bot()
    alice.send_file(group, "matrices.mat", b"", claimed_size=MAX_BYTES + 1)
    alice.send_file(group, "notes.match", b"Buy bread")
    alice.say(group, f"/analyse {OPENING} 31")
    await arrival(group, "1) ")
    assert telegram.counts["getFile", 200] == 1
    assert len([m for m in group.messages if m.from_bot and "file" in m.text]) == 0


async def test_a_position_is_shared_as_a_picture_if_one_can_be_had(telegram, group, alice):
    analysis = await ask(alice, alice.private, f"look: {MIDDLE_XGID} thanks")
    assert analysis.button("Share the position")
    (result,) = (await alice.ask_inline(group, MIDDLE_XGID)).results
    shared = alice.choose(group, result)
    assert shared.photo
    assert "Points still needed: you 6, the opponent 8" in read(shared)
    assert alice.private.last is analysis
    assert read(await ask(alice, group, "/analyse", reply_to=shared)) == read(analysis)

    stranger = telegram.person("Dan")
    (result,) = (await stranger.ask_inline(group, MIDDLE_XGID)).results
    assert not (shared := stranger.choose(group, result)).photo
    assert MIDDLE_XGID in shared.text
