"""Gets one post into one chat, and knows what Telegram's many refusals mean."""

import datetime
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.address import Address
from bot.messengers.telegram.markup import markup, with_diagram
from bot.outgoing.pacing import NotYetError, Pacer, Ticket
from bot.outgoing.painter import Painter
from bot.posts import Post
from service import metrics
from storage.store import Clock

_AFTER_NETWORK_ERROR = 1.0
_NO_PREVIEW = {"is_disabled": True}
_PICTURE = "board.jpg"

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_NO_PHOTOS = ("rights to send photos", "chat_send_photos_forbidden", "chat_send_media_forbidden")
_SHUT = (
    *("chat not found", "message thread not found", "topic_closed", "topic_deleted"),
    *("rights to send", "chat_write_forbidden", "chat_restricted", "peer_id_invalid"),
)

log = logging.getLogger(__name__)


class UnreachableError(Exception):
    """Nothing can be shown at this address until someone there asks again."""


class Sent(Struct, frozen=True):
    message: int = 0
    """0 for an inline message, which its address names."""
    is_photo: bool = False
    file_id: str | None = None


class SendOptions(NamedTuple):
    share: float = 1
    """How much of a group's budget may be used up: the less, the lower the priority."""
    loud: bool = False
    reply_to: int | None = None
    file_id: str | None = None
    """The post's picture, for an inline message, which cannot take an upload."""


class Sender:
    """Raises `NotYetError`, `UnreachableError` or `ChatMigrated` when a post does not arrive."""

    def __init__(self, bot: Bot, pacer: Pacer, painter: Painter, clock: Clock) -> None:
        self._bot = bot
        self._pacer = pacer
        self._clock = clock
        self._painter = painter

    async def deliver(
        self, to: Address, post: Post, over: Sent | None, options: SendOptions
    ) -> Sent:
        """Edit a post over an earlier message or, if there is none any more, send it."""
        try:
            if to.inline:
                return await self._edit(to, post, over or Sent(), options)
            if over:
                with _unless(*_GONE, *_NO_PHOTOS):
                    return await self._edit(to, post, over, options)
            return await self._send(to, post, options)
        except BadRequest as error:
            if _says(error, *_GONE, *_SHUT):
                raise UnreachableError from None
            raise

    async def remove(self, at: Address, sent: Sent) -> None:
        # One that is too old to delete stays, and its buttons answer with a toast.
        with suppress(TelegramError):
            await self._bot.delete_message(at.chat, sent.message)

    async def _send(self, to: Address, post: Post, options: SendOptions) -> Sent:
        reply = {"message_id": options.reply_to, "allow_sending_without_reply": True}
        send = partial(
            self._call,
            await self._pacer.admit(to, options.share),
            None,
            chat_id=to.chat,
            message_thread_id=to.topic,
            reply_markup=markup(post),
            reply_parameters=reply if options.reply_to else None,
            parse_mode=ParseMode.HTML,
            disable_notification=not options.loud,
        )
        if post.file:
            name, data = post.file
            return await send("sendDocument", document=InputFile(data, name), caption=post.html)
        if post.scenes:
            photo = InputFile(await self._painter.paint(post.scenes), _PICTURE)
            with _unless(*_NO_PHOTOS):
                return await send("sendPhoto", photo=photo, caption=post.html)
        return await send("sendMessage", text=with_diagram(post), link_preview_options=_NO_PREVIEW)

    async def _edit(self, at: Address, post: Post, over: Sent, options: SendOptions) -> Sent:
        in_chat = {"chat_id": at.chat, "message_id": over.message}
        which = {"inline_message_id": at.inline} if at.inline else in_chat
        ticket, keyboard = await self._pacer.admit(at, options.share), markup(post)
        edit = partial(self._call, ticket, reply_markup=keyboard, **which)
        as_photo = replace(over, is_photo=True)
        if options.file_id or (post.scenes and over.is_photo and not at.inline):
            picture = options.file_id or await self._painter.paint(post.scenes)
            media = InputMediaPhoto(picture, post.html, ParseMode.HTML, filename=_PICTURE)
            with _unless("file identifier", *_NO_PHOTOS) if at.inline else _unless():
                return await edit(as_photo, "editMessageMedia", media=media)
        edit = partial(edit, parse_mode=ParseMode.HTML)
        if not over.is_photo:
            with _unless("no text in the message"):
                text = with_diagram(post)
                return await edit(
                    over, "editMessageText", text=text, link_preview_options=_NO_PREVIEW
                )
        # A photo cannot become a text again.
        caption = with_diagram(post, MessageLimit.CAPTION_LENGTH)
        return await edit(as_photo, "editMessageCaption", caption=caption)

    async def _call(
        self, ticket: Ticket, edited: Sent | None, method: str, /, **fields: Any
    ) -> Sent:
        """With plain values: as objects, a keyboard and its echo cost half as much as a picture."""
        await self._pacer.take_turn(ticket)
        try:
            message = await self._bot.do_api_request(method, fields)
        except BadRequest as error:
            if edited and _says(error, "message is not modified"):
                return edited
            raise
        except ChatMigrated:
            raise
        except Forbidden:
            raise UnreachableError from None
        except RetryAfter as error:
            metrics.FLOODS.inc()
            wait = error.retry_after
            seconds = wait.total_seconds() if isinstance(wait, datetime.timedelta) else wait
            raise await self._pacer.back_off(ticket.to, seconds) from None
        except TelegramError as error:
            log.debug("Telegram did not take a message: %s", error)
            raise NotYetError(self._clock() + _AFTER_NETWORK_ERROR) from None
        finally:
            await self._pacer.settle(ticket)
        if isinstance(message, bool):
            return edited or Sent()
        file_id = message["photo"][-1]["file_id"] if "photo" in message else None
        return Sent(message["message_id"], bool(file_id), file_id)


@contextmanager
def _unless(*phrases: str) -> Iterator[None]:
    """Go on after the block if Telegram refuses it in these words."""
    try:
        yield
    except BadRequest as error:
        if not _says(error, *phrases):
            raise


def _says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
