"""The command menus and the bot's description, which are sent only when they have changed."""

import asyncio
import logging
from functools import cache, partial

from msgspec.structs import replace

from bot.chats import Chat, Chats
from bot.handlers.request import Request
from bot.incoming.routes import COMMANDS
from bot.messengers.delivery import FloodError, LineError, MovedError, RejectedError
from bot.messengers.messenger import Call, Messenger
from bot.outgoing.displays import digest
from service.ids import own_id, per_messenger
from storage.documents import Document, Documents
from storage.store import StoreDownError
from texts.catalogue import Language, language_of, words

LISTED = {
    "private": "challenge robot random games board rules ask stats settings help",
    "group": "play table team tournament top board resign rules group help",
    "everywhere": "play robot random games board tournament rules stats settings help",
}
"""At most ten commands each. /help leads to the rest. The last is for a messenger with one menu."""
_AFTER_ERROR = 5.0

log = logging.getLogger(__name__)


class Profile(Document, frozen=True):
    calls: frozenset[str] = frozenset()
    """The digests of those that have been answered."""


class Menus:
    """These calls have a flood limit of their own, with long waits that concern nothing else."""

    def __init__(self, messenger: Messenger, chats: Chats) -> None:
        self._messenger = messenger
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
        messenger = self._messenger
        name = per_messenger("profile", messenger.number)
        who = digest([f"{messenger.api_url}/bot", own_id(messenger.number, messenger.bot_id)])
        wanted = messenger.profile_calls(self._chats.default_language, menu)
        calls = {digest([who, call]): call for call in wanted}
        profile = await self._profiles.put(name, Profile())
        for mark, call in calls.items():
            if afresh or mark not in profile.calls:
                await self._call(call)
                # What is outdated is forgotten, so that a change back to it is sent too.
                profile = Profile(frozenset(calls.keys() & {*profile.calls, mark}))
                await self._profiles.change(name, partial(replace, calls=profile.calls))
        if not messenger.has_inline_mode:
            # One of those calls may have switched it on.
            await messenger.connect()

    async def follow(self, request: Request, chat: Chat) -> None:
        """A menu is picked by each person's app, so a chat in another language needs its own."""
        code = request.event.user.language
        is_foreign = chat.language != language_of(code, self._chats.default_language)
        if self._messenger.has_chat_menus and (chat.menu or is_foreign):
            wanted = _version(chat.language, request.home.is_private)
            if chat.menu != wanted:
                await self._chats.change(str(request.home.chat), partial(replace, menu=wanted))

    async def publish_for_chat(self, name: str) -> float | None:
        if chat := await self._chats.get(name):
            commands = menu(chat.language, "private" if int(name) > 0 else "group")
            scope = {"type": "chat", "chat_id": chat.moved_to or int(name)}
            try:
                await self._call(("setMyCommands", {"commands": commands, "scope": scope}))
            except FloodError as flood:
                return self._clock() + flood.seconds
            except LineError:
                return self._clock() + _AFTER_ERROR
        return None

    async def _call(self, call: Call) -> None:
        try:
            await self._messenger.call(*call)
        except (RejectedError, MovedError) as error:
            log.info("%s did not take %s: %s", self._messenger.name, call[0], error)


def menu(language: Language, where: str) -> list[dict[str, object]]:
    return [
        {"command": name, "description": words(language)(f"command-{name}")}
        | ({"is_ephemeral": True} if where == "group" and not COMMANDS[name].public else {})
        for name in LISTED[where].split()
    ]


@cache
def _version(language: Language, private: bool) -> str:
    return digest(menu(language, "private" if private else "group"))
