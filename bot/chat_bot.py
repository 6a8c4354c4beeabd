"""The chat front end on one messenger, put together."""

import logging
from functools import partial
from typing import NamedTuple, NoReturn

from telegram import Bot

from bot.chats import MENUS, Chats
from bot.handlers.request import Services
from bot.incoming.dispatcher import SLOW, Dispatcher
from bot.incoming.inbox import Inbox
from bot.incoming.receiver import Receiver
from bot.messengers import Messenger, Telegram
from bot.messengers.api.transport import Transport
from bot.messengers.links import Links
from bot.outgoing.boards import Boards
from bot.outgoing.brackets import Brackets
from bot.outgoing.daily_puzzles import DailyPuzzles
from bot.outgoing.displays import Displays
from bot.outgoing.outbox import OUTBOX, Outbox
from bot.outgoing.pacing import Pacer, SendingLimits
from bot.outgoing.painter import Painter
from bot.outgoing.placement import Placement
from bot.outgoing.reports import Reports
from bot.outgoing.scoreboards import SCOREBOARDS
from bot.outgoing.sender import Sender
from bot.outgoing.shared_cards import SHARED_CARDS
from bot.outgoing.uploads import Uploads
from service import queues
from service.club import Club
from service.ids import per_messenger, stored_id
from service.learning.daily import DAILY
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
        self._transport = transport = Transport(proxy)
        self._bot = Bot(
            token, f"{api_url}/bot", f"{api_url}/file/bot", transport, get_updates_request=transport
        )
        self.messenger = messenger = kind(self._bot)
        self.links = links = Links(messenger, public_url)
        chats = Chats(club, default_language)
        uploads = Uploads(store.clock, transport.round_trip, messenger.labelled("uploading"))
        pacer = Pacer(store, limits, transport.round_trip)
        painter = Painter(lull=lambda: incoming.lull())
        sender = Sender(messenger, pacer, painter, store.clock, uploads)
        outbox, displays = Outbox(store, sender, chats), Displays(store, sender)
        placement = Placement(club, chats, limits.live_boards)
        boards = Boards(club, chats, displays, links, placement)
        reports = Reports(club.reviews, chats, displays, links)
        daily_puzzles = DailyPuzzles(club.puzzles.daily, chats, displays, links)
        brackets = Brackets(club, chats, displays, links, limits)
        self._dispatcher = dispatcher = Dispatcher(
            messenger, Services(club, chats, outbox, links, placement)
        )
        inbox = Inbox(store, str(stored_id(kind.number, int(token.partition(":")[0]))), chats)
        club.clocks.backlogs.append(inbox.backlog)
        self.arrivals = Receiver(messenger, inbox, club.uptime.of_messenger(kind.number))
        self.troubles = [self.arrivals.trouble, sender.trouble, uploads.trouble]
        own = partial(per_messenger, messenger=kind.number)
        incoming: Worker = Worker(store, inbox.queue, dispatcher.handle, 128, dispatcher.apologise)
        # Enough at once that a long round trip does not lower the rate of sending.
        self.workers = [
            incoming,
            Worker(store, own(SLOW), dispatcher.handle_slow, 16, dispatcher.apologise),
            Worker(store, own(OUTBOX), outbox.send, 128, outbox.apologise),
            Worker.plain(store, own(queues.BOARDS), boards.show, 128),
            Worker.plain(store, own(SCOREBOARDS), boards.scoreboards.show, 16),
            Worker.plain(store, own(SHARED_CARDS), boards.shared_cards.show, 16),
            Worker.plain(store, own(queues.BRACKETS), brackets.show, 16),
            Worker.plain(store, own(queues.REPORTS), reports.show, 4),
            Worker.plain(store, own(DAILY), daily_puzzles.show, 4),
            Worker.plain(store, own(MENUS), dispatcher.menus.publish_for_chat, 1),
        ]

    async def connect(self) -> None:
        """Wait until the messenger has said who the bot is. The workers need to know."""
        await self._transport.initialize()
        me = await self.arrivals.insist(self._bot.get_me)
        log.info("Playing as @%s on %s", me.username, self.messenger.name)

    async def introduce(self, *, afresh: bool = False) -> None:
        """`afresh` is for a server that forgets what it was told."""
        await self._dispatcher.menus.publish_profile(afresh=afresh)

    async def receive(self, webhook_at: str | None) -> NoReturn:
        await (self.arrivals.listen(webhook_at) if webhook_at else self.arrivals.poll())

    async def close(self) -> None:
        await self._dispatcher.finish()
        await self._transport.shutdown()
