"""Methods that send a widget, change its state and answer its requests."""

import zlib
from dataclasses import replace

import msgspec

from sandbox.content.entities import Entity
from sandbox.content.keyboards import Rows
from sandbox.content.widgets import Widget
from sandbox.conversations.chats import Chat, Private
from sandbox.conversations.messages import Content
from sandbox.conversations.state import State
from sandbox.methods.contents import read_content
from sandbox.methods.editing import not_modified
from sandbox.methods.method import Method, Uploads, reach_message, spend
from sandbox.methods.sending import Send
from sandbox.refusals import bad_request

HTML_LIMIT = 32768
COMPRESSED_LIMIT = 4096
DATA_LIMIT = 1024


class SendWidget(Send, kw_only=True):
    html: str
    width: int = 0
    height: int = 0
    public_data: str = ""
    chat_data: str = ""
    allow_queries: bool = False
    is_shared: bool = False
    caption: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        if not (chat.telegram.widgets_allowed and isinstance(chat, Private)):
            raise bad_request("INPUT_MEDIA_WIDGET_NOT_ALLOWED")
        if self.is_shared:
            raise bad_request("unsupported is_shared: the sandbox has static widgets only")
        html = self.html.encode()
        if len(html) > HTML_LIMIT or len(zlib.compress(html, 9)) > COMPRESSED_LIMIT:
            raise bad_request("INPUT_MEDIA_WIDGET_TOO_LARGE")
        if not html or b"\0" in html:
            raise bad_request("INPUT_MEDIA_WIDGET_HTML_INVALID")
        widget = Widget(
            self.html, self.width, self.height, self.public_data, self.chat_data, self.allow_queries
        )
        _check_state(widget, "INPUT_MEDIA_WIDGET_DATA_INVALID")
        return read_content(
            chat.telegram, self.caption, self.parse_mode, self.caption_entities, rows, widget=widget
        )


class EditMessageWidgetData(Method, kw_only=True):
    chat_id: int | str
    message_id: int
    public_data: str | None = None
    chat_data: str | None = None

    async def run(self, telegram: State, uploads: Uploads) -> object:
        message = reach_message(telegram, self.chat_id, self.message_id, "edit")
        if not (old := message.widget):
            raise bad_request("there is no widget in the message to edit")
        new = msgspec.structs.replace(
            old,
            public_data=old.public_data if self.public_data is None else self.public_data,
            chat_data=old.chat_data if self.chat_data is None else self.chat_data,
        )
        _check_state(new, "WIDGET_DATA_INVALID")
        spend(message.chat, message.chat.allowance)
        if new == old:
            raise not_modified()
        message.rewrite(replace(message.content, widget=new), marked=False)
        return message.wire()


class AnswerWidgetQuery(Method, kw_only=True):
    widget_query_id: str
    data: str = ""

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if len(self.data.encode()) > DATA_LIMIT:
            raise bad_request("WIDGET_RESULT_TOO_LARGE")
        telegram.widget_queries.answer(self.widget_query_id, self.data)
        return True


def _check_state(widget: Widget, invalid: str) -> None:
    for data in (widget.public_data, widget.chat_data):
        if len(data.encode()) > DATA_LIMIT:
            raise bad_request("INPUT_MEDIA_WIDGET_DATA_TOO_LARGE")
        if "\0" in data:
            raise bad_request(invalid)
