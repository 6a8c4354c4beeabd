"""Inline keyboards: what Telegram accepts, and finding a button by its label."""

import re
from collections.abc import Sequence

import msgspec

from sandbox.addresses import is_loopback, parse_url
from sandbox.refusals import bad_request

ROW_LIMIT = 8
BUTTON_LIMIT = 100
DATA_LIMIT = 64


class WebApp(msgspec.Struct, frozen=True):
    url: str


class ChosenChat(msgspec.Struct, frozen=True, omit_defaults=True):
    query: str = ""
    allow_user_chats: bool = False
    allow_bot_chats: bool = False
    allow_group_chats: bool = False
    allow_channel_chats: bool = False


class CopyText(msgspec.Struct, frozen=True):
    text: str


class Button(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    data: str | None = msgspec.field(default=None, name="callback_data")
    url: str | None = None
    web_app: WebApp | None = None
    switch_inline_query: str | None = None
    switch_inline_query_current_chat: str | None = None
    switch_inline_query_chosen_chat: ChosenChat | None = None
    copy_text: CopyText | None = None
    style: str | None = None


Rows = list[list[Button]]


class Keyboard(msgspec.Struct):
    inline_keyboard: Rows


def checked_rows(keyboard: Keyboard | None, *, private: bool) -> Rows:
    rows = [row for row in keyboard.inline_keyboard if row] if keyboard else []
    # Telegram cuts a long row off silently; a refusal is easier to notice.
    if sum(map(len, rows)) > BUTTON_LIMIT or any(len(row) > ROW_LIMIT for row in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check(button, private)
    return rows


def _check(button: Button, private: bool) -> None:
    actions = (
        button.data,
        button.url,
        button.web_app,
        button.switch_inline_query,
        button.switch_inline_query_current_chat,
        button.switch_inline_query_chosen_chat,
        button.copy_text,
    )
    if actions.count(None) != len(actions) - 1 or not button.text:
        raise bad_request("can't parse inline keyboard button: it needs a text and one action")
    if button.style not in (None, "danger", "success", "primary"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if button.data is not None and not 0 < len(button.data.encode()) <= DATA_LIMIT:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None and parse_url(button.url).scheme not in ("http", "https", "tg"):
        raise bad_request(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    if button.copy_text and not 0 < len(button.copy_text.text) <= 256:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    if button.web_app:
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
        check_web_app(button.web_app)


def check_web_app(app: WebApp) -> None:
    url = parse_url(app.url)
    if url.scheme != "https" and not is_loopback(url):
        raise bad_request(f"Web App URL '{app.url}' is invalid: Only HTTPS links are allowed")


def find_button(buttons: Sequence[Button], label: str) -> Button:
    """The button with this label, or else the only one that has it as whole words."""
    words = re.compile(rf"(?<![\w→…]){re.escape(label)}(?![\w→…])")
    found = [button for button in buttons if button.text == label][:1]
    found = found or [button for button in buttons if words.search(button.text)]
    if len(found) != 1:
        labels = [button.text for button in buttons]
        raise LookupError(f"{len(found)} buttons match {label!r} among {labels}")
    return found[0]
