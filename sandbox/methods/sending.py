"""Methods that post a new message."""

from abc import abstractmethod
from typing import Literal

import msgspec

from sandbox.content.entities import Entity
from sandbox.content.keyboards import Keyboard, Rows, checked_rows
from sandbox.conversations.chats import Chat, Private
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Content, Message, Topic
from sandbox.conversations.state import State
from sandbox.methods.contents import check_photo_rights, read_content, read_file
from sandbox.methods.ephemeral import EphemeralParameters, address
from sandbox.methods.method import Method, Uploads, reach_chat, spend
from sandbox.refusals import bad_request


class ReplyParameters(msgspec.Struct):
    message_id: int = 0
    allow_sending_without_reply: bool = False
    ephemeral_message_id: int = 0


class Send(Method, kw_only=True):
    chat_id: int | str
    message_thread_id: int = 0
    parse_mode: str = ""
    disable_notification: bool = False
    reply_parameters: ReplyParameters | None = None
    reply_markup: Keyboard | None = None
    ephemeral_message_parameters: EphemeralParameters = EphemeralParameters()

    @abstractmethod
    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content: ...

    async def run(self, telegram: State, uploads: Uploads) -> object:
        chat = reach_chat(telegram, self.chat_id)
        topic = _find_topic(chat, self.message_thread_id)
        rows = checked_rows(self.reply_markup, private=isinstance(chat, Private))
        content = self.content(chat, rows, uploads)
        message = chat.draft(telegram.bot, content, self._quoted(chat), topic)
        if message.topic and message.topic.closed:
            raise bad_request("TOPIC_CLOSED")
        ephemeral = self.ephemeral_message_parameters
        if not telegram.old_server and (ephemeral.receiver_user_id or ephemeral.callback_query_id):
            address(message, chat, ephemeral)
        spend(chat, chat.allowance)
        message.silent = self.disable_notification
        return chat.post(message).wire()

    def _quoted(self, chat: Chat) -> Message | None:
        if not self.reply_parameters:
            return None
        if number := self.reply_parameters.ephemeral_message_id:
            quoted = chat.ephemeral(self.ephemeral_message_parameters.receiver_user_id).get(number)
        else:
            quoted = chat.find(self.reply_parameters.message_id)
        if quoted:
            return quoted
        if self.reply_parameters.allow_sending_without_reply:
            return None
        raise bad_request("message to be replied not found")


class SendMessage(Send, kw_only=True):
    text: str = ""
    entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        return read_content(chat.telegram, self.text, self.parse_mode, self.entities, rows)


class SendPhoto(Send, kw_only=True):
    photo: str = "attach://photo"
    caption: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        check_photo_rights(chat)
        file = read_file(chat.telegram, "photo", self.photo, uploads)
        return read_content(
            chat.telegram, self.caption, self.parse_mode, self.caption_entities, rows, file
        )


class SendDocument(Send, kw_only=True):
    document: str = "attach://document"
    caption: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        file = read_file(chat.telegram, "document", self.document, uploads)
        return read_content(
            chat.telegram, self.caption, self.parse_mode, self.caption_entities, rows, file
        )


class SendAnimation(Send, kw_only=True):
    animation: str = "attach://animation"
    caption: str = ""
    caption_entities: list[Entity] = msgspec.field(default_factory=list)

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        file = read_file(chat.telegram, "animation", self.animation, uploads)
        return read_content(
            chat.telegram, self.caption, self.parse_mode, self.caption_entities, rows, file
        )


class SendVoice(Send, kw_only=True):
    voice: str
    caption: str = ""

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        file = chat.telegram.files.find(self.voice, "voice")
        return read_content(chat.telegram, self.caption, self.parse_mode, [], rows, file)


class SendSticker(Send, kw_only=True):
    sticker: str

    def content(self, chat: Chat, rows: Rows, uploads: Uploads) -> Content:
        file = chat.telegram.files.find(self.sticker, "sticker")
        return read_content(chat.telegram, "", "", [], rows, file)


class SendChatAction(Method, kw_only=True):
    chat_id: int | str
    message_thread_id: int = 0
    action: Literal[
        "typing",
        "upload_photo",
        "upload_document",
        "record_video",
        "upload_video",
        "record_voice",
        "upload_voice",
        "record_video_note",
        "upload_video_note",
        "choose_sticker",
        "find_location",
    ]

    async def run(self, telegram: State, uploads: Uploads) -> object:
        _find_topic(reach_chat(telegram, self.chat_id), self.message_thread_id)
        return True


def _find_topic(chat: Chat, thread_id: int) -> Topic | None:
    if not thread_id:
        return None
    if not isinstance(chat, Group) or thread_id not in chat.topics:
        raise bad_request("message thread not found")
    return chat.topics[thread_id]
