"""Groups that move, and chats that shut the bot out."""

from telegram import ChatMember, Update

from bot.chats import Chats


async def note_change(chats: Chats, update: Update) -> None:
    if change := update.my_chat_member:
        if change.new_chat_member.status in (ChatMember.BANNED, ChatMember.LEFT):
            await chats.shut_out(change.chat.id)
    elif message := update.message:
        old = message.migrate_from_chat_id or message.chat.id
        await chats.migrate(old, message.migrate_to_chat_id or message.chat.id)
