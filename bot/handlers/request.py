"""One person's one message or tap, with all that a handler needs to answer it."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, NamedTuple

from msgspec.structs import replace
from telegram import Message, Update
from telegram.constants import ChatID

from bot.address import Address
from bot.chats import Chat, Chats
from bot.messengers.telegram.links import Links
from bot.outgoing.outbox import Outbox, Reply
from bot.outgoing.sender import Sent
from bot.posts import Post
from service.club import Club
from service.table import Screen, Visitor
from texts.catalogue import Words, language_of, words
from texts.direction import clean_name

NAMELESS = frozenset({ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT})
"""The users as whom anonymous admins and channels write."""


class Alert(str):
    """A toast that stays until it is dismissed."""


Answer = str | Post | None
"""Plain text is a toast or a reply. A post is a reply, or takes the place of a tapped message."""
Handler = Callable[Concatenate["Request", ...], Awaitable[Answer]]


class AnswerError(Exception):
    """Ends a handler early, with this answer."""

    def __init__(self, answer: str) -> None:
        super().__init__(answer)
        self.answer = answer


class Services(NamedTuple):
    """The parts of the bot that handlers work with."""

    club: Club
    chats: Chats
    outbox: Outbox
    links: Links


class Request:
    chat: Chat

    def __init__(self, services: Services, update: Update) -> None:
        user, chat, tap = update.effective_user, update.effective_chat, update.callback_query
        assert user
        self.services, self.club, self.update = services, services.club, update
        self.nonce: str = update.api_kwargs["nonce"]
        """Random, but the same if the update is handled twice: the ID of what it creates."""
        self.is_nameless = user.id in NAMELESS
        request = tap.id if tap and tap.id.isalnum() else str(update.update_id)
        self.visitor = Visitor(str(user.id), clean_name(user.full_name), request, user.username)
        self._language_code = user.language_code
        self._sent = 0
        message = tap.message if tap else update.message
        in_topic = isinstance(message, Message) and message.is_topic_message
        topic = message.message_thread_id if isinstance(message, Message) and in_topic else None
        # Inline mode has no chat, so there a person is treated as in their own.
        self.home = Address(chat.id, topic) if chat else Address(user.id)
        inline = tap.inline_message_id if tap else None
        self.address = Address(inline=inline) if inline else self.home

    async def arrive(self) -> None:
        """Load the chat. A new one takes the language of its first visitor."""
        language = language_of(self._language_code, self.services.chats.default_language)
        self.chat = await self.services.chats.put(str(self.home.chat), Chat(language))

    @property
    def say(self) -> Words:
        return words(self.chat.language)

    @property
    def screen(self) -> Screen:
        """How a table would be shown here."""
        viewer = self.visitor.person if self.address.is_private else None
        return Screen(viewer, pinned=bool(self.address.inline))

    @property
    def replied_to(self) -> Message | None:
        message = self.update.message and self.update.message.reply_to_message
        # In a forum every message seems to answer the one that opened its topic.
        return None if not message or message.forum_topic_created else message

    def must_be(self, owner: str) -> None:
        if owner != self.visitor.person:
            raise AnswerError(self.say("not-your-button"))

    async def remember(self, **changes: object) -> None:
        self.chat = await self.services.chats.put(
            str(self.home.chat), self.chat, lambda chat: replace(chat, **changes)
        )

    async def send(self, post: Post) -> None:
        message = self.update.message
        quoted = message.message_id if message and not self.home.is_private else None
        await self._queue(Reply(self.home, post, reply_to=quoted))

    async def answer_with(self, post: Post) -> None:
        tapped = self.update.callback_query and self.update.callback_query.message
        if isinstance(tapped, Message):
            over = Sent(tapped.message_id, is_photo=bool(tapped.photo))
            await self._queue(Reply(self.home, post, over=over))
        else:
            await self.send(post)

    async def _queue(self, reply: Reply) -> None:
        self._sent += 1
        await self.services.outbox.add(reply, once=f"{self.nonce}-{self._sent}")
