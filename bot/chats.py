"""What is remembered about a chat, and what happens when it moves or shuts the bot out."""

from collections.abc import Sequence
from functools import partial

from msgspec import field
from msgspec.structs import replace

from service import queues
from service.address import Address
from service.club import Club
from service.lanes import Priority, outdated
from service.members.people import Person
from service.tables.table import Table
from service.tables.terms import Terms
from storage.documents import Document, Documents, Fields
from storage.store import Work
from texts.catalogue import Language, Words, language_of, words
from texts.zones import USUAL_ZONES

MENUS = "menus"
"""`CHAT`: it needs a command menu of its own."""

_EVERY_NTH_MESSAGE = 4
_PAUSE_IN_TALK = 3.0


class Chat(Document, frozen=True):
    language: Language
    terms: Terms = Terms()
    menu: str = ""
    """The version of its own command menu, if it has one."""
    boards: frozenset[str] = frozenset()
    """The tables that hold a group's places for live games."""
    heard: int = field(default=0, name="latest_message")
    """Goes up with a group's messages: their latest ID if it numbers its own, else their count.

    In a private chat it counts the lines of table talk.
    """
    bot_is_admin: bool = False
    watching: str | None = None
    """The table that is being watched from a private chat."""
    zone: str | None = None
    """The time zone that a group has chosen."""
    moved_to: int | None = None
    """The ID that a group has had since it became a supergroup. All is kept under its first."""
    moved_from: int | None = None
    """That first ID. This is all that counts in the document of the new one."""

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        # `bot.upgrade` has made a `Group` of it.
        fields.pop("policy", None)
        return fields

    def at_present(self, address: Address) -> Address:
        """An address in this chat, as the messenger knows it now."""
        return address._replace(chat=self.moved_to) if self.moved_to else address

    @property
    def time_zone(self) -> str:
        return self.zone or USUAL_ZONES[self.language]

    @property
    def say(self) -> Words:
        return words(self.language)


class Chats(Documents[Chat]):
    def __init__(self, club: Club, default_language: Language) -> None:
        super().__init__(club.store, "chat", Chat)
        self._club = club
        self.default_language = default_language

    def work(self, name: str, old: Chat | None, new: Chat) -> list[Work]:
        changed = new.menu != (old.menu if old else "")
        return [Work(queues.serving(MENUS, name), name, self.store.clock())] if changed else []

    async def of(self, chat_id: int | str) -> Chat:
        return await self.get(str(chat_id)) or Chat(self.default_language)

    async def words(self, chat_id: int | str) -> Words:
        return (await self.of(chat_id)).say

    async def known_as(self, chat_id: int, first: Chat | None = None) -> tuple[int, Chat]:
        """The ID under which a messenger's chat is kept, and the chat. A new one is `first`."""
        chat = await (self.put(str(chat_id), first) if first else self.of(chat_id))
        if chat.moved_from:
            return chat.moved_from, await self.of(chat.moved_from)
        return chat_id, chat

    async def note_messages(self, chat_id: int, numbers: Sequence[int], *, own: bool) -> None:
        """`own` tells whether the chat numbers its own messages."""

        def edit(chat: Chat) -> Chat:
            if not own:
                return replace(chat, heard=chat.heard + len(numbers))
            is_news = max(numbers) >= chat.heard + _EVERY_NTH_MESSAGE
            return replace(chat, heard=max(numbers)) if is_news else chat

        await self.change(str((await self.known_as(chat_id))[0]), edit)

    async def note_talk(self, address: str, table_id: str) -> None:
        """A line of talk has pushed a board up. Once the talk pauses, it may be posted below."""
        await self.change(address, lambda chat: replace(chat, heard=chat.heard + 1))
        due = self.store.clock() + _PAUSE_IN_TALK
        await self.store.schedule([outdated("board-below", table_id, address, Priority.TALK, due)])

    async def migrate(self, old: int, new: int, language_code: str | None = None) -> None:
        """A group has become a supergroup. Its messages stay behind, so they are posted anew."""

        def moved(chat: Chat) -> Chat:
            return chat if chat.moved_to == new else replace(chat, moved_to=new, heard=0, menu="")

        first = Chat(language_of(language_code, self.default_language))
        await self.put(str(new), first, partial(replace, moved_from=old))
        await self.put(str(old), first, moved)
        await self.store.schedule(await self._club.on_show_in(str(old)))

    async def shut_out(self, chat_id: int) -> None:
        """The bot was blocked or removed: stop showing things there. The games go on."""

        def unreachable(person: Person) -> Person:
            # Someone who has never let this bot in has not blocked it.
            return replace(person, address=None, blocked=person.blocked or bool(person.address))

        await self._club.people.change(str(chat_id), unreachable)
        for table in await self._club.tables.current(str(chat_id)):
            for address in table.screens:
                if Address.parse(address).chat == chat_id:
                    await self.lose_screen(table.id, address)

    async def lose_screen(self, table_id: str, address: str) -> None:
        """Whoever has blocked the bot gains no time by it. Any other board was taken from them."""
        person = await self._club.people.get(address)

        def lost(table: Table) -> Table:
            if person and person.blocked and table.is_played_in_own_chats:
                return table.with_screen(address, None)
            return self._club.uptime.without_screens(table, address)

        await self._club.tables.change(table_id, lost)
