"""A Telegram user, and everything that one can do to a bot."""

from __future__ import annotations

import asyncio
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from sandbox.addresses import parse_url
from sandbox.content.entities import Entity, User, compose, utf16_length
from sandbox.content.files import Kind
from sandbox.content.widgets import ANSWER_SECONDS, REQUEST_LIMIT, WidgetRequestError
from sandbox.conversations.accounts import Account
from sandbox.conversations.chats import Chat, Private
from sandbox.conversations.groups import CHANNEL, Group
from sandbox.conversations.messages import Content, Message, Topic, Wire
from sandbox.conversations.queries import InlineAnswer, InlineResult, Toast
from sandbox.conversations.state import State
from sandbox.network.flood import Allowance

PATIENCE = 60
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")
ANONYMOUS_ADMIN = User(1087968824, True, "Group", username="GroupAnonymousBot")
CHANNEL_SENDER = User(136817688, True, "Channel", username="Channel_Bot")


class Person(Account):
    def __init__(self, telegram: State, user: User, *, started: bool) -> None:
        super().__init__(user)
        self.telegram = telegram
        self.private = Private(telegram, self, started=started)

    def say(
        self,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        topic: Topic | None = None,
        anonymous: bool | Literal["channel"] = False,
        mentions: Sequence[Person] = (),
        ephemeral: bool | None = None,
    ) -> Message:
        """Send a text. The name of each person in `mentions` becomes a link to that person.

        Unless `ephemeral` says otherwise, a command is as ephemeral as the menu has it.
        """
        links = [person._mention_in(text) for person in mentions]
        message = chat.draft(self.user, Content(compose(text, links)), reply_to, topic)
        if anonymous == "channel":
            message.sender, message.sender_chat = CHANNEL_SENDER, CHANNEL
        elif anonymous:
            message.sender, message.sender_chat = ANONYMOUS_ADMIN, chat.place
        if ephemeral is None:
            ephemeral = not anonymous and self._is_ephemeral_command(chat, message.text)
        if ephemeral:
            chat.show_only_to(self, message)
        return self._send(message)

    def edit(self, message: Message, text: str) -> None:
        message.rewrite(replace(message.content, text=compose(text)))
        if self.telegram.chat_of(message).bot_hears(message):
            self.telegram.updates.add("edited_message", message.chat.id, message.wire())

    def send_file(
        self,
        chat: Chat,
        name: str,
        data: bytes,
        claimed_size: int | None = None,
        caption: str = "",
        reply_to: Message | None = None,
    ) -> Message:
        file = self.telegram.files.add_document(name, data, claimed_size)
        return self._send(chat.draft(self.user, Content(compose(caption), file), reply_to))

    def send_photo(self, chat: Chat, caption: str = "") -> Message:
        return self._send_blank(chat, "photo", caption)

    def send_sticker(self, chat: Chat) -> Message:
        return self._send_blank(chat, "sticker")

    def send_voice(self, chat: Chat) -> Message:
        return self._send_blank(chat, "voice")

    def open_link(self, link: str) -> Message:
        url = parse_url(link)
        if (url.host, url.path.strip("/").lower()) != (self.telegram.host, self.telegram.username):
            raise ValueError(f"{link} does not lead to the bot")
        parameter = url.query.get("start", "")
        if parameter and not START_PARAMETER.fullmatch(parameter):
            raise ValueError(f"{parameter!r} is not up to 64 of A-Za-z0-9_-")
        return self.say(self.private, f"/start {parameter}")

    async def tap(self, message: Message, label: str, timeout: float = PATIENCE) -> Toast:
        button = message.button(label)
        if button.data is None:
            raise ValueError(f"{button} sends nothing to the bot")
        async with self.telegram.patience(timeout, f"No answer to a tap on {label!r}"):
            return await self.press(message, button.data)

    def press(self, message: Message, data: str) -> asyncio.Future[Toast]:
        """Send any callback data, whatever the keyboard holds."""
        self._check_sees(message)
        query_id, toast = self.telegram.taps.ask()
        self.telegram.chat_of(message).note_tap(query_id, self, message)
        query: Wire = {
            "id": query_id,
            "from": self.user,
            "chat_instance": _chat_instance(message),
            "data": data,
        }
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
        elif message.deleted and not message.receiver:
            query["message"] = {"message_id": message.id, "chat": message.place, "date": 0}
        else:
            query["message"] = message.wire()
        lane = self.id if message.inline_id else message.chat.id
        self.telegram.updates.add("callback_query", lane, query)
        return toast

    async def ask_widget(self, message: Message, data: str, timeout: float = ANSWER_SECONDS) -> str:
        """Send a request as the message's widget would. An answer without data is empty."""
        telegram = self.telegram
        if not message.widget or message.chat is not self.private:
            raise ValueError(f"{self.name} sees no widget in {message}")
        if not 0 < len(data.encode()) <= REQUEST_LIMIT:
            raise ValueError(f"a widget's request has 1 to {REQUEST_LIMIT} bytes")
        if not message.widget.allow_queries:
            raise WidgetRequestError("NOT_ALLOWED")
        if message.deleted or self.private.blocked:
            raise WidgetRequestError("FAILED")
        if telegram.limits:
            telegram.flood_gate.admit_widget_request(telegram.limits, telegram.clock(), self.id)
        query_id, answer = telegram.widget_queries.ask()
        query: Wire = {
            "id": query_id,
            "from": self.user,
            "chat": message.place,
            "message_id": message.id,
            "chat_instance": _chat_instance(message),
            "type": {"type": "data"},
            "data": data,
        }
        telegram.updates.add("widget_query", self.id, query)
        try:
            async with telegram.patience(timeout, f"No answer to the widget's request {data!r}"):
                return await answer
        except TimeoutError as error:
            raise WidgetRequestError("TIMEOUT") from error

    async def ask_inline(
        self, chat: Chat, query: str = "", timeout: float = PATIENCE
    ) -> InlineAnswer:
        if not self.telegram.profile.settings.supports_inline_queries:
            raise ValueError("the bot's inline mode is off")
        if cached := self.telegram.inline_cache.recall(query, self.id):
            return cached
        query_id, future = self.telegram.inline_queries.ask()
        asked: Wire = {"id": query_id, "from": self.user, "query": query, "offset": ""}
        asked["chat_type"] = "sender" if chat is self.private else chat.place["type"]
        self.telegram.updates.add("inline_query", self.id, asked)
        async with self.telegram.patience(timeout, f"No answer to the inline query {query!r}"):
            answer = await future
        self.telegram.inline_cache.keep(query, self.id, answer)
        return answer

    def choose(self, chat: Chat, result: InlineResult, topic: Topic | None = None) -> Message:
        """Post an inline result. The bot is not told its id, as Telegram does not promise to."""
        message = chat.draft(self.user, result.content, topic=topic)
        message.inline_id, message.allowance = secrets.token_urlsafe(20), Allowance()
        self.telegram.inline_messages[message.inline_id] = message
        return self._send(message)

    async def summon(self, chat: Chat, text: str = "", timeout: float = PATIENCE) -> Message:
        """Mention the bot in a chat that it has not joined. Returns its one answer."""
        telegram = self.telegram
        if not telegram.profile.settings.supports_guest_queries:
            raise ValueError("the bot's guest mode is off")
        asked = self.say(chat, f"@{telegram.username} {text}".strip())
        query_id, future = telegram.guest_queries.ask()
        telegram.updates.add("guest_message", self.id, asked.wire() | {"guest_query_id": query_id})
        async with telegram.patience(timeout, f"No answer to the mention {text!r}"):
            inline_id, result = await future
        answer = chat.draft(telegram.bot, result.content, asked)
        answer.inline_id, answer.allowance = inline_id, Allowance()
        telegram.inline_messages[inline_id] = answer
        return chat.post(answer)

    def block(self) -> None:
        self.private.blocked = True
        self.private.report_bot_status(self, "member", "kicked")

    def unblock(self) -> None:
        self.private.blocked = False
        self.private.report_bot_status(self, "kicked", "member")

    def _is_ephemeral_command(self, chat: Chat, text: str) -> bool:
        word = re.split(r"\s", text.lower())[0].removesuffix(f"@{self.telegram.username}")
        return isinstance(chat, Group) and any(
            each.is_ephemeral and word == f"/{each.command}"
            for each in self.telegram.profile.menu(self, chat)
        )

    def _check_sees(self, message: Message) -> None:
        if message.receiver not in (None, self):
            raise ValueError(f"{self.name} does not see {message}")

    def _send_blank(self, chat: Chat, kind: Kind, caption: str = "") -> Message:
        content = Content(compose(caption), self.telegram.files.add_blank(kind))
        return self._send(chat.draft(self.user, content))

    def _send(self, message: Message) -> Message:
        chat, quoted = self.telegram.chat_of(message), message.reply_to
        if quoted and quoted.receiver:
            self._check_sees(quoted)
            chat.show_only_to(self, message)
        if self not in chat.members:
            if not isinstance(chat, Group):
                raise ValueError(f"{self.name} is not in {chat}")
            chat.members.append(self)
            self.telegram.changes.show()
        if chat is self.private:
            self.private.started = True
            if self.private.blocked:
                self.unblock()
        return chat.post(message)

    def _mention_in(self, text: str) -> Entity:
        offset = utf16_length(text[: text.index(self.name)])
        return Entity("text_mention", offset, utf16_length(self.name), user=self.user)

    def __repr__(self) -> str:
        return f"<Person {self.name}>"


def _chat_instance(message: Message) -> str:
    return str(message.chat.id * 7919)
