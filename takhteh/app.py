"""One process of Takhteh: the store, the service, the chat bot and the web server, wired up."""

import asyncio
import gc
import logging
import math
import secrets
import signal
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Self

from aiohttp import web
from yarl import URL

from bot.alarms import Alarms
from bot.chat_bot import ChatBot, Connection
from bot.incoming.receiver import SetupRefusedError
from bot.messengers import Bale, Messenger
from bot.outgoing.budget import SendingLimits
from bot.upgrade import upgrade
from engine.robot import available
from sandbox import BaleSandbox, Limits, Sandbox
from sandbox.addresses import is_loopback
from service.club import Club
from service.robot_pool import RobotPool
from service.troubles import Trouble
from storage.documents import is_new
from storage.store import Clock
from storage.worker import Worker
from takhteh.connections import connections_of, operator_of
from takhteh.daily_backups import DailyBackups
from takhteh.listening import serve
from takhteh.logs import without_secrets
from takhteh.monitoring import Health, metrics_app
from takhteh.ownership import Ownership
from takhteh.public_site import watch_site
from takhteh.settings import Settings, SetupError
from takhteh.stores import BOT, SANDBOX, check_usable, describe, store_of, watch_safety
from web.access.init_data import Launcher
from web.page.tournament_page import TournamentPages
from web.site import Site

_GRACE = 8.0
"""How long the work in hand gets to finish. Docker kills a process 10 seconds after SIGTERM."""
_AFTER_REFUSAL = 60.0
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At the usual 700, most collections only go over the work in hand once more."""

log = logging.getLogger(__name__)


class App:
    """Runs while it is entered. `address` is then where its pages are."""

    def __init__(self, settings: Settings, pool: RobotPool, clock: Clock = time.time) -> None:
        self._settings = settings
        name = SANDBOX if settings.is_sandbox else BOT
        store, self.whereabouts = store_of(settings, name, clock), describe(settings, name)
        self.club = Club(store, pool, settings.analysed_games_per_hour, operator_of(settings))
        self.backups = DailyBackups(settings, store)
        self.chat_key = secrets.token_urlsafe(16) if settings.is_exposed else None
        """What the link to the sandbox's chat page must carry."""
        self._ownership = Ownership(store, settings)
        self._workers = list(self.club.workers)
        self.bots: dict[type[Messenger], ChatBot] = {}
        self._working: list[asyncio.Task[None]] = []
        self._chores: list[asyncio.Task[None]] = []
        self._stack = AsyncExitStack()
        self._failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.club.store)
            await check_usable(self._settings, self.club.store)
            await self._ownership.check()
            self.has_new_store = await is_new(self.club.store)
            if self._settings.keeps_backups:
                await self.backups.before_upgrade()
            await upgrade(self.club.store)
            # Until a messenger is heard from, its players' clocks stand still.
            self.club.uptime.reachable = False
            await self.club.uptime.beat_all()
            await self._start(stack)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def failure(self) -> None:
        """Wait for a part that fails for good, and raise its error."""
        await asyncio.shield(self._failure)

    async def _start(self, stack: AsyncExitStack) -> None:
        settings = self._settings
        sandboxes = _sandboxes(settings)
        connections = _connections(settings, sandboxes)
        by_webhook = settings.updates == "webhook" and not sandboxes
        site = web.Application()
        troubles = self.club.troubles
        site.router.add_get("/healthz", Health(self.club.store, self._workers, troubles).tell)
        site.router.add_get("/livez", Health(self.club.store, self._workers).tell)
        if sandboxes:
            sandboxes[0].mount(site, *sandboxes[1:], key=self.chat_key)
        if sandboxes or settings.public_url:
            Site(
                self.club,
                public_url=settings.public_url or None,
                sandbox=bool(sandboxes),
                default_language=settings.default_language,
                launchers=[
                    Launcher(kind.number, token, kind.web_clients)
                    for token, _, _, kind in connections
                ],
            ).mount(site)
            TournamentPages(self.club, settings.public_url, settings.default_language).mount(site)
        for *_, kind in connections if by_webhook else ():
            for path in kind.webhook_path(), f"{kind.webhook_path()}/{{secret}}":
                site.router.add_post(path, partial(self._receive, kind))
        self.address = await serve(stack, site, settings.host, settings.port, "")
        is_local_sandbox = sandboxes and is_loopback(URL(self.address))
        # Nothing is awaited from here until the bots are there for the webhooks to call.
        for connection in connections:
            bot = self.bots[connection.messenger] = ChatBot(
                self.club,
                connection._replace(api_url=self.address + connection.api_url)
                if sandboxes
                else connection,
                SendingLimits(
                    settings.group_messages_per_minute,
                    settings.chat_messages_per_second,
                    settings.total_messages_per_second,
                ),
                settings.default_language,
                settings.public_url or (self.address if is_local_sandbox else None),
            )
            stack.push_async_callback(bot.close)
        if settings.metrics_port:
            where = settings.metrics_host, settings.metrics_port
            await serve(stack, metrics_app(self.club), *where, "METRICS_")
        stack.push_async_callback(self._finish)
        self._employ(self.club.workers)
        self._chores += map(self._watch, self._routines())
        webhook_at = settings.public_url if by_webhook else None
        self._chores += [self._watch(self._chat(bot, webhook_at)) for bot in self.bots.values()]

    def _routines(self) -> Iterator[Coroutine[None, None, None]]:
        settings, club, bots = self._settings, self.club, list(self.bots.values())
        safekeeping, site = Trouble("safekeeping"), Trouble("site", tolerated=1)
        club.troubles += [safekeeping, site, self.backups.trouble]
        yield club.uptime.run()
        yield from (bot.findings.follow() for bot in bots)
        if not settings.redis_accept_data_loss:
            yield watch_safety(club.store, safekeeping)
        if settings.keeps_backups:
            yield self.backups.run()
        if settings.public_url and not settings.is_sandbox:
            yield watch_site(settings.public_url, site, [bot.links for bot in bots])
        if club.operator.owners:
            yield Alarms(club, bots, without_secrets).run()

    async def _receive(self, kind: type[Messenger], request: web.Request) -> web.Response:
        return await self.bots[kind].arrivals.receive(request)

    async def _chat(self, bot: ChatBot, webhook_at: str | None) -> None:
        await self._until_accepted(bot, bot.connect)
        await bot.arrivals.insist(partial(self._ownership.claim, type(bot.messenger)))
        for other in self.bots.values():
            if other is not bot:
                other.links.others.append(bot.links)
        self._workers += bot.workers
        self._employ(bot.workers)
        self._chores.append(self._watch(bot.introduce(afresh=self._settings.is_sandbox)))
        await self._until_accepted(bot, partial(bot.receive, webhook_at))

    async def _until_accepted(self, bot: ChatBot, job: Callable[[], Awaitable[None]]) -> None:
        """A messenger that refuses the bot ends the process only if no other one is left."""
        while True:
            try:
                return await job()
            except SetupRefusedError as refused:
                if all(each.arrivals.is_refused for each in self.bots.values()):
                    raise
                bot.arrivals.trouble.failed(str(refused))
                await asyncio.sleep(_AFTER_REFUSAL)

    def _employ(self, workers: list[Worker]) -> None:
        self._working += [self._watch(worker.run()) for worker in workers]

    def _watch(self, job: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def note(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and (error := task.exception()) and not self._failure.done():
                self._failure.set_exception(error)

        task = asyncio.create_task(job)
        task.add_done_callback(note)
        return task

    async def _finish(self) -> None:
        for worker in self._workers:
            worker.stop()
        await _cancel(self._chores)
        await asyncio.wait(self._working, timeout=_GRACE)
        await _cancel(self._working)


async def run_until_stopped(settings: Settings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    if not await asyncio.to_thread(available):
        log.warning("bgsage does not run here: a simple robot stands in, and the coach is off.")
    with RobotPool(settings.robot_processes) as pool:
        async with App(settings, pool) as app:
            # A full collection over all that was imported would hold every tap up for 50 ms.
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            which = "a new, empty store" if app.has_new_store else "the store"
            print(f"Using {which}: {app.whereabouts}")
            print(_greeting(settings, app.address, app.chat_key), flush=True)
            ends = [asyncio.create_task(app.failure()), asyncio.create_task(stop.wait())]
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            await _cancel(ends)
            try:
                done.pop().result()
            except SetupRefusedError as refused:
                raise SetupError(str(refused)) from None
            log.info("Finishing the work in hand.")


def _greeting(settings: Settings, address: str, chat_key: str | None) -> str:
    if not settings.is_sandbox:
        return f"Takhteh is listening at {address}"
    chat = f"{address}/chat?key={chat_key}" if chat_key else f"{address}/chat"
    return (
        f"No TELEGRAM_BOT_TOKEN is set, so this is the sandbox. Try the bot at {chat}\n"
        f"or play in the browser at {address}/"
    )


def _sandboxes(settings: Settings) -> list[Sandbox]:
    """Without a token. They are as strict as the bot is told that the messengers are."""
    limits = Limits(
        group_per_minute=math.ceil(settings.group_messages_per_minute),
        chat_per_second=settings.chat_messages_per_second,
        total_per_second=math.ceil(settings.total_messages_per_second),
    )
    kinds = (Sandbox, BaleSandbox) if settings.is_sandbox else ()
    return [kind(limits, log_calls=False) for kind in kinds]


def _connections(settings: Settings, sandboxes: Sequence[Sandbox]) -> list[Connection]:
    """A sandbox's address is a path on this process's own server."""
    if sandboxes:
        first, second = sandboxes
        return [
            Connection(first.token, ""),
            Connection(second.token, f"/{second.name}", None, Bale),
        ]
    return connections_of(settings)


async def _cancel(tasks: Sequence[asyncio.Task[object]]) -> None:
    # A time-out that strikes at the same moment can swallow a cancellation, so it is repeated.
    while alive := [task for task in tasks if task.cancel()]:
        await asyncio.wait(alive, timeout=0.1)
