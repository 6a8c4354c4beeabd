"""What the bot says about itself: its command menus and descriptions."""

from typing import Protocol

import msgspec

from sandbox.conversations.accounts import Account


class Command(msgspec.Struct, frozen=True):
    command: str
    description: str
    is_ephemeral: bool = False


class Scope(msgspec.Struct, frozen=True):
    type: str = "default"
    chat_id: int | None = None
    user_id: int | None = None


class MenuChat(Protocol):
    def menu_scopes(self, member: Account) -> list[Scope]: ...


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

    def menu(self, person: Account, chat: MenuChat) -> list[Command]:
        """The commands that this person is offered in this chat."""
        for scope in chat.menu_scopes(person):
            for language in (_language(person), ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def description(self, person: Account) -> str:
        return self.descriptions.get(_language(person)) or self.descriptions.get("", "")


def _language(person: Account) -> str:
    return (person.language or "").partition("-")[0]
