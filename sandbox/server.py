"""The sandbox as a whole: who and what exists in it, and how a test waits on it."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from aiohttp import web

from sandbox.calls import BotApi, Call
from sandbox.changes import Changes
from sandbox.chats import Chat, Direct
from sandbox.entities import User
from sandbox.faults import Fault, Faults, PlannedFault
from sandbox.files import Files
from sandbox.flood import FloodGate, Limits
from sandbox.groups import Group
from sandbox.line import Line
from sandbox.messages import Message
from sandbox.mini_apps import sign_init_data
from sandbox.page.cast import add_cast
from sandbox.page.routes import ChatPage
from sandbox.people import PATIENCE, Person
from sandbox.profile import Profile
from sandbox.queries import InlineAnswer, InlineCache, Queries, Toast
from sandbox.refusals import Refusal
from sandbox.spec import load_spec
from sandbox.transcript import transcript
from sandbox.updates import Updates

BOT_ID = 7000000001

Value = TypeVar("Value")


class Sandbox:
    token = f"{BOT_ID}:sandbox-token-that-opens-nothing-real"
    username = "takhteh_bot"

    def __init__(
        self,
        limits: Limits | None = None,
        spec: Path | str | None = None,
        clock: Callable[[], float] = time.time,
        *,
        has_main_web_app: bool = False,
        log_calls: bool = True,
        keep_photos: bool = True,
    ) -> None:
        self.limits = limits
        self.spec = load_spec(Path(spec)) if spec else None
        self.clock = clock
        self.has_main_web_app = has_main_web_app
        self.log_calls = log_calls
        self.faults = Faults()
        self.line = Line()
        self.old_server = False
        """Speak Bot API 10.1: ignore newer fields, and answer newer methods with 404."""
        self.local_files: Path | str | None = None
        """The folder into which getFile puts files, as a self-hosted server in local mode does."""
        self.calls: list[Call] = []
        self.counts: Counter[tuple[str, int]] = Counter()
        self.violations: list[str] = []

        self.bot = User(BOT_ID, True, "Takhteh", username=self.username)
        self.profile = Profile()
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.inline_messages: WeakValueDictionary[str, Message] = WeakValueDictionary()
        self.files = Files(keep_photos=keep_photos)
        self.changes = Changes()
        self.updates = Updates(self)
        self.flood_gate = FloodGate()
        self.taps: Queries[Toast] = Queries(self._now)
        self.inline_queries: Queries[InlineAnswer] = Queries(self._now)
        self.inline_cache = InlineCache(self._now)
        # A bot's store outlives the sandbox, and must not find a stranger under a saved id.
        self.first_message_id = 1 + int(time.time() * 10) % 2**30
        self._numbers = itertools.count(5_000_000_001)
        self._planned: list[PlannedFault] = []

    def mount(self, app: web.Application) -> None:
        add_cast(self)
        BotApi(self).mount(app)
        ChatPage(self).mount(app)

    @asynccontextmanager
    async def serve(self, port: int = 0) -> AsyncIterator[str]:
        app = web.Application()
        self.mount(app)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()

    def person(
        self,
        name: str,
        language: str | None = "en",
        username: str | None = None,
        *,
        started: bool = False,
        number: int | None = None,
    ) -> Person:
        user = User(number or next(self._numbers), False, name, None, username, language)
        person = self.people[user.id] = Person(self, user, started=started)
        self.changes.show()
        return person

    def group(
        self,
        title: str,
        *members: Person,
        forum: bool = False,
        number: int | None = None,
        has_bot: bool = True,
    ) -> Group:
        group = Group(self, number or next(self._numbers), title, list(members), forum=forum)
        group.has_bot = has_bot
        self.changes.show()
        return group

    def direct(self, first: Person, second: Person, *, number: int | None = None) -> Direct:
        direct = Direct(self, number or next(self._numbers), first, second)
        self.changes.show()
        return direct

    def init_data(
        self, person: Person, start_param: str | None = None, auth_date: float | None = None
    ) -> str:
        date = int(self.clock() if auth_date is None else auth_date)
        return sign_init_data(self.token, person.user, date, start_param)

    async def until(
        self,
        condition: Callable[[], Value | None],
        timeout: float = PATIENCE,
        chat: Chat | None = None,
    ) -> Value:
        """Wait for a truthy value; a LookupError means "not yet". `chat` narrows the wake-ups."""
        async with self.patience(timeout, "The condition did not come true"):
            while True:
                try:
                    if value := condition():
                        return value
                except LookupError:
                    pass
                await self.changes.next(chat)

    @asynccontextmanager
    async def patience(self, timeout: float, complaint: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(timeout):
                yield
        except TimeoutError:
            raise TimeoutError(f"{complaint}.\n{transcript(self)}") from None

    def fail_next(
        self,
        method: str | None = None,
        chat: Chat | None = None,
        fault: Fault | Refusal | str = Fault.BAD_GATEWAY,
    ) -> None:
        planned = fault if isinstance(fault, Refusal) else Fault(fault)
        self._planned.append(PlannedFault(method, chat, planned))

    def draw_fault(self, method: str, chat: Chat | None) -> Fault | Refusal | None:
        for planned in self._planned:
            if planned.applies_to(method, chat):
                self._planned.remove(planned)
                return planned.fault
        return self.faults.draw(method)

    def record(self, call: Call) -> None:
        self.counts[call.method, call.status] += 1
        if self.log_calls:
            self.calls.append(call)
        self.changes.wake(call.chat)

    def _now(self) -> float:
        return self.clock()
