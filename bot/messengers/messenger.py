"""A messenger as the rest of the bot sees it. Code asks for an ability, never for a name.

Every call raises the errors of `bot.messengers.delivery`, and none of python-telegram-bot's.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Literal, NamedTuple, TypeGuard, get_args

import msgspec
from telegram import Bot, ChatMember, InputFile
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from bot.events import Event, File
from bot.messengers.api.errors import translated
from bot.messengers.api.transport import Transport
from bot.messengers.delivery import (
    FloodError,
    LineError,
    MovedError,
    Offer,
    Picture,
    RejectedError,
    SendOptions,
    Sent,
)
from bot.posts import Post, clipped
from bot.responses import Alert, Toast
from service.address import Address
from service.ids import own_id, stored_id
from service.tables.visitor import Role
from texts.catalogue import Language

RawUpdate = dict[str, Any]
Call = tuple[str, dict[str, Any]]
Menu = Callable[[Language, Literal["private", "group", "everywhere"]], list[dict[str, object]]]
"""The commands to list in a language, in one kind of chat or in all."""
Ability = Literal["edits_pictures", "has_widgets", "has_ephemeral", "has_toast_links"]
"""What a server may turn out to lack."""

_ANSWER_TIMEOUT = 6
_ADMINS = ChatMember.OWNER, ChatMember.ADMINISTRATOR
_ODD_REPLY = LookupError, TypeError, ValueError, AttributeError

log = logging.getLogger(__name__)


class Setup(NamedTuple):
    """What an operator is told to look at."""

    token_setting: str
    proxy_setting: str
    token_giver: str


class WebhookState(msgspec.Struct, frozen=True):
    url: str = ""
    pending_update_count: int = 0
    last_error_date: int = 0
    last_error_message: str = ""


class Messenger(ABC):
    number: ClassVar[int]
    """Stored as part of its people's and chats' IDs."""
    name: ClassVar[str]
    setup: ClassVar[Setup]
    host: ClassVar[str]
    share_path: ClassVar[str]
    web_clients: ClassVar[tuple[str, ...]]
    """The origins that may frame the Mini App."""

    edits_pictures = True
    has_chat_menus = True
    has_group_links = True
    """Whether a link can add the bot to a group, or lead to a topic."""
    has_toast_links = True
    has_ephemeral = True
    has_widgets = True

    def __init__(self, token: str, api_url: str, proxy: str | None = None) -> None:
        self.token, self.api_url = token, api_url
        self.bot_id = stored_id(self.number, int(token.partition(":")[0]))
        self._transport = transport = Transport(proxy)
        self.round_trip = transport.round_trip
        self._bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=transport,
            get_updates_request=transport,
        )

    async def connect(self) -> None:
        """Ask who the bot is. `username` and some abilities are not known before."""
        await self._transport.initialize()
        try:
            with translated():
                await self._bot.get_me()
        except _ODD_REPLY:
            raise LineError("the reply is not the Bot API's") from None

    async def close(self) -> None:
        await self._transport.shutdown()

    @classmethod
    def webhook_path(cls) -> str:
        return f"/{cls.name.lower()}"

    @property
    def username(self) -> str:
        return self._bot.username

    @property
    def has_inline_mode(self) -> bool:
        return bool(self._bot.bot.supports_inline_queries)

    @property
    def has_main_app(self) -> bool:
        return bool(self._bot.bot.has_main_web_app)

    @property
    def can_join_groups(self) -> bool:
        return self._bot.bot.can_join_groups is not False

    @property
    def reads_all_talk(self) -> bool:
        return bool(self._bot.bot.can_read_all_group_messages)

    @property
    def server_date(self) -> str | None:
        """The `Date` header of its latest reply."""
        return self._transport.server_date

    def do_without(self, lacking: Collection[Ability]) -> None:
        for ability in get_args(Ability):
            setattr(self, ability, getattr(type(self), ability) and ability not in lacking)

    def labelled(self, what: str) -> str:
        """For the log and /healthz."""
        return f"{what} ({self.name})" if self.number else what

    def numbers_own_messages(self, chat: int) -> bool:
        """Whether a chat's message IDs count its messages alone."""
        return False

    def shows_toast(self, tap_id: str) -> bool:
        return True

    async def poll(self, offset: int | None, seconds: int) -> list[RawUpdate]:
        fields = {"offset": offset, "timeout": seconds, **self._polling_fields()}
        with translated():
            try:
                found = await self._bot.do_api_request(
                    "getUpdates", fields, read_timeout=seconds + 10
                )
            except _ODD_REPLY:
                found = None
        if not isinstance(found, list) or not all(map(is_update, found)):
            raise LineError("the reply to a poll is not a list of updates")
        return found

    def event_in(self, update: RawUpdate) -> Event | None:
        """None for an update that has no meaning here, or cannot be read."""
        try:
            event = self._read_update(update)
            # Whatever is stored must be readable again, so the fields' types are checked now.
            return event and msgspec.convert(msgspec.to_builtins(event), type(event))
        except _ODD_REPLY as error:
            log.warning("An update from %s cannot be read: %s", self.name, type(error).__name__)
            return None

    async def delete_webhook(self) -> None:
        await self.call("deleteWebhook", {})

    @abstractmethod
    async def set_webhook(self, url: str, secret: str) -> str:
        """Returns the address that the messenger was given."""

    async def webhook_state(self) -> WebhookState:
        try:
            return msgspec.convert(await self.call("getWebhookInfo", {}), WebhookState)
        except msgspec.ValidationError:
            raise LineError("the reply is not the Bot API's") from None

    @abstractmethod
    def webhook_secret(self, in_path: str, headers: Mapping[str, str]) -> str:
        """The secret that a request to the webhook has brought."""

    @abstractmethod
    def profile_calls(self, default: Language, menu: Menu) -> Iterator[Call]:
        """Those that tell the messenger what the bot can do."""

    @abstractmethod
    async def send(
        self, to: Address, post: Post, picture: Picture | None, options: SendOptions
    ) -> Sent:
        """Without a picture, a post that has scenes shows them as text diagrams."""

    @abstractmethod
    async def edit(self, at: Address, post: Post, picture: Picture | None, over: Sent) -> Sent: ...

    @abstractmethod
    async def delete(self, at: Address, sent: Sent) -> None: ...

    @abstractmethod
    async def download(self, file: File) -> bytes: ...

    async def react(self, chat: int, message: int) -> bool:
        """Put a thumb up on someone's message. False if that cannot be done."""
        return False

    async def confirm_ephemeral(self, at: Address, reader: int) -> bool:
        """Whether a message for one member is sure not to be shown to the others."""
        return self.has_ephemeral

    async def answer_inline(self, query_id: str, offers: Sequence[Offer], note: str | None) -> None:
        """`note` stands above the results, and opens the bot. Only inline mode has such queries."""
        raise NotImplementedError

    async def answer_guest(self, query_id: str, offer: Offer) -> None:
        """Post one inline message, in the chat where the bot was mentioned."""
        raise NotImplementedError

    async def role_of(self, chat: int, person: int) -> Role:
        """A bot that is no admin may be refused a look at one member, but not the admins' list."""
        group, member = {"chat_id": own_id(self.number, chat)}, own_id(self.number, person)
        with suppress(RejectedError, MovedError, FloodError, LineError):
            try:
                found = await self.call("getChatMember", group, user_id=member)
                return "admin" if found["status"] in _ADMINS else "member"
            except RejectedError:
                admins = await self.call("getChatAdministrators", group)
                return "admin" if any(a["user"]["id"] == member for a in admins) else "member"
        return "unknown"

    async def show_toast(self, tap_id: str, toast: Toast) -> None:
        limit = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        fields = {
            "callback_query_id": tap_id,
            "text": clipped(toast.text, limit) or None,
            "show_alert": isinstance(toast, Alert),
        }
        await self._answer("answerCallbackQuery", fields | self._toast_fields(toast))

    async def answer_widget(self, query_id: str, data: str) -> None:
        await self._answer("answerWidgetQuery", {"widget_query_id": query_id, "data": data})

    async def call(self, method: str, fields: dict[str, Any], **more: Any) -> Any:
        """With plain values: as objects, a keyboard and its echo cost half as much as a picture."""
        with translated():
            return await self._bot.do_api_request(method, fields | more)

    @abstractmethod
    def _polling_fields(self) -> dict[str, Any]: ...

    @abstractmethod
    def _read_update(self, update: RawUpdate) -> Event | None: ...

    @abstractmethod
    def _toast_fields(self, toast: Toast) -> dict[str, Any]: ...

    async def _send_file(self, name: str, content: bytes, fields: dict[str, Any]) -> Any:
        """A GIF is sent so that it plays in the chat."""
        kind = "animation" if name.endswith(".gif") else "document"
        return await self.call(f"send{kind.title()}", fields | {kind: InputFile(content, name)})

    async def _answer(self, method: str, fields: dict[str, Any]) -> None:
        # What was done stands, whether or not its answer is still in time.
        with suppress(TelegramError):
            await self._bot.do_api_request(method, fields, read_timeout=_ANSWER_TIMEOUT)


def is_update(value: object) -> TypeGuard[RawUpdate]:
    return isinstance(value, dict) and isinstance(value.get("update_id"), int)
