"""Methods that change or delete a message."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, Literal

import msgspec

from sandbox.content.entities import Entity, utf16_length
from sandbox.content.keyboards import Keyboard, Rows, checked_rows
from sandbox.conversations.chats import Chat, Private
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Content, Message
from sandbox.conversations.state import State
from sandbox.methods.contents import check_photo_rights, read_content, read_file
from sandbox.methods.method import Method, Uploads, reach_chat, reach_message, spend
from sandbox.refusals import Refusal, bad_request

DELETE_SECONDS = 48 * 3600
EPHEMERAL_EDIT_LIMIT = 1024


class _Edit(Method, kw_only=True):
    ephemeral: ClassVar[bool] = False
    chat_id: int | str = ""
    message_id: int = 0
    inline_message_id: str = ""
    receiver_user_id: int = 0
    ephemeral_message_id: int = 0
    reply_markup: Keyboard | None = None

    @abstractmethod
    def content(self, message: Message, rows: Rows, uploads: Uploads) -> Content: ...

    async def run(self, telegram: State, uploads: Uploads) -> object:
        message = self._target(telegram)
        private = isinstance(message.chat, Private) and not message.inline_id
        content = self.content(message, checked_rows(self.reply_markup, private=private), uploads)
        if self.ephemeral and utf16_length(content.text.plain) > EPHEMERAL_EDIT_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        spend(message.chat, message.allowance or message.chat.allowance)
        if content == message.content:
            raise not_modified()
        message.rewrite(content)
        return True if message.inline_id or self.ephemeral else message.wire()

    def _target(self, telegram: State) -> Message:
        if self.inline_message_id:
            message = telegram.inline_messages.get(self.inline_message_id)
            if not message or message.deleted:
                raise bad_request("MESSAGE_ID_INVALID")
            return message
        if self.ephemeral:
            chat = reach_chat(telegram, self.chat_id)
            message = _find_ephemeral(
                chat, self.receiver_user_id, self.ephemeral_message_id, "edit"
            )
        else:
            message = reach_message(telegram, self.chat_id, self.message_id, "edit")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        return message


class EditMessageText(_Edit, kw_only=True):
    text: str = ""
    parse_mode: str = ""
    entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, message: Message, rows: Rows, uploads: Uploads) -> Content:
        if message.content.has_media:
            raise bad_request("there is no text in the message to edit")
        return read_content(message.chat.telegram, self.text, self.parse_mode, self.entities, rows)


class EditMessageCaption(_Edit, kw_only=True):
    caption: str = ""
    parse_mode: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, message: Message, rows: Rows, uploads: Uploads) -> Content:
        if not message.content.has_media:
            raise bad_request("there is no caption in the message to edit")
        return read_content(
            message.chat.telegram,
            self.caption,
            self.parse_mode,
            self.caption_entities,
            rows,
            message.content.file,
            message.widget,
        )


class InputMedia(msgspec.Struct):
    type: Literal["photo", "document"]
    media: str
    caption: str = ""
    parse_mode: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)


class EditMessageMedia(_Edit, kw_only=True):
    media: InputMedia

    def content(self, message: Message, rows: Rows, uploads: Uploads) -> Content:
        telegram, media = message.chat.telegram, self.media
        if message.widget:
            raise bad_request("message media can't be edited")
        if message.inline_id and uploads:
            raise bad_request("invalid message content specified: inline messages take no upload")
        if media.type == "photo" and not message.inline_id:
            check_photo_rights(message.chat)
        file = read_file(telegram, media.type, media.media, uploads)
        return read_content(
            telegram, media.caption, media.parse_mode, media.caption_entities, rows, file
        )


class EditMessageReplyMarkup(_Edit, kw_only=True):
    def content(self, message: Message, rows: Rows, uploads: Uploads) -> Content:
        return replace(message.content, rows=rows)


class EditEphemeralMessageText(EditMessageText):
    ephemeral = True


class EditEphemeralMessageCaption(EditMessageCaption):
    ephemeral = True


class EditEphemeralMessageMedia(EditMessageMedia):
    ephemeral = True


class EditEphemeralMessageReplyMarkup(EditMessageReplyMarkup):
    ephemeral = True


class DeleteMessage(Method, kw_only=True):
    chat_id: int | str
    message_id: int

    async def run(self, telegram: State, uploads: Uploads) -> object:
        message = reach_message(telegram, self.chat_id, self.message_id, "delete")
        admin = isinstance(message.chat, Group) and message.chat.bot_is_admin
        allowed = message.from_bot or admin or isinstance(message.chat, Private)
        if not allowed or telegram.clock() - message.date > DELETE_SECONDS:
            raise bad_request("message can't be deleted")
        message.delete()
        return True


class DeleteEphemeralMessage(Method, kw_only=True):
    chat_id: int | str
    receiver_user_id: int
    ephemeral_message_id: int

    async def run(self, telegram: State, uploads: Uploads) -> object:
        chat = reach_chat(telegram, self.chat_id)
        _find_ephemeral(chat, self.receiver_user_id, self.ephemeral_message_id, "delete").delete()
        return True


def not_modified() -> Refusal:
    return bad_request(
        "message is not modified: specified new message content and reply markup are "
        "exactly the same as a current content and reply markup of the message"
    )


def _find_ephemeral(chat: Chat, receiver_id: int, number: int, purpose: str) -> Message:
    if not (message := chat.ephemeral(receiver_id).get(number)):
        raise bad_request(f"message to {purpose} not found")
    return message
