"""A command that did nothing is read again when its writer edits it. No other edit is."""

from bot.events import Message
from service.limits import HOUR
from storage.documents import Document, Documents
from storage.store import Store


class Unfulfilled(Documents[Document]):
    """Marks of the commands that were refused, each named `CHAT/MESSAGE`."""

    kept_for = HOUR

    def __init__(self, store: Store) -> None:
        super().__init__(store, "unfulfilled", Document)

    async def has(self, message: Message) -> bool:
        return await self.get(_name(message)) is not None

    async def note(self, message: Message, *, is_unfulfilled: bool) -> None:
        if is_unfulfilled:
            await self.put(_name(message), Document())
        else:
            await self.delete(_name(message))


def _name(message: Message) -> str:
    return f"{message.origin.chat}/{message.origin.message}"
