"""Methods that answer a tap or an inline query."""

import secrets

import msgspec

from sandbox.addresses import parse_url
from sandbox.content.entities import Entity, utf16_length
from sandbox.content.keyboards import Keyboard, check_web_app, checked_rows
from sandbox.conversations.people import START_PARAMETER
from sandbox.conversations.queries import InlineAnswer, InlineResult, ResultsButton, Toast
from sandbox.conversations.state import State
from sandbox.methods.contents import read_content
from sandbox.methods.method import Method, Uploads
from sandbox.refusals import bad_request

TOAST_LIMIT = 200
RESULTS_LIMIT = 50


class AnswerCallbackQuery(Method, kw_only=True):
    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str | None = None

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if utf16_length(self.text) > TOAST_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        if self.url:
            url = parse_url(self.url if "://" in self.url else f"https://{self.url}")
            if url.host != "t.me" or url.path != f"/{telegram.username}":
                raise bad_request("URL_INVALID")
        # Telegram's apps open the link only if there is no text to show.
        toast = Toast(self.text, self.show_alert, None if self.text else self.url)
        telegram.taps.answer(self.callback_query_id, toast)
        return True


class MessageText(msgspec.Struct):
    message_text: str
    parse_mode: str = ""
    entities: list[Entity] = msgspec.field(default_factory=list)


class Article(msgspec.Struct, tag="article"):
    id: str
    title: str
    input_message_content: MessageText
    description: str = ""
    reply_markup: Keyboard | None = None


class CachedPhoto(msgspec.Struct, tag="photo"):
    id: str
    photo_file_id: str
    title: str = ""
    description: str = ""
    caption: str = ""
    parse_mode: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)
    input_message_content: MessageText | None = None
    reply_markup: Keyboard | None = None


class AnswerInlineQuery(Method, kw_only=True):
    inline_query_id: str
    results: list[Article | CachedPhoto]
    cache_time: int = 300
    is_personal: bool = False
    button: ResultsButton | None = None

    async def run(self, telegram: State, uploads: Uploads) -> object:
        if len(self.results) > RESULTS_LIMIT:
            raise bad_request("RESULTS_TOO_MUCH")
        if len({result.id for result in self.results}) < len(self.results):
            raise bad_request("RESULT_ID_DUPLICATE")
        if self.button and self.button.web_app:
            check_web_app(self.button.web_app)
        elif self.button and not START_PARAMETER.fullmatch(self.button.start_parameter or ""):
            raise bad_request("START_PARAM_INVALID")
        results = [_read_result(telegram, result) for result in self.results]
        answer = InlineAnswer(results, self.button, self.is_personal, self.cache_time)
        telegram.inline_queries.answer(self.inline_query_id, answer)
        return True


class AnswerGuestQuery(Method, kw_only=True):
    guest_query_id: str
    result: Article | CachedPhoto

    async def run(self, telegram: State, uploads: Uploads) -> object:
        inline_id = secrets.token_urlsafe(20)
        answer = inline_id, _read_result(telegram, self.result)
        telegram.guest_queries.answer(self.guest_query_id, answer)
        return {"inline_message_id": inline_id}


def _read_result(telegram: State, result: Article | CachedPhoto) -> InlineResult:
    if not 0 < len(result.id.encode()) <= 64:
        raise bad_request("RESULT_ID_INVALID")
    if isinstance(result, Article) and not result.title:
        raise bad_request("ARTICLE_TITLE_EMPTY")
    rows = checked_rows(result.reply_markup, private=False)
    if text := result.input_message_content:
        content = read_content(telegram, text.message_text, text.parse_mode, text.entities, rows)
    else:
        assert isinstance(result, CachedPhoto)
        file = telegram.files.find(result.photo_file_id, "photo")
        content = read_content(
            telegram, result.caption, result.parse_mode, result.caption_entities, rows, file
        )
    return InlineResult(result.id, result.title, result.description, content)
