"""The ways in which Telegram has tripped up other game bots."""

import asyncio

import pytest

from engine.position import BAR, diagram
from sandbox import Fault, Refusal
from service.limits import CHALLENGE_LIFE
from tests.chat.talk import arrival, ask, handled, read, showing
from tests.players import Game


@pytest.mark.parametrize("name", ["Sam <", "*_[", "<b>&amp;</i>", "{ $name }", "👨‍👩‍👧 Jo 🎲"])
async def test_a_name_is_shown_as_typed(telegram, start, group, alice, name):
    game = await start(group, telegram.person(name), alice)
    assert read(game.board).startswith(f"⚪ {name}   ⚫ Alice\n")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Z" + "\u0301" * 64, "Z" + "\u0301" * 3),
        ("\u202eevil\u2069\u2067", "evil"),
        ("W" * 64, "W" * 24 + "…"),
        ("one\ntwo", "one two"),
        *((blank, "👤") for blank in ("\u3164", "\u2800 \u2800", "\u200c")),
    ],
)
async def test_an_unruly_name_is_clipped_and_kept_to_itself(
    telegram, start, group, alice, name, shown
):
    game = await start(group, telegram.person(name), alice)
    assert f"⚪ \u2068{shown}\u2069   ⚫ \u2068Alice\u2069\n" in game.board.text


async def test_a_persian_name_does_not_turn_an_english_caption(start, arrange, group, alice, sara):
    await ask(alice, group, "/help")
    board = await arrange(await start(group, sara, alice))
    assert board.text.endswith("\u200e⚪ \u2068سارا\u2069 to play 3-1")


async def test_moves_and_names_keep_their_order_in_a_persian_caption(
    start, arrange, group, alice, sara
):
    await ask(sara, group, "/help")
    board = await arrange(await start(group, alice, sara))
    await alice.tap(board, "۱۳ به ۹")
    await alice.tap(board, "تأیید")
    await showing(board, "سه و یک آورد: از ۱۲ به ۱۶")
    assert board.text.startswith("\u200f⚪ \u2068Alice\u2069")


@pytest.mark.parametrize("told", ["by a message", "by an error"])
async def test_the_game_goes_on_in_the_supergroup(telegram, game, group, carol, told):
    old = game.board
    group.has_bot = told == "by a message"
    group.upgrade()
    group.has_bot = True
    await game.take_turn()
    await telegram.until(lambda: game.board is not old)
    await game.take_turn()
    assert (await game.settled()).place["id"] == group.id
    assert "GNU Backgammon ID" in read(await ask(carol, group, "/position"))


async def test_everything_stays_in_its_topic(telegram, start, alice, bob):
    forum = telegram.group("Forum", alice, bob, forum=True)
    topic = forum.open_topic("Games")
    # The topic's first message is Alice's, and Bob's /play must not count as a reply to her.
    assert "Who will join?" in read(await ask(bob, forum, "/play", topic=topic))
    game = await start(forum, alice, bob, topic=topic)
    await game.take_turn()
    await game.settled()
    await ask(bob, forum, "/position", topic=topic)
    assert {message.topic for message in forum.messages} == {topic}


async def test_a_game_in_a_closed_topic_can_be_brought_elsewhere(telegram, start, alice, bob):
    forum = telegram.group("Forum", alice, bob, forum=True)
    first, second = forum.open_topic("Games"), forum.open_topic("More games")
    await start(forum, alice, bob, topic=first)
    forum.close_topic(first)
    board = await ask(bob, forum, "/board", topic=second)
    assert (board.topic, bool(board.photo)) == (second, True)


@pytest.mark.parametrize("anonymous", [True, "channel"])
async def test_after_an_anonymous_play_the_first_two_are_seated(
    app, group, alice, bob, carol, anonymous
):
    await ask(alice, group, "/start")
    card = await ask(alice, group, "/play", anonymous=anonymous)
    assert "one more player" in await carol.tap(card, "Join")
    await bob.tap(card, "Join")
    game = await Game.find(app.club.tables, group)
    assert read(game.board).startswith("⚪ Carol   ⚫ Bob")


async def test_a_button_of_a_finished_game_changes_nothing(game, stored, group, alice):
    old = game.board.button("13→9").data
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    over = await stored(game)
    assert await alice.press(game.board, old) == "This game is over."
    assert await stored(game) == over


async def test_of_two_who_join_at_once_one_is_told(group, alice, bob, carol):
    card = await ask(alice, group, "/play")
    assert "your own challenge" in await alice.tap(card, "Join")
    toasts = await asyncio.gather(bob.tap(card, "Join"), carol.tap(card, "Join"))
    assert sorted(toasts) == [
        "The game is on. Good luck!",
        "This challenge is already taken: someone else has the seat.",
    ]


async def test_an_unanswered_challenge_expires_and_blocks_nothing(
    skip_time, start, group, alice, bob
):
    card = await ask(alice, group, "/play")
    join = card.button("Join").data
    skip_time(CHALLENGE_LIFE)
    await showing(card, "it has expired")
    assert "has expired" in await bob.press(card, join)
    assert (await start(group, alice, bob)).board.photo


async def test_a_429_delays_only_its_own_group(telegram, skip_time, game, start, group, alice, bob):
    flood = Refusal(429, "Too Many Requests: retry after 40", retry_after=40)
    telegram.fail_next("editMessageMedia", group, flood)
    await game.take_turn()
    await telegram.until(lambda: telegram.counts["editMessageMedia", 429])
    other = await start(telegram.group("Others", alice, bob), alice, bob)
    await other.take_turn()
    await other.settled()
    assert "Alice to play 3-1" in read(game.board)
    skip_time(40)
    await game.settled()


async def test_a_deleted_board_is_posted_again(game, alice):
    old = game.board
    old.delete()
    await alice.tap(old, "13→9")
    assert (await arrival(old.chat, "So far: 13/9")).photo


@pytest.mark.parametrize("fault", [Fault.BAD_GATEWAY, Fault.LOST_REPLY])
async def test_the_board_gets_through_a_network_fault(telegram, game, group, fault):
    telegram.fail_next("editMessageMedia", group, fault)
    for _ in range(2):
        await game.take_turn()
    await game.settled()
    assert len([message for message in group.messages if message.from_bot]) == 1


async def test_a_repeated_update_is_applied_once(telegram, game, stored, group, alice):
    telegram.faults.repeat_update = 1
    await alice.tap(game.board, "6→5")
    await alice.tap(game.board, "8→5")
    await alice.tap(game.board, "Undo")
    await ask(alice, group, "/play")
    assert len(await handled(alice, group)) == 2
    assert len((await stored(game)).phase.taps) == 1


async def test_editing_a_command_does_not_run_it_again(group, alice):
    message = alice.say(group, "/play")
    alice.edit(message, "/play 5")
    await arrival(group, "Who will join?")
    assert len(await handled(alice, group)) == 1


async def test_talk_and_other_bots_commands_are_left_alone(game, group, alice):
    alice.say(group, "nice roll!", reply_to=game.board)
    alice.say(group, "/weather")
    assert await handled(alice, group) == [game.board]


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_no_part_of_a_play_looks_like_a_command(game, arrange, group, alice, language):
    await ask(alice, group, f"/language {language}")
    board = await arrange(game, diagram({BAR: 1, 6: 5}, {20: 1, 1: 2}), (5, 2))
    await alice.press(board, next(b.data for b in board.buttons if b.data.endswith(":25.20.18")))
    await showing(board, "/20*/18" if language == "en" else "۱۸")
    assert "bot_command" not in [entity.type for entity in board.entities]
