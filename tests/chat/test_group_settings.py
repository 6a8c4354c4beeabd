"""/group: what admins decide, and what members can do until then."""

import aiohttp
import pytest

from sandbox import Refusal
from service.limits import TIDIED_AFTER
from tests.chat.talk import arrival, ask, read, showing
from tests.running import on_both
from tests.web.guests import Guest


@pytest.fixture
def decide(group, alice):
    """Alice owns the group."""

    async def decide(label, then):
        page = await ask(alice, group, "/group")
        await alice.tap(page, label)
        await group.telegram.until(lambda: page.button(then))
        return page

    return decide


@on_both
async def test_only_admins_see_or_change_the_settings(app, group, alice, bob):
    assert "Only this group's admins" in read(await ask(bob, group, "/group"))
    page = await ask(alice, group, "/group iranian 3")
    assert "Usual terms: Iranian · First to 3" in read(page)
    card = await ask(bob, group, "/play")
    assert "Iranian · First to 3" in read(card)
    assert "Only this group's admins" in await bob.press(card, page.button("Tidying").data)
    assert "for a group's admins" in read(await ask(alice, alice.private, "/group"))


async def test_an_anonymous_admin_counts_and_a_channel_does_not(group, alice, bob):
    assert (await ask(alice, group, "/group", anonymous=True)).button("🧹")
    assert not (await ask(bob, group, "/group", anonymous="channel")).buttons


async def test_members_set_language_and_terms_until_they_are_locked(group, alice, bob):
    await ask(bob, group, "/play iranian")
    page = await ask(alice, group, "/group")
    assert "Usual terms: Iranian" in read(page)
    for lock in "language_locked", "terms_locked":
        await alice.press(page, f"set:{lock}:on")
    assert "locked its terms" in read(await ask(bob, group, "/play tournament"))
    assert "Iranian" in read(await ask(bob, group, "/play"))
    assert "Only admins can change" in read(await ask(bob, group, "/language fa"))
    assert "فارسی" in read(await ask(alice, group, "/language fa"))


@pytest.mark.parametrize(("what", "command"), [("games", "/play"), ("tournaments", "/tournament")])
async def test_starting_can_be_kept_for_admins(decide, group, alice, bob, what, command):
    await decide(f"Who starts {what}: anyone", f"Who starts {what}: admins")
    assert f"only admins start {what}" in read(await ask(bob, group, command))
    assert "only admins" not in await bob.tap(await ask(alice, group, command), "Join")


async def test_games_at_once_are_limited(decide, start, group, alice, bob, carol):
    await decide("Games at once: any", "Games at once: 1")
    waiting = await ask(carol, group, "/play")
    await start(group, alice, bob)
    assert "allows one game at a time" in read(await ask(carol, group, "/robot 1"))
    assert "allows one game at a time" in await bob.tap(waiting, "Join")


async def test_games_can_be_kept_to_one_topic(telegram, alice, bob):
    forum = telegram.group("Forum", alice, bob, forum=True)
    games, talk = forum.open_topic("Games"), forum.open_topic("Talk")
    page = await ask(alice, forum, "/group", topic=games)
    await alice.tap(page, "in any topic")
    await telegram.until(lambda: page.button("in one topic only"))
    assert read(await ask(bob, forum, "/play", topic=talk)).endswith(f"/{games.id}")
    assert (await ask(bob, forum, "/play", topic=games)).button("Join")


async def test_tidying_deletes_a_finished_board_and_a_closed_card(
    decide, game, telegram, group, alice, skip_time
):
    await decide("Tidying: off", "Tidying: on")
    card = await ask(alice, group, "/play")
    await alice.tap(card, "Cancel")
    await showing(card, "was cancelled")
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    board = await arrival(group, "too early to change the ratings")
    assert not board.deleted
    skip_time(TIDIED_AFTER + 5)
    await telegram.until(lambda: board.deleted and card.deleted)


@pytest.fixture
async def finished(decide, game, group, alice, bob):
    """A match of Alice's and Bob's, after which she has kept the starting of games for admins."""
    await bob.tap(await ask(bob, group, "/resign"), "Resign")
    await arrival(group, "too early to change the ratings")
    await decide("Who starts games: anyone", "Who starts games: admins")
    return game


async def test_a_rematch_in_the_chat_keeps_the_rules_after_a_cancelled_offer(
    finished, group, alice, bob
):
    assert await alice.tap(finished.board, "Rematch") == "Rematch offered."
    offer = await arrival(group, "Alice challenges")
    await alice.tap(offer, "Cancel")
    assert "only admins start games" in await bob.tap(finished.board, "Rematch")


@pytest.mark.parametrize("more_settings", [{"PUBLIC_URL": "http://127.0.0.1:9"}], ids=[""])
async def test_a_rematch_in_the_mini_app_keeps_them_too(app, finished, alice, bob):
    answers = []
    for person in bob, alice, bob:
        async with aiohttp.ClientSession(app.address, headers={"Origin": app.address}) as http:
            guest = Guest(http)
            await guest.sit(finished.id, init_data=person.telegram.init_data(person))
            answers.append(await guest.ask("rematch"))
    assert "only admins start games" in answers[0]["refusal"]
    assert answers[1]["table"] == answers[2]["table"]


@on_both
async def test_an_admin_is_known_where_the_bot_may_not_look_at_a_member(group, alice, bob):
    group.hides_members = True
    assert (await ask(alice, group, "/group")).button("🧹")
    assert "Only this group's admins" in read(await ask(bob, group, "/group"))


async def test_an_admin_who_cannot_be_checked_is_not_called_a_member(telegram, group, alice):
    for method in "getChatMember", "getChatAdministrators":
        telegram.fail_next(method, fault=Refusal(400, "Bad Request: CHAT_ADMIN_REQUIRED"))
    assert "could not find out whether" in read(await ask(alice, group, "/group"))
