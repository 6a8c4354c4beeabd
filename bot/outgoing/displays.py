"""Messages that are kept up to date in place: which message it is, and what it last showed."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.chats import Chat
from bot.messengers.delivery import SendOptions, Sent, UndeliverableError
from bot.outgoing.sender import Sender
from bot.posts import Post
from service.address import Address
from service.lanes import Priority
from service.limits import DAY
from storage.documents import Document, Documents, Fields, Loaded
from storage.store import Store, Work

_KEPT = 7 * DAY
"""Longer than any turn. Without its record a board is simply posted anew."""
_BURIED_BY = 8
_BURIED_AFTER = 90


class Display(Document, frozen=True):
    sent: Sent
    edition: str
    content: str
    picture: str
    """Digests of what it shows."""
    question: int = 0
    posted: float = 0
    edited: float = 0
    """0 until its first edit."""
    heard: int = 0
    """What `Chat.heard` was when it was posted."""
    quiet: int = 0
    """How often in a row it was posted afresh with no sign that it had been buried."""
    moved_to: int | None = None
    """What `Chat.moved_to` was. A message does not follow its group to a new ID."""

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        if to == 3:
            fields.pop("buttons", None)
            fields.pop("mirrors", None)
            fields["heard"] = fields["sent"].get("message", 0)
        return fields

    def may_be_buried(self, chat: Chat, now: float) -> bool:
        """In privacy mode the bot hears little talk, so after a while it assumes that it is."""
        unchecked = now - self.posted > _BURIED_AFTER * 2 ** min(self.quiet, 4)
        return unchecked or chat.heard - self.heard >= _BURIED_BY

    def lacks_picture(self, post: Post) -> bool:
        """Whether it is a text only because uploads were failing."""
        return bool(post.scenes) and not self.sent.is_photo and not self.sent.picture_refused


class Show(NamedTuple):
    """The message is to show this post."""

    post: Post
    edition: str = ""
    """While this stays the same the message is edited. A new edition is posted afresh."""
    priority: Priority = Priority.REPLY
    loud: bool = False
    """Whether a new edition notifies."""
    thread: int | None = None
    question: int = 0
    """A number that is kept for the kind to compare, such as the match's question."""
    cause: str = ""
    """A new cause sends the post even if it looks as before: after a move and its Undo, the move
    may be on show although the reply to it was lost."""
    file_id: str | None = None
    """The post's picture, for an inline message, which cannot take an upload."""
    afresh: bool = False
    """Whether a change is posted as a new message, because the old one may be buried."""
    adds: bool = False
    """Whether a new edition leaves the earlier one in the chat."""
    keeps_picture: bool = False
    """Whether the picture on show may stay for now, although it is an earlier one."""
    urgent: bool = True
    """Whether it queues for a full line, or comes back later."""
    reserved: str = ""
    """The name under which the pacer has already counted it."""
    again: float | None = None
    """When to look at it again, even if nothing changes."""
    then: Sequence[Work] = ()
    """Marks of the messages that have waited for this one."""
    shown: Callable[[Display], Awaitable[None]] | None = None
    """Called once the post is on show, even if that needed no message."""
    refused: Callable[[UndeliverableError], Awaitable[None]] | None = None


class Remove(NamedTuple):
    """The message is to go."""

    from_chat: bool = True
    """Otherwise it stays in the chat as it is, and is only no longer kept up to date."""


class Leave(NamedTuple):
    """The message stays as it is, or absent."""

    again: float | None = None


Wanted = Show | Remove | Leave


class Displays(Documents[Display]):
    """A display is named `SUBJECT/ADDRESS`. Only the worker that holds its lane changes it."""

    kept_for = _KEPT

    def __init__(self, store: Store, sender: Sender) -> None:
        super().__init__(store, "display", Display)
        self._sender = sender

    async def in_chat(self, subject: str, address: str, chat: Chat) -> Display | None:
        display = await self.get(f"{subject}/{address}")
        return display if display and display.moved_to == chat.moved_to else None

    def shows(self, old: Display | None, show: Show, to: Address) -> bool:
        """Whether a message already is as it should be."""
        if not old or (old.edition, old.content) != (show.edition, _content(show)):
            return False
        if show.afresh and to.is_private:
            return False
        if old.lacks_picture(show.post) and self._sender.would_upload(to, show.post, old.sent):
            return False
        return old.picture == _picture(show) or _keeps_picture(old, show, to)

    async def update(
        self, name: str, loaded: Loaded[Display] | None, show: Show, to: Address, chat: Chat
    ) -> Display:
        """Edit the message or post it, and note what it now shows."""
        old = loaded.document if loaded and loaded.document.moved_to == chat.moved_to else None
        options = SendOptions(
            show.loud, show.thread, show.file_id, urgent=show.urgent, reserved=show.reserved
        )
        picture, over = _picture(show), None
        if old and old.edition == show.edition:
            if _keeps_picture(old, show, to):
                picture, options = old.picture, options._replace(file_id=old.sent.file_id)
            over, options = None if show.afresh else old.sent, options._replace(loud=False)
        sent = await self._sender.deliver(to, show.post, over, options)

        now = self.store.clock()
        new = Display(sent, show.edition, _content(show), picture, show.question)
        if old and old.sent.message == sent.message:
            new = replace(new, posted=old.posted, edited=now, heard=old.heard, quiet=old.quiet)
        else:
            is_counted = self._sender.messenger.numbers_own_messages(to.chat)
            heard = sent.message if is_counted else chat.heard
            quiet = old.quiet + 1 if old and show.afresh and heard - old.heard < _BURIED_BY else 0
            new = replace(new, posted=now, heard=heard, quiet=quiet)
        new = replace(new, moved_to=chat.moved_to)
        if not await self.save(name, loaded, new):
            await self.put(name, new, lambda _: new)
        if old and old.sent.message != sent.message and not show.adds:
            await self._sender.remove(to, old.sent)
        return new


def _content(show: Show) -> str:
    return digest((show.post, show.cause, show.file_id))


def _picture(show: Show) -> str:
    return digest(show.post.picture or show.post.scenes)


def _keeps_picture(old: Display, show: Show, to: Address) -> bool:
    has_picture = bool(old.sent.file_id) and not to.inline
    return has_picture and (show.keeps_picture or old.picture == _picture(show))


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()
