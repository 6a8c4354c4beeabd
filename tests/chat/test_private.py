"""What belongs to one person, or to the two players of a match, reaches nobody else."""

import logging

import pytest

from sandbox.refusals import Refusal
from tests.chat.talk import arrival, ask, handled, read
from tests.past_matches import play_match, visitor_of
from tests.running import on_both

PRIVATE_GAME = "This is a private game"
COMMANDS = ["/history", "/stats", "/settings", "/games", "/dice"]


def seen_by_all(group):
    return [read(m) for m in group.messages if m.from_bot and not m.receiver]


@pytest.fixture
async def private_match(app, alice, bob):
    return await play_match(app.club, visitor_of(alice), visitor_of(bob), turns=4)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("why", ["refused", "old server", "no admin"])
async def test_a_personal_answer_goes_to_ones_own_chat(
    private_match, telegram, group, alice, command, why, caplog
):
    caplog.set_level(logging.INFO)
    own = read(await ask(alice, alice.private, command))
    before = len(alice.private.messages)
    if why == "refused":
        telegram.fail_next(
            "sendPhoto" if command == "/dice" else "sendMessage",
            group,
            Refusal(400, "Bad Request: not allowed"),
        )
    telegram.old_server = why == "old server"
    alice.say(group, command, ephemeral=why == "refused")
    await arrival(group, "answered in your own chat")
    await telegram.until(lambda: len(alice.private.messages) > before)
    assert read(alice.private.last)[:60] == own[:60]
    assert all("your own chat" in text for text in seen_by_all(group))
    assert "It goes to their own chat" in caplog.text


@on_both
async def test_without_an_own_chat_it_goes_nowhere(app, group, carol):
    assert "Please ask me for it in your own chat" in read(await ask(carol, group, "/settings"))
    await handled(carol, group)
    assert not [text for text in seen_by_all(group) if "Confirm" in text]


@pytest.mark.parametrize("data", ["review:{}", "why:{}", "resigning:{}", "rematch:{}"])
async def test_an_id_opens_no_private_match_in_the_chat(private_match, carol, data):
    message = await ask(carol, carol.private, "/help")
    toast = read(await carol.press(message, data.format(private_match.id)))
    assert PRIVATE_GAME in toast


async def test_nor_does_its_invitation(private_match, carol):
    for link in private_match.id, f"watch-{private_match.id}", f"past-{private_match.id}":
        answer = read(await ask(carol, carol.private, f"/start {link}"))
        assert "Alice" not in answer
        assert "Bob" not in answer


async def test_where_a_group_forbids_files_the_export_goes_to_ones_own_chat(
    game, telegram, group, alice
):
    await ask(alice, alice.private, "/help")
    refusal = Refusal(400, "Bad Request: not enough rights to send documents to the chat")
    telegram.fail_next("sendDocument", group, refusal)
    assert "takes no files" in read(await ask(alice, group, "/export"))
    await telegram.until(lambda: alice.private.last.document)


@pytest.mark.parametrize("messenger", ["bale"])
@pytest.mark.parametrize("status", [400, 404])
async def test_a_chat_that_is_gone_is_not_written_to_again(app, telegram, alice, status):
    telegram.fail_next("sendMessage", alice.private, Refusal(status, "no such group or user"))
    alice.say(alice.private, "/help")
    assert await handled(alice, alice.private) == []
