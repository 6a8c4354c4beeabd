"""The browser board and Mini App, as routes on the process's web server."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import TypeVar

import msgspec
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from msgspec.json import Decoder

from service.club import Club
from service.ids import ID_PATTERN
from service.learning.history import LINK_PATTERN
from service.refusals import RefusedError
from service.tables.records import export
from service.tables.table import Finished, Running
from storage.documents import UnreadableError
from storage.store import StoreDownError
from texts.catalogue import Language, Words, words
from web import messages
from web.access import allowances, guards
from web.access.clients import Client, guest_of, renew_cookie
from web.access.init_data import Launcher, launched_user
from web.access.refusals import TurnedAwayError, in_words, status_of
from web.connection import Connection, Farewell, send
from web.feeds import Feeds
from web.page.assets import Assets
from web.replays import MAX_UPLOAD, OfDecision, OfGame, OfTable, Replays, Upload
from web.requests import Requests

_TABLE = f"/m/{{table:{ID_PATTERN}}}"
_HELLO_WITHIN = 20.0
_PING = 40.0
_WORTH_COMPRESSING = 2000
_Subject = TypeVar("_Subject")
_Body = TypeVar("_Body", bound=messages.Hello)


class Site:
    def __init__(
        self,
        club: Club,
        *,
        public_url: str | None,
        sandbox: bool,
        default_language: Language,
        launchers: Sequence[Launcher],
    ) -> None:
        self._club = club
        self._launchers = launchers
        self._headers = guards.page_headers(
            origin for each in launchers for origin in each.web_clients
        )
        self._public_url = public_url
        self._language = default_language
        self._assets = Assets(public_url, default_language, sandbox=sandbox)
        self._feeds = Feeds(club)
        self._sockets: set[web.WebSocketResponse] = set()
        self._crowd: Counter[str] = Counter()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/", self._page)
        app.router.add_get(_TABLE, self._page)
        app.router.add_get(f"{_TABLE}/dice", self._page)
        app.router.add_get(f"/r/{{link:{LINK_PATTERN}}}", self._page)
        app.router.add_get("/static/{name:.+}", self._assets.serve)
        for path, handler in {
            "/tables": self._post(Requests, Requests.open, messages.NEW_TABLES, HTTPStatus.CREATED),
            "/tables/study": self._post(
                Requests, Requests.open_study, messages.NEW_STUDIES, HTTPStatus.CREATED
            ),
            "/tables/mine": self._post(Requests, lambda own, _: own.tables(), messages.HELLOS),
            "/questions": self._post(Requests, Requests.search, messages.QUESTIONS),
            "/replays/link": self._post(Replays, Replays.link, Decoder(OfTable)),
            "/replays/file": self._post(Replays, Replays.upload, Decoder(Upload), most=MAX_UPLOAD),
            "/replays/game": self._post(Replays, Replays.game, Decoder(OfGame)),
            "/replays/reasons": self._post(Replays, Replays.reasons, Decoder(OfDecision)),
            "/replays/candidates": self._post(Replays, Replays.candidates, Decoder(OfDecision)),
            "/replays/dice": self._post(Replays, Replays.dice, Decoder(OfTable)),
        }.items():
            app.router.add_post(path, _explaining_failures(handler))
        app.router.add_get(f"{_TABLE}/match.mat", _explaining_failures(self._export))
        app.router.add_get(f"{_TABLE}/socket", self._socket)
        app.middlewares.append(self._showing_the_way_home)
        app.on_shutdown.append(self._close_sockets)

    async def _page(self, request: web.Request) -> web.Response:
        response = await self._assets.page(request)
        response.headers.update(self._headers)
        renew_cookie(request, response, secure=(self._public_url or "").startswith("https:"))
        return response

    @web.middleware
    async def _showing_the_way_home(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        """A browser at a wrong address gets the page, which says so."""
        try:
            return await handler(request)
        except web.HTTPNotFound:
            if request.method != "GET" or "text/html" not in request.headers.get("Accept", ""):
                raise
        response = await self._page(request)
        response.set_status(HTTPStatus.NOT_FOUND)
        return response

    def _client(self, request: web.Request, hello: messages.Hello | None = None) -> Client:
        address = guards.address_of(request, proxied=bool(self._public_url))
        key = hello.key if hello else request.query.get("key", "")
        if not hello or hello.init_data is None:
            return Client(address, guest_of(request), key=key)
        user = launched_user(hello.init_data, self._launchers, self._club.store.wall_clock())
        return Client(address, str(user.id), user, key)

    def _post(
        self,
        subject: Callable[[Club, Client, Words], _Subject],
        answer: Callable[[_Subject, _Body], Awaitable[object]],
        decoder: Decoder[_Body],
        success: HTTPStatus = HTTPStatus.OK,
        most: int = messages.MAX_SIZE,
    ) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            guards.check_origin(request, self._public_url)
            say, status = words(self._language), success
            text = await request.clone(client_max_size=most).read()
            try:
                body = messages.read(decoder, text)
                say = words(body.language)
                client = self._client(request, body)
                await self._club.bans.check(client.person)
                result = await answer(subject(self._club, client, say), body)
            except (RefusedError, TurnedAwayError) as error:
                result, status = {"refusal": in_words(say, error)}, status_of(error)
            response = web.json_response(body=msgspec.json.encode(result), status=status)
            if response.content_length and response.content_length > _WORTH_COMPRESSING:
                response.enable_compression()
            return response

        return handle

    async def _export(self, request: web.Request) -> web.Response:
        client = self._client(request)
        try:
            await allowances.MESSAGES.spend(self._club.store, client)
        except TurnedAwayError:
            raise web.HTTPTooManyRequests from None
        table = await self._club.tables.get(request.match_info["table"])
        if not isinstance(table, Running | Finished):
            raise web.HTTPNotFound
        if not table.is_visible_to(client.person, key=client.key):
            raise web.HTTPNotFound
        name, content = export(table)
        headers = {**guards.PAGE_HEADERS, "Content-Disposition": f'attachment; filename="{name}"'}
        return web.Response(body=content, content_type="application/octet-stream", headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        guards.check_origin(request, self._public_url)
        address = self._client(request).address
        if self._crowd[address] >= allowances.SOCKETS_PER_ADDRESS:
            raise web.HTTPTooManyRequests
        # Compression would hold more memory for each idle socket than all the rest of it.
        socket = web.WebSocketResponse(
            heartbeat=_PING, max_msg_size=messages.MAX_SIZE, compress=False
        )
        self._crowd[address] += 1
        try:
            await socket.prepare(request)
            self._sockets.add(socket)
            # Whatever is left unanswered, the page sends again when it is back.
            with suppress(StoreDownError, ConnectionError, TimeoutError):
                await self._attend(request, socket)
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        finally:
            self._sockets.discard(socket)
            self._crowd[address] -= 1
            if not self._crowd[address]:
                del self._crowd[address]
        return socket

    async def _attend(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        say = words(self._language)
        async with asyncio.timeout(_HELLO_WITHIN):
            first = await socket.receive()
        if not isinstance(first.data, str | bytes):
            return
        try:
            hello = messages.read(messages.HELLOS, first.data)
            say = words(hello.language)
            client = self._client(request, hello)
            await self._club.bans.check(client.person)
            await allowances.MESSAGES.spend(self._club.store, client)
            table_id = request.match_info["table"]
            await Connection(self._club, socket, client, say, table_id, self._feeds).run()
        except UnreadableError:
            await send(socket, Farewell(say("web-damaged")))
        except (RefusedError, TurnedAwayError) as error:
            # A page that was too fast is only hung up on, and comes back after a pause.
            if error.why != allowances.MESSAGES.refusal:
                await send(socket, Farewell(in_words(say, error)))

    async def _close_sockets(self, _: web.Application) -> None:
        closing = (socket.close(code=WSCloseCode.SERVICE_RESTART) for socket in self._sockets)
        await asyncio.gather(*closing)


def _explaining_failures(handler: Handler) -> Handler:
    async def guarded(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except StoreDownError:
            raise web.HTTPServiceUnavailable(text="The store is away. Try again soon.") from None
        except UnreadableError:
            raise web.HTTPServiceUnavailable(text="This server cannot read that table.") from None

    return guarded
