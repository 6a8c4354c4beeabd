import pytest
from telegram import ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def test_the_bot_hears_only_commands_and_replies(bot, alice, group, heard):
    await bot.send_message(group.id, "board")
    board = group.last
    chatter = alice.say(group, "hello /play")
    alice.say(group, "/play@other_bot")
    alice.say(group, "you too", reply_to=chatter)
    alice.say(group, "/play@Takhteh_Bot")
    alice.say(group, "24/18", reply_to=board)
    alice.edit(alice.say(group, "/hepl"), "/help")
    updates = await heard()
    texts = [update.effective_message.text for update in updates]
    assert texts == ["/play@Takhteh_Bot", "24/18", "/hepl", "/help"]
    assert updates[-1].edited_message


async def test_anonymous_senders_share_one_user(alice, group, heard):
    alice.say(group, "/play", anonymous=True)
    alice.say(group, "/play", anonymous="channel")
    admin, channel = [update.message for update in await heard()]
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert channel.from_user.id == 136817688


async def test_an_upgraded_group_has_a_new_id(bot, group, heard):
    board = await bot.send_message(group.id, "board")
    group.upgrade()
    *messages, joining = await heard()
    farewell, welcome = [update.message for update in messages]
    assert joining.my_chat_member.chat.id == group.id
    assert (farewell.chat_id, farewell.migrate_to_chat_id) == (board.chat_id, group.id)
    assert (welcome.chat_id, welcome.migrate_from_chat_id) == (group.id, board.chat_id)
    with pytest.raises(ChatMigrated) as error:
        await board.edit_text("moved")
    assert error.value.new_chat_id == group.id
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("moved", group.id, board.id)


async def test_a_reply_in_a_supergroup_has_a_thread_that_is_no_topic(bot, alice, group, heard):
    group.upgrade()
    alice.say(group, "/play", reply_to=alice.say(group, "anyone?"))
    message = (await heard())[-1].message
    assert not message.is_topic_message
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "card", message_thread_id=message.message_thread_id)


async def test_topics(telegram, bot, alice, heard):
    forum = telegram.group("Club", alice, forum=True)
    topic = forum.open_topic("Games")
    alice.say(forum, "/play", topic=topic)
    message = (await heard())[-1].message
    assert message.is_topic_message
    assert message.reply_to_message.forum_topic_created.name == "Games"

    await bot.send_message(forum.id, "a", message_thread_id=message.message_thread_id)
    await bot.send_message(forum.id, "b", reply_parameters=ReplyParameters(message.id))
    await bot.send_message(forum.id, "c")
    assert [message.topic for message in forum.messages] == [topic, topic, topic, None]

    forum.close_topic(topic)
    with pytest.raises(BadRequest, match=r"(?i)topic_closed"):
        await bot.send_message(forum.id, "d", message_thread_id=topic.id)
    forum.delete_topic(topic)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "d", message_thread_id=topic.id)


async def test_admins_can_forbid_photos_and_remove_the_bot(bot, alice, group, picture, heard):
    group.forbid_photos()
    with pytest.raises(BadRequest, match="enough rights to send photos"):
        await bot.send_photo(group.id, picture)
    group.kick_bot()
    alice.say(group, "/play")
    with pytest.raises(Forbidden, match="bot was kicked"):
        await bot.send_message(group.id, "board")
    group.add_bot()
    await bot.send_message(group.id, "board")
    kicked, added, greeted = await heard()
    assert kicked.my_chat_member.new_chat_member.status == "kicked"
    assert added.my_chat_member.new_chat_member.status == "member"
    assert greeted.message.new_chat_members[0].id == bot.id


async def test_membership(telegram, bot, alice, bob, group):
    people = [alice, bob, telegram.person("Carol")]
    statuses = [(await bot.get_chat_member(group.id, person.id)).status for person in people]
    assert statuses == ["creator", "member", "left"]


async def test_a_bare_command_goes_to_the_bot_that_wrote_last(bot, alice, group, heard):
    group.other_bot_says("Rain today")
    alice.say(group, "/play 1")
    alice.say(group, "/play@takhteh_bot 2")
    await bot.send_message(group.id, "board")
    alice.say(group, "/play 3")
    assert [update.message.text[-1] for update in await heard()] == ["2", "3"]


async def test_a_bot_is_added_and_promoted(telegram, bot, alice, heard):
    club = telegram.group("Club", alice, has_bot=False)
    alice.say(club, "/play")
    with pytest.raises(BadRequest, match="not found"):
        await bot.send_message(club.id, "hello")
    club.add_bot()
    alice.say(club, "unheard")
    club.promote_bot()
    alice.say(club, "heard")
    added, _, promoted, talk = await heard()
    assert added.my_chat_member.difference()["status"] == ("left", "member")
    assert promoted.my_chat_member.difference()["status"] == ("member", "administrator")
    assert (await bot.get_chat_member(club.id, bot.id)).status == "administrator"
    assert talk.message.text == "heard"


async def test_only_a_reply_stays_in_a_comment_thread(bot, alice, bob, group, heard):
    post = group.channel_post("Club night")
    comment = alice.say(group, "/play", reply_to=post)
    bob.say(group, "/play", reply_to=comment)
    first, second = [update.message for update in await heard()][-2:]
    assert first.reply_to_message.is_automatic_forward
    assert (second.message_thread_id, second.is_topic_message) == (post.id, None)
    await bot.send_message(group.id, "in", reply_parameters=ReplyParameters(second.id))
    await bot.send_message(group.id, "out")
    assert [message.thread for message in group.messages] == [None, post, post, post, None]


async def test_only_a_supergroup_numbers_its_own_messages(alice, group):
    def gap():
        first = alice.say(group, "one")
        alice.say(alice.private, "elsewhere")
        return alice.say(group, "two").id - first.id

    assert gap() == 2
    group.upgrade()
    assert gap() == 1
