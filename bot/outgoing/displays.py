"""Messages that are kept up to date in place: boards, cards, scoreboards and reviews."""

import hashlib
from typing import NamedTuple

import msgspec

from bot.address import Address
from bot.messengers.delivery import SendOptions, Sent
from bot.outgoing.sender import Sender
from bot.posts import Post
from service import queues
from service.limits import DAY
from storage.documents import Document, Documents, Loaded
from storage.store import Store, Work

_KEPT = 7 * DAY
"""Longer than any turn. Without its record a board is simply posted anew."""
_BURIED_BY = 8
_BURIED_AFTER = 90


class Display(Document, frozen=True):
    sent: Sent
    edition: str
    """While this stays the same the message is edited; a new edition is posted afresh."""
    content: str
    picture: str
    buttons: frozenset[int] = frozenset()
    """Only format 1 kept these."""
    mirrors: tuple[str, ...] = ()
    """Displays that wait for this one's picture."""
    question: int = 0
    """The question of the match that it shows."""
    posted: float = 0
    quiet: int = 0
    """How often in a row it was posted afresh and turned out not to have been buried."""


class Showing(NamedTuple):
    """What a display is to show."""

    post: Post
    edition: str
    options: SendOptions
    cause: str = ""
    """A new cause sends the post even if it looks as before: after a move and its Undo, the move
    may be on show although the reply to it was lost."""
    mirrors: tuple[str, ...] = ()
    question: int = 0
    afresh: bool = False
    """Whether a change is posted as a new message, because the old one may be buried."""
    keeps_picture: bool = False
    """Whether the picture on show may stay for now, although it is an earlier one."""


class Displays(Documents[Display]):
    """A display is named `OWNER/ADDRESS`. Only the worker that holds that name changes it."""

    def __init__(self, store: Store, sender: Sender) -> None:
        super().__init__(store, "display", Display)
        self._sender = sender
        self.messenger = sender.messenger

    def work(self, name: str, old: Display | None, new: Display) -> list[Work]:
        return [Work(queues.BOARDS, mirror, self.store.clock()) for mirror in new.mirrors]

    def expires(self, new: Display) -> float:
        return self.store.clock() + _KEPT

    async def show(
        self,
        name: str,
        post: Post,
        edition: str,
        options: SendOptions,
        *,
        cause: str = "",
        mirrors: tuple[str, ...] = (),
    ) -> bool:
        """Make a display show a post, and tell whether that took a message."""
        loaded = await self.load(name)
        shown = await self.update(name, loaded, Showing(post, edition, options, cause, mirrors))
        return not loaded or shown is not loaded.document

    async def update(self, name: str, loaded: Loaded[Display] | None, showing: Showing) -> Display:
        """Returns the very display that was loaded, if it needed no message."""
        post, edition, options, cause, mirrors, question, afresh, keeps_picture = showing
        address, old = address_of(name), loaded.document if loaded else None
        content, over = digest((post, cause, options.file_id)), None
        picture = digest(post.picture or post.scenes)
        if old and old.edition == edition:
            has_picture = old.sent.file_id and not address.inline
            owed = lacks_picture(old, post) and self._sender.would_upload(address, post, old.sent)
            if has_picture and (keeps_picture or old.picture == picture):
                picture, options = old.picture, options._replace(file_id=old.sent.file_id)
            if (old.content, old.picture) == (content, picture) and not owed:
                return old
            over, options = None if afresh else old.sent, options._replace(loud=False)
        sent = await self._sender.deliver(address, post, over, options)
        posted, quiet = self.store.clock(), 0
        if old and old.sent.message == sent.message:
            posted, quiet = old.posted, old.quiet
        elif old and afresh and sent.message - old.sent.message < _BURIED_BY:
            quiet = old.quiet + 1
        new = Display(
            *(sent, edition, content, picture),
            mirrors=mirrors,
            question=question,
            posted=posted,
            quiet=quiet,
        )
        if not await self.save(name, loaded, new):
            await self.put(name, new, lambda _: new)
        if old and old.sent.message != sent.message:
            await self._sender.remove(address, old.sent)
        return new

    async def remove(self, name: str) -> None:
        """Delete a display, and its message too."""
        if display := await self.get(name):
            await self._sender.remove(address_of(name), display.sent)
            await self.delete(name)

    @property
    def pictures_are_costly(self) -> bool:
        """Whether a new picture would mean a new message, or a wait for the line."""
        return not self.messenger.edits_pictures or self._sender.uploads.is_full

    def may_be_buried(self, display: Display, latest_message: int) -> bool:
        """Messages are numbered in order, but in privacy mode the bot hears few of them. So after
        a while it assumes so, and finds out by the number of its next post."""
        unchecked = self.store.clock() - display.posted > _BURIED_AFTER * 2 ** min(display.quiet, 4)
        return unchecked or latest_message - display.sent.message >= _BURIED_BY


def lacks_picture(display: Display, post: Post) -> bool:
    """Whether it is a text only because uploads were failing."""
    return bool(post.scenes) and not display.sent.is_photo and not display.sent.picture_refused


def address_of(name: str) -> Address:
    return Address.parse(name.partition("/")[2])


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()
