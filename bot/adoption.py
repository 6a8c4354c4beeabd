"""Clears a store of what was true only for the bot that it had before."""

from functools import partial

from msgspec.structs import replace

from bot.chats import Chat
from bot.outgoing.displays import Display
from bot.upgrade import upgrade
from service.ids import messenger_of
from service.members.people import People
from service.tables.table import Running, Table
from service.tables.tables import Tables
from service.timing.uptime import Uptime
from storage.documents import Documents
from storage.store import DocumentCopy, Store


async def forget_old_bot(store: Store, messenger: int) -> None:
    """Nobody has let the new bot in yet, so their games wait until they have. Safe to repeat."""
    await upgrade(store)
    people, tables, uptime = People(store), Tables(store), Uptime(store)
    chats, displays = Documents(store, "chat", Chat), Documents(store, "display", Display)

    def is_there(address: str) -> bool:
        # Only the first messenger has inline messages, whose addresses name no chat.
        return (messenger_of(address) or 0) == messenger

    def unseen(table: Table) -> Table:
        if not isinstance(table, Running):
            return table
        return uptime.without_screens(table, *filter(is_there, table.screens))

    await uptime.beat_all()
    keys = [copy.key async for copy in store.copies() if isinstance(copy, DocumentCopy)]
    for kind, _, name in (key.partition(":") for key in keys):
        match kind:
            case "person" if is_there(name):
                await people.change(name, partial(replace, address=None, blocked=False))
            case "chat" if is_there(name):
                await chats.change(name, partial(replace, menu="", bot_is_admin=False))
            case "display" if is_there(name.partition("/")[2]):
                await displays.delete(name)
            case "table" if "/" not in name:
                await tables.change(name, unseen)
    await uptime.of_messenger(messenger).note_outage()
