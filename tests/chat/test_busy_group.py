"""A group with more going on than its 20 messages a minute carry."""

import pytest

from sandbox import Refusal
from service.limits import AWAY_AFTER, DAY
from tests.chat.talk import answer_to, arrival, ask, handled, labels, read, showing
from tests.club import ClubGame
from tests.limits import REAL_LIMITS
from tests.players import newest_board
from tests.running import until_stored

pytestmark = pytest.mark.usefixtures("real_limits")


@pytest.fixture
def more_settings():
    return REAL_LIMITS


@pytest.fixture
def begin(app, telegram, group):
    """Another game in the group, between two new members."""

    async def begin(name, terms="", *, started=True):
        pair = [telegram.person(f"{name} {seat}") for seat in ("first", "second")]
        for person in pair if started else ():
            await ask(person, person.private, "/start")
        return await ClubGame.begin(app.club.tables, group, *pair, terms)

    return begin


def sent_to(telegram, chat):
    return [c for c in telegram.calls if c.chat is chat and c.method.startswith(("send", "edit"))]


async def test_whoever_waits_for_every_picture_gets_each(game, telegram):
    for _ in range(6):
        for person, data in game.turn():
            before = (await game.shown(person, data)).photo
            await person.press(game.board, data)
            await telegram.until(lambda before=before: game.board.photo != before)


@pytest.mark.parametrize("started", [True, False])
async def test_further_games_move_to_their_players_own_chats(game, begin, group, telegram, started):
    others = []
    for name in "Ann", "Ben", "Cy":
        await game.take_turn()
        others.append(await begin(name, started=started))
    for other in others:
        await other.settled(other.waiter)
        await other.take_turn()
        board = await other.settled()
        assert board.chat is other.mover.private
    await game.take_turn()
    await game.settled()
    await telegram.until(lambda: [m for m in group.messages if m.photo] == [game.board])


async def test_the_group_gets_one_scoreboard_and_the_results(
    game, begin, skip_time, group, telegram
):
    first, second = await begin("Ann"), await begin("Ben")
    skip_time(30)
    scoreboard = await arrival(group, "Ann first – Ann second · pips to go: 167 and 167\nBen first")
    assert [m for m in group.messages if "Now playing" in m.text] == [scoreboard]
    for over in first, second:
        loser = over.person(0)
        await loser.tap(await ask(loser, loser.private, "/resign"), "Resign")
        assert "ratings" in read(await arrival(group, f"🏆 {over.person(1).name} wins!"))
    skip_time(30)
    await telegram.until(lambda: not [m for m in group.messages if "Now playing" in m.text])


async def test_anyone_watches_from_the_scoreboard(game, begin, skip_time, group, carol, telegram):
    moved = await begin("Ann")
    link = (await arrival(group, "Now playing")).button("Watch").url
    watched = await answer_to(carol.open_link(link))
    assert (labels(watched), bool(watched.photo)) == (["✖️ Stop watching"], True)
    mover = moved.mover
    await moved.take_turn()
    await moved.settled()
    await showing(watched, f"{mover.name} played")
    await carol.tap(watched, "Stop watching")
    assert not (await showing(watched, "stopped watching")).buttons


async def test_a_game_by_correspondence_takes_no_place(game, begin, skip_time, group):
    skip_time(AWAY_AFTER + 1)
    assert (await (await begin("Ann")).settled()).chat is group


async def test_a_game_that_turns_live_moves_between_turns_and_says_where(
    app, game, begin, skip_time, group, telegram
):
    for player in game.mover, game.waiter:
        await ask(player, player.private, "/start")
    await game.take_turn()
    await game.settled()
    skip_time(AWAY_AFTER + 1)
    await arrival(group, "it is your turn")
    await (await begin("Ann")).settled()
    game = ClubGame(telegram, await app.club.tables.need(game.id), {})
    game.group = group
    await game.take_turn()
    *moves, (person, confirm) = game.turn()
    board = await game.shown(person, moves[0][1])
    await person.press(board, moves[0][1])
    assert not (await showing(board, "So far")).deleted
    for _, data in *moves[1:], (person, confirm):
        await person.press(board, data)
    notice = await arrival(group, "play in their own chats")
    assert notice.button("Open my board").url
    assert (await game.settled()).chat is game.mover.private
    assert labels(await arrival(group, "Now playing"))[-1] == "➕ New game"


async def test_two_answers_of_one_poll_both_reach_the_members_own_chat(telegram, group, carol):
    await ask(carol, carol.private, "/start")
    telegram.fail_next("sendPhoto", group, Refusal(429, "Too Many Requests", retry_after=40))
    for command in "/rules", "/privacy":
        carol.say(group, command)
    await telegram.until(lambda: telegram.counts["sendPhoto", 429])
    for words in "Choose a page", "🔐":
        await arrival(carol.private, words)
    telegram.calls.clear()


async def test_a_quick_game_moves_at_once_however_long_its_card_has_waited(
    app, skip_time, group, telegram, alice, bob, carol
):
    card = await ask(carol, group, "/play 2m")
    skip_time(2 * AWAY_AFTER)
    await ClubGame.begin(app.club.tables, group, alice, bob)
    assert (await telegram.person("Keen").tap(card, "Join")).url


async def test_a_newcomer_finds_their_board_from_the_card(app, game, telegram, group):
    newcomer, keen = telegram.person("Newcomer"), telegram.person("Keen")
    card = await ask(newcomer, group, "/play")
    newcomer.open_link(card.button("Open my board").url)
    await arrival(newcomer.private, "Newcomer")
    await keen.tap(card, "Join")
    assert (await ClubGame.find(app.club.tables, newcomer.private)).id != game.id
    newcomer.say(group, "/play 3")
    again = await arrival(group, "Who will join?\nSimple · First to 3")
    assert "Open my board" not in str(labels(again))


def rush(telegram, group, count, terms="", **how):
    people = [telegram.person(f"Guest {chr(65 + number)}") for number in range(count)]
    for person in people:
        person.say(group, f"/play {terms}", **how)
    return people


async def test_a_rush_of_challenges_shares_one_card(app, game, telegram, group):
    before = len(sent_to(telegram, group))
    guests = rush(telegram, group, 10, "3")
    shared = await arrival(group, "Guest J\nSimple · First to 3")
    assert len(sent_to(telegram, group)) - before <= 5
    join, seal = shared.rows[-2]
    keen = telegram.person("Keen")
    keen.open_link((await keen.tap(shared, join.text)).url)
    moved = await ClubGame.find(app.club.tables, keen.private)
    assert (read(join.text), seal.copy_text.text) == ("✅ Join Guest J", moved.table.commitment)
    assert guests[-1].id in [e.user.id for e in shared.entities if e.user]
    guests[-1].open_link(shared.button("Open my board").url)
    assert (await ClubGame.find(app.club.tables, guests[-1].private)).id == moved.id


async def test_whoever_is_not_joined_from_the_shared_card_gets_their_own(app, telegram, group):
    guests = rush(telegram, group, 6)
    shared = await arrival(group, "Waiting for an opponent")
    assert not shared.silent
    assert "Open my board" not in str(labels(shared))
    for guest in guests:
        await arrival(group, f"{guest.name} wants to play")
    await telegram.until(lambda: all("Waiting for" not in m.text for m in group.messages))


async def test_a_shared_card_stays_in_its_comment_thread(telegram, group):
    post = group.channel_post("Tonight at eight")
    rush(telegram, group, 6, reply_to=post)
    assert (await arrival(group, "Waiting for an opponent")).thread is post


async def test_the_link_that_newcomers_share_tells_a_bystander_that_they_have_no_game(carol):
    assert "no game running" in read(await ask(carol, carol.private, "/start board"))


async def test_nobody_is_on_the_clock_until_their_board_is_there(
    app, game, skip_time, telegram, group, arrange
):
    absent, keen = telegram.person("Absent"), telegram.person("Keen")
    card = await ask(absent, group, "/play 2m")
    keen.open_link((await keen.tap(card, "Join")).url)
    moved = await ClubGame.find(app.club.tables, keen.private)
    if moved.mover is keen:
        await moved.take_turn()
    await arrival(group, "Absent, tap below to open your board")
    skip_time(5 * AWAY_AFTER)
    assert (await arrival(group, "Absent, it is your turn")).photo
    assert not (await app.club.tables.need(moved.id)).ended


async def test_each_member_pages_a_book_of_their_own(game, group, alice, bob, carol):
    books = [await ask(person, group, "/rules") for person in (bob, carol)]
    await carol.tap(books[1], "Walls")
    await showing(books[1], "Walls")
    assert [book.receiver for book in books] == [bob, carol]
    assert "Choose a page" in read(books[0])
    assert [m for m in group.seen_by(alice) if m.from_bot] == [game.board]


@pytest.mark.parametrize("old_server", [False, True])
@pytest.mark.parametrize("how", ["menu:rules", "language:fa:card", "/top", "/board", "/move 1/2"])
async def test_no_member_can_spend_the_games_budget(telegram, game, group, carol, old_server, how):
    telegram.old_server = old_server
    before = len(sent_to(telegram, group))
    for _ in range(70):
        carol.say(group, how) if how[0] == "/" else carol.press(game.board, how)
    await carol.tap(game.board, "?")
    await game.take_turn()
    await game.settled()
    await handled(game.mover, group)
    assert len(sent_to(telegram, group)) - before <= 7 + 3


async def test_a_reader_who_is_too_quick_goes_on_in_their_own_chat(group, carol):
    book = await ask(carol, group, "/rules")
    toasts = [await carol.press(book, "page:walls") for _ in range(7)]
    assert "Walls" in read(await answer_to(carol.open_link([t.url for t in toasts if t.url][-1])))


async def test_an_older_server_gets_quiet_answers(telegram, group, carol):
    telegram.old_server = True
    book = await ask(carol, group, "/rules")
    assert (book.silent, book.receiver, book.reply_to.text) == (True, None, "/rules")
    await carol.tap(book, "Walls")
    await showing(book, "Walls")


async def test_a_refusal_is_for_its_asker_alone(game, group, alice):
    assert (await ask(alice, group, "/move 13/7", ephemeral=True)).receiver is alice
    group.promote_bot()
    assert (await ask(alice, group, "13/7", reply_to=game.board)).receiver is alice


@pytest.mark.parametrize("command", ["/export", "/review", "/dice"])
async def test_a_game_from_elsewhere_is_never_revealed(
    app, telegram, start, group, alice, bob, command
):
    secret = await start(telegram.group("Elsewhere", alice, bob), alice, bob)
    await alice.tap(await ask(alice, secret.board.chat, "/resign"), "Resign")
    await until_stored(app.club.tables, secret.id, lambda table: table.counted)
    answer = await ask(alice, group, command)
    assert not answer.document
    assert "Reviewing" not in answer.text
    assert secret.table.commitment not in answer.text


async def test_a_player_who_is_away_hears_that_it_is_their_turn(game, skip_time, group, bob):
    skip_time(AWAY_AFTER + 1)
    assert not (await arrival(group, "Alice, it is your turn")).silent
    await game.take_turn()
    board = await arrival(group, "Bob, it is your turn")
    assert not board.silent
    assert [e.user.id for e in board.entities if e.type == "text_mention"] == [bob.id]


@pytest.mark.parametrize("bot_hears_talk", [True, False])
async def test_a_buried_board_comes_down_again(
    telegram, game, skip_time, group, carol, bot_hears_talk
):
    old = game.board
    if bot_hears_talk:
        group.promote_bot()
    for _ in range(15):
        carol.say(group, "talk")
    if not bot_hears_talk:
        skip_time(95)
    await game.take_turn()
    await telegram.until(lambda: old.deleted)
    assert await game.settled() is group.last


async def test_a_new_group_is_greeted_and_plays_without_a_bare_command(app, telegram, alice, bob):
    group = telegram.group("New", alice, bob, has_bot=False)
    group.add_bot()
    greeting = await arrival(group, "/play@takhteh_bot")
    group.other_bot_says("Hello from another bot")
    await alice.tap(greeting, "Play")
    await bob.tap(await arrival(group, "Alice wants to play"), "Join")
    await telegram.until(lambda: newest_board(group))


async def test_a_game_stays_in_its_comment_thread(start, skip_time, group, alice, bob):
    post = group.channel_post("Tonight at eight")
    game = await start(group, alice, bob, reply_to=post)
    await game.take_turn()
    await game.settled()
    skip_time(DAY * 0.6)
    await arrival(group, "⏰")
    assert {m.thread for m in group.messages if m.from_bot} == {post}
