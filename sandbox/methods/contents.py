"""Turning a call's text, caption and file into what a message holds."""

import re
from typing import Any

from sandbox.content.entities import Entity, Text, User, compose, utf16_length
from sandbox.content.files import File, Kind
from sandbox.content.formatting import parse_html
from sandbox.content.keyboards import Rows
from sandbox.content.widgets import Widget
from sandbox.conversations.core import Core
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Content, MessageChat
from sandbox.methods.method import Uploads
from sandbox.refusals import bad_request

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


def read_content(
    telegram: Core[Any],
    source: str,
    parse_mode: str,
    entities: list[Entity],
    rows: Rows,
    file: File | None = None,
    widget: Widget | None = None,
) -> Content:
    text = _read_text(telegram, source, parse_mode, entities)
    for time in (entity for entity in text.entities if entity.type == "date_time"):
        if not time.unix_time or not _TIME_FORMAT.fullmatch(time.date_time_format or ""):
            raise bad_request("can't parse entities: invalid date or date format")
    if file or widget:
        if utf16_length(text.plain) > CAPTION_LIMIT:
            raise bad_request("message caption is too long")
    elif not text.plain:
        raise bad_request("message text is empty")
    elif utf16_length(text.plain) > TEXT_LIMIT:
        raise bad_request("message is too long")
    return Content(text, file, rows, source if parse_mode else None, widget)


def _read_text(telegram: Core[Any], source: str, parse_mode: str, entities: list[Entity]) -> Text:
    def user(user_id: int) -> User | None:
        return telegram.people[user_id].user if user_id in telegram.people else None

    if parse_mode.lower() == "html":
        return parse_html(source, user)
    if parse_mode:
        raise bad_request("unsupported parse_mode: the sandbox reads HTML only")
    size = utf16_length(source)
    if not all(0 <= entity.offset <= size - entity.length for entity in entities):
        raise bad_request("can't parse entities: an entity lies outside the text")
    return compose(source, entities)


def read_file(telegram: Core[Any], kind: Kind, reference: str, uploads: Uploads) -> File:
    """The file behind a file_id or an `attach://` name."""
    if not reference.startswith("attach://"):
        return telegram.files.find(reference, kind)
    upload = uploads.get(reference.removeprefix("attach://"))
    if not upload:
        raise bad_request(f"there is no {kind} in the request")
    if not upload.data:
        raise bad_request("file must be non-empty")
    if kind == "photo":
        return telegram.files.add_photo(upload.data)
    if kind == "animation":
        return telegram.files.add_animation(upload.name, upload.data)
    return telegram.files.add_document(upload.name, upload.data)


def check_photo_rights(chat: MessageChat) -> None:
    if isinstance(chat, Group) and not chat.photos_allowed:
        raise bad_request("not enough rights to send photos to the chat")
