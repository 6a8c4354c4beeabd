"""Taps, inline queries and widgets' requests that wait for the bot's one answer."""

import asyncio
import itertools
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

import msgspec

from sandbox.content.keyboards import Button, WebApp
from sandbox.conversations.messages import Content
from sandbox.refusals import bad_request

QUERY_SECONDS = 30

Answer = TypeVar("Answer")


class Toast(str):
    alert: bool
    url: str | None

    def __new__(cls, text: str, alert: bool = False, url: str | None = None) -> Self:
        toast = super().__new__(cls, text)
        toast.alert, toast.url = alert, url
        return toast


@dataclass(frozen=True)
class InlineResult:
    id: str
    title: str
    description: str
    content: Content

    @property
    def text(self) -> str:
        return self.content.text.plain

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.content.rows for button in row]


class ResultsButton(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    start_parameter: str | None = None
    web_app: WebApp | None = None


@dataclass(frozen=True)
class InlineAnswer:
    results: list[InlineResult]
    button: ResultsButton | None
    is_personal: bool
    cache_time: int


class Queries(Generic[Answer]):
    def __init__(self, clock: Callable[[], float], seconds: float = QUERY_SECONDS) -> None:
        self._clock = clock
        self._seconds = seconds
        self.prefix = ""
        self._ids = itertools.count(time.time_ns())
        self._open: OrderedDict[str, tuple[float, asyncio.Future[Answer]]] = OrderedDict()

    def ask(self) -> tuple[str, asyncio.Future[Answer]]:
        self._expire()
        query_id = f"{self.prefix}{next(self._ids)}"
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._open[query_id] = (self._clock() + self._seconds, future)
        return query_id, future

    def answer(self, query_id: str, answer: Answer) -> None:
        self._expire()
        if query_id not in self._open:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        future = self._open.pop(query_id)[1]
        if not future.done():
            future.set_result(answer)

    def _expire(self) -> None:
        now = self._clock()
        while self._open and next(iter(self._open.values()))[0] < now:
            future = self._open.popitem(last=False)[1][1]
            if not future.done():
                future.set_exception(TimeoutError("the bot did not answer in time"))
                # Reading it keeps asyncio from logging a tap that nobody waits for.
                future.exception()


class InlineCache:
    """Telegram repeats an answer without asking the bot: to everyone, unless it is personal."""

    SIZE = 1000

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._answers: dict[tuple[str, int | None], tuple[float, InlineAnswer]] = {}

    def recall(self, query: str, person_id: int) -> InlineAnswer | None:
        for key in ((query, person_id), (query, None)):
            if (cached := self._answers.get(key)) and self._clock() < cached[0]:
                return cached[1]
        return None

    def keep(self, query: str, person_id: int, answer: InlineAnswer) -> None:
        key = (query, person_id if answer.is_personal else None)
        self._answers[key] = (self._clock() + answer.cache_time, answer)
        if len(self._answers) > self.SIZE:
            del self._answers[next(iter(self._answers))]
