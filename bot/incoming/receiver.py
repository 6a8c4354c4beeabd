"""The two ways in which updates arrive: by polling, or by webhook."""

import asyncio
import hmac
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn, TypeVar

from aiohttp import web

from bot.incoming.inbox import Inbox
from bot.messengers import Messenger
from bot.messengers.delivery import (
    Cause,
    CertificateError,
    ConflictError,
    FloodError,
    LineError,
    RejectedError,
    TokenError,
)
from bot.messengers.messenger import RawUpdate, is_update
from service.timing.uptime import Uptime
from service.troubles import Trouble
from storage.store import StoreDownError

_POLL = 5
"""Short, because only a poll's return shows that the connection has not been hanging."""
_PAUSES = 0.1, 0.5, 1, 2, 5

T = TypeVar("T")


class SetupRefusedError(Exception):
    """The messenger refuses the bot as it is set up, which only the operator can mend."""


class _WebhookError(Exception):
    """The messenger answers, but its updates do not get here."""


class Receiver:
    def __init__(self, messenger: Messenger, inbox: Inbox, uptime: Uptime) -> None:
        self._messenger = messenger
        self._inbox = inbox
        self._uptime = uptime
        self.trouble = Trouble(messenger.labelled("receiving"))
        self.is_refused = False
        uptime.hear()
        # Derived from the token, so that all processes agree on it without being told.
        self._secret = hmac.digest(messenger.token.encode(), b"takhteh webhook", "sha256").hex()
        self._has_received = False
        self._mended_error = 0
        """The date of the latest error of the webhook's after which it has worked."""

    async def insist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeat a call until it gets through. Meanwhile the players' clocks stand still."""
        failures = 0
        while True:
            try:
                result = await call()
            except TokenError:
                raise self._token_refusal() from None
            except (LineError, FloodError, RejectedError, StoreDownError, _WebhookError) as error:
                self.trouble.failed(_cause(self._messenger, error))
                if isinstance(error, ConflictError):
                    self._uptime.hear()
                else:
                    self._uptime.reachable = False
                await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
                failures += 1
            else:
                self.trouble.worked()
                self.is_refused = False
                self._uptime.hear()
                return result

    async def connect(self) -> None:
        async def ask() -> None:
            try:
                await self._messenger.connect()
            except RejectedError as error:
                # Every server has this method, so a 404 means that the token is not one.
                if error.cause is Cause.NO_SUCH_METHOD:
                    raise self._token_refusal() from None
                raise

        await self.insist(ask)

    async def poll(self) -> NoReturn:
        await self.insist(self._messenger.delete_webhook)
        offset: int | None = None

        async def fetch_and_store() -> int | None:
            updates = await self._messenger.poll(offset, _POLL)
            await self._accept(updates)
            # An offset is dropped once it has been sent: after a quiet week IDs may start anew.
            return max((update["update_id"] + 1 for update in updates), default=None)

        while True:
            offset = await self.insist(fetch_and_store)

    async def listen(self, public_url: str) -> NoReturn:
        async def set_webhook() -> str:
            url = public_url + self._messenger.webhook_path()
            try:
                return await self._messenger.set_webhook(url, self._secret)
            except RejectedError as error:
                raise self._refusal(f"PUBLIC_URL: {error}".replace(self._secret, "…")) from None

        url = await self.insist(set_webhook)
        while True:
            await asyncio.sleep(_POLL)
            await self.insist(partial(self._check_webhook, url))

    async def _check_webhook(self, url: str) -> None:
        """All other calls go on working while a webhook fails. Only this one tells."""
        has_received, self._has_received = self._has_received, False
        state = await self._messenger.webhook_state()
        if state.url != url:
            raise _WebhookError("another program has changed or deleted it; restart the bot")
        if has_received or not state.pending_update_count:
            self._mended_error = state.last_error_date
        elif state.last_error_date > self._mended_error:
            said = state.last_error_message.replace(self._secret, "…")
            raise _WebhookError(f"{said}; check PUBLIC_URL and the proxy in front of the bot")

    async def receive(self, request: web.Request) -> web.Response:
        given = self._messenger.webhook_secret(
            request.match_info.get("secret", ""), request.headers
        )
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except ValueError:
            update = None
        if not is_update(update):
            raise web.HTTPBadRequest(text="this is not an update")
        try:
            await self._accept([update])
        except StoreDownError:
            raise web.HTTPServiceUnavailable from None
        self._has_received = True
        return web.Response()

    async def _accept(self, updates: list[RawUpdate]) -> None:
        # First, so that an outage that ends here is known when its updates are judged as late.
        self._uptime.hear()
        await self._inbox.accept(filter(None, map(self._messenger.event_in, updates)))

    def _token_refusal(self) -> SetupRefusedError:
        setting, _, giver = self._messenger.setup
        return self._refusal(f"{setting}: copy it again from {giver}")

    def _refusal(self, what: str) -> SetupRefusedError:
        self.is_refused, self._uptime.reachable = True, False
        return SetupRefusedError(f"{self._messenger.name} refused {what}")


def _cause(messenger: Messenger, error: Exception) -> str:
    name, proxy = messenger.name, messenger.setup.proxy_setting
    match error:
        case StoreDownError():
            return f"The store is down, so updates wait at {name} ({error})"
        case ConflictError():
            return "Another program is taking this bot's updates; for several, set UPDATES=webhook"
        case CertificateError():
            return f"The server answers, but {error}; check the host's date, and {proxy}"
        case _WebhookError():
            return f"{name} cannot deliver to the webhook: {error}"
        case RejectedError() | FloodError():
            return f"{name} refuses a call ({error})"
        case _:
            return f"{name} is unreachable ({error}); where it is filtered, set {proxy}"
