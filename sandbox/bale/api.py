"""Bale's Bot API. A method or a field that it does not document is a violation."""

from typing import Any

import msgspec

from sandbox.bale.markdown import parse_markdown
from sandbox.calls import BotApi
from sandbox.content.entities import User
from sandbox.network.bodies import Params, Upload
from sandbox.refusals import Refusal, bad_request

_SEND = "chat_id message_thread_id reply_to_message_id reply_markup"
_FIELDS = {
    "getMe": "",
    "getUpdates": "offset limit timeout",
    "setWebhook": "url",
    "deleteWebhook": "",
    "getWebhookInfo": "",
    "getFile": "file_id",
    "getChatAdministrators": "chat_id",
    "getChatMember": "chat_id user_id",
    "setMyCommands": "commands",
    "deleteMyCommands": "",
    "sendMessage": f"{_SEND} text",
    "sendPhoto": f"{_SEND} photo caption",
    "sendDocument": f"{_SEND} document caption",
    "sendAnimation": f"{_SEND} animation caption",
    "sendChatAction": "chat_id action",
    "editMessageText": "chat_id message_id reply_markup text",
    "editMessageCaption": "chat_id message_id reply_markup caption",
    "editMessageReplyMarkup": "chat_id message_id reply_markup",
    "deleteMessage": "chat_id message_id",
    "answerCallbackQuery": "callback_query_id text show_alert",
}
_BUTTON_FIELDS = {"text", "callback_data", "url", "web_app", "copy_text", "style"}


class BaleApi(BotApi):
    async def _run(self, method: str, params: Params, uploads: dict[str, Upload]) -> object:
        if method not in _FIELDS:
            self._telegram.violations.append(f"Bale has no {method}")
            raise Refusal(404, "Not Found: method not found")
        if unknown := _unknown_fields(method, params | uploads):
            self._telegram.violations.append(problem := f"{method} takes no {sorted(unknown)}")
            raise bad_request(problem)
        result = await super()._run(method, self._in_common_form(method, params), uploads)
        if method == "getMe":
            return self._telegram.bot
        if method.startswith("edit") and isinstance(result, dict):
            return result | {"message_id": 0}
        return result

    def _in_common_form(self, method: str, given: Params) -> Params:
        params = dict(given)
        if quoted := params.pop("reply_to_message_id", None):
            params["reply_parameters"] = {"message_id": quoted}
        if method == "answerCallbackQuery":
            is_old_app = str(params.get("callback_query_id")).startswith("1")
            return params | {"text": "", "show_alert": False} if is_old_app else params
        for field, marks in ("text", "entities"), ("caption", "caption_entities"):
            if isinstance(source := params.get(field), str):
                text = parse_markdown(source, self._user)
                params |= {field: text.plain, marks: msgspec.to_builtins(list(text.entities))}
        return params

    def _user(self, number: int) -> User | None:
        return self._telegram.people[number].user if number in self._telegram.people else None


def _unknown_fields(method: str, params: dict[str, Any]) -> set[str]:
    unknown = params.keys() - _FIELDS[method].split()
    unknown |= {name for name in ("photo", "document") if "attach://" in str(params.get(name))[:9]}
    match params.get("reply_markup"):
        case {"inline_keyboard": list(rows)}:
            unknown |= {field for row in rows for key in row for field in key} - _BUTTON_FIELDS
    return unknown
