"""Messages that are kept up to date in place: boards, cards and reviews."""

import hashlib
import zlib

import msgspec

from bot.address import Address
from bot.outgoing.sender import Sender, SendOptions, Sent
from bot.posts import Post
from service import queues
from service.limits import DAY
from storage.documents import Document, Documents
from storage.store import Store, Work

_KEPT = 7 * DAY
"""Longer than any turn. Without its record a board is simply posted anew."""
_SPARE_SHARE = 0.6
"""An edit that brings no new button goes out only while this much of the budget is unused."""


class Display(Document, frozen=True):
    sent: Sent
    edition: str
    """While this stays the same the message is edited; a new edition is posted afresh."""
    content: str
    picture: str
    buttons: frozenset[int]
    mirrors: tuple[str, ...] = ()
    """Displays that wait for this one's picture."""


class Displays(Documents[Display]):
    def __init__(self, store: Store, sender: Sender) -> None:
        super().__init__(store, "display", Display)
        self._sender = sender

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
        """Make the display `OWNER/ADDRESS` show a post, and tell whether that took a message.

        A new `cause` sends the post even if it looks as before: after a move and its Undo, the
        move may be on show although Telegram's reply to it was lost.
        """
        address, old = Address.parse(name.partition("/")[2]), await self.get(name)
        content = digest((post, cause, options.file_id))
        buttons = frozenset(zlib.crc32(repr(k.data).encode()) for row in post.rows for k in row)
        over = None
        if old and old.edition == edition:
            if old.content == content:
                return False
            over = old.sent
            options = options._replace(
                loud=False, share=_SPARE_SHARE if buttons <= old.buttons else 1
            )
        sent = await self._sender.deliver(address, post, over, options)
        new = Display(sent, edition, content, digest(post.scenes), buttons, mirrors)
        await self.put(name, new, lambda _: new)
        if old and old.sent.message != sent.message:
            await self._sender.remove(address, old.sent)
        return True


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()
