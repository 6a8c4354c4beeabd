"""Groups that take the bot in, and chats that shut it out."""

from functools import partial

from msgspec.structs import replace

from bot.chats import Chat, Chats
from bot.events import Membership
from service.lanes import Priority, outdated
from texts.catalogue import language_of

_MIGRATION_WITHIN = 2.0
"""How long a greeting waits for word that a supergroup is only an old group under a new ID."""


async def note_change(chats: Chats, change: Membership) -> None:
    chat_id, chat = await chats.known_as(change.origin.chat)
    if chat.moved_to not in (None, change.origin.chat):
        # It concerns the basic group that this one used to be.
        return
    if change.status == "out":
        await chats.shut_out(chat_id)
        await chats.change(str(chat_id), partial(replace, bot_is_admin=False))
        return
    first = Chat(language_of(change.user.language, chats.default_language))
    await chats.put(str(chat_id), first, partial(replace, bot_is_admin=change.status == "admin"))
    if change.has_joined_group:
        due = chats.store.clock() + (_MIGRATION_WITHIN if change.may_be_migration else 0)
        mark = outdated("greeting", change.nonce, str(change.origin.chat), Priority.REPLY, due)
        await chats.store.schedule([mark])
