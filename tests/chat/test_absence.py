"""Nobody loses a game because the bot was away, or because its board was taken from them."""

import pytest

from service.limits import DAY, HOUR, MINUTE
from tests.chat.talk import arrival, ask, read, showing
from tests.players import Game, id_of
from tests.running import on_both, until_stored


@pytest.fixture
async def fast_game(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play fast")
    await arrange(game)
    return game


@pytest.fixture
def outlasts(app, skip_time):
    """Whether a game is still on after its clock has been looked at again and again."""

    async def outlasts(game, seconds):
        for _ in range(6):
            skip_time(seconds)
            app.club.uptime.of(id_of(game.mover)).hear()
            await app.club.clocks.check(game.id)
        return not (await app.club.tables.need(game.id)).ended

    return outlasts


@on_both
async def test_a_long_outage_adjourns_a_live_match_until_both_are_back(
    app, fast_game, group, alice, bob, outage, outlasts, skip_time
):
    game = fast_game
    await outage(DAY)
    notice = await arrival(group, "this match is adjourned")
    assert {entity.user.id for entity in notice.entities if entity.user} == {alice.id, bob.id}
    assert "Deadline" not in read(notice)
    for _ in range(2):
        # Each comes back alone, moves, and leaves again.
        assert await outlasts(game, 10 * DAY)
        await game.take_turn()
        assert "adjourned" in read(await game.settled())
    await game.take_turn()
    assert "adjourned" not in read(await game.settled())
    assert (await app.club.tables.need(game.id)).reserves == (60, 60)
    skip_time(MINUTE)
    await arrival(group, "your time is running out")
    skip_time(MINUTE)
    await arrival(group, "ran out of time")


async def test_a_short_outage_adjourns_nothing(app, fast_game, outage):
    await outage(MINUTE)
    await app.club.clocks.check(fast_game.id)
    assert not (await app.club.tables.need(fast_game.id)).adjourned


async def test_a_game_by_correspondence_is_not_adjourned(app, game, outage):
    await outage(DAY)
    await app.club.clocks.check(game.id)
    assert not (await app.club.tables.need(game.id)).adjourned


@pytest.fixture
def tom(telegram):
    """He has never started the bot, so it cannot write to him."""
    return telegram.person("Tom")


@on_both
@pytest.mark.parametrize("has_blocked", [False, True])
async def test_removing_the_bot_from_a_group_wins_no_game(
    app, telegram, start, arrange, alice, tom, outlasts, has_blocked
):
    if has_blocked:
        await ask(tom, tom.private, "/start")
        tom.block()
    group = telegram.group("Friends", alice, tom)
    game = await start(group, tom, alice, "/play fast")
    await arrange(game)
    group.kick_bot()
    await until_stored(app.club.tables, game.id, lambda table: id_of(group) not in table.screens)
    assert await outlasts(game, 10 * DAY)


async def test_whoever_can_be_written_to_gets_the_lost_board_and_its_time_anew(
    fast_game, group, alice, skip_time
):
    await ask(alice, alice.private, "/start")
    skip_time(50)
    await arrival(group, "your time is running out")
    group.kick_bot()
    board = await arrival(alice.private, "Your turn: 3-1")
    assert not board.silent
    assert "running out" not in read(board)


@pytest.mark.parametrize("after_the_reminder", [False, True])
async def test_deleting_an_inline_game_wins_no_game(
    app, telegram, arrange, alice, tom, skip_time, outlasts, after_the_reminder
):
    chat = telegram.direct(alice, tom)
    card = tom.choose(chat, (await tom.ask_inline(chat)).results[0])
    await alice.press(card, card.buttons[0].data)
    game = await Game.find(app.club.tables, chat)
    await arrange(game)
    assert game.mover is tom
    if after_the_reminder:
        skip_time(0.6 * DAY)
        await showing(card, "⏰ Tom")
    card.delete()
    skip_time(DAY)
    await until_stored(app.club.tables, game.id, lambda table: id_of(tom) in table.without_board)
    assert await outlasts(game, 10 * DAY)

    listing = await ask(tom, tom.private, "/games")
    await tom.press(listing, listing.buttons[0].data)
    await arrival(tom.private, "Your turn: 3-1")


async def test_blocking_the_bot_stops_no_clock(app, arrange, alice, bob, outlasts):
    card = await ask(alice, alice.private, "/challenge")
    bob.open_link(next(word for word in read(card).split() if "t.me" in word))
    game = await Game.find(app.club.tables, alice.private, bob.private)
    await arrange(game)
    alice.block()
    await until_stored(app.club.tables, game.id, lambda table: len(table.screens) == 1)
    assert not await outlasts(game, 10 * HOUR)
