"""One process of Takhteh: the store, the service, the chat bot and the web server, wired up."""

import asyncio
import errno
import gc
import logging
import math
import signal
import time
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack
from typing import Self

from aiohttp import web
from yarl import URL

from bot.chat_bot import ChatBot, Connection
from bot.incoming.receiver import WEBHOOK_PATH, RefusedByTelegramError
from bot.outgoing.pacing import SendingLimits
from engine.robot import available
from sandbox import Limits, Sandbox
from sandbox.addresses import is_loopback
from service.club import Club
from service.robot_pool import RobotPool
from storage.documents import mark_format
from storage.store import Clock
from storage.worker import Worker
from takhteh.monitoring import Health, metrics_app
from takhteh.settings import Settings, SetupError
from takhteh.stores import BOT, SANDBOX, store_of
from web.site import Site
from web.tournament_page import TournamentPages

_GRACE = 8.0
"""How long the work in hand gets to finish. Docker kills a process 10 seconds after SIGTERM."""

log = logging.getLogger(__name__)


class App:
    """Runs while it is entered. `address` is then where its pages are."""

    def __init__(self, settings: Settings, brain: RobotPool, clock: Clock = time.time) -> None:
        self._settings = settings
        store = store_of(settings, SANDBOX if settings.is_sandbox else BOT, clock)
        self.club = Club(store, brain, settings.analysed_games_per_hour)
        self._workers = list(self.club.workers)
        self._working: list[asyncio.Task[None]] = []
        self._chores: list[asyncio.Task[None]] = []
        self._stack = AsyncExitStack()
        self._failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.club.store)
            await mark_format(self.club.store)
            await self.club.uptime.beat()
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
        sandbox = Sandbox(_limits(settings), log_calls=False) if settings.is_sandbox else None
        token = sandbox.token if sandbox else settings.telegram_bot_token
        by_webhook = settings.updates == "webhook" and not sandbox
        site = web.Application()
        troubles = [self.club.uptime.saving]
        site.router.add_get("/healthz", Health(self.club.store, self._workers, troubles).tell)
        site.router.add_get("/livez", Health(self.club.store, self._workers).tell)
        if sandbox:
            sandbox.mount(site)
        if sandbox or settings.public_url:
            Site(
                self.club,
                token=token,
                public_url=settings.public_url or None,
                sandbox=bool(sandbox),
                default_language=settings.default_language,
            ).mount(site)
            TournamentPages(self.club, settings.public_url, settings.default_language).mount(site)
        if by_webhook:
            site.router.add_post(WEBHOOK_PATH, self._receive)
        self.address = await _serve(stack, site, settings.host, settings.port, "")
        is_local_sandbox = sandbox and is_loopback(URL(self.address))
        # Nothing is awaited from here until the bot is there for the webhook to call.
        self._bot = ChatBot(
            self.club,
            Connection(token, self.address)
            if sandbox
            else Connection(token, settings.telegram_api_url, settings.proxy_url or None),
            SendingLimits(
                settings.group_messages_per_minute,
                settings.chat_messages_per_second,
                settings.total_messages_per_second,
            ),
            settings.default_language,
            settings.public_url or (self.address if is_local_sandbox else None),
        )
        troubles += self._bot.troubles
        stack.push_async_callback(self._bot.close)
        if settings.metrics_port:
            where = settings.metrics_host, settings.metrics_port
            await _serve(stack, metrics_app(), *where, "METRICS_")
        stack.push_async_callback(self._finish)
        self._employ(self.club.workers)
        self._chores.append(self._watch(self.club.uptime.run()))
        self._chores.append(self._watch(self._chat(settings.public_url if by_webhook else None)))

    async def _receive(self, request: web.Request) -> web.Response:
        return await self._bot.arrivals.receive(request)

    async def _chat(self, webhook_at: str | None) -> None:
        await self._bot.connect()
        self._workers += self._bot.workers
        self._employ(self._bot.workers)
        self._chores.append(self._watch(self._bot.introduce(afresh=self._settings.is_sandbox)))
        await self._bot.receive(webhook_at)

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
    with RobotPool(settings.robot_processes) as brain:
        async with App(settings, brain) as app:
            # A full collection over all that was imported would hold every tap up for 50 ms.
            gc.freeze()
            print(_greeting(settings, app.address), flush=True)
            ends = [asyncio.create_task(app.failure()), asyncio.create_task(stop.wait())]
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            await _cancel(ends)
            try:
                done.pop().result()
            except RefusedByTelegramError as refused:
                raise SetupError(str(refused)) from None
            log.info("Finishing the work in hand.")


def _greeting(settings: Settings, address: str) -> str:
    if not settings.is_sandbox:
        return f"Takhteh is listening at {address}"
    return (
        f"No TELEGRAM_BOT_TOKEN is set, so this is the sandbox. Try the bot at {address}/chat\n"
        f"or play in the browser at {address}/"
    )


def _limits(settings: Settings) -> Limits:
    """The sandbox is as strict as the bot is told that Telegram is."""
    return Limits(
        group_per_minute=math.ceil(settings.group_messages_per_minute),
        chat_per_second=settings.chat_messages_per_second,
        total_per_second=math.ceil(settings.total_messages_per_second),
    )


async def _serve(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, prefix: str
) -> str:
    # No access log: in the sandbox the paths hold a token, and elsewhere the links to games.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, auto_decompress=False)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(f"port {port} is taken: set {prefix}PORT to a free one") from None
        cause = error.strerror or error
        raise SetupError(
            f"cannot listen on {host}, port {port}: check {prefix}HOST and {prefix}PORT ({cause})"
        ) from None
    reached_at = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="http", host=reached_at, port=runner.addresses[0][1]))


async def _cancel(tasks: Sequence[asyncio.Task[object]]) -> None:
    # A time-out that strikes at the same moment can swallow a cancellation, so it is repeated.
    while alive := [task for task in tasks if task.cancel()]:
        await asyncio.wait(alive, timeout=0.1)
