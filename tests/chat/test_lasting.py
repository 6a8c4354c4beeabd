"""Games that last: clocks, reminders, /games, and chats that shut the bot out."""

import pytest

from service.limits import AWAY_AFTER, DAY
from tests.chat.talk import answer_to, arrival, ask, labels, read, showing
from tests.past_matches import analysed, play_match, visitor_of
from tests.players import Game, id_of
from tests.running import until_stored


@pytest.fixture
async def private_game(app, arrange, alice, bob):
    card = await ask(alice, alice.private, "/challenge")
    await answer_to(bob.open_link(next(w for w in read(card).split() if "t.me" in w)))
    game = await Game.find(app.club.tables, alice.private, bob.private)
    await arrange(game)
    await game.settled(bob)
    return game


@pytest.mark.parametrize(("typed", "seconds"), [("2m", 120), ("", DAY), ("3d", 3 * DAY)])
async def test_one_reminder_and_then_a_forfeit(
    skip_time, start, arrange, group, alice, bob, typed, seconds
):
    game = await start(group, alice, bob, f"/play {typed}")
    await arrange(game)
    skip_time(0.6 * seconds)
    reminder = await arrival(group, "⏰ Alice")
    assert reminder.photo
    assert not reminder.silent
    assert [e.user.id for e in reminder.entities if e.type == "text_mention"] == [alice.id]
    skip_time(0.4 * seconds)
    await showing(reminder, "Alice ran out of time.\n🏆 Bob wins!")


async def test_a_move_starts_the_clock_anew(skip_time, game, group, stored):
    skip_time(0.6 * DAY)
    await arrival(group, "⏰ Alice")
    await game.take_turn()
    await game.settled()
    skip_time(0.6 * DAY)
    await arrival(group, "⏰ Bob")
    assert await stored(game) == game.match


async def test_time_while_the_bot_was_down_does_not_count(
    app, clock, skip_time, game, group, stored
):
    clock.skipped += 5 * DAY
    await app.club.uptime.beat()
    skip_time(0.6 * DAY)
    await arrival(group, "⏰ Alice")
    assert await stored(game) == game.match


async def test_only_a_player_who_has_been_away_is_notified(skip_time, private_game, alice, bob):
    game, first = private_game, private_game.board_of(bob)
    await game.take_turn()
    assert await game.settled(bob) is first
    skip_time(AWAY_AFTER + 1)
    old = game.board_of(alice)
    await game.take_turn()
    new = await game.settled(alice)
    assert new is not old
    assert not new.silent


async def test_games_lists_those_on_turn_first_and_brings_one_up(
    game, start, arrange, group, alice, carol
):
    await arrange(await start(group, carol, alice))
    listing = await ask(alice, alice.private, "/games")
    assert labels(listing) == ["🟢 👥 Your turn · Bob", "⏳ 👥 Waiting · Carol"]
    await alice.press(listing, listing.buttons[0].data)
    board = await arrival(alice.private, "Your turn: 3-1")
    await alice.tap(board, "13→9")
    await alice.tap(board, "Confirm")
    await showing(game.board, "Bob to play")


@pytest.mark.parametrize("told", [True, False])
async def test_being_blocked_stops_the_sending(telegram, app, private_game, alice, bob, told):
    game = private_game
    bob.private.blocked = True
    if told:
        bob.block()
    await game.take_turn()
    await until_stored(app.club.tables, game.id, lambda table: len(table.screens) == 1)
    assert sum(call.status == 403 for call in telegram.calls) <= 1

    listing = await ask(bob, bob.private, "/games")
    await bob.press(listing, listing.buttons[0].data)
    await game.take_turn()
    await game.settled(alice)


async def test_a_game_outlives_the_bots_removal_from_its_group(telegram, game, group, alice, bob):
    group.kick_bot()
    for person in alice, bob:
        listing = await ask(person, person.private, "/games")
        await person.press(listing, listing.buttons[0].data)
        game.chats[id_of(person)] = person.private
    for _ in range(3):
        await game.take_turn()
    await game.settled()
    assert not [call for call in telegram.calls if call.status == 403]


async def test_forget_asks_first_and_concedes(app, game, group, alice, bob):
    assert "show them: until you send /forget" in read(await ask(alice, alice.private, "/privacy"))
    await ask(alice, alice.private, "/challenge")
    question = await ask(alice, alice.private, "/forget")
    assert await app.club.people.get(id_of(alice))
    await alice.tap(question, "Erase my data")
    await showing(question, "Your data is erased.")
    await showing(game.board, "resigned the match.")
    assert "has left Takhteh" in await bob.tap(game.board, "Rematch")
    assert "Rating: 1500" in read(await ask(bob, bob.private, "/stats"))


@pytest.mark.parametrize("more_settings", [{"ANALYSED_GAMES_PER_HOUR": "9"}])
async def test_a_match_and_its_verdicts_are_kept_for_years(app, clock, skip_time, alice, bob):
    table = await play_match(app.club, visitor_of(alice), visitor_of(bob), turns=4)
    await analysed(app.club, table)
    skip_time(3000 * DAY)
    assert await app.club.clocks.check(table.id) > clock()
    assert (await ask(alice, alice.private, "/export")).document
    assert (await app.club.analyses.get(table.id)).verdicts


@pytest.mark.parametrize(
    "more_settings", [{"KEEP_MATCHES_DAYS": "40", "ANALYSED_GAMES_PER_HOUR": "9"}]
)
async def test_an_old_match_is_erased_when_privacy_says(app, skip_time, alice, bob):
    assert "40 days after they end" in read(await ask(alice, alice.private, "/privacy"))
    table = await play_match(app.club, visitor_of(alice), visitor_of(bob), turns=4)
    await analysed(app.club, table)
    skip_time(39 * DAY)
    assert (await ask(alice, alice.private, "/export")).document
    skip_time(2 * DAY)
    await until_stored(app.club.tables, table.id, lambda table: table is None)
    assert "not played a match" in read(await ask(alice, alice.private, "/export"))
    assert await app.club.analyses.get(table.id) is None


async def test_two_games_in_one_group(game, start, arrange, stored, group, alice, carol):
    other = await start(group, alice, carol)
    await arrange(other)
    assert "Which board" in read(await ask(alice, group, "/move 24/20"))
    alice.say(group, "24/20", reply_to=other.board)
    await showing(other.board, "Carol to play")
    assert await stored(game) == game.match


async def test_a_typed_move_goes_to_the_game_where_it_is_legal(
    game, start, arrange, group, alice, carol
):
    newer = await start(group, alice, carol)
    await arrange(newer, roll=(6, 5))
    alice.say(alice.private, "24/20")
    await showing(game.board, "Bob to play")
