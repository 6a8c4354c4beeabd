"""Replies wait in the store for their chat's budget, so that no handler ever has to."""

import msgspec
from telegram.error import ChatMigrated

from bot.address import Address
from bot.chats import Chats
from bot.outgoing.pacing import NotYetError
from bot.outgoing.sender import Sender, SendOptions, Sent, UnreachableError
from bot.posts import Post
from service.limits import HOUR
from storage.documents import Document, decode
from storage.store import Store, Work

OUTBOX = "outbox"

_SHARE = 0.9
"""Replies leave a little of a group's budget to the boards that hand over a turn."""


class Reply(Document, frozen=True):
    to: Address
    post: Post
    reply_to: int | None = None
    over: Sent | None = None


class Outbox:
    def __init__(self, store: Store, sender: Sender, chats: Chats) -> None:
        self._store = store
        self._sender = sender
        self._chats = chats

    async def add(self, reply: Reply, once: str) -> None:
        """Queue a reply, unless one was already queued under the name `once`."""
        now, lane = self._store.clock(), reply.to.lane
        work = [Work(OUTBOX, lane, now, msgspec.json.encode(reply))]
        await self._store.write(
            f"replied:{lane}/{once}", b"{}", None, work=work, expires=now + HOUR
        )

    async def send(self, _lane: str, body: bytes) -> float | None:
        reply = decode(body, Reply, "a reply")
        options = SendOptions(_SHARE, loud=True, reply_to=reply.reply_to)
        try:
            try:
                await self._sender.deliver(reply.to, reply.post, reply.over, options)
            except ChatMigrated as moved:
                await self._chats.migrate(reply.to.chat, moved.new_chat_id)
                to = Address(moved.new_chat_id)
                await self._sender.deliver(to, reply.post, None, SendOptions(_SHARE))
        except NotYetError as not_yet:
            return not_yet.time
        except UnreachableError:
            pass
        return None
