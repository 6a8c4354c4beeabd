"""Brings a store of format 1 or 2 to the present one, before any worker starts.

A single document follows when it is read. What has to move to another key or queue moves here.
Every step is safe to repeat, also by several processes at once.
"""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.incoming.inbox import lane_of
from bot.messengers.telegram.updates import read_update
from bot.outgoing.displays import digest
from bot.outgoing.replies import Reply
from service import queues
from service.groups import Group
from service.ids import per_messenger
from service.lanes import Priority, in_lane, outdated
from service.learning.daily import Daily
from service.learning.orders import Orders
from service.learning.reviews import Report
from service.limits import DAY
from storage.documents import (
    FORMAT,
    Documents,
    Fields,
    UnreadableError,
    decode,
    mark_format,
    stored_format,
)
from storage.store import DocumentCopy, Store, Work, WorkCopy
from storage.worker import set_aside

_OF_A_SUBJECT = {"boards": "table", "brackets": "tournament", "reports": "review"}
"""The old queues whose items were named `SUBJECT/ADDRESS`, and the kinds that they have become."""
_OF_AN_ADDRESS = {"scoreboards": "scoreboard", "shared-cards": "shared-card"}
_OF_UPDATES = {"inbox": queues.EVENTS, "slow": queues.SLOW_EVENTS}
_OLD_QUEUES = {*_OF_A_SUBJECT, *_OF_AN_ADDRESS, *_OF_UPDATES, "outbox", "daily"}


async def upgrade(store: Store) -> None:
    if await stored_format(store) < FORMAT:
        # Read first, since SQLite's journal cannot be emptied while a snapshot of it is open.
        for copy in [copy async for copy in store.copies() if _has_to_move(copy)]:
            if isinstance(copy, WorkCopy):
                await _move_work(store, copy)
            elif isinstance(copy, DocumentCopy):
                with suppress(UnreadableError, msgspec.DecodeError):
                    await _move_out_of(store, copy)
    await mark_format(store)


def _has_to_move(copy: object) -> bool:
    if isinstance(copy, DocumentCopy):
        has_rules = copy.key.startswith("chat:") and '"policy":{"' in copy.body
        return has_rules or copy.key.startswith("review:")
    return isinstance(copy, WorkCopy) and _split(copy.queue)[0] in _OLD_QUEUES


async def _move_out_of(store: Store, copy: DocumentCopy) -> None:
    """A chat held its group's rules, and nothing listed a person's reviews."""
    kind, _, name = copy.key.partition(":")
    if kind == "chat":
        chat = msgspec.json.decode(copy.body)
        rules = msgspec.convert(chat["policy"] | {"terms": chat.get("terms", {})}, Group)
        await Documents(store, "group", Group).put(name, rules)
    else:
        report = decode(copy.body.encode(), Report, copy.key)
        for person in filter(None, [report.uploader, *report.readers]):
            await Orders(store).share(person, name)


async def _move_work(store: Store, item: WorkCopy) -> None:
    if not item.payloads:
        await store.schedule(await _marks(store, item))
    for number, payload in enumerate(item.payloads):
        try:
            work = list(_payload_now(item, msgspec.json.decode(payload)))
        except (LookupError, TypeError, ValueError) as error:
            await set_aside(store, item.queue, item.name, payload.encode(), error)
            continue
        once = f"carried:{item.name}/{digest([item.queue, number, payload])}"
        await store.write(once, b"{}", None, work=work, expires=store.clock() + DAY)
    await store.unschedule(item.queue, item.name)


async def _marks(store: Store, item: WorkCopy) -> list[Work]:
    queue, _ = _split(item.queue)
    if kind := _OF_A_SUBJECT.get(queue):
        subject, _, address = item.name.partition("/")
        return [outdated(kind, subject, address, Priority.TURN, item.due)]
    if kind := _OF_AN_ADDRESS.get(queue):
        return [outdated(kind, kind, item.name, Priority.CARD, item.due)]
    if queue == "daily" and (daily := await Documents(store, "daily", Daily).get(item.name)):
        return daily.work(item.name, store.clock())
    return []


def _payload_now(item: WorkCopy, fields: Fields) -> Iterator[Work]:
    queue, messenger = _split(item.queue)
    if queue == "outbox":
        since = fields.get("asked") or item.due
        reply = msgspec.convert(fields | {"since": since, "format": FORMAT}, Reply)
        # A reply to an inline message held its board as it once was.
        if not reply.to.inline:
            yield in_lane(reply.to, reply, item.due)
        return
    # Both messengers' updates were stored in Telegram's form, a tapped message without its quote.
    tapped = fields.get("callback_query", {}).get("message", {})
    if asker := tapped.get("asked_by"):
        tapped["reply_to_message"] = {"from": {"id": asker}}
    if event := read_update(fields):
        event = replace(event, nonce=fields["nonce"], arrived=fields.get("arrived"))
        lane = lane_of(event) if queue == "inbox" else item.name
        payload = msgspec.json.encode(event)
        yield Work(per_messenger(_OF_UPDATES[queue], messenger), lane, item.due, payload)


def _split(queue: str) -> tuple[str, int]:
    """A queue's name, and the number of the messenger that it served."""
    name, _, number = queue.rpartition("-")
    return (name, int(number)) if number.isdigit() else (queue, 0)
