"""The two ways in which updates arrive: by polling, or by webhook."""

import asyncio
import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeVar

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError

from bot.incoming.inbox import KINDS, Inbox
from service.uptime import Uptime
from storage.store import StoreDownError

WEBHOOK_PATH = "/telegram"

_POLL = 20
_PAUSES = 0.1, 0.5, 1, 2, 5
_HEARTBEAT = 10

T = TypeVar("T")
log = logging.getLogger(__name__)


class RefusedByTelegramError(Exception):
    """Telegram refuses the bot as it is set up, so that trying again is of no use."""


class Receiver:
    def __init__(self, bot: Bot, inbox: Inbox, uptime: Uptime) -> None:
        self._bot = bot
        self._inbox = inbox
        self._uptime = uptime
        # Derived from the token, so that all processes agree on it without being told.
        self._secret = hmac.digest(bot.token.encode(), b"takhteh webhook", "sha256").hex()

    async def insist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeat a call until it gets through. Meanwhile the players' clocks stand still."""
        failures = 0
        while True:
            try:
                result = await call()
            except InvalidToken:
                raise RefusedByTelegramError(
                    "Telegram refused TELEGRAM_BOT_TOKEN: copy it again from @BotFather"
                ) from None
            except BadRequest:
                raise
            except (TelegramError, StoreDownError) as error:
                if failures % 60 == 0:
                    log.warning("%s Still trying.", _trouble(error))
                if not isinstance(error, Conflict):
                    self._uptime.reachable = False
                await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
                failures += 1
            else:
                if failures:
                    log.info("Connected again.")
                self._uptime.reachable = True
                return result

    async def poll(self) -> NoReturn:
        await self.insist(self._bot.delete_webhook)
        offset: int | None = None

        async def fetch_and_store() -> int | None:
            # Raw, because they are stored as they come, and only parsed when handled.
            asked = {"offset": offset, "timeout": _POLL, "allowed_updates": list(KINDS)}
            updates = await self._bot.do_api_request("getUpdates", asked, read_timeout=_POLL + 10)
            await self._inbox.accept(updates)
            # An offset is dropped once it has been sent: after a quiet week IDs may start anew.
            return max((update["update_id"] + 1 for update in updates), default=None)

        while True:
            offset = await self.insist(fetch_and_store)

    async def listen(self, public_url: str) -> NoReturn:
        try:
            await self.insist(
                lambda: self._bot.set_webhook(
                    public_url + WEBHOOK_PATH, allowed_updates=KINDS, secret_token=self._secret
                )
            )
        except BadRequest as error:
            raise RefusedByTelegramError(f"Telegram refused PUBLIC_URL: {error}") from None
        while True:
            await asyncio.sleep(_HEARTBEAT)
            await self.insist(self._bot.get_me)

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except ValueError:
            update = None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest(text="this is not an update")
        try:
            await self._inbox.accept([update])
        except StoreDownError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()


def _trouble(error: Exception) -> str:
    if isinstance(error, StoreDownError):
        return f"The store is down, so updates wait at Telegram ({error})."
    if isinstance(error, Conflict):
        return "Another program is taking this bot's updates; for several, set UPDATES=webhook."
    return f"Telegram is unreachable ({error}); where it is filtered, set PROXY_URL."
