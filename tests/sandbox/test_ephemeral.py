import pytest
from telegram.error import BadRequest, EndPointNotFound, RetryAfter

from sandbox import Limits

RULES = {"command": "rules", "description": "Rules", "is_ephemeral": True}


@pytest.fixture
def whisper(call, group):
    def whisper(text="psst", reply=None, **parameters):
        return call(
            "sendMessage",
            chat_id=group.id,
            text=text,
            ephemeral_message_parameters=parameters,
            reply_parameters=reply,
        )

    return whisper


@pytest.fixture
async def tap(bot, bob, group, heard):
    """The id of Bob's tap on a board, which the bot has answered."""
    await bot.send_message(group.id, "board")
    bob.press(group.last, "rules")
    query = (await heard())[0].callback_query
    await query.answer()
    return query.id


def texts(messages):
    return [message.text for message in messages]


async def test_only_the_receiver_sees_the_answer_to_a_tap(whisper, tap, alice, bob, group, heard):
    sent = await whisper(callback_query_id=tap)
    assert (sent["message_id"], sent["receiver_user"]["id"]) == (0, bob.id)
    assert (group.last.receiver, group.last.id) == (bob, group.messages[0].id + 1)
    assert texts(group.seen_by(alice)) == ["board"]
    assert texts(group.seen_by(bob)) == ["board", "psst"]
    with pytest.raises(ValueError, match="does not see"):
        alice.press(group.last, "next")
    bob.press(group.last, "next")
    tapped = (await heard())[0].callback_query.message.to_dict()
    assert tapped["ephemeral_message_id"] == sent["ephemeral_message_id"]
    assert (tapped["message_id"], tapped["receiver_user"]["id"]) == (0, bob.id)


async def test_a_member_bot_needs_a_fresh_action_of_the_receiver(whisper, tap, alice, bob, clock):
    with pytest.raises(BadRequest, match="enough rights"):
        await whisper(receiver_user_id=bob.id)
    with pytest.raises(BadRequest, match="enough rights"):
        await whisper(receiver_user_id=alice.id, callback_query_id=tap)
    clock.now += 15
    await whisper(receiver_user_id=bob.id, callback_query_id=tap)
    clock.now += 0.1
    with pytest.raises(BadRequest, match="enough rights"):
        await whisper(receiver_user_id=bob.id, callback_query_id=tap)


async def test_an_admin_bot_may_write_to_any_member(telegram, whisper, bob, group):
    group.promote_bot()
    await whisper(receiver_user_id=bob.id)
    assert group.last.receiver is bob
    with pytest.raises(BadRequest):
        await whisper(receiver_user_id=telegram.person("Carol").id)


async def test_the_menu_makes_a_command_ephemeral(call, whisper, alice, bob, group, heard, clock):
    await call("setMyCommands", commands=[RULES, {"command": "play", "description": "Play"}])
    group.other_bot_says("hello")
    said = [
        bob.say(group, "/rules cube"),
        bob.say(group, "/rules@takhteh_bot"),
        bob.say(group, "/rules", ephemeral=False),
        bob.say(group, "/play"),
        bob.say(bob.private, "/rules"),
    ]
    assert [message.receiver for message in said] == [bob, bob, None, None, None]
    command = (await heard())[0].message
    assert (command.id, command.text) == (0, "/rules cube")
    reply = {"ephemeral_message_id": command.api_kwargs["ephemeral_message_id"]}
    await whisper(reply=reply, receiver_user_id=bob.id)
    assert (group.last.receiver, group.last.reply_to) == (bob, said[0])
    with pytest.raises(BadRequest):
        await whisper(reply=reply, receiver_user_id=alice.id)
    with pytest.raises(BadRequest):
        await whisper(reply=reply)
    clock.now += 16
    with pytest.raises(BadRequest, match="enough rights"):
        await whisper(reply=reply, receiver_user_id=bob.id)


async def test_it_is_changed_only_by_its_own_methods(bot, call, whisper, tap, bob, group):
    number = (await whisper(callback_query_id=tap))["ephemeral_message_id"]
    message = group.last
    target = {"chat_id": group.id, "receiver_user_id": bob.id, "ephemeral_message_id": number}
    assert await call("editEphemeralMessageText", **target, text="x" * 1024) is True
    with pytest.raises(BadRequest, match="too_long"):
        await call("editEphemeralMessageText", **target, text="x" * 1025)
    keyboard = {"inline_keyboard": [[{"text": "Next", "callback_data": "next"}]]}
    await call("editEphemeralMessageReplyMarkup", **target, reply_markup=keyboard)
    assert (message.text, message.button("Next").data) == ("x" * 1024, "next")
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("public", group.id, message.id)
    await call("deleteEphemeralMessage", **target)
    assert texts(group.seen_by(bob)) == ["board"]
    assert (await whisper(callback_query_id=tap))["ephemeral_message_id"] == number


async def test_it_can_stand_in_for_the_tapped_message(whisper, tap, alice, bob, group):
    await whisper(callback_query_id=tap, replace_callback_query_message=True)
    assert (texts(group.seen_by(alice)), texts(group.seen_by(bob))) == (["board"], ["psst"])


async def test_it_counts_against_the_group(telegram, bot, whisper, tap, group):
    telegram.limits = Limits(group_per_minute=1)
    await whisper(callback_query_id=tap)
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "board")


async def test_an_old_server_posts_it_for_all(telegram, call, whisper, tap, alice, bob, group):
    telegram.old_server = True
    await call("setMyCommands", commands=[RULES])
    bob.say(group, "/rules")
    assert (await whisper(callback_query_id=tap))["message_id"] == group.last.id
    assert texts(group.seen_by(alice)) == ["board", "/rules", "psst"]
    with pytest.raises(EndPointNotFound):
        await call("setMySettings", supports_inline_queries=True)
