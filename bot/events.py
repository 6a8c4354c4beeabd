"""What happens in a chat, in terms that fit any messenger. IDs are those that are stored."""

from typing import Literal

from msgspec import Struct

from service.talk.lines import Media
from storage.documents import Document


class User(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str = ""
    username: str | None = None
    language: str | None = None
    """The code of their app's language."""
    is_bot: bool = False
    hides: Literal["admin", "channel"] | None = None
    """Set if this is only the stand-in as whom an anonymous admin or a channel writes."""


class Origin(Struct, frozen=True, omit_defaults=True):
    """The message that was typed or tapped, as far as its answer depends on it."""

    chat: int
    """The ID that the chat has now. See `Chats.known_as`."""
    message: int = 0
    topic: int | None = None
    thread: int | None = None
    """A thread of comments, outside a forum."""
    in_forum: bool = False
    is_photo: bool = False
    ephemeral: int | None = None
    """Its ID, if only one member sees it."""
    title: str = ""
    """A group's."""
    asked_by: int | None = None
    """Whose message a tapped one answers."""


class File(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    size: int = 0


class Quoted(Struct, frozen=True, omit_defaults=True):
    """The message that another replies to."""

    sender: User | None = None
    via_bot: int | None = None
    text: str = ""
    file: File | None = None
    buttons: tuple[str, ...] = ()
    """The data of its buttons."""


class _Event(Document, frozen=True, kw_only=True, omit_defaults=True):
    update: int
    user: User
    nonce: str = ""
    """Random, but the same if the event is handled twice: the ID of whatever it creates."""
    arrived: float | None = None


class Tap(_Event, frozen=True, kw_only=True, tag="tap"):
    id: str
    data: str
    origin: Origin | None = None
    inline: str | None = None
    """In place of an origin, the ID of a message that was sent through inline mode."""


class Message(_Event, frozen=True, kw_only=True, tag="message"):
    origin: Origin
    text: str = ""
    """Or the caption of its file or media."""
    file: File | None = None
    has_media: bool = False
    media: Media | None = None
    """Its sticker or voice note, if this messenger can pass that on."""
    quoted: Quoted | None = None
    mentions: dict[str, User] = {}
    """People without a username, by the words that stand for them in the text."""
    via_bot: bool = False
    is_edit: bool = False
    is_channel_post: bool = False
    """A channel's post that was copied into its discussion group."""


class InlineQuery(_Event, frozen=True, kw_only=True, tag="inline-query"):
    id: str
    text: str
    is_guest: bool = False
    """The bot was mentioned in a chat that it has not joined, and may answer there once."""


class WidgetQuery(_Event, frozen=True, kw_only=True, tag="widget-query"):
    id: str
    data: str


class Membership(_Event, frozen=True, kw_only=True, tag="membership"):
    """The bot has been let into a chat, promoted there, or shut out."""

    origin: Origin
    status: Literal["out", "member", "admin"]
    has_joined_group: bool = False
    may_be_migration: bool = False
    """A group that becomes a supergroup looks like a new one, until its `Migration` comes."""


class Migration(_Event, frozen=True, kw_only=True, tag="migration"):
    """A group has become a supergroup."""

    old: int
    new: int


Event = Tap | Message | InlineQuery | WidgetQuery | Membership | Migration
