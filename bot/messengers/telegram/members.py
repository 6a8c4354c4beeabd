"""What Telegram knows of a group's members."""

from telegram import Bot, ChatMember
from telegram.error import ChatMigrated

from bot.messengers.delivery import RejectedError
from bot.messengers.telegram.errors import translated


async def administers(bot: Bot, chat: int, person: int) -> bool:
    try:
        with translated():
            member = await bot.get_chat_member(chat, person)
    except (RejectedError, ChatMigrated):
        return False
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
