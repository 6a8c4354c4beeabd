"""Events are stored before their arrival is confirmed, and then handled chat by chat."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from bot.chats import Chats
from bot.events import Event, InlineQuery, Membership, Message, Migration, Tap, WidgetQuery
from bot.messengers import Messenger
from service import queues
from service.address import Address
from service.ids import messenger_of, new_id, per_messenger
from service.limits import DAY, HOUR
from service.tables.table import Running
from storage.documents import Document, Documents, UnreadableError
from storage.store import Store, Work

EVENTS = msgspec.json.Decoder(Event)

_MATCH_FILES = ".mat", ".xg", ".bgf", ".sgf", ".match"
_QUERY_LIFE = 15


class LatestQuery(Document, frozen=True):
    update: int


class LatestQueries(Documents[LatestQuery]):
    """Each letter that a person types in inline mode is a query, and outdates those before it."""

    kept_for = _QUERY_LIFE

    def __init__(self, store: Store) -> None:
        super().__init__(store, "query", LatestQuery)

    async def take(self, query: InlineQuery) -> bool:
        """Whether a query is its sender's latest, and recent enough to be worth an answer."""
        name = lane_of(query)
        if not (loaded := await self.load(name)) or loaded.document.update > query.update:
            return False
        return await self.store.write(self.key(name), None, loaded.stored.version)


class Inbox:
    def __init__(self, messenger: Messenger, chats: Chats) -> None:
        self._store = chats.store
        self._messenger = messenger
        self.queue = per_messenger(queues.EVENTS, messenger.number)
        self._chats = chats
        self._queries = LatestQueries(chats.store)

    async def accept(self, events: Iterable[Event]) -> None:
        """Returns once every event is safe. One that was accepted before is dropped."""
        lanes: dict[str, list[Event]] = defaultdict(list)
        talk: dict[int, list[int]] = defaultdict(list)
        for event in sorted(events, key=lambda event: event.update):
            if not isinstance(event, Message) or self._is_for_the_bot(event):
                lanes[lane_of(event)].append(event)
            if isinstance(event, Message) and event.origin.chat < 0 and not event.is_edit:
                talk[event.origin.chat].append(event.origin.message)
        steps = [self._store_in_order(*lane) for lane in lanes.items()]
        for chat, numbers in talk.items():
            own = self._messenger.numbers_own_messages(chat)
            steps.append(self._chats.note_messages(chat, numbers, own=own))
        # Every lane is waited for even if one fails, lest a retry overtake it.
        for error in await asyncio.gather(*steps, return_exceptions=True):
            if error and not isinstance(error, UnreadableError):
                raise error

    async def backlog(self, table: Running) -> list[float]:
        """When the oldest unhandled event arrived, in each lane from which a move can come."""
        if messenger_of(table.on_turn.person) != self._messenger.number:
            return []
        lanes = set(table.people)
        for address in map(Address.parse, table.screens):
            lanes |= {address.lane, (await self._chats.of(address.chat)).at_present(address).lane}
        waiting = [await self._store.peek(self.queue, lane) for lane in lanes]
        return [EVENTS.decode(payloads[0]).arrived or 0 for payloads in waiting if payloads]

    async def _store_in_order(self, lane: str, events: list[Event]) -> None:
        now = self._store.clock()
        if isinstance(events[-1], InlineQuery) and not events[-1].is_guest:
            latest, events = LatestQuery(events[-1].update), events[-1:]
            await self._queries.put(lane, latest, lambda _: latest)
        for event in events:
            payload = msgspec.json.encode(replace(event, nonce=new_id(), arrived=now))
            # Telegram offers a tap again for minutes, and anything else for a day.
            is_query = isinstance(event, Tap | InlineQuery | WidgetQuery)
            await self._store.write(
                f"update:{lane}/{self._messenger.bot_id}-{event.update}",
                b"{}",
                None,
                work=[Work(self.queue, lane, now, payload)],
                expires=now + (HOUR if is_query else DAY + HOUR),
            )

    def _is_for_the_bot(self, message: Message) -> bool:
        """As an admin the bot is sent all of a group's talk, which it has no reason to store."""
        is_command, quoted = message.text.startswith("/"), message.quoted
        if message.is_edit or message.is_channel_post:
            return is_command and not message.is_channel_post
        if message.origin.chat > 0 or is_command:
            return True
        if message.file and message.file.name.lower().endswith(_MATCH_FILES):
            return True
        bot = self._messenger.bot_id
        return bool(quoted and bot in (quoted.via_bot, quoted.sender and quoted.sender.id))


def lane_of(event: Event) -> str:
    """Whose order an event must keep."""
    match event:
        case Tap(inline=str(inline)):
            return inline
        case Tap() | Message() | Membership() if event.origin:
            return str(event.origin.chat)
        case Migration():
            # What is said in the supergroup has to wait until the bot knows which group that is.
            return str(event.new)
        case InlineQuery(is_guest=False):
            return f"inline-{event.user.id}"
        case _:
            return str(event.user.id)
