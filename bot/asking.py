"""Who has asked for something, and where."""

from dataclasses import dataclass
from functools import cached_property

from bot.chats import Chat
from bot.events import InlineQuery, Message, Origin, Tap
from service.address import Address
from service.tables.screen import Screen
from service.tables.visitor import Visitor
from texts.catalogue import Words

Asked = Tap | Message | InlineQuery
"""The events that can be answered in a chat."""


@dataclass(frozen=True)
class Asking:
    event: Asked
    visitor: Visitor
    home: Address
    """The chat. Inline mode has none, so there a person is treated as in their own."""
    chat: Chat
    say: Words
    is_confidential: bool
    """Whether its answers are for the asker's eyes alone."""

    @property
    def nonce(self) -> str:
        return self.event.nonce

    @property
    def tap(self) -> Tap | None:
        return self.event if isinstance(self.event, Tap) else None

    @property
    def message(self) -> Message | None:
        return self.event if isinstance(self.event, Message) else None

    @property
    def origin(self) -> Origin | None:
        return None if isinstance(self.event, InlineQuery) else self.event.origin

    @property
    def text(self) -> str:
        return self.message.text if self.message else ""

    @cached_property
    def address(self) -> Address:
        """Where the request was made: the chat, or an inline message."""
        return Address(inline=self.tap.inline) if self.tap and self.tap.inline else self.home

    @property
    def thread(self) -> int | None:
        return self.origin.thread if self.origin and self.home.is_group else None

    @property
    def is_nameless(self) -> bool:
        return bool(self.event.user.hides)

    @property
    def member(self) -> str:
        """Whom limits are counted against. All of a group's anonymous admins are one."""
        return str(self.home.chat) if self.is_nameless else self.visitor.person

    @property
    def screen(self) -> Screen:
        """How a table would be shown here."""
        viewer = self.visitor.person if self.address.is_private else None
        return Screen(viewer, is_inline=bool(self.address.inline), thread=self.thread)
