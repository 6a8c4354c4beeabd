"""One page's socket: takes its requests, and keeps it shown the table as it is now."""

import asyncio
from contextlib import ExitStack, suppress

import msgspec
from aiohttp import web

from engine.match import Match
from service.club import Club
from service.refusals import RefusedError
from service.table import Table
from texts.catalogue import Words
from web import allowances, messages
from web.advice import ReviewView, review_view
from web.clients import Client
from web.frames import Frame, frames_between
from web.refusals import TurnedAwayError, in_words
from web.requests import Answer, Requests
from web.views import TableView, table_view

HEARTBEAT = 10.0
"""Notices can be lost, and SQLite's stay within one process, so the store is asked anyway."""


class Update(msgspec.Struct, frozen=True, tag="update"):
    frames: list[Frame]
    view: TableView


class Beat(msgspec.Struct, frozen=True, tag="beat"):
    """Lets a page tell a quiet game from a dead line."""


class Farewell(msgspec.Struct, frozen=True, tag="farewell"):
    """The page is not to come back as it is."""

    refusal: str


Outgoing = Update | Beat | Farewell | Answer | ReviewView


async def send(socket: web.WebSocketResponse, message: Outgoing) -> None:
    await socket.send_str(msgspec.json.encode(message).decode())


class Connection:
    def __init__(
        self, club: Club, socket: web.WebSocketResponse, client: Client, say: Words, table_id: str
    ) -> None:
        self._club = club
        self._socket = socket
        self._client = client
        self._say = say
        self._table_id = table_id
        self._changed = asyncio.Event()
        self._showing = asyncio.Lock()
        self._subscriptions = ExitStack()
        self._topics: set[str] = set()
        self._match: Match | None = None
        self._view: TableView | None = None
        self._report: str | None = None
        self._review: ReviewView | None = None

    async def run(self) -> None:
        """Until the page leaves. Raises if it misbehaves, or the table or the store is gone."""
        with self._subscriptions:
            self._follow(self._club.tables.key(self._table_id))
            await self._show()
            tasks = asyncio.create_task(self._listen()), asyncio.create_task(self._watch())
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    def _follow(self, topic: str) -> None:
        if topic not in self._topics:
            self._topics.add(topic)
            notices = self._club.store.notices
            self._subscriptions.enter_context(
                notices.subscribed(topic, lambda _: self._changed.set())
            )

    async def _listen(self) -> None:
        requests = Requests(self._club, self._client, self._say)
        async for message in self._socket:
            if not isinstance(message.data, str | bytes):
                return
            ask = messages.read(messages.ASKS, message.data)
            await allowances.MESSAGES.spend(self._club.store, self._client)
            try:
                answer = await requests.answer(self._table_id, ask)
            except (RefusedError, TurnedAwayError) as error:
                answer = Answer(ask.request, refusal=in_words(self._say, error))
            if answer.report:
                self._report, self._review = answer.report, None
                self._follow(self._club.reviews.key(answer.report))
            # The page acts on an answer, so it must have seen the outcome by then.
            await self._show()
            await send(self._socket, answer)

    async def _watch(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self._changed.wait()
            if not self._changed.is_set():
                await send(self._socket, Beat())
            await self._show()

    async def _show(self) -> None:
        async with self._showing:
            self._changed.clear()
            table = await self._club.tables.need(self._table_id)
            person = self._client.person
            view = table_view(self._say, table, person, await self._rematch_of(table))
            if view != self._view:
                frames = frames_between(self._say, self._match, table, table.side_of(person))
                self._match, self._view = table.match, view
                await send(self._socket, Update(frames, view))
            if self._report and (report := await self._club.reviews.get(self._report)):
                review = review_view(self._say, report, table, table.side_of(person) or 0)
                if review != self._review:
                    self._review = review
                    await send(self._socket, review)

    async def _rematch_of(self, table: Table) -> Table | None:
        if not table.rematch:
            return None
        self._follow(self._club.tables.key(table.rematch))
        return await self._club.tables.get(table.rematch)
