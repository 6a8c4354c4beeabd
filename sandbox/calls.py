"""The Bot API over HTTP: the token, injected faults, the call itself, and its record."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from sandbox.addresses import refuse_other_origins
from sandbox.conversations.call_log import Call as Call
from sandbox.conversations.chats import Chat
from sandbox.conversations.state import State
from sandbox.methods import METHODS, METHODS_OF_10_1
from sandbox.network.bodies import Params, Upload, parse_body, read_body
from sandbox.network.faults import Fault
from sandbox.refusals import Refusal, bad_request, too_many_requests

DROPPED = 0
_DROPPING = (Fault.HANG, Fault.LOST_REPLY)
_NAMES = {name.lower(): name for name in METHODS}


class BotApi:
    def __init__(self, telegram: State) -> None:
        self._telegram = telegram
        self._closing = asyncio.Event()

    def mount(self, app: web.Application, path: str = "") -> None:
        for verb in ("GET", "POST"):
            app.router.add_route(verb, path + "/bot{token}/{method}", self._call)
        app.router.add_get(path + "/file/bot{token}/files/{file_id}", self._download)
        app.on_shutdown.append(self._close)

    async def _close(self, app: web.Application) -> None:
        self._closing.set()
        self._telegram.updates.end_poll()
        await self._telegram.updates.set_webhook(None)

    async def _call(self, request: web.Request) -> web.Response:
        refuse_other_origins(request)
        telegram, method = self._telegram, request.match_info["method"]
        method = _NAMES.get(method.lower(), method)
        params: Params = {}
        uploads: dict[str, Upload] = {}
        chat = fault = None
        status, error = 200, ""
        reply: object = None
        try:
            self._authorize(request)
            params, uploads = parse_body(request, await read_body(request))
            chat = self._chat_of(params)
            # From here on the call goes ahead, whether or not the bot still waits for it.
            if uploads:
                await telegram.line.upload(request.content.total_bytes)
            await telegram.line.cross()
            fault = telegram.draw_fault(method, chat, uploads=bool(uploads))
            self._refuse_for(fault)
            if fault is not Fault.HANG:
                reply = {"ok": True, "result": await self._run(method, params, uploads)}
        except Refusal as refusal:
            status, error, reply = refusal.status, refusal.description, refusal.wire()
        except ConnectionError:
            fault, error = Fault.LOST_REPLY, "the request was cut off"
        recorded = DROPPED if fault in _DROPPING else status
        size = request.content.total_bytes
        telegram.record(
            Call(method, params, chat, recorded, error, telegram.clock(), len(uploads), size)
        )
        await self._travel_back(request, fault)
        return _json(reply, status)

    def _refuse_for(self, fault: Fault | Refusal | None) -> None:
        if isinstance(fault, Refusal):
            raise fault
        if fault is Fault.FLOOD:
            raise too_many_requests(self._telegram.faults.retry_after)
        if fault is Fault.BAD_GATEWAY:
            raise Refusal(502, "Bad Gateway")

    async def _travel_back(self, request: web.Request, fault: Fault | Refusal | None) -> None:
        if fault is Fault.HANG:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), self._telegram.faults.hang_seconds)
        await self._telegram.line.cross()
        if fault in _DROPPING and request.transport:
            request.transport.abort()

    async def _run(self, method: str, params: Params, uploads: dict[str, Upload]) -> object:
        spec = self._telegram.spec
        if spec and (problems := spec.check_call(method, params, uploads)):
            self._telegram.violations.extend(problems)
            raise bad_request("; ".join(problems))
        if method not in (METHODS_OF_10_1 if self._telegram.old_server else METHODS):
            raise Refusal(404, "Not Found: method not found")
        try:
            call = msgspec.convert(params, METHODS[method])
        except msgspec.ValidationError as error:
            raise bad_request(str(error)) from None
        return await call.run(self._telegram, uploads)

    async def _download(self, request: web.Request) -> web.Response:
        refuse_other_origins(request)
        telegram, file_id = self._telegram, request.match_info["file_id"]
        await telegram.line.cross()
        fault, error = telegram.draw_fault("download", None), ""
        try:
            self._refuse_for(fault)
            response = web.Response(body=self._file_data(request, file_id))
        except Refusal as refusal:
            response, error = _json(refusal.wire(), refusal.status), refusal.description
        status = DROPPED if fault in _DROPPING else response.status
        telegram.record(
            Call("download", {"file_id": file_id}, None, status, error, telegram.clock())
        )
        await self._travel_back(request, fault)
        return response

    def _file_data(self, request: web.Request, file_id: str) -> bytes:
        try:
            self._authorize(request)
            return self._telegram.files.find(file_id).data
        except Refusal:
            raise Refusal(404, "Not Found") from None

    def _authorize(self, request: web.Request) -> None:
        if request.match_info["token"] != self._telegram.token:
            raise Refusal(401, "Unauthorized")

    def _chat_of(self, params: Params) -> Chat | None:
        if isinstance(chat_id := params.get("chat_id"), int):
            return self._telegram.chats.get(chat_id)
        message = self._telegram.inline_messages.get(str(params.get("inline_message_id")))
        return self._telegram.chat_of(message) if message else None


def _json(reply: object, status: int) -> web.Response:
    body = msgspec.json.encode(reply)
    return web.Response(body=body, status=status, content_type="application/json")
