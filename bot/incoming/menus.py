"""The command menus and the bot's description, told to Telegram only when they have changed."""

import asyncio
import logging
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from msgspec.structs import replace
from telegram import Bot
from telegram.error import ChatMigrated

from bot.chats import Chats
from bot.handlers.request import Request
from bot.incoming.routes import COMMANDS
from bot.messengers.delivery import FloodError, LineError, RejectedError
from bot.messengers.telegram.errors import translated
from bot.outgoing.displays import digest
from storage.documents import Document, Documents
from storage.store import StoreDownError
from texts.catalogue import LANGUAGES, Language, words

_AFTER_ERROR = 5.0

Call = tuple[str, dict[str, Any]]

log = logging.getLogger(__name__)


class Profile(Document, frozen=True):
    calls: frozenset[str] = frozenset()
    """The digests of those that Telegram has answered."""


class Menus:
    """These calls have a flood limit of their own, with long waits that concern nothing else."""

    def __init__(self, bot: Bot, chats: Chats) -> None:
        self._bot = bot
        self._chats = chats
        self._clock = chats.store.clock
        self._profiles = Documents(chats.store, "store", Profile)

    async def publish_profile(self, *, afresh: bool = False) -> None:
        while True:
            try:
                return await self._publish_profile(afresh=afresh)
            except FloodError as flood:
                await asyncio.sleep(flood.seconds)
            except (LineError, StoreDownError):
                await asyncio.sleep(_AFTER_ERROR)

    async def _publish_profile(self, *, afresh: bool) -> None:
        name, bot = (
            "profile",
            digest([self._bot.base_url.partition(self._bot.token)[0], self._bot.id]),
        )
        calls = {digest([bot, call]): call for call in profile_calls(self._chats.default_language)}
        profile = await self._profiles.put(name, Profile())
        for mark, call in calls.items():
            if afresh or mark not in profile.calls:
                await self._call(call)
                # What is outdated is forgotten, so that a change back to it is sent too.
                profile = Profile(frozenset(calls.keys() & {*profile.calls, mark}))
                await self._profiles.change(name, partial(replace, calls=profile.calls))
        if not self._bot.bot.supports_inline_queries:
            with translated():
                await self._bot.get_me()

    async def follow(self, request: Request) -> None:
        """Telegram picks a menu by each person's app. A chat in another language needs its own."""
        chat = request.chat
        if chat.menu or chat.language != request.app_language:
            wanted = _version(chat.language, request.home.is_private)
            if chat.menu != wanted:
                await self._chats.change(str(request.home.chat), partial(replace, menu=wanted))

    async def publish_for_chat(self, name: str) -> float | None:
        if chat := await self._chats.get(name):
            menu = _menu(chat.language, private=int(name) > 0)
            scope = {"type": "chat", "chat_id": int(name)}
            try:
                await self._call(("setMyCommands", {"commands": menu, "scope": scope}))
            except FloodError as flood:
                return self._clock() + flood.seconds
            except LineError:
                return self._clock() + _AFTER_ERROR
        return None

    async def _call(self, call: Call) -> None:
        try:
            with translated():
                await self._bot.do_api_request(*call)
        except (RejectedError, ChatMigrated) as error:
            log.info("Telegram did not take %s: %s", call[0], error)


def profile_calls(default: Language) -> Iterator[Call]:
    """Those that tell Telegram what the bot can do."""
    for code in None, *LANGUAGES:
        say, language = words(code or default), {"language_code": code}
        for scope in "default", "all_group_chats":
            menu = _menu(say.language, private=scope == "default")
            yield "setMyCommands", {"commands": menu, "scope": {"type": scope}, **language}
        yield "setMyDescription", {"description": say("bot-description"), **language}
        yield "setMyShortDescription", {"short_description": say("bot-summary"), **language}
    placeholder = words(default)("inline-placeholder")
    yield (
        "setMySettings",
        {"supports_inline_queries": True, "inline_query_placeholder": placeholder},
    )


def _menu(language: Language, *, private: bool) -> list[dict[str, object]]:
    return [
        {"command": name, "description": words(language)(f"command-{name}")}
        | ({} if private or command.public else {"is_ephemeral": True})
        for name, command in COMMANDS.items()
        if command.menu in ("everywhere", "private" if private else "group")
    ]


@cache
def _version(language: Language, private: bool) -> str:
    return digest(_menu(language, private=private))
