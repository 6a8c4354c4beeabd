"""Tells the owners of a trouble, once when it starts and once when it ends.

These messages take no lane, because the trouble may be that the store is away.
"""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from bot.chat_bot import ChatBot
from bot.messengers.delivery import FloodError, LineError, RejectedError, SendOptions
from bot.posts import post
from bot.views.owners import trouble as in_words
from service.address import Address
from service.club import Club
from service.ids import messenger_of
from service.troubles import Trouble
from storage.store import StoreDownError
from texts.catalogue import Words, words

SETTLED = 20.0
"""A trouble is told once it has lasted so many seconds, and its end likewise."""
_BETWEEN_LOOKS = 1.0
_PATIENCE = 5.0
_MOST_UNSENT = 20

log = logging.getLogger(__name__)


class Faults(logging.Handler):
    """Makes a trouble of whatever is logged as an error, such as work that has been set aside."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.trouble = Trouble("faults", is_logged=False)

    def emit(self, record: logging.LogRecord) -> None:
        self.trouble.failed(record.getMessage()[:300])


class Alarms:
    def __init__(
        self, club: Club, bots: Sequence[ChatBot], without_secrets: Callable[[str], str]
    ) -> None:
        self._club, self._store = club, club.store
        self._bots = {bot.messenger.number: bot for bot in bots}
        self._without_secrets = without_secrets
        self._lasting: set[str] = set()
        self._unrecorded: set[str] = set()
        self._changed_at: dict[str, float] = {}
        self._languages: dict[str, Words] = {}
        self._unsent: dict[str, deque[tuple[str, str | None]]] = defaultdict(
            lambda: deque(maxlen=_MOST_UNSENT)
        )

    async def run(self) -> NoReturn:
        faults = Faults()
        troubles = [*self._club.troubles, faults.trouble]
        logging.root.addHandler(faults)
        try:
            # What an earlier process has told is not told again, but its end is.
            with suppress(StoreDownError):
                self._lasting = {t.name for t in troubles if await self._store.read(_key(t.name))}
                for owner in self._club.operator.owners:
                    await self._words(owner)
            while True:
                for trouble in troubles:
                    await self._look_at(trouble.name, trouble.cause)
                await asyncio.gather(*map(self._send, self._club.operator.owners))
                await asyncio.sleep(_BETWEEN_LOOKS)
        finally:
            logging.root.removeHandler(faults)

    async def _look_at(self, name: str, cause: str | None) -> None:
        now = self._store.clock()
        if bool(cause) == (name in self._lasting):
            self._changed_at.pop(name, None)
        elif now >= self._changed_at.setdefault(name, now) + SETTLED:
            self._lasting ^= {name}
            del self._changed_at[name]
            if await self._is_news(name, has_begun=bool(cause)):
                for owner in self._club.operator.owners:
                    self._unsent[owner].append((name, cause and self._without_secrets(cause)))

    async def _is_news(self, name: str, *, has_begun: bool) -> bool:
        """Of several processes only the first tells. Without the store, each does."""
        try:
            async with asyncio.timeout(_PATIENCE):
                if has_begun:
                    return await self._store.write(_key(name), b"{}", None)
                if told := await self._store.read(_key(name)):
                    return await self._store.write(_key(name), None, told.version)
        except (StoreDownError, TimeoutError):
            self._unrecorded.add(name)
            return True
        was_told = name in self._unrecorded
        self._unrecorded.discard(name)
        return was_told

    async def _send(self, owner: str) -> None:
        """An owner whose messenger is down is told when it is back."""
        unsent, bot = self._unsent[owner], self._bots[messenger_of(owner) or 0]
        if not unsent:
            return
        say = await self._words(owner)
        said = post(say, in_words(say, *unsent[0]))
        try:
            await bot.messenger.send(Address(int(owner)), said, None, SendOptions(loud=True))
        except (LineError, FloodError):
            return
        except RejectedError as error:
            log.warning("An owner cannot be told of a trouble (%s). Have they sent /start?", error)
        unsent.popleft()

    async def _words(self, owner: str) -> Words:
        chats = self._bots[messenger_of(owner) or 0].chats
        with suppress(StoreDownError, TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                self._languages[owner] = await chats.words(owner)
        return self._languages.get(owner) or words(chats.default_language)


def _key(name: str) -> str:
    return f"store:told-{name}"
