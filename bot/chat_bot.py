"""The chat front end on one messenger, put together."""

import logging
from typing import NamedTuple, NoReturn

from bot.chats import MENUS, Chats
from bot.findings import Findings
from bot.handlers.request import Services
from bot.incoming.dispatcher import Dispatcher
from bot.incoming.inbox import Inbox
from bot.incoming.receiver import Receiver
from bot.messengers import Messenger, Telegram
from bot.messengers.links import Links
from bot.outgoing.budget import SendingLimits
from bot.outgoing.displays import Displays
from bot.outgoing.kinds.place import Parts
from bot.outgoing.lane import Lanes
from bot.outgoing.pacing import Pacer
from bot.outgoing.painter import Painter
from bot.outgoing.placement import Placement
from bot.outgoing.replies import Replies
from bot.outgoing.responder import Responder
from bot.outgoing.sender import Sender
from bot.outgoing.uploads import Uploads
from service import queues
from service.club import Club
from service.ids import per_messenger
from service.tables.visitor import Role
from storage.worker import Worker
from texts.catalogue import Language

log = logging.getLogger(__name__)


class Connection(NamedTuple):
    token: str
    api_url: str
    proxy: str | None = None
    messenger: type[Messenger] = Telegram

    def __repr__(self) -> str:
        return f"Connection({self.api_url})"


class ChatBot:
    def __init__(
        self,
        club: Club,
        connection: Connection,
        limits: SendingLimits,
        default_language: Language,
        public_url: str | None,
    ) -> None:
        token, api_url, proxy, kind = connection
        store = club.store
        self.messenger = messenger = kind(token, api_url, proxy)
        self.links = links = Links(messenger, public_url)
        self.chats = chats = Chats(club, default_language)

        uploads = Uploads(store.clock, messenger.round_trip, messenger.labelled("uploading"))
        pacer = Pacer(store, kind.number, limits.total_per_second, messenger.round_trip)
        painter = Painter(lull=lambda: incoming.lull())
        sender = Sender(messenger, pacer, painter, store.clock, uploads)
        placement = Placement(club, chats, limits.live_boards)
        parts = Parts(club, chats, Displays(store, sender), links, placement, sender, limits)
        replies = Replies(store, sender)
        lanes = Lanes(parts, replies)
        self._responder = responder = Responder(parts, replies, lanes)

        services = Services(club, chats, links, placement, responder, sender)
        self._dispatcher = dispatcher = Dispatcher(services)
        inbox = Inbox(messenger, chats)
        self.arrivals = Receiver(messenger, inbox, club.uptime.of_messenger(kind.number))
        club.clocks.backlogs.append(inbox.backlog)
        club.groups.role_finders[kind.number] = self._role_of
        self.findings = Findings(store, messenger)
        club.troubles += [self.arrivals.trouble, sender.trouble, uploads.trouble]

        slow, menus = (per_messenger(name, kind.number) for name in (queues.SLOW_EVENTS, MENUS))
        incoming: Worker = Worker.by_payload(
            store, inbox.queue, dispatcher.handle, 128, dispatcher.apologise
        )
        self.workers = [
            incoming,
            Worker.by_payload(store, slow, dispatcher.handle_slow, 16, dispatcher.apologise),
            # Enough at once that a long round trip does not lower the rate of sending.
            Worker(store, lanes.queue, lanes.serve, 256, attempts=None, all_payloads=True),
            Worker.plain(store, menus, dispatcher.menus.publish_for_chat, 1),
        ]

    async def connect(self) -> None:
        """Wait until the messenger has said who the bot is. The workers need to know."""
        await self.arrivals.connect()
        await self.arrivals.insist(self.findings.apply)
        log.info("Playing as @%s on %s", self.messenger.username, self.messenger.name)

    async def introduce(self, *, afresh: bool = False) -> None:
        """`afresh` is for a server that forgets what it was told."""
        await self._dispatcher.menus.publish_profile(afresh=afresh)

    async def receive(self, webhook_at: str | None) -> NoReturn:
        await (self.arrivals.listen(webhook_at) if webhook_at else self.arrivals.poll())

    async def close(self) -> None:
        await self._responder.finish()
        await self.messenger.close()

    async def _role_of(self, group: str, person: str) -> Role:
        chat = await self.chats.of(group)
        return await self.messenger.role_of(chat.moved_to or int(group), int(person))
