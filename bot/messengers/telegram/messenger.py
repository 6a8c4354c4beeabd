"""Telegram. What an older server lacks is learned from its answers."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace
from telegram import (
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultsButton,
    InputFile,
    InputTextMessageContent,
    LinkPreviewOptions,
)
from telegram.constants import InlineQueryLimit, MessageLimit, ParseMode, ReactionEmoji
from telegram.error import TelegramError

from bot.events import Event, File
from bot.messengers.api.errors import translated
from bot.messengers.api.markup import markup, with_diagram
from bot.messengers.delivery import Cause, Offer, Picture, RejectedError, SendOptions, Sent
from bot.messengers.messenger import Call, Menu, Messenger, RawUpdate, Setup
from bot.messengers.telegram.updates import read_update
from bot.posts import Post
from bot.responses import Opening, Toast
from service.address import Address
from service.talk.lines import Media
from texts.catalogue import LANGUAGES, Language, words
from widget import document

KINDS = (
    "message",
    "edited_message",
    "callback_query",
    "inline_query",
    "guest_message",
    "my_chat_member",
    "widget_query",
)

_NO_PREVIEW = {"is_disabled": True}
_REACTION_TIMEOUT = 2
"""The next update of that chat waits meanwhile."""
_PICTURE = "board.jpg"
_SUPERGROUPS_BELOW = -(10**12)


class Telegram(Messenger):
    number, name, host, share_path = 0, "Telegram", "t.me", "share/url"
    setup = Setup("TELEGRAM_BOT_TOKEN", "PROXY_URL", "@BotFather")
    web_clients = tuple(f"https://{name}.telegram.org" for name in ("web", "webk", "weba", "webz"))
    _has_probed = False

    def numbers_own_messages(self, chat: int) -> bool:
        """A bot's private chats and basic groups share one sequence. A supergroup has its own."""
        return chat < _SUPERGROUPS_BELOW

    async def set_webhook(self, url: str, secret: str) -> str:
        with translated():
            await self._bot.set_webhook(url, allowed_updates=KINDS, secret_token=secret)
        return url

    def webhook_secret(self, in_path: str, headers: Mapping[str, str]) -> str:
        return headers.get("X-Telegram-Bot-Api-Secret-Token", "")

    def profile_calls(self, default: Language, menu: Menu) -> Iterator[Call]:
        for code in None, *LANGUAGES:
            say, language = words(code or default), {"language_code": code}
            for scope, commands in (
                ("default", menu(say.language, "private")),
                ("all_group_chats", menu(say.language, "group")),
            ):
                yield "setMyCommands", {"commands": commands, "scope": {"type": scope}, **language}
            yield "setMyDescription", {"description": say("bot-description"), **language}
            yield "setMyShortDescription", {"short_description": say("bot-summary"), **language}
        placeholder = {"inline_query_placeholder": words(default)("inline-placeholder")}
        modes = {"supports_inline_queries": True, "supports_guest_queries": True}
        yield "setMySettings", modes | placeholder

    async def send(
        self, to: Address, post: Post, picture: Picture | None, options: SendOptions
    ) -> Sent:
        fields: dict[str, Any] = {
            "chat_id": to.chat,
            "message_thread_id": to.topic,
            "reply_markup": markup(post),
            "parse_mode": ParseMode.HTML,
            "disable_notification": not options.loud,
        }
        if options.reply_to:
            reply = {"message_id": options.reply_to, "allow_sending_without_reply": True}
            fields["reply_parameters"] = reply
        if reader := options.reader:
            tap = {"callback_query_id": reader.tap} if reader.tap else {}
            fields["ephemeral_message_parameters"] = {"receiver_user_id": reader.person, **tap}
            if reader.command:
                fields["reply_parameters"] = {"ephemeral_message_id": reader.command}
        if post.widget:
            return await self._send_widget(post, fields)
        if post.media:
            message = await self._send_media(post.media, post.html, fields)
        elif post.file:
            message = await self._send_file(*post.file, fields | {"caption": post.html})
        elif picture:
            photo = picture if isinstance(picture, str) else InputFile(picture, _PICTURE)
            message = await self.call("sendPhoto", fields, photo=photo, caption=post.html)
        else:
            message = await self.call("sendMessage", fields, **_text(post))
        if reader:
            # An older server does not know the wish for one, and posts for all to see.
            self.has_ephemeral = "ephemeral_message_id" in message
        return _sent(message)

    async def react(self, chat: int, message: int) -> bool:
        try:
            return await self._bot.set_message_reaction(
                chat, message, ReactionEmoji.THUMBS_UP, read_timeout=_REACTION_TIMEOUT
            )
        except TelegramError:
            return False

    async def confirm_ephemeral(self, at: Address, reader: int) -> bool:
        """An older server would post for all to see. It is known by lacking a method."""
        if self.has_ephemeral and not self._has_probed:
            try:
                await self.delete(at, Sent(message=0, reader=reader))
            except RejectedError as error:
                self.has_ephemeral = error.cause is not Cause.NO_SUCH_METHOD
            self._has_probed = True
        return self.has_ephemeral

    async def edit(self, at: Address, post: Post, picture: Picture | None, over: Sent) -> Sent:
        method, fields = "editMessage", _naming(at, over) | {"reply_markup": markup(post)}
        if post.widget:
            return await self._edit_widget(at, post, over)
        if over.reader:
            method = "editEphemeralMessage"
        if picture and self.edits_pictures:
            media = {"type": "photo", "caption": post.html, "parse_mode": ParseMode.HTML}
            if isinstance(picture, bytes):
                fields["photo"], picture = InputFile(picture, _PICTURE), "attach://photo"
            message = await self.call(f"{method}Media", fields, media=media | {"media": picture})
        elif over.is_photo:
            # A photo cannot become a text again.
            caption = post.html if picture else with_diagram(post, MessageLimit.CAPTION_LENGTH)
            fields |= {"caption": caption, "parse_mode": ParseMode.HTML}
            message = await self.call(f"{method}Caption", fields)
        else:
            message = await self.call(
                f"{method}Text", fields, parse_mode=ParseMode.HTML, **_text(post)
            )
        if isinstance(message, bool):
            return replace(over, is_photo=over.is_photo or bool(picture))
        return _sent(message)

    async def delete(self, at: Address, sent: Sent) -> None:
        method = "deleteEphemeralMessage" if sent.reader else "deleteMessage"
        await self.call(method, _naming(at, sent))

    async def download(self, file: File) -> bytes:
        with translated():
            return bytes(await (await self._bot.get_file(file.id)).download_as_bytearray())

    async def answer_inline(self, query_id: str, offers: Sequence[Offer], note: str | None) -> None:
        # A query that is too old by now has no reader left.
        with suppress(TelegramError):
            await self._bot.answer_inline_query(
                query_id,
                list(map(_inline_result, offers[: InlineQueryLimit.RESULTS])),
                cache_time=0,
                is_personal=True,
                button=InlineQueryResultsButton(note, start_parameter="inline") if note else None,
            )

    async def answer_guest(self, query_id: str, offer: Offer) -> None:
        with suppress(TelegramError):
            await self._bot.answer_guest_query(query_id, _inline_result(offer))

    async def _send_media(self, media: Media, caption: str, fields: dict[str, Any]) -> Any:
        if media.kind == "voice":
            return await self.call("sendVoice", fields, voice=media.file_id, caption=caption)
        return await self.call("sendSticker", fields, sticker=media.file_id, parse_mode=None)

    async def _send_widget(self, post: Post, fields: dict[str, Any]) -> Sent:
        program = {"html": document.HTML, "height": document.HEIGHT, "allow_queries": True}
        message = await self.call(
            "sendWidget", fields | program, chat_data=post.widget, caption=post.html
        )
        return Sent(message["message_id"], widget=_checksums(post))

    async def _edit_widget(self, at: Address, post: Post, over: Sent) -> Sent:
        (state, rest), shown = _checksums(post), over.widget or (0, 0)
        if rest != shown[1]:
            caption = {"caption": post.html, "parse_mode": ParseMode.HTML}
            await self._change("editMessageCaption", at, over, reply_markup=markup(post), **caption)
        if state != shown[0]:
            await self._change("editMessageWidgetData", at, over, chat_data=post.widget)
        return replace(over, widget=(state, rest))

    async def _change(self, method: str, at: Address, sent: Sent, **fields: Any) -> None:
        """One of several edits, of which an earlier attempt may have made some."""
        try:
            await self.call(method, _naming(at, sent), **fields)
        except RejectedError as error:
            if error.cause is not Cause.UNCHANGED:
                raise

    def _polling_fields(self) -> dict[str, Any]:
        return {"allowed_updates": list(KINDS)}

    def _read_update(self, update: RawUpdate) -> Event | None:
        return read_update(update)

    def _toast_fields(self, toast: Toast) -> dict[str, Any]:
        """The apps open a link only if there is no text to show."""
        return {"url": toast.url, "text": None} if isinstance(toast, Opening) else {}


def _inline_result(offer: Offer) -> InlineQueryResult:
    key, title, description, post, file_id = offer
    keyboard = {"reply_markup": rows} if (rows := markup(post)) else None
    if file_id:
        return InlineQueryResultCachedPhoto(
            key, file_id, title, caption=post.html, parse_mode=ParseMode.HTML, api_kwargs=keyboard
        )
    content = InputTextMessageContent(
        post.html,
        ParseMode.HTML,
        link_preview_options=LinkPreviewOptions(is_disabled=True),
    )
    return InlineQueryResultArticle(
        key, title, content, description=description, api_kwargs=keyboard
    )


def _checksums(post: Post) -> tuple[int, int]:
    state, rest = msgspec.json.encode(post.widget), msgspec.json.encode([post.html, post.rows])
    return zlib.crc32(state), zlib.crc32(rest)


def _text(post: Post) -> dict[str, object]:
    return {"text": with_diagram(post), "link_preview_options": _NO_PREVIEW}


def _naming(at: Address, sent: Sent) -> dict[str, Any]:
    if at.inline:
        return {"inline_message_id": at.inline}
    if sent.reader:
        ephemeral = {"receiver_user_id": sent.reader, "ephemeral_message_id": sent.message}
        return {"chat_id": at.chat, **ephemeral}
    return {"chat_id": at.chat, "message_id": sent.message}


def _sent(message: dict[str, Any]) -> Sent:
    file_id = message["photo"][-1]["file_id"] if "photo" in message else None
    number = message.get("ephemeral_message_id") or message["message_id"]
    return Sent(number, bool(file_id), file_id, message.get("receiver_user", {}).get("id"))
