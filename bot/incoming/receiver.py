"""The two ways in which updates arrive: by polling, or by webhook."""

import asyncio
import hmac
import json
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeVar

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError

from bot.incoming.inbox import KINDS, Inbox, RawUpdate
from bot.messengers.telegram.transport import CertificateError
from service.troubles import Trouble
from service.uptime import Uptime
from storage.store import StoreDownError

WEBHOOK_PATH = "/telegram"

_POLL = 5
"""Short, because only a poll's return shows that the connection has not been hanging."""
_PAUSES = 0.1, 0.5, 1, 2, 5

T = TypeVar("T")


class RefusedByTelegramError(Exception):
    """Telegram refuses the bot as it is set up, so that trying again is of no use."""


class Receiver:
    def __init__(self, bot: Bot, inbox: Inbox, uptime: Uptime) -> None:
        self._bot = bot
        self._inbox = inbox
        self._uptime = uptime
        self.trouble = Trouble("receiving")
        uptime.hear()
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
                self.trouble.failed(_cause(error))
                if isinstance(error, Conflict):
                    self._uptime.hear()
                else:
                    self._uptime.reachable = False
                await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
                failures += 1
            else:
                self.trouble.worked()
                self._uptime.hear()
                return result

    async def poll(self) -> NoReturn:
        await self.insist(self._bot.delete_webhook)
        offset: int | None = None

        async def fetch_and_store() -> int | None:
            # Raw, because they are stored as they come, and only parsed when handled.
            asked = {"offset": offset, "timeout": _POLL, "allowed_updates": list(KINDS)}
            updates = await self._bot.do_api_request("getUpdates", asked, read_timeout=_POLL + 10)
            await self._accept(updates)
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
            await asyncio.sleep(_POLL)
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
            await self._accept([update])
        except StoreDownError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _accept(self, updates: list[RawUpdate]) -> None:
        # First, so that an outage that ends here is known when its updates are judged as late.
        self._uptime.hear()
        await self._inbox.accept(updates)


def _cause(error: Exception) -> str:
    match error:
        case StoreDownError():
            return f"The store is down, so updates wait at Telegram ({error})"
        case Conflict():
            return "Another program is taking this bot's updates; for several, set UPDATES=webhook"
        case CertificateError():
            return f"The server answers, but {error}; check the host's date, and PROXY_URL"
        case _:
            return f"Telegram is unreachable ({error}); where it is filtered, set PROXY_URL"
