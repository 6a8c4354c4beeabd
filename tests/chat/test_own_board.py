"""In my own chat the board is mine."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.position import diagram
from service.tables.consequences import PAUSE, work_after
from tests.chat.talk import arrival, ask, labels, read, showing
from tests.running import on_both


def numbers_on(board):
    """The lower rail, where they stand."""
    return Image.open(BytesIO(board.photo)).convert("L").crop((22, 850, 418, 892))


def are_alike(first, second):
    return ImageStat.Stat(ImageChops.difference(first, second)).mean[0] < 2


@on_both
async def test_my_numbers_never_change_and_my_play_is_told_in_them(by_link, alice, bob):
    before = await by_link.settled()
    assert "Your turn: 3-1" in read(before)
    numbers = numbers_on(before)
    alice.say(alice.private, "13/9")
    mine = await arrival(alice.private, "You played 3-1: from 13 to 9")
    assert "Bob to play" in read(mine)
    assert are_alike(numbers, numbers_on(mine))
    assert not [b for b in mine.buttons if (b.data or "").startswith(("m:", "a:"))]
    his = await arrival(bob.private, "Alice played 3-1: from 12 to 16")
    assert "Your turn" in read(his)


async def test_no_board_shows_a_hash(by_link, alice, bob):
    await ask(alice, alice.private, "/robot 1")
    alice.say(alice.private, "/resign", reply_to=by_link.board)
    await alice.tap(
        await alice.telegram.until(
            lambda: alice.private.last.button("Resign") and alice.private.last
        ),
        "Resign",
    )
    await arrival(bob.private, "You win!")
    texts = [message.text for chat in (alice.private, bob.private) for message in chat.messages]
    assert not [text for text in texts if re.search("[0-9a-f]{64}", text)]


async def test_my_home_can_be_on_the_left(by_link, alice, telegram):
    board = by_link.board_of(alice)
    before = board.photo
    await alice.tap(await ask(alice, alice.private, "/settings"), "My home on the left")
    await telegram.until(lambda: board.photo != before)
    felt = Image.open(BytesIO(board.photo)).getpixel((60, 700))
    assert felt[1] > 2 * felt[0]


async def test_i_can_roll_the_dice_myself(by_link, alice, bob):
    await bob.tap(await ask(bob, bob.private, "/settings"), "I roll the dice myself")
    alice.say(alice.private, "13/9")
    board = await arrival(bob.private, "Your turn: roll the dice")
    assert "Double" not in " ".join(labels(board))
    refused = await bob.press(board, board.button("Roll").data.replace("roll", "double"))
    assert refused == "That cannot be done right now."
    await bob.tap(board, "Roll")
    await bob.telegram.until(lambda: re.search(r"Your turn: \d-\d|You had one way", read(board)))


async def test_a_gammon_is_announced_where_it_scores_one(by_link, arrange, alice, bob):
    await arrange(by_link, diagram({1: 1}, {19: 15}), roll=(2, 1))
    alice.say(alice.private, "1/off")
    assert "Gammon! Alice finished before Bob" in read(await arrival(bob.private, "Alice wins!"))


async def test_the_card_says_what_its_rules_mean_and_offers_the_others(alice):
    card = await ask(alice, alice.private, "/challenge")
    assert "Every game counts one point, even a gammon." in read(card)
    await alice.tap(card, "Iranian rules")
    await showing(card, "A gammon counts two points.")


async def test_whoever_opens_a_link_can_switch_language_at_once(by_link, bob):
    await bob.tap(board := by_link.board_of(bob), "فارسی")
    await showing(board, "نوبت")


async def test_my_own_used_link_brings_my_board(by_link, alice, telegram):
    old = by_link.board_of(alice)
    alice.open_link(f"https://t.me/{telegram.username}?start={by_link.id}")
    await telegram.until(lambda: old.deleted)
    assert alice.private.last.photo


async def test_the_score_between_two_who_have_met(by_link, alice, bob):
    await alice.tap(await ask(alice, alice.private, "/resign"), "Resign")
    await bob.tap(await arrival(bob.private, "You win!"), "Rematch")
    card = await arrival(alice.private, "Bob challenges Alice")
    await showing(card, "So far: Bob 1, Alice 0")
    bob.say(bob.private, "/stats")
    stats = read(await arrival(bob.private, "Rating: 1500"))
    assert "Rated matches: 0 won, 0 lost\nUnrated, or given up early: 1 won, 0 lost" in stats
    assert "Alice: 1 won, 0 lost" in stats


@on_both
async def test_share_gives_a_card_and_an_animation(by_link, alice, telegram):
    await alice.tap(await by_link.finish(), "Share")
    animation = (await arrival(alice.private, "Here the game turned")).animation
    assert len(animation) <= 1_000_000
    assert Image.open(BytesIO(animation)).n_frames > 3
    assert (await arrival(alice.private, "Play backgammon with")).photo


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_dice_shows_my_rolls_beside_chance(by_link, alice, language):
    for _ in range(3):
        await by_link.take_turn()
    alice.say(alice.private, f"/language {language}")
    alice.say(alice.private, "/dice")
    told = await arrival(alice.private, "sealed envelope" if language == "en" else "مُهر و موم")
    assert told.photo
    assert not re.search("hash|SHA|هش", told.text)


async def test_a_mention_offers_a_game_where_the_bot_is_not(telegram, alice, bob):
    await telegram.until(lambda: telegram.profile.settings.supports_guest_queries)
    chat = telegram.direct(alice, bob)
    card = await alice.summon(chat, "iranian 3")
    assert "Iranian · First to 3" in read(card)
    await bob.tap(card, "Join")
    await showing(card, "to play")
    assert "four" in read(await bob.summon(chat, "what happens if I roll doubles?"))
    assert "not sure" in read(await bob.summon(chat, "order me a pizza"))


async def test_a_tap_reaches_the_movers_board_first_and_the_opponents_after_a_pause(
    app, by_link, alice, bob
):
    before = await app.club.tables.need(by_link.id)
    await alice.tap(by_link.board_of(alice), "8→5")
    after = await app.club.tables.need(by_link.id)
    due = {work.name: work.due for work in work_after(before, after, now=0)}
    assert (due[str(alice.id)], due[str(bob.id)]) == (PAUSE, 2)
    await showing(by_link.board_of(bob), "So far: from 17 to 20")
