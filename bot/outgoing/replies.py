"""Replies: messages that are sent once. They wait in their chat's lane, so no handler has to."""

import logging
import math

from msgspec.structs import replace

from bot.chats import Chat
from bot.messengers.delivery import (
    NoFilesError,
    NotEphemeralError,
    Reader,
    SendOptions,
    Sent,
    UndeliverableError,
)
from bot.outgoing.displays import digest
from bot.outgoing.sender import Sender
from bot.posts import Post, post
from service.address import Address
from service.ids import new_id
from service.lanes import in_lane
from service.limits import HOUR, MINUTE
from storage.documents import Document
from storage.store import Store

EPHEMERAL_WITHIN = 12
"""Telegram allows 15 seconds from what a person did."""

log = logging.getLogger(__name__)


class Reply(Document, frozen=True, tag="reply"):
    to: Address
    post: Post
    since: float
    """When it was asked for."""
    reply_to: int | None = None
    over: Sent | None = None
    moved_to: int | None = None
    """What `Chat.moved_to` was when those two messages were there."""
    personal: bool = False
    """Whether it is for one member of a group. If all have to see it, it is at least silent."""
    reader: Reader | None = None
    own_chat: Address | None = None
    """Where a personal reply goes if the group has no room for it in time."""
    notice: Post | None = None
    """Makes it confidential: if the group could see it, the group gets this in its place."""
    due: float = 0
    failures: int = 0

    @property
    def lapses(self) -> float:
        """When a personal reply stops waiting for room in its group."""
        if not self.personal:
            return math.inf
        return self.since + (EPHEMERAL_WITHIN if self.own_chat and not self.over else MINUTE)

    def in_own_chat(self) -> "Reply | None":
        return self.own_chat and Reply(self.own_chat, self.post, self.since)


class Replies:
    def __init__(self, store: Store, sender: Sender) -> None:
        self._store = store
        self._sender = sender

    async def add(self, reply: Reply, once: str) -> None:
        """Queue a reply, unless one was already queued under the name `once`."""
        now, key = self._store.clock(), f"replied:{reply.to.lane}/{once}"
        work = [in_lane(reply.to, reply, now)]
        await self._store.write(key, b"{}", None, work=work, expires=now + HOUR)

    async def send(self, reply: Reply, chat: Chat) -> bool:
        """Tells whether that took a message."""
        if reply.moved_to != chat.moved_to:
            reply = replace(reply, reply_to=None, over=None, reader=None)
        to, over, reader = chat.at_present(reply.to), reply.over, reply.reader
        is_late = self._store.clock() > reply.since + EPHEMERAL_WITHIN
        if reader and (reader.tap or reader.command) and is_late:
            reader = None
        if reply.notice and not (over or (reader and self._sender.messenger.has_ephemeral)):
            await self._divert(reply, reply.notice)
            return False
        options = SendOptions(
            not reply.personal, reply.reply_to, reader=reader, confidential=bool(reply.notice)
        )
        sent = await self._sender.deliver(to, reply.post, over, options)
        if over and sent.message != over.message and not over.reader:
            await self._sender.remove(to, over)
        return True

    async def refused(self, reply: Reply, chat: Chat, error: UndeliverableError) -> None:
        if isinstance(error, NotEphemeralError) and reply.notice:
            await self._divert(reply, reply.notice)
        elif isinstance(error, NoFilesError):
            notice = chat.say("file-sent-in-private" if reply.own_chat else "file-ask-in-private")
            await self._divert(reply, post(chat.say, notice))

    async def lapse(self, reply: Reply) -> None:
        if elsewhere := reply.in_own_chat():
            await self.add(elsewhere, _name_of(reply))
        else:
            log.info("A reply to a member of %s is dropped: the group is too busy.", reply.to)

    async def apologise(self, reply: Reply, apology: Post) -> None:
        """Tell whoever waits for a reply that it has been given up."""
        if reply.post != apology:
            sorry = replace(reply, post=apology, over=None, notice=None, failures=0)
            await self.add(sorry, once=new_id())

    async def _divert(self, reply: Reply, notice: Post) -> None:
        """Send a reply to the member's own chat, and the group a notice in its place."""
        elsewhere = reply.in_own_chat()
        where = "their own chat" if elsewhere else "nobody"
        log.info("%s cannot take an answer for one member. It goes to %s.", reply.to, where)
        if elsewhere:
            await self.add(elsewhere, _name_of(reply))
        instead = replace(reply, post=notice, notice=None, over=None, own_chat=None)
        await self.add(instead, once=f"{reply.since}-{reply.reply_to}-notice")


def _name_of(reply: Reply) -> str:
    """The updates of one poll arrive at the same time, so that alone does not tell two apart."""
    return f"{reply.to.lane}-{reply.since}-{reply.reply_to}-{digest(reply.post)}"
