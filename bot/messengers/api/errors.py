"""What Telegram's many errors mean."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from telegram import error as telegram

from bot.messengers.api.transport import NotFoundError, UntrustedError
from bot.messengers.delivery import (
    Cause,
    CertificateError,
    ConflictError,
    FloodError,
    LineError,
    MovedError,
    RejectedError,
    TokenError,
)

_PHRASES = {
    Cause.UNCHANGED: ["message is not modified"],
    Cause.NOT_A_TEXT: ["no text in the message"],
    Cause.MESSAGE_GONE: ["message to edit not found", "can't be edited", "message_id_invalid"],
    Cause.NO_MOMENTS: ['unsupported start tag "tg-time"'],
    Cause.NO_PICTURES: [
        "rights to send photos",
        "chat_send_photos_forbidden",
        "chat_send_media_forbidden",
    ],
    Cause.NO_FILES: [
        "rights to send documents",
        "chat_send_docs_forbidden",
        "rights to send animations",
        "chat_send_gifs_forbidden",
    ],
    Cause.CHAT_SHUT: [
        "chat not found",
        "message thread not found",
        "topic_closed",
        "topic_deleted",
        "rights to send",
        "chat_write_forbidden",
        "chat_restricted",
        "peer_id_invalid",
        "chat_send_plain_forbidden",
        "have no write access",
        "permission_denied",
    ],
}
_RATE_LIMITS = "bot limit exceed", "local_rate_limited"
_AFTER_RATE_LIMIT = 5
"""Bale names no time with those."""


@contextmanager
def translated() -> Iterator[None]:
    """Raises `RejectedError`, `FloodError`, `LineError` or `MovedError`."""
    try:
        yield
    except telegram.TelegramError as error:
        raise _meaning(error) from None


def _meaning(error: telegram.TelegramError) -> Exception:
    # An `InvalidToken` may quote the token, so its text is never passed on.
    said = f"{error} {error.__cause__}".lower()
    # Bale gives each of these under several status codes.
    if "no such group or user" in said:
        return RejectedError(Cause.CHAT_SHUT, "no such group or user")
    if "token not found" in said:
        return TokenError("the token was refused")
    if any(phrase in said for phrase in _RATE_LIMITS):
        return FloodError(_AFTER_RATE_LIMIT)
    match error:
        case telegram.ChatMigrated():
            return MovedError(error.new_chat_id)
        case telegram.Forbidden():
            return RejectedError(Cause.CHAT_SHUT, error.message)
        case telegram.BadRequest():
            known = (cause for cause, found in _PHRASES.items() if any(p in said for p in found))
            return RejectedError(next(known, Cause.UNKNOWN), error.message)
        case telegram.RetryAfter(retry_after=wait):
            return FloodError(
                wait.total_seconds() if isinstance(wait, datetime.timedelta) else wait
            )
        case NotFoundError():
            return RejectedError(Cause.NO_SUCH_METHOD, "the server lacks this method")
        case telegram.InvalidToken():
            return TokenError("the token was refused")
        case telegram.Conflict():
            return ConflictError(error.message)
        case UntrustedError():
            return CertificateError(error.message)
        case _ if "not implemented" in said:
            return RejectedError(Cause.NO_SUCH_METHOD, "the server lacks this method")
        case _:
            return LineError(error.message, timed_out=isinstance(error, telegram.TimedOut))
