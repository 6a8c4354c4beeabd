"""Carries python-telegram-bot's calls over aiohttp, at a fraction of the default's CPU."""

import ssl
import time
from collections import deque
from http import HTTPStatus
from typing import Any

import aiohttp
import msgspec
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

_TIMEOUT = 15.0
_LARGEST_REPLY = 8 * 1024 * 1024


class UntrustedError(NetworkError):
    pass


class NotFoundError(TelegramError):
    """A 404, which python-telegram-bot would report as a wrong token, quoting the token."""


class Transport(BaseRequest):
    def __init__(self, proxy: str | None = None) -> None:
        self.server_date: str | None = None
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None
        self._durations: deque[float] = deque(maxlen=64)

    def round_trip(self) -> float:
        """The seconds that a call takes at best, of late."""
        return min(self._durations, default=0)

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT

    async def initialize(self) -> None:
        if self._session:
            return
        if self._proxy and self._proxy.startswith("socks"):
            # The proxy looks up the name too: where Telegram is filtered, so is its DNS entry.
            url = self._proxy.replace("socks5h:", "socks5:", 1)
            connector = ProxyConnector.from_url(url, rdns=True, limit=0)
            self._session = aiohttp.ClientSession(connector=connector)
        else:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0), proxy=self._proxy
            )

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session, "the bot has not been initialized"
        seconds = read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT
        timeout = aiohttp.ClientTimeout(total=seconds)
        body = request_data and await _body(request_data)
        start = time.monotonic()
        # The errors of aiohttp can quote the address, and with it the token, so none is passed on.
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                if (response.content_length or 0) > _LARGEST_REPLY:
                    raise NetworkError("the reply is too large")
                reply = await response.read()
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except ssl.SSLCertVerificationError as error:
            cause = getattr(error, "certificate_error", error).verify_message
            raise UntrustedError(f"its certificate is not trusted: {cause}") from None
        except (aiohttp.ClientError, OSError, ProxyError, ProxyConnectionError) as error:
            raise NetworkError(type(error).__name__) from None
        self.server_date = response.headers.get("Date")
        if response.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise NetworkError("the proxy wants a login")
        if response.status == HTTPStatus.NOT_FOUND:
            raise NotFoundError(str(self.parse_json_payload(reply).get("description")))
        # A poll may wait on purpose, and one that has an update to hand over is no round trip.
        if response.ok and not url.endswith("/getUpdates"):
            self._durations.append(time.monotonic() - start)
        return response.status, reply

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            return msgspec.json.decode(payload.decode(errors="replace"), type=dict[str, Any])
        except msgspec.DecodeError:
            raise TelegramError("the reply is not the Bot API's") from None


async def _body(request: RequestData) -> aiohttp.BytesPayload:
    """In one piece, because a stream of parts would take a system call for each."""
    if not request.contains_files:
        encoded = msgspec.json.encode(request.parameters)
        return aiohttp.BytesPayload(encoded, content_type="application/json")
    form = aiohttp.FormData()
    for field, value in request.parameters.items():
        text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
        form.add_field(field, text)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    parts = form()
    return aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type)
