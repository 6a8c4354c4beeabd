import re

import pytest

from service.limits import CHALLENGE_LIFE, COMMANDS, LIVE_SEARCH_LIFE, OPEN_CHALLENGES
from service.tables.table import is_open
from tests.chat.talk import answer_to, arrival, ask, labels, read, showing
from tests.players import Game, table_id
from tests.running import on_both


def link_in(message):
    return re.search(r"https://\S+/takhteh_bot\?start=[\w-]+", message.text)[0]


@pytest.mark.parametrize("how", ["reply", "username", "mention"])
async def test_a_seat_is_kept_for_whoever_is_named(app, group, alice, bob, carol, how):
    card = await {
        "reply": lambda: ask(alice, group, "/play", reply_to=bob.say(group, "anyone?")),
        "username": lambda: ask(alice, group, "/play @bob_B"),
        "mention": lambda: ask(alice, group, "/play Bob", mentions=[bob]),
    }[how]()
    for label in "Join", "Decline":
        assert "This seat is kept for" in await carol.tap(card, label)
    await bob.tap(card, "Join")
    game = await Game.find(app.club.tables, group)
    assert read(game.board).startswith("⚪ Alice   ⚫ Bob")
    if how == "reply":
        assert "🏆" in read(await game.finish())


@on_both
async def test_a_challenge_can_be_declined_or_cancelled(group, alice, bob):
    card = await ask(alice, group, "/play @bob_b")
    await bob.tap(card, "Decline")
    assert not (await showing(card, "was declined")).buttons
    card = await ask(alice, group, "/play")
    assert read(await bob.tap(card, "Cancel")) == "Only Alice can change this challenge."
    await alice.tap(card, "Cancel")
    assert not (await showing(card, "was cancelled")).buttons


async def test_a_whole_game_by_link_each_in_their_own_language(app, alice, sara):
    card = await ask(alice, alice.private, "/challenge")
    assert card.button("Send to a contact").switch_inline_query_chosen_chat
    sara.open_link(link_in(card))
    game = await Game.find(app.club.tables, alice.private, sara.private)
    hers = await game.settled(sara)
    assert "نوبت" in hers.text
    assert "Your turn" in game.board_of(alice).text
    assert hers.photo != game.board_of(alice).photo
    assert not game.board_of(alice).silent

    assert "🏆" in read(await game.finish())
    assert "🏆" in read(await game.settled(sara))


async def test_the_contact_picker_sends_the_link(telegram, alice, bob):
    card = await ask(alice, alice.private, "/challenge")
    query = card.button("Send to a contact").switch_inline_query_chosen_chat.query
    theirs = telegram.direct(alice, bob)
    sent = alice.choose(theirs, (await alice.ask_inline(theirs, query)).results[0])
    assert sent.button("Join").url == link_in(card)


@on_both
async def test_ones_own_a_used_and_an_expired_link(skip_time, alice, bob, carol):
    first, second = [link_in(await ask(alice, alice.private, "/challenge")) for _ in range(2)]
    assert "your own challenge" in read(await answer_to(alice.open_link(first)))
    assert (await answer_to(bob.open_link(first))).photo
    assert "already taken" in read(await answer_to(carol.open_link(first)))
    skip_time(CHALLENGE_LIFE)
    assert "expired" in read(await answer_to(carol.open_link(second)))
    assert "not complete" in read(await answer_to(carol.open_link(second[:-3])))


@pytest.mark.parametrize("started", [True, False])
async def test_a_whole_game_inline(app, telegram, started):
    ali, dan = telegram.person("Ali"), telegram.person("Dan", language="fa")
    if started:
        await ask(ali, ali.private, "/start")
    theirs = telegram.direct(ali, dan)
    answer = await ali.ask_inline(theirs)
    assert (answer.is_personal, answer.cache_time) == (True, 0)
    assert (answer.button is None) == started
    message = ali.choose(theirs, answer.results[0])
    await dan.tap(message, "Join")
    game = await Game.find(app.club.tables, theirs)

    assert await game.finish() is message
    if started:
        await telegram.until(lambda: message.photo == ali.private.last.photo)
    else:
        assert message.entities[0].type == "pre"
    result = next(line for line in read(message).splitlines() if "🏆" in line)
    await dan.tap(message, "Rematch")
    await showing(message, "Dan challenges Ali")
    assert result in read(message)
    await ali.tap(message, "Decline")
    assert result in read(await showing(message, "was declined"))
    await dan.tap(message, "Rematch")
    await showing(message, "Dan challenges Ali")
    await ali.tap(message, "Join")
    assert "to play" in read(await showing(message, f"Last match: {result[2:]}"))


async def test_a_whole_game_with_a_stranger(app, alice, bob, carol):
    assert "Looking for an opponent" in read(await ask(alice, alice.private, "/random"))
    assert "Looking for an opponent" in read(await ask(alice, alice.private, "/random"))
    bob.say(bob.private, "/random")
    game = await Game.find(app.club.tables, alice.private, bob.private)
    assert "Looking for an opponent" in read(await ask(carol, carol.private, "/random"))
    assert "🏆" in read(await game.finish())


async def test_someone_who_stopped_waiting_is_not_paired(alice, bob):
    await alice.tap(await ask(alice, alice.private, "/random"), "Cancel")
    assert "Looking for an opponent" in read(await ask(bob, bob.private, "/random"))


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("/play", "Simple · One game · 1 day a turn"),
        ("/play 5", "Simple · First to 5 · 1 day a turn"),
        ("/play iranian", "Iranian · First to 5"),
        ("/play  Tournament, 3", "Tournament · First to 3"),
        ("/play ۲۵ ايراني", "Iranian · First to 25"),
        ("/play مسابقه ای 2m", "Tournament · First to 7 · 2 minutes a turn"),
        ("/play fast 5", "Simple · First to 5 · 10 s a move + 5 min"),
        ("/play ساعت آرام دوستانه", "One game · 30 s a move + 3 min · Unrated"),
        ("/play 5 7", "only one length. For a match to 5 points"),
        ("/play 26", "“26” will not do as a length"),
        ("/play 0", "“0” will not do as a length"),
        ("/play 5m", "choose 2m, 1d or 3d"),
        ("/play <chess>", "I do not know “<chess>”"),
    ],
)
async def test_terms_can_be_typed(group, alice, typed, terms):
    assert terms in read(await ask(alice, group, typed))


@on_both
async def test_terms_chosen_on_the_card_are_remembered_for_the_chat(group, alice, bob):
    card = await ask(alice, group, "/play")
    assert labels(card) == [
        "✅ Join",
        "⚙️ Terms",
        "🔒 Dice seal",
        "✖️ Cancel",
        "Iranian rules",
        "With the cube",
    ]
    await alice.tap(card, "Terms")
    await group.telegram.until(lambda: card.button("3 days"))
    assert "Only" in await bob.tap(card, "Iranian")
    for label in "Tournament", "3", "3 days":
        await alice.press(card, next(b.data for b in card.buttons if b.text == label))
    terms = "Tournament · First to 3 · 3 days a turn"
    assert "✓ Tournament" in labels(await showing(card, terms))
    assert terms in read(await ask(bob, group, "/play"))
    assert "Simple · One game" in read(await ask(alice, alice.private, "/challenge"))


async def test_an_unrated_game_does_not_make_the_next_one_so(group, alice, bob):
    assert "Unrated" in read(await ask(alice, group, "/play unrated"))
    assert "Unrated" not in read(await ask(bob, group, "/play"))


async def test_a_join_on_terms_that_have_just_changed_is_asked_again(app, group, alice, bob):
    card = await ask(alice, group, "/play")
    shown = card.button("Join").data
    await alice.press(card, f"choose:{table_id(card)}:25")
    assert "just changed" in (toast := read(await bob.press(card, shown)))
    assert "First to 25" in toast
    await bob.tap(await showing(card, "First to 25"), "Join")
    assert (await Game.find(app.club.tables, group)).match.length == 25


@on_both
async def test_a_link_that_was_sent_with_other_terms_shows_the_new_ones(app, alice, bob):
    card = await ask(alice, alice.private, "/challenge")
    sent = link_in(card)
    await alice.press(card, f"choose:{table_id(card)}:7")
    assert link_in(await showing(card, "First to 7")) != sent
    offer = await answer_to(bob.open_link(sent))
    assert "First to 7" in read(offer)
    assert is_open(await app.club.tables.need(table_id(card)))
    await bob.tap(offer, "Join")
    assert (await Game.find(app.club.tables, bob.private)).match.length == 7


async def test_a_link_for_a_named_friend_is_kept_for_them(alice, bob, carol):
    card = await ask(alice, alice.private, "/challenge @bob_b")
    assert "I cannot write to @bob_b first" in read(card)
    await alice.press(card, f"choose:{table_id(card)}:3")
    link = link_in(await showing(card, "First to 3"))
    assert "kept for" in read(await answer_to(carol.open_link(link)))
    assert (await answer_to(bob.open_link(link))).photo


async def test_a_second_join_says_that_one_is_seated(group, alice, bob):
    await ask(alice, group, "/language en")
    card = await ask(alice, group, "/play", anonymous=True)
    join = card.button("Join").data
    for person in alice, alice:
        assert "You are seated" in await person.press(card, join)
    await bob.press(card, join)
    assert "You are seated" in await bob.press(card, join)


@on_both
async def test_strangers_see_each_others_terms_and_can_take_them(app, alice, bob, carol):
    hers = await ask(alice, alice.private, "/random iranian")
    assert "Nobody else is waiting" in read(hers)
    his = await ask(bob, bob.private, "/random 3")
    await showing(hers, "Others are waiting")
    await bob.tap(his, "Iranian · First to 5")
    assert (await Game.find(app.club.tables, alice.private, bob.private)).match.length == 5
    await showing(his, "cancelled")
    waiting = await ask(carol, carol.private, "/random 3")
    assert "Nobody else is waiting" in read(waiting)
    await carol.tap(waiting, "Play the robot meanwhile")
    await arrival(carol.private, "How strong")
    alice.say(alice.private, "/random 3")
    assert (await Game.find(app.club.tables, carol.private)).match.length == 3


async def test_a_search_for_a_live_game_ends_soon(alice, bob, skip_time):
    card = await ask(alice, alice.private, "/random fast")
    skip_time(LIVE_SEARCH_LIFE)
    assert "Nobody else is waiting" in read(await ask(bob, bob.private, "/random fast"))
    await showing(card, "expired")


async def test_open_challenges_are_limited(alice):
    cards = [await ask(alice, alice.private, "/challenge") for _ in range(OPEN_CHALLENGES)]
    assert "20 open challenges already" in read(await ask(alice, alice.private, "/challenge"))
    await alice.tap(cards[0], "Cancel")
    assert link_in(await ask(alice, alice.private, "/challenge"))


async def test_too_many_commands_are_refused_once_and_moves_still_count(game, alice):
    for _ in range(COMMANDS.times + 5):
        alice.say(alice.private, "/top")
    await arrival(alice.private, "more than 60 commands in a minute")
    alice.say(alice.private, "/move 24/20")
    await showing(game.board, "Bob to play")
    assert sum("60 commands" in message.text for message in alice.private.messages) == 1
