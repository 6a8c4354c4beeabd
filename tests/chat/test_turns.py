import asyncio
from io import BytesIO

import pytest
from PIL import Image

from engine.identifiers import read_identifier
from engine.position import BAR, START, diagram
from engine.position_id import read_position_id
from tests.chat.talk import arrival, ask, labels, read, showing
from tests.limits import REAL_LIMITS
from tests.players import Game
from tests.running import on_both

pytestmark = pytest.mark.usefixtures("real_limits")


@pytest.fixture
def more_settings():
    return REAL_LIMITS


@pytest.mark.parametrize(("messenger", "store_kind"), [("telegram", "redis"), ("bale", "sqlite")])
async def test_a_whole_game_in_a_group(app, telegram, group, alice, bob, stored):
    card = await ask(alice, group, "/play")
    assert {"✅ Join", "✖️ Cancel"} <= set(labels(card))
    assert await bob.tap(card, "Join") == "The game is on. Good luck!"
    game = await Game.find(app.club.tables, group)
    assert Image.open(BytesIO(game.board.photo)).format == "JPEG"

    board = await game.finish()

    assert await stored(game) == game.match
    assert game.match.game.result.ending == "bore-off"
    assert f"{game.person(game.match.game.result.winner).name} wins!" in read(board)
    await telegram.until(lambda: [m for m in group.messages if m.from_bot] == [board])
    assert await bob.tap(board, "Rematch") == "Rematch offered."
    offer = await arrival(group, "Bob challenges Alice")
    assert await alice.tap(offer, "Join") == "The game is on. Good luck!"


@on_both
async def test_the_caption_tells_colours_turn_roll_and_last_play(game, alice):
    assert read(game.board) == "⚪ Alice   ⚫ Bob\n⏳ Deadline: in 24 hours\n⚪ Alice to play 3-1"
    assert await alice.tap(game.board, "8→5") == "8→5"
    assert read(await alice.tap(game.board, "6→5")) == "8/5 6/5 · now Confirm"
    assert await alice.tap(game.board, "Confirm") == "Played."
    await showing(game.board, "Alice played 3-1: from 17 to 20, from 19 to 20\n⚫ Bob to play")


async def test_a_button_for_each_place_and_a_row_for_each_checker_if_there_is_room(game, arrange):
    assert [[button.text for button in row] for row in game.board.rows] == [
        ["24→23", "24→21", "24→20", "13→10", "13→9"],
        ["8→7", "8→5", "8→4", "6→5", "6→3", "6→2"],
        ["↩️ Undo", "?", "✅ Confirm"],
    ]
    assert game.board.button("Confirm").style == "success"
    board = await arrange(game, diagram(mover={13: 2, 6: 5}, opponent={1: 2}))
    assert [row[0].text for row in board.rows] == ["13→12", "6→5", "↩️ Undo"]


@pytest.mark.parametrize(
    ("position", "roll", "moves"),
    [
        ("AwAA4gAAgAAAAA", (2, 1), ["bar→23", "bar→22"]),
        ("AwAAEAEAAAAAAA", (4, 2), ["5→3", "5→1", "5→off", "2→off"]),
        ("QAAAAwAACAAAAA", (6, 5), ["24→19", "24→18 💥", "24→13 (💥18)", "24→13"]),
    ],
)
async def test_the_bar_bearing_off_and_hits_on_the_buttons(game, arrange, position, roll, moves):
    board = await arrange(game, read_position_id(position), roll)
    assert sorted(label for label in labels(board) if "→" in label) == sorted(moves)


@on_both
async def test_undo_gives_back_a_hit_checker_even_after_the_last_die(game, arrange, stored, alice):
    position = diagram(mover={13: 2, 6: 5}, opponent={10: 1, 19: 5})
    board = await arrange(game, position)
    await alice.tap(board, "13→10")
    await alice.tap(board, "6→5")
    assert (await stored(game)).stage.position.opponent[BAR] == 1
    assert [await alice.tap(board, "Undo") for _ in range(3)] == [
        *["Taken back."] * 2,
        "There is nothing to undo.",
    ]
    assert await stored(game) == game.match


async def test_a_turn_without_a_move_passes_by_itself(game, arrange, alice):
    closed = {**dict.fromkeys(range(1, 7), 2), 13: 2}
    board = await arrange(game, diagram(mover=closed, opponent={BAR: 1, 19: 5}))
    await alice.tap(board, "13→9")
    await alice.tap(board, "Confirm")
    await showing(board, "and could not move.")


async def test_confirm_can_be_switched_off(game, group, alice, bob):
    settings = await ask(alice, alice.private, "/settings")
    switch = settings.button("Confirm: on").data
    assert await bob.press(game.board, switch) == "That button is for someone else."
    await alice.tap(settings, "Confirm: on")
    await showing(settings, "Your last move ends the turn at once")
    await group.telegram.until(lambda: "✅ Confirm" not in labels(game.board))
    await alice.tap(game.board, "24→20")
    await showing(game.board, "Bob to play")


@on_both
async def test_only_the_player_on_turn_can_move(game, stored, bob, carol):
    toast = await carol.tap(game.board, "13→9")
    assert read(toast) == "This is Alice and Bob's game. Send /play to start your own."
    assert await bob.tap(game.board, "13→9") == "It is not your turn."
    assert await stored(game) == game.match


@on_both
async def test_a_button_of_an_earlier_turn_changes_nothing(game, stored, alice, bob):
    old = game.board.button("13→9").data
    await game.take_turn()
    for person in alice, bob:
        toast = await person.press(game.board, old)
        assert toast == "That button is from an earlier moment of the game."
    assert await stored(game) == game.match


async def test_malformed_button_data_gets_a_toast(game, stored, alice):
    move = f"m:{game.id}:{game.match.question}"
    for data in (
        *("", "m", ":::", "\0", "۱۳", move, f"{move}:13", f"{move}:13.99", f"{move}:13.9\n"),
        *(f"{move}:9.13", f"{move}:0.0", f"{move}:25.0.25.0.25", f"m:{'0' * 20}:1:13.9"),
    ):
        assert await asyncio.wait_for(alice.press(game.board, data), 20), data
    assert await stored(game) == game.match


@pytest.mark.parametrize(
    "typed", ["/move 24/21 6/5", "/move@takhteh_bot 24-21, 6-5", "۲۴/۲۱، ۶/۵", "6/5 24/21"]
)
async def test_a_typed_move(game, group, alice, typed):
    alice.say(group, typed, reply_to=None if typed.startswith("/") else game.board)
    await showing(game.board, "Alice played 3-1: from 1 to 4, from 19 to 20")


@pytest.mark.parametrize(
    "typed",
    ["bar/22 6/5", "بار/۲۲ ۶/۵", "ورود به ۲۲، از ۶ به ۵", "bar to 22 and 6 to 5", "bar 22, 6 5"],
)
async def test_a_reply_to_the_board_is_a_move_however_it_is_said(
    game, arrange, group, alice, typed
):
    board = await arrange(game, diagram({BAR: 1, 6: 5}, {1: 2, 2: 2}))
    alice.say(group, typed, reply_to=board)
    await showing(board, "Alice played 3-1: from the bar to 3, from 19 to 20")


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("13/12 8/5", "Point 12 is closed"),
        ("13/7", "does not fit your dice"),
        ("7/4 6/5", "You have no checker on 7."),
        ("6/off", "only when all your checkers are in your home board"),
        ("left a bit", "I cannot read that move"),
    ],
)
async def test_an_illegal_typed_move_is_told_its_rule(game, stored, group, alice, typed, rule):
    assert rule in read(await ask(alice, group, f"/move {typed}"))
    assert await stored(game) == game.match


@on_both
async def test_board_brings_the_board_down(game, group, carol, telegram):
    old = game.board
    new = await ask(carol, group, "/board")
    await telegram.until(lambda: old.deleted)
    assert (new.photo, new.rows, new.text) == (old.photo, old.rows, old.text)


@on_both
async def test_position_gives_the_id_and_a_diagram(game, group, carol):
    answer = await ask(carol, group, "/position")
    situation = read_identifier(read(answer).splitlines()[-1])
    assert (situation.position, situation.roll.dice) == (START, (3, 1))
    assert answer.entities[0].type == "pre"


@on_both
async def test_resigning_asks_first(game, stored, group, alice, bob):
    question = await ask(bob, group, "/resign")
    await bob.tap(question, "Keep playing")
    assert await stored(game) == game.match
    question = await ask(bob, group, "/resign")
    resign = question.button("Resign").data
    assert await alice.press(game.board, resign) == "That button is for someone else."
    await bob.tap(question, "Resign")
    await showing(game.board, "Bob resigned.\n🏆 Alice wins!")


@pytest.mark.parametrize("when", ["before", "during"])
@on_both
async def test_without_photos_the_game_goes_on_as_text(start, group, alice, bob, when):
    if when == "before":
        group.forbid_photos()
    game = await start(group, alice, bob)
    group.forbid_photos()
    for _ in range(3):
        await game.take_turn()
    board = await game.settled()
    assert board.photo is None
    assert board.entities[0].type == "pre"


@pytest.mark.parametrize(
    ("position", "roll", "reason"),
    [
        ("AwAA4gAAgAAAAA", (2, 1), "must enter before anything else moves"),
        ("ABgAAAAABAAAAA", (6, 5), "the higher one must be played"),
        ("AwAAYAgAAAAAAA", (6, 1), "Nothing can come off yet"),
    ],
)
async def test_the_question_mark_explains_to_anyone(game, arrange, carol, position, roll, reason):
    board = await arrange(game, read_position_id(position), roll)
    before = board.chat.messages
    toast = await carol.tap(board, "?")
    assert reason in toast
    assert toast.alert
    assert board.chat.messages == before
