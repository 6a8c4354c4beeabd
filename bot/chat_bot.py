"""The Telegram front end, put together."""

import logging
from typing import NamedTuple, NoReturn

from telegram import Bot

from bot.chats import MENUS, Chats
from bot.handlers.request import Services
from bot.incoming.dispatcher import SLOW, Dispatcher
from bot.incoming.inbox import INBOX, Inbox
from bot.incoming.receiver import Receiver
from bot.messengers.telegram.links import Links
from bot.messengers.telegram.transport import Transport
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
from bot.outgoing.uploads import Uploads
from service import queues
from service.club import Club
from service.learning.daily import DAILY
from storage.worker import Worker
from texts.catalogue import Language

log = logging.getLogger(__name__)


class Connection(NamedTuple):
    token: str
    api_url: str
    proxy: str | None = None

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
        token, api_url, proxy = connection
        store = club.store
        self._transport = transport = Transport(proxy)
        self._bot = Bot(
            token, f"{api_url}/bot", f"{api_url}/file/bot", transport, get_updates_request=transport
        )
        chats, links = Chats(club, default_language), Links(self._bot, public_url)
        uploads = Uploads(store.clock, transport.round_trip)
        pacer = Pacer(store, limits, transport.round_trip)
        painter = Painter(lull=lambda: incoming.lull())
        sender = Sender(self._bot, pacer, painter, store.clock, uploads)
        outbox, displays = Outbox(store, sender, chats), Displays(store, sender)
        placement = Placement(club, chats, limits.live_boards)
        boards = Boards(club, chats, displays, links, placement)
        reports = Reports(club.reviews, chats, displays, links)
        daily_puzzles = DailyPuzzles(club.puzzles.daily, chats, displays, links)
        brackets = Brackets(club, chats, displays, links, limits)
        self._dispatcher = dispatcher = Dispatcher(
            self._bot, Services(club, chats, outbox, links, placement)
        )
        inbox = Inbox(store, token.partition(":")[0], chats)
        club.clocks.backlogs.append(inbox.backlog)
        self.arrivals = Receiver(self._bot, inbox, club.uptime)
        self.troubles = [self.arrivals.trouble, sender.trouble, uploads.trouble]
        incoming: Worker = Worker(store, INBOX, dispatcher.handle, 128, dispatcher.apologise)
        # Enough at once that a long round trip does not lower the rate of sending.
        self.workers = [
            incoming,
            Worker(store, SLOW, dispatcher.handle_slow, 16, dispatcher.apologise),
            Worker(store, OUTBOX, outbox.send, 128, outbox.apologise),
            Worker.plain(store, queues.BOARDS, boards.show, 128),
            Worker.plain(store, SCOREBOARDS, boards.scoreboards.show, 16),
            Worker.plain(store, queues.BRACKETS, brackets.show, 16),
            Worker.plain(store, queues.REPORTS, reports.show, 4),
            Worker.plain(store, DAILY, daily_puzzles.show, 4),
            Worker.plain(store, MENUS, dispatcher.menus.publish_for_chat, 1),
        ]

    async def connect(self) -> None:
        """Wait until Telegram has said who the bot is. The workers need to know."""
        await self._transport.initialize()
        me = await self.arrivals.insist(self._bot.get_me)
        log.info("Playing as @%s", me.username)

    async def introduce(self, *, afresh: bool = False) -> None:
        """`afresh` is for a server that forgets what it was told."""
        await self._dispatcher.menus.publish_profile(afresh=afresh)

    async def receive(self, webhook_at: str | None) -> NoReturn:
        await (self.arrivals.listen(webhook_at) if webhook_at else self.arrivals.poll())

    async def close(self) -> None:
        await self._dispatcher.finish()
        await self._transport.shutdown()
