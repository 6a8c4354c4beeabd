"""Groups that take the bot in or move, and chats that shut it out."""

from functools import partial

from msgspec.structs import replace
from telegram import ChatMember, Update

from bot.chats import Chat, Chats
from bot.handlers.request import Request
from bot.views.group import greeting
from texts.catalogue import language_of

_OUTSIDE = ChatMember.BANNED, ChatMember.LEFT


async def note_change(chats: Chats, update: Update) -> None:
    if change := update.my_chat_member:
        status = change.new_chat_member.status
        if status in _OUTSIDE:
            await chats.shut_out(change.chat.id)
        is_admin = status == ChatMember.ADMINISTRATOR
        edit = partial(replace, bot_is_admin=is_admin)
        if is_admin:
            first = Chat(language_of(change.from_user.language_code, chats.default_language))
            await chats.put(str(change.chat.id), first, edit)
        else:
            await chats.change(str(change.chat.id), edit)
    elif message := update.message:
        old = message.migrate_from_chat_id or message.chat.id
        await chats.migrate(old, message.migrate_to_chat_id or message.chat.id)


def is_addition(update: Update) -> bool:
    """Whether the bot has just been added to a group."""
    if not (change := update.my_chat_member) or not change.chat.type.endswith("group"):
        return False
    return (
        change.old_chat_member.status in _OUTSIDE and change.new_chat_member.status not in _OUTSIDE
    )


async def greet(request: Request) -> None:
    await request.send(greeting(request.say, request.update.get_bot().username), public=True)
