"""Takes a stored update to its handler, and the handler's answer back to the person."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot, Update
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    InlineQueryHandler,
    MessageHandler,
    filters,
)

from bot.handlers.account import greeting, membership
from bot.handlers.learn import coach
from bot.handlers.play import inline, turns
from bot.handlers.request import Alert, Answer, AnswerError, Handler, Request, Services
from bot.incoming.routes import COMMANDS, Command, route
from bot.posts import Post, clipped, post
from service import limits, metrics
from service.refusals import RefusedError
from service.wording import refusal
from storage.documents import UnreadableError
from storage.store import Rate

_TOAST_TIMEOUT = 3
_NEW = filters.UpdateType.MESSAGE

log = logging.getLogger(__name__)


class Dispatcher:
    """Uses python-telegram-bot's handlers without its `Application`, which would swallow the
    errors that the inbox's worker must see in order to try again."""

    def __init__(self, bot: Bot, services: Services) -> None:
        self._bot = bot
        self._services = services
        self._handlers: list[BaseHandler[Update, Any, None]] = [
            CallbackQueryHandler(self._tap),
            *(
                CommandHandler(name, partial(self._command, command), _NEW)
                for name, command in COMMANDS.items()
            ),
            MessageHandler(filters.StatusUpdate.MIGRATE, self._membership),
            ChatMemberHandler(self._membership),
            MessageHandler(_NEW & filters.Document.ALL, partial(self._message, coach.match_file)),
            MessageHandler(_NEW & filters.TEXT, partial(self._message, greeting.talk)),
            InlineQueryHandler(self._inline),
        ]

    async def handle(self, _lane: str, body: bytes) -> None:
        update = Update.de_json(json.loads(body), self._bot)
        for handler in self._handlers:
            if (matched := handler.check_update(update)) not in (None, False):
                await handler.callback(update, matched)
                return

    async def apologise(self, body: bytes) -> None:
        """Tell whoever sent an update that it has been set aside."""
        request = await self._request(Update.de_json(json.loads(body), self._bot))
        await (_toast if request.update.callback_query else _reply)(request, request.say("failed"))

    async def _tap(self, update: Update, _matched: object) -> None:
        assert update.callback_query
        metrics.TAPS.inc()
        request = await self._request(update)
        handler, fields = route(update.callback_query.data or "")
        try:
            answer = await _answer(request, partial(handler, request, *fields))
        except Exception as error:
            # The fields name the match, and have passed the button's pattern.
            error.add_note(f"at a button with {fields}")
            raise
        if isinstance(answer, Post):
            await request.answer_with(answer)
        await _toast(request, answer if isinstance(answer, str) else "")

    async def _command(self, command: Command, update: Update, _matched: object) -> None:
        assert update.message
        text = "".join((update.message.text or "").split(maxsplit=1)[1:]).strip()

        async def run(request: Request) -> Answer:
            if command.personal and request.is_nameless:
                return request.say("nameless")
            return await command.handler(request, text)

        await self._message(run, update, None)

    async def _message(self, handler: Handler, update: Update, _matched: object) -> None:
        if not update.effective_user:
            return
        request = await self._request(update)
        if request.home.is_private:
            await request.club.people.update(request.visitor, address=str(request.home))
        if not await self._is_hasty(request):
            await _reply(request, await _answer(request, partial(handler, request)))

    async def _is_hasty(self, request: Request) -> bool:
        """Whether a message is one too many. The first such message in a minute is told so."""
        assert request.update.message
        text, store = request.update.message.text or "", request.club.store
        who = f"{request.home.chat}" if request.is_nameless else request.visitor.person
        if turns.holds_a_move(text) or not await store.spend(f"commands:{who}", [limits.COMMANDS]):
            return False
        if not await store.spend(f"warnings:{who}", [Rate(1, limits.COMMANDS.seconds)]):
            await _reply(request, request.say("too-hasty", commands=limits.COMMANDS.times))
        return True

    async def _inline(self, update: Update, _matched: object) -> None:
        await inline.offer(await self._request(update))

    async def _membership(self, update: Update, _matched: object) -> None:
        await membership.note_change(self._services.chats, update)

    async def _request(self, update: Update) -> Request:
        request = Request(self._services, update)
        await request.arrive()
        return request


async def _answer(request: Request, run: Callable[[], Awaitable[Answer]]) -> Answer:
    try:
        return await run()
    except RefusedError as refused:
        return refusal(request.say, refused)
    except AnswerError as early:
        return early.answer
    except UnreadableError as error:
        metrics.SET_ASIDE.labels("documents").inc()
        log.error("%s; it is left as it is", error)
        return request.say("unreadable")


async def _reply(request: Request, answer: Answer) -> None:
    if answer:
        await request.send(answer if isinstance(answer, Post) else post(request.say, answer))


async def _toast(request: Request, text: str) -> None:
    assert request.update.callback_query
    # What was done stands, whether or not its toast is still in time.
    with suppress(TelegramError):
        await request.update.callback_query.answer(
            clipped(text, CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH) or None,
            show_alert=isinstance(text, Alert),
            read_timeout=_TOAST_TIMEOUT,
        )
