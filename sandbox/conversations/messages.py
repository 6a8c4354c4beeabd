"""A message as people see it now, and as the Bot API describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from typing import Any, Protocol

from sandbox.content.entities import Entity, Text, User
from sandbox.content.files import File
from sandbox.content.keyboards import Button, Rows, find_button
from sandbox.content.widgets import Widget
from sandbox.conversations.accounts import Account
from sandbox.conversations.core import Core
from sandbox.network.flood import Allowance

Wire = dict[str, object]


@dataclass(frozen=True, slots=True)
class Content:
    text: Text
    file: File | None = None
    rows: Rows = field(default_factory=list)
    html: str | None = field(default=None, compare=False)
    widget: Widget | None = None

    @property
    def has_media(self) -> bool:
        """Whether the text is a caption."""
        return bool(self.file or self.widget)


@dataclass(eq=False)
class Topic:
    id: int
    name: str
    opening: Wire = field(repr=False)
    closed: bool = False


class MessageChat(Protocol):
    """A chat, as far as its messages know it."""

    history: dict[int, Message]
    allowance: Allowance
    telegram: Core[Any]

    @property
    def id(self) -> int: ...


@dataclass(eq=False, repr=False)
class Message:
    id: int
    chat: MessageChat
    place: Wire
    """The chat as it was at sending: a group's messages keep its old id after an upgrade."""
    sender: User
    date: int
    content: Content
    reply_to: Message | None = None
    topic: Topic | None = None
    silent: bool = False
    sender_chat: Wire | None = None
    inline_id: str | None = None
    allowance: Allowance | None = None
    edits: int = 0
    edit_date: int = 0
    deleted: bool = False
    sent_at: float = 0
    receiver: Account | None = None
    """The only member who sees an ephemeral message: its addressee, or a command's sender."""
    ephemeral_id: int = 0
    replaces: Message | None = None
    """The message in whose place the receiver sees this one."""
    reaction: str | None = None
    forward_origin: Wire | None = None

    @property
    def from_bot(self) -> bool:
        return self.sender is self.chat.telegram.bot

    @property
    def thread(self) -> Message | None:
        """Where the chain of replies begins, in a supergroup and outside its topics."""
        if self.topic or self.place["type"] != "supergroup":
            return None
        root = self.reply_to
        while root and root.reply_to:
            root = root.reply_to
        return root

    @property
    def text(self) -> str:
        return self.content.text.plain

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.content.text.entities

    @property
    def html(self) -> str:
        return self.content.html or escape(self.text, quote=False)

    @property
    def photo(self) -> bytes | None:
        file = self.content.file
        return file.data if file and file.kind == "photo" else None

    @property
    def document(self) -> tuple[str, bytes] | None:
        file = self.content.file
        return (file.name, file.data) if file and file.kind == "document" else None

    @property
    def animation(self) -> bytes | None:
        file = self.content.file
        return file.data if file and file.kind == "animation" else None

    @property
    def widget(self) -> Widget | None:
        return self.content.widget

    @property
    def rows(self) -> Rows:
        return self.content.rows

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    def button(self, label: str) -> Button:
        return find_button(self.buttons, label)

    def rewrite(self, content: Content, *, marked: bool = True) -> None:
        self.content = content
        self.edits += 1
        if marked:
            self.edit_date = int(self.chat.telegram.clock())
        self.chat.telegram.changes.show(self)

    def delete(self) -> None:
        self.deleted = True
        self.chat.history.pop(self.id, None)
        self.chat.telegram.changes.show(self)

    def wire(self, *, quoted: bool = False) -> Wire:
        wire: Wire = {
            "message_id": self.id,
            "from": self.sender,
            "chat": self.place,
            "date": self.date,
        }
        file = self.content.file
        if file:
            wire[file.kind] = [file.wire()] if file.kind == "photo" else file.wire()
        if self.widget:
            wire.update(widget=self.widget.wire(), has_protected_content=True)
        if self.text:
            wire["caption" if self.content.has_media else "text"] = self.text
        if self.entities:
            wire["caption_entities" if self.content.has_media else "entities"] = self.entities
        if self.rows:
            wire["reply_markup"] = {"inline_keyboard": self.rows}
        if self.edit_date:
            wire["edit_date"] = self.edit_date
        if self.sender_chat:
            wire["sender_chat"] = self.sender_chat
        if self.inline_id:
            wire["via_bot"] = self.chat.telegram.bot
        if self.forward_origin:
            wire.update(forward_origin=self.forward_origin, is_automatic_forward=True)
        if self.receiver:
            wire.update(message_id=0, ephemeral_message_id=self.ephemeral_id)
            wire["receiver_user"] = self.receiver.user if self.from_bot else self.chat.telegram.bot
        self._add_thread(wire, quoted)
        return wire

    def _add_thread(self, wire: Wire, quoted: bool) -> None:
        if self.topic:
            wire.update(message_thread_id=self.topic.id, is_topic_message=True)
        elif (root := self.thread) and not root.receiver:
            wire["message_thread_id"] = root.id
        if quoted:
            return
        if self.reply_to and not self.reply_to.deleted:
            wire["reply_to_message"] = self.reply_to.wire(quoted=True)
        elif self.topic:
            wire["reply_to_message"] = self.topic.opening

    def __repr__(self) -> str:
        file = self.content.file
        parts = [f"{self.sender.first_name}:"]
        parts += [f"({self.topic.name})"] if self.topic else []
        parts += [f"(only {self.receiver.name})"] if self.receiver else []
        parts += [f"<{file.name or file.kind}>"] if file else []
        parts += [f"<widget {self.widget.chat_data}>"] if self.widget else []
        parts += [repr(self.text), *(f"[{button.text}]" for button in self.buttons)]
        return " ".join(parts)
