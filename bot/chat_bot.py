"""The Telegram front end, put together."""

import logging
from typing import NamedTuple, NoReturn

from telegram import Bot
from telegram.error import TelegramError

from bot.chats import Chats
from bot.handlers.request import Services
from bot.incoming.dispatcher import Dispatcher
from bot.incoming.inbox import INBOX, Inbox
from bot.incoming.menus import introductions
from bot.incoming.receiver import Receiver
from bot.messengers.telegram.links import Links
from bot.messengers.telegram.transport import Transport
from bot.outgoing.boards import Boards
from bot.outgoing.displays import Displays
from bot.outgoing.outbox import OUTBOX, Outbox
from bot.outgoing.pacing import Pacer, SendingLimits
from bot.outgoing.painter import Painter
from bot.outgoing.reports import Reports
from bot.outgoing.sender import Sender
from service import queues
from service.club import Club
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
        self._language = default_language
        chats, links = Chats(club, default_language), Links(self._bot, public_url)
        painter = Painter(lull=lambda: incoming.lull())
        sender = Sender(self._bot, Pacer(store, limits), painter, store.clock)
        outbox, displays = Outbox(store, sender, chats), Displays(store, sender)
        dispatcher = Dispatcher(self._bot, Services(club, chats, outbox, links))
        self.arrivals = Receiver(self._bot, Inbox(store, token.partition(":")[0]), club.uptime)
        incoming: Worker = Worker(store, INBOX, dispatcher.handle, 128, dispatcher.apologise)
        self.workers = [
            incoming,
            Worker(store, OUTBOX, outbox.send, at_once=16),
            Worker.plain(store, queues.BOARDS, Boards(club, chats, displays, links).show, 64),
            Worker.plain(store, queues.REPORTS, Reports(club.reviews, chats, displays).show, 4),
        ]

    async def connect(self) -> None:
        """Wait until Telegram has said who the bot is. The workers need to know."""
        await self._transport.initialize()
        me = await self.arrivals.insist(self._bot.get_me)
        log.info("Playing as @%s", me.username)

    async def introduce(self) -> None:
        for call in introductions(self._bot, self._language):
            try:
                await self.arrivals.insist(call)
            except TelegramError as error:
                log.warning("Telegram did not take a command menu or description: %s", error)

    async def receive(self, webhook_at: str | None) -> NoReturn:
        await (self.arrivals.listen(webhook_at) if webhook_at else self.arrivals.poll())

    async def close(self) -> None:
        await self._transport.shutdown()
