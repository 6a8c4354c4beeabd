"""Reading a call's parameters from a query string, JSON, a form or a multipart body."""

import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

import msgspec
from aiohttp import web

from sandbox.content.files import UPLOAD_LIMIT
from sandbox.refusals import Refusal, bad_request

# Forms carry no types: every other parameter is written as JSON.
_STRINGS = frozenset(
    {
        "action",
        "business_connection_id",
        "callback_query_id",
        "caption",
        "chat_data",
        "data",
        "description",
        "document",
        "file_id",
        "html",
        "inline_message_id",
        "inline_query_placeholder",
        "inline_query_id",
        "guest_query_id",
        "ip_address",
        "language_code",
        "message_effect_id",
        "next_offset",
        "parse_mode",
        "photo",
        "public_data",
        "secret_token",
        "short_description",
        "text",
        "url",
        "widget_query_id",
    }
)
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_FIELD_NAME = re.compile(r'\bname=(?:"([^"]*)"|([^;\s]+))')
_FILE_NAME = re.compile(r'\bfilename=(?:"([^"]*)"|([^;\s]+))')

Params = dict[str, object]


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes


async def read_body(request: web.Request) -> bytes:
    """The body, under Telegram's size limit rather than that of the hosting application."""
    chunks, size = [], 0
    while chunk := await request.content.readany():
        chunks.append(chunk)
        size += len(chunk)
        if size > UPLOAD_LIMIT:
            raise Refusal(413, "Request Entity Too Large")
    return b"".join(chunks)


def parse_body(request: web.Request, body: bytes) -> tuple[Params, dict[str, Upload]]:
    params: Params = dict(request.query) if request.query_string else {}
    uploads: dict[str, Upload] = {}
    content_type = request.headers.get("Content-Type", "")
    try:
        if content_type.startswith("multipart/form-data"):
            _parse_multipart(content_type, body, params, uploads)
        elif content_type.startswith("application/json") and body:
            params.update(msgspec.json.decode(body, type=Params))
        else:
            params.update(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, msgspec.DecodeError):
        raise bad_request("can't parse the request's body") from None
    for name, value in params.items():
        if isinstance(value, str) and name not in _STRINGS:
            with suppress(msgspec.DecodeError):
                params[name] = msgspec.json.decode(value)
    return params, uploads


def _parse_multipart(
    content_type: str, body: bytes, params: Params, uploads: dict[str, Upload]
) -> None:
    # aiohttp's streaming reader costs several times the rest of a call.
    boundary = _BOUNDARY.search(content_type)
    if not boundary:
        raise ValueError("no boundary")
    _, *parts, ending = (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())
    if not ending.startswith(b"--"):
        raise ValueError("no closing boundary")
    for part in parts:
        raw_headers, _, data = part.partition(b"\r\n\r\n")
        headers = raw_headers.decode()
        if not (field := _FIELD_NAME.search(headers)):
            raise ValueError("a part has no name")
        name = field[1] or field[2]
        if file := _FILE_NAME.search(headers):
            uploads[name] = Upload(unquote(file[1] or file[2] or ""), data)
        else:
            params[name] = data.decode()
