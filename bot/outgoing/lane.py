"""Works off one chat's lane. Every message goes through here, and so does every error."""

import asyncio
import logging
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.messengers.delivery import (
    FloodError,
    LineError,
    MovedError,
    NotYetError,
    RejectedError,
    UndeliverableError,
    UnreachableError,
)
from bot.outgoing.budget import Bucket, Budget
from bot.outgoing.displays import Leave, Remove, Show
from bot.outgoing.kinds import KINDS
from bot.outgoing.kinds.place import Parts, Place
from bot.outgoing.replies import EPHEMERAL_WITHIN, Replies, Reply
from bot.outgoing.waiting import PAYLOADS, Message, Waiting
from bot.posts import post
from service import metrics
from service.address import Address
from service.ids import per_messenger
from service.lanes import LANES, Mark, Priority
from service.limits import HOUR
from service.wording import apology
from storage.metrics import RETRIES
from storage.store import StoreDownError
from storage.worker import ATTEMPTS, Left, pause_after, set_aside

_AFTER_LINE_ERROR = 1.0
_WITHOUT_PICTURE = 5.0
"""How often a message that is a text for want of uploads checks whether they work again."""

log = logging.getLogger(__name__)


class Lanes:
    """One messenger's. The store hands each lane to one worker at a time."""

    def __init__(self, parts: Parts, replies: Replies) -> None:
        self.queue = per_messenger(LANES, parts.sender.messenger.number)
        self._parts = parts
        self._store = parts.club.store
        self._replies = replies

    async def serve(self, lane: str, payloads: Sequence[bytes]) -> Left:
        """Sends one message at most, so that the next is chosen among all that wait by then."""
        address = Address(int(lane)) if lane.lstrip("-").isdigit() else Address(inline=lane)
        bucket = Bucket.of(address, self._parts.limits)
        waiting = Waiting(bucket, await self._read(lane, payloads))
        for reply in [r for r in waiting.replies if r.lapses <= self._store.clock()]:
            await self._replies.lapse(reply)
            waiting.replace(reply, None)
        before = waiting.budget
        while waiting.budget is before and (message := waiting.next(self._store.clock())):
            waiting.replace(message, await self._attempt(address, waiting, message))
        now = self._store.clock()
        return Left(waiting.wakes_at(now), waiting.payloads(now))

    async def is_backed_up(self, to: Address) -> bool:
        """Whether a reply would now have to wait for long."""
        long_ago = self._store.clock() - EPHEMERAL_WITHIN / 2
        payloads = await self._read(to.lane, await self._store.peek(self.queue, to.lane))
        return any(isinstance(payload, Reply) and payload.since < long_ago for payload in payloads)

    async def _read(self, lane: str, payloads: Sequence[bytes]) -> list[Message | Budget]:
        found = []
        for payload in payloads:
            try:
                found.append(PAYLOADS.decode(payload))
            except msgspec.DecodeError as error:
                await set_aside(self._store, self.queue, lane, payload, error)
        return found

    async def _attempt(self, lane: Address, waiting: Waiting, message: Message) -> Message | None:
        """Returns what is left to do of a message."""
        clock, chats = self._store.clock, self._parts.chats
        try:
            if isinstance(message, Mark):
                return await self._bring_up_to_date(waiting, message)
            await self._send_reply(waiting, message)
        except NotYetError as not_yet:
            return await self._put_off(lane, message, not_yet.time, not_yet)
        except FloodError as flood:
            metrics.FLOODS.inc()
            waiting.budget = replace(waiting.budget, paused_until=clock() + flood.seconds)
            return message
        except LineError as error:
            # The message may have arrived all the same.
            waiting.spend(clock())
            return await self._put_off(lane, message, clock() + _AFTER_LINE_ERROR, error)
        except MovedError as moved:
            waiting.spend(clock())
            await chats.migrate(lane.chat, moved.chat)
            return message
        except StoreDownError:
            raise
        except Exception as error:
            return await self._failed(lane, message, error)
        return None

    async def _send_reply(self, waiting: Waiting, reply: Reply) -> None:
        chat = await self._parts.chats.of(reply.to.chat)
        try:
            if await self._replies.send(reply, chat):
                waiting.spend(self._store.clock())
        except UndeliverableError as error:
            await self._note_refusal(waiting, reply.to, error)
            await self._replies.refused(reply, chat, error)

    async def _bring_up_to_date(self, waiting: Waiting, mark: Mark) -> Mark | None:
        parts, displays = self._parts, self._parts.displays
        address, name = Address.parse(mark.address), f"{mark.subject}/{mark.address}"
        if address.is_group and address.lane in await parts.club.bans.ids():
            return None
        chat, loaded = await asyncio.gather(parts.chats.of(address.chat), displays.load(name))
        old = loaded.document if loaded and loaded.document.moved_to == chat.moved_to else None
        to = chat.at_present(address)
        place = Place(mark.subject, address, chat, old, self._store.clock())
        match await KINDS[mark.kind](parts, place):
            case Leave(again):
                return _later(mark, again)
            case Remove(from_chat):
                if old and from_chat:
                    await parts.sender.remove(to, old.sent)
                if loaded:
                    await displays.delete(name)
                return None
            case Show() as show:
                pass

        shown = old if displays.shows(old, show, to) else None
        if not shown and show.priority > mark.priority:
            return replace(mark, priority=show.priority)
        if not shown:
            try:
                shown = await displays.update(name, loaded, show, to, chat)
            except UndeliverableError as error:
                await self._note_refusal(waiting, address, error)
                if show.refused:
                    await show.refused(error)
                return None
            waiting.spend(self._store.clock())
        if show.shown:
            await show.shown(shown)
        if show.then:
            await self._store.schedule(show.then)
        if shown.lacks_picture(show.post) and not address.inline:
            return _later(mark, self._store.clock() + _WITHOUT_PICTURE)
        return _later(mark, show.again)

    async def _note_refusal(self, waiting: Waiting, to: Address, error: UndeliverableError) -> None:
        waiting.spend(self._store.clock())
        if isinstance(error, UnreachableError) and to.is_private:
            await self._parts.chats.shut_out(to.chat)

    async def _put_off(
        self, lane: Address, message: Message, until: float, error: Exception
    ) -> Message | None:
        """While the line fails, a mark is tried until it gets through, and a reply for an hour."""
        if isinstance(message, Mark) or until < message.since + HOUR:
            return replace(message, due=until)
        await set_aside(self._store, self.queue, lane.lane, msgspec.json.encode(message), error)
        return None

    async def _failed(self, lane: Address, message: Message, error: Exception) -> Message | None:
        """One message's failure holds up no other."""
        failures = message.failures + 1
        if failures < ATTEMPTS and not isinstance(error, RejectedError):
            RETRIES.labels(self.queue).inc()
            log.warning("A message to %s failed and will be retried: %r", lane, error)
            due = self._store.clock() + pause_after(failures)
            return replace(message, failures=failures, due=due)
        await set_aside(self._store, self.queue, lane.lane, msgspec.json.encode(message), error)
        if isinstance(message, Reply):
            say = await self._parts.chats.words(lane.chat)
            sorry = post(say, apology(say, self._parts.club.operator, "not-sent"))
            await self._replies.apologise(message, sorry)
        return None


def _later(mark: Mark, again: float | None) -> Mark | None:
    if again is None:
        return None
    priority = max(mark.priority, Priority.STEP)
    return replace(mark, priority=priority, due=again, since=again, failures=0)
