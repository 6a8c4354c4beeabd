"""What the bot's calls and people's actions work on: the chats, open queries and past calls."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from sandbox.content.mini_apps import sign_init_data
from sandbox.content.widgets import ANSWER_SECONDS
from sandbox.conversations.accounts import Account
from sandbox.conversations.call_log import Call
from sandbox.conversations.chats import Chat
from sandbox.conversations.core import Core
from sandbox.conversations.messages import Message
from sandbox.conversations.queries import InlineAnswer, InlineCache, InlineResult, Queries, Toast
from sandbox.conversations.transcript import transcript
from sandbox.network.faults import Fault, PlannedFault
from sandbox.network.spec import Spec
from sandbox.refusals import Refusal


class State(Core[Chat]):
    def __init__(self, clock: Callable[[], float], *, keep_photos: bool) -> None:
        super().__init__(clock, keep_photos=keep_photos)
        self.spec: Spec | None = None
        self.log_calls = True
        self.calls: list[Call] = []
        self.counts: Counter[tuple[str, int]] = Counter()
        self.violations: list[str] = []
        self.inline_messages: WeakValueDictionary[str, Message] = WeakValueDictionary()
        self.taps: Queries[Toast] = Queries(self._now)
        self.inline_queries: Queries[InlineAnswer] = Queries(self._now)
        self.guest_queries: Queries[tuple[str, InlineResult]] = Queries(self._now)
        self.widget_queries: Queries[str] = Queries(self._now, ANSWER_SECONDS)
        self.inline_cache = InlineCache(self._now)
        self._planned: list[PlannedFault] = []

    def init_data(
        self, person: Account, start_param: str | None = None, auth_date: float | None = None
    ) -> str:
        date = int(self.clock() if auth_date is None else auth_date)
        return sign_init_data(self.token, person.user, date, start_param)

    def chat_of(self, message: Message) -> Chat:
        return self.chats[message.chat.id]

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

    def draw_fault(
        self, method: str, chat: Chat | None, *, uploads: bool = False
    ) -> Fault | Refusal | None:
        if uploads and self.faults.uploads:
            return self.faults.uploads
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
