"""A group that becomes a supergroup stays the same group."""

import pytest

from service.limits import DAY
from tests.chat.talk import arrival, ask, handled, read


@pytest.fixture(params=["by a message", "by a message after joining", "by an error"])
def upgrade(request, group):
    def upgrade():
        group.has_bot = request.param != "by an error"
        group.upgrade(joins_first="joining" in request.param)
        group.has_bot = True

    return upgrade


async def test_its_language_terms_locks_and_puzzle_go_with_it(
    app, telegram, upgrade, skip_time, group, alice, bob
):
    page = await ask(alice, group, "/group tournament 7")
    await alice.press(page, "set:admins_start_games:on")
    await alice.press(page, "daily:on")
    old = await arrival(group, "The puzzle of the day")
    await alice.press(page, "set:language:fa")
    upgrade()
    skip_time(DAY)
    await telegram.until(
        lambda: [m for m in group.messages if m.photo and m.place != old.place and "معما" in m.text]
    )
    assert "فقط مدیران" in read(await ask(bob, group, "/play"))
    assert "۷" in read(await ask(alice, group, "/play"))
    assert not [m for m in await handled(alice, group) if "/play@" in m.text]


async def test_a_board_is_posted_there_without_being_asked_for(telegram, game, group):
    group.upgrade(joins_first=True)
    await telegram.until(lambda: game.board.place["id"] == group.id)
    await game.take_turn()
    await game.settled()


async def test_a_supergroup_that_is_really_new_is_greeted(app, telegram, alice):
    forum = telegram.group("New", alice, forum=True, has_bot=False)
    forum.add_bot()
    await arrival(forum, "/play@takhteh_bot")


async def test_talk_in_other_chats_buries_no_board_of_a_basic_group(game, group, carol):
    old = game.board
    for _ in range(20):
        carol.say(carol.private, "/privacy")
    await ask(carol, group, "/top")
    await game.take_turn()
    assert await game.settled() is old
