"""Methods about who the bot is, and who is in a chat."""

import re
from abc import abstractmethod

import msgspec
from msgspec.structs import asdict, replace

from sandbox.conversations.groups import Group
from sandbox.conversations.profile import Command, Scope
from sandbox.conversations.state import State
from sandbox.methods.method import Method, Uploads, reach_chat
from sandbox.refusals import bad_request

_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


class GetMe(Method):
    async def run(self, telegram: State, uploads: Uploads) -> object:
        settings = asdict(telegram.profile.settings)
        if telegram.old_server or not settings["inline_query_placeholder"]:
            del settings["inline_query_placeholder"]
        return {
            **msgspec.to_builtins(telegram.bot),
            **settings,
            "has_main_web_app": telegram.has_main_web_app,
        }


class _ProfileChange(Method):
    @abstractmethod
    def change(self, telegram: State) -> None: ...

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if telegram.limits:
            telegram.flood_gate.admit_profile_change(telegram.limits, telegram.clock())
        self.change(telegram)
        telegram.changes.show()
        return True


class SetMySettings(_ProfileChange, kw_only=True):
    supports_inline_queries: bool | None = None
    inline_query_placeholder: str | None = None
    can_join_groups: bool | None = None
    can_read_all_group_messages: bool | None = None
    supports_guest_queries: bool | None = None

    def change(self, telegram: State) -> None:
        given = {name: value for name, value in asdict(self).items() if value is not None}
        telegram.profile.settings = replace(telegram.profile.settings, **given)


class _Localized(_ProfileChange, kw_only=True):
    language_code: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"([a-z]{2})?", self.language_code):
            raise ValueError("invalid language code specified")


class SetMyCommands(_Localized, kw_only=True):
    commands: list[Command]
    scope: Scope = Scope()

    def change(self, telegram: State) -> None:
        _check_scope(telegram, self.scope)
        if len(self.commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in self.commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command.command):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(command.description) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        if telegram.old_server:
            self.commands = [replace(command, is_ephemeral=False) for command in self.commands]
        telegram.profile.commands[self.scope, self.language_code] = self.commands


class DeleteMyCommands(_Localized, kw_only=True):
    scope: Scope = Scope()

    def change(self, telegram: State) -> None:
        _check_scope(telegram, self.scope)
        telegram.profile.commands.pop((self.scope, self.language_code), None)


def _check_scope(telegram: State, scope: Scope) -> None:
    if scope.type in _CHAT_SCOPES:
        reach_chat(telegram, scope.chat_id or "")
    elif scope.type not in _WIDE_SCOPES:
        raise bad_request("can't parse BotCommandScope: unsupported type specified")


class SetMyDescription(_Localized, kw_only=True):
    description: str = ""

    def change(self, telegram: State) -> None:
        if len(self.description) > 512:
            raise bad_request("BOT_DESC_INVALID")
        telegram.profile.descriptions[self.language_code] = self.description


class SetMyShortDescription(_Localized, kw_only=True):
    short_description: str = ""

    def change(self, telegram: State) -> None:
        if len(self.short_description) > 120:
            raise bad_request("BOT_SHARETEXT_INVALID")
        telegram.profile.short_descriptions[self.language_code] = self.short_description


class GetChatMember(Method, kw_only=True):
    chat_id: int | str
    user_id: int

    async def run(self, telegram: State, uploads: Uploads) -> object:
        chat = reach_chat(telegram, self.chat_id)
        if self.user_id == telegram.bot.id:
            return chat.bot_as_member(chat.bot_status if isinstance(chat, Group) else "member")
        if isinstance(chat, Group) and chat.hides_members and not chat.bot_is_admin:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        if not (person := telegram.people.get(self.user_id)):
            raise bad_request("user not found")
        if isinstance(chat, Group) and chat.members[:1] == [person]:
            return {"user": person.user, "status": "creator", "is_anonymous": False}
        return {"user": person.user, "status": "member" if person in chat.members else "left"}


class GetChatAdministrators(Method, kw_only=True):
    chat_id: int | str

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if not isinstance(chat := reach_chat(telegram, self.chat_id), Group):
            raise bad_request("there are no administrators in the private chat")
        owners = chat.members[:1]
        return [{"user": one.user, "status": "creator", "is_anonymous": False} for one in owners]
