"""What the bot says about itself: its command menus and descriptions."""

from __future__ import annotations

from typing import TYPE_CHECKING

import msgspec

from sandbox.chats import Chat, Private
from sandbox.groups import Group

if TYPE_CHECKING:
    from sandbox.people import Person


class Command(msgspec.Struct, frozen=True):
    command: str
    description: str
    is_ephemeral: bool = False


class Scope(msgspec.Struct, frozen=True):
    type: str = "default"
    chat_id: int | None = None
    user_id: int | None = None


class Settings(msgspec.Struct, frozen=True):
    supports_inline_queries: bool = True
    inline_query_placeholder: str = ""
    can_join_groups: bool = True
    can_read_all_group_messages: bool = False
    supports_guest_queries: bool = False


class Profile:
    """Menus and descriptions are keyed by language code, with "" for all other languages."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.commands: dict[tuple[Scope, str], list[Command]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    def menu(self, person: Person, chat: Chat) -> list[Command]:
        """The commands that this person is offered in this chat."""
        for scope in _scopes(person, chat):
            for language in (_language(person), ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def description(self, person: Person) -> str:
        return self.descriptions.get(_language(person)) or self.descriptions.get("", "")


def _language(person: Person) -> str:
    return (person.language or "").partition("-")[0]


def _scopes(person: Person, chat: Chat) -> list[Scope]:
    if isinstance(chat, Private):
        return [Scope("chat", chat.id), Scope("all_private_chats"), Scope()]
    if not isinstance(chat, Group):
        return []
    scopes = [
        Scope("chat_member", chat.id, person.id),
        Scope("chat_administrators", chat.id),
        Scope("chat", chat.id),
        Scope("all_chat_administrators"),
        Scope("all_group_chats"),
        Scope(),
    ]
    admin = person is chat.members[0]
    return [scope for scope in scopes if admin or not scope.type.endswith("administrators")]
