"""How a post is to be sent and what can come of it, in terms that fit any messenger."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from bot.posts import Post

Picture = bytes | str
"""A JPEG to upload, or the `file_id` of one that the messenger has already."""


class Sent(Struct, frozen=True, omit_defaults=True):
    message: int = 0
    """0 for an inline message, which its address names."""
    is_photo: bool = False
    file_id: str | None = None
    reader: int | None = None
    """The one member who sees an ephemeral message."""
    picture_refused: float | None = None
    """When the chat last refused a picture for it."""
    widget: tuple[int, int] | None = None
    """For a widget, checksums of its state and of the rest, which are edited apart."""


class Reader(Struct, frozen=True, omit_defaults=True):
    """The member that an ephemeral message is for, and what of theirs it answers."""

    person: int
    tap: str | None = None
    command: int | None = None


class SendOptions(NamedTuple):
    loud: bool = False
    reply_to: int | None = None
    file_id: str | None = None
    """The post's picture, for an inline message, which cannot take an upload."""
    reader: Reader | None = None
    urgent: bool = True
    """Whether it queues for a full line, or comes back later."""
    confidential: bool = False
    """Whether it is for the reader's eyes or nobody's."""
    reserved: str = ""
    """The name under which the pacer has already counted it."""


class Offer(NamedTuple):
    """One result of an inline query."""

    key: str
    title: str
    description: str
    post: Post
    file_id: str | None = None


class Cause(Enum):
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    NOT_A_TEXT = auto()
    NO_PICTURES = auto()
    NO_FILES = auto()
    NO_MOMENTS = auto()
    CHAT_SHUT = auto()
    NO_SUCH_METHOD = auto()
    UNKNOWN = auto()


class RejectedError(Exception):
    """The messenger will never take this call as it is."""

    def __init__(self, cause: Cause, description: str) -> None:
        super().__init__(description)
        self.cause = cause


class FloodError(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class LineError(Exception):
    """The call did not get through, or its reply did not. It may still have taken effect."""

    def __init__(self, description: str, *, timed_out: bool = False) -> None:
        super().__init__(description)
        self.timed_out = timed_out


class TokenError(LineError):
    """The messenger does not know the bot's token."""


class ConflictError(LineError):
    """Another program is taking the bot's updates."""


class CertificateError(LineError):
    pass


class MovedError(Exception):
    """The group has become a supergroup, and has a new ID."""

    def __init__(self, chat: int) -> None:
        super().__init__(chat)
        self.chat = chat


class NotYetError(Exception):
    """The line has no room for the message now. It is worth trying again at `time`."""

    def __init__(self, time: float) -> None:
        super().__init__(time)
        self.time = time


class UndeliverableError(Exception):
    """The message cannot go to its address as it is. Whoever wanted it sent decides what next."""


class UnreachableError(UndeliverableError):
    """Nothing can be shown at this address until someone there asks again."""


class NotEphemeralError(UndeliverableError):
    """A confidential post was not sent, because the whole group would have seen it."""


class NoFilesError(UndeliverableError):
    """A group's admins have forbidden files, or a person takes no voice notes."""


class NoWidgetError(UndeliverableError):
    """The touch board was refused."""
