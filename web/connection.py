"""One page's socket: takes its requests, and keeps it shown the table as it is now."""

import asyncio
from contextlib import ExitStack

import msgspec
from aiohttp import WSMsgType, web

from service.club import Club
from service.refusals import RefusedError
from service.tables.table import Challenge, Running
from texts.catalogue import Words
from web import messages
from web.access import allowances
from web.access.clients import Client
from web.access.refusals import TurnedAwayError, in_words
from web.feeds import Feeds
from web.payloads.advice import ReviewView, review_view
from web.payloads.snapshots import Said, Snapshot, Update
from web.payloads.views import TimeView, time_view
from web.requests import Outcome, Requests

HEARTBEAT = 10.0
"""Notices can be lost, and SQLite's stay within one process, so the store is asked anyway."""


class Beat(msgspec.Struct, frozen=True, tag="beat"):
    """Lets a page tell a quiet game from a dead line."""


class Farewell(msgspec.Struct, frozen=True, tag="farewell"):
    """The page is not to come back as it is."""

    refusal: str


Outgoing = Update | Said | Beat | Farewell | Outcome | ReviewView | TimeView


async def send(socket: web.WebSocketResponse, message: Outgoing) -> None:
    await socket.send_str(msgspec.json.encode(message).decode())


class Connection:
    def __init__(
        self,
        club: Club,
        socket: web.WebSocketResponse,
        client: Client,
        say: Words,
        table_id: str,
        feeds: Feeds,
    ) -> None:
        self._club = club
        self._socket = socket
        self._client = client
        self._say = say
        self._table_id = table_id
        self._feeds = feeds
        self._requests = Requests(club, client, say)
        self._hints: asyncio.Queue[messages.Hint] = asyncio.Queue()
        self._changed = asyncio.Event()
        self._showing = asyncio.Lock()
        self._review_notices = ExitStack()
        self._shown: Snapshot | None = None
        self._noted: tuple[int, int] | None = None
        self._report: str | None = None
        self._review: ReviewView | None = None

    async def run(self) -> None:
        """Until the page leaves. Raises if it misbehaves, or the table or the store is gone."""
        joined = self._feeds.joined(self._table_id, self._changed, self._client.person)
        with joined as self._feed, self._review_notices:
            await self._show(max_age=0)
            jobs = self._listen(), self._hint(), self._watch(), self._beat()
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        async for message in self._socket:
            if not isinstance(message.data, str | bytes):
                return
            ask = messages.read(messages.ASKS, message.data)
            await self._club.bans.check(self._client.person)
            await allowances.MESSAGES.spend(self._club.store, self._client)
            if isinstance(ask, messages.Hint):
                self._hints.put_nowait(ask)
            else:
                await self._answer(ask)

    async def _hint(self) -> None:
        """Hints wait for the robot, so they have a queue of their own."""
        while True:
            await self._answer(await self._hints.get())

    async def _answer(self, ask: messages.Ask) -> None:
        try:
            answer = await self._requests.answer(self._table_id, ask)
        except (RefusedError, TurnedAwayError) as error:
            answer = Outcome(ask.request, refusal=in_words(self._say, error))
        if answer.report:
            self._follow_review(answer.report)
        # The page acts on an answer, so it must have seen the outcome by then.
        await self._show(max_age=0)
        await send(self._socket, answer)

    def _follow_review(self, report: str) -> None:
        self._report, self._review = report, None
        self._review_notices.close()
        topic, notices = self._club.reviews.key(report), self._club.store.notices
        self._review_notices.enter_context(notices.subscribed(topic, lambda _: self._changed.set()))

    async def _watch(self) -> None:
        while await self._changed.wait():
            await self._show(max_age=HEARTBEAT)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            await send(self._socket, Beat())
            await self._show(max_age=HEARTBEAT / 2)

    async def _show(self, max_age: float) -> None:
        async with self._showing:
            self._changed.clear()
            snapshot, person = await self._feed.latest(max_age), self._client.person
            self._client.check_may_see(snapshot.table)
            for message in snapshot.news(self._say, person, self._shown):
                await self._socket.send_frame(message, WSMsgType.TEXT)
            self._shown, table = snapshot, snapshot.table
            if isinstance(table, Challenge):
                return
            if isinstance(table, Running) and table.turn != self._noted and person in table.people:
                await self._club.receipts.note(table, person)
                self._noted = table.turn
            if table.terms.is_live:
                await send(self._socket, time_view(table, await self._club.receipts.taken(table)))
            if self._report and (report := await self._club.reviews.get(self._report)):
                review = review_view(self._say, report, table, table.side_of(person) or 0)
                if review != self._review:
                    self._review = review
                    await send(self._socket, review)
