"""The page over HTTP: its files, the visitor's actions, and a socket that pushes changes."""

import asyncio
from collections import ChainMap
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import msgspec
from aiohttp import WSCloseCode, web

from sandbox.addresses import refuse_other_origins
from sandbox.content.files import File
from sandbox.conversations.directory import Directory
from sandbox.conversations.messages import Message
from sandbox.network.bodies import read_body
from sandbox.page import frames, views
from sandbox.page.actions import ACTIONS, Offers, Scene
from sandbox.refusals import Refusal

STATIC = Path(__file__).parent.parent / "static"
# The system's own table of types is unreliable, and browsers refuse a mislabelled module.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class ChatPage:
    def __init__(self, telegram: Directory, *beside: Directory) -> None:
        self._telegram = telegram
        self._messengers = telegram, *beside
        self._assets = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}
        self._offers = Offers()
        self._sockets: set[web.WebSocketResponse] = set()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/chat", self._asset)
        app.router.add_get("/chat/", self._asset)
        app.router.add_get("/chat/static/{name}", self._asset)
        app.router.add_get("/chat/files/{file_id}", self._file)
        app.router.add_get(r"/chat/widgets/{chat:\d{1,19}}/{message:\d{1,19}}", self._widget)
        app.router.add_get("/chat/socket", self._socket)
        app.router.add_post("/chat/act", self._act)
        app.on_shutdown.append(self._close)

    async def _close(self, app: web.Application) -> None:
        await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in self._sockets))

    async def _asset(self, request: web.Request) -> web.FileResponse:
        if not (path := self._assets.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={**HEADERS, "Content-Type": TYPES[path.suffix]})

    async def _file(self, request: web.Request) -> web.Response:
        refuse_other_origins(request)
        file = self._find_file(request.match_info["file_id"])
        headers = {**HEADERS, "Cache-Control": "private, max-age=86400, immutable"}
        if file.kind == "photo":
            return web.Response(body=file.data, content_type="image/jpeg", headers=headers)
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(file.name, '')}"
        return web.Response(body=file.data, headers=headers)

    def _find_file(self, file_id: str) -> File:
        for messenger in self._messengers:
            with suppress(Refusal):
                return messenger.files.find(file_id)
        raise web.HTTPNotFound

    async def _widget(self, request: web.Request) -> web.Response:
        refuse_other_origins(request)
        chat = self._telegram.chats.get(int(request.match_info["chat"]))
        message = chat.history.get(int(request.match_info["message"])) if chat else None
        if not (message and message.widget):
            raise web.HTTPNotFound
        document = frames.frame_document(message.widget, STATIC)
        headers = {**HEADERS, "Content-Security-Policy": frames.POLICY}
        return web.Response(text=document, content_type="text/html", headers=headers)

    async def _act(self, request: web.Request) -> web.Response:
        refuse_other_origins(request)
        try:
            action = ACTIONS.decode(await read_body(request))
            person = ChainMap(*(each.people for each in self._messengers))[action.person]
            chat = person.telegram.chats[action.chat]
            reply = await action.run(Scene(person, chat, self._offers))
        except Refusal as refusal:
            return web.Response(status=refusal.status, text=refusal.description)
        except (msgspec.DecodeError, ValueError) as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except KeyError:
            raise web.HTTPNotFound from None
        except TimeoutError:
            raise web.HTTPGatewayTimeout from None
        return web.Response(body=msgspec.json.encode(reply), content_type="application/json")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        refuse_other_origins(request)
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=1024, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        pusher = asyncio.create_task(self._push(socket))
        try:
            async for _ in socket:
                pass
        finally:
            pusher.cancel()
            self._sockets.discard(socket)
        return socket

    async def _push(self, socket: web.WebSocketResponse) -> None:
        # An ordered set, so that a slow page gets only the latest state of each message.
        stale: dict[Message | None, None] = {None: None}
        changed = asyncio.Event()

        def note(message: Message | None) -> None:
            stale[message] = None
            changed.set()

        for messenger in self._messengers:
            messenger.changes.viewers.add(note)
        try:
            with suppress(ConnectionError):
                while True:
                    while stale:
                        del stale[message := next(iter(stale))]
                        view = (
                            views.change(message) if message else views.snapshot(*self._messengers)
                        )
                        await socket.send_str(msgspec.json.encode(view).decode())
                    changed.clear()
                    await changed.wait()
        finally:
            for messenger in self._messengers:
                messenger.changes.viewers.discard(note)
