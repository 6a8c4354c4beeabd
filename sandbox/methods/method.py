"""What all methods share: parameters as typed fields, and the way to a chat."""

from abc import abstractmethod

import msgspec

from sandbox.bodies import Upload
from sandbox.chats import Chat
from sandbox.flood import Allowance
from sandbox.groups import Group
from sandbox.messages import Message, MessageChat
from sandbox.refusals import bad_request
from sandbox.state import State

Uploads = dict[str, Upload]


class Method(msgspec.Struct, kw_only=True):
    @abstractmethod
    async def run(self, telegram: State, uploads: Uploads) -> object: ...


def reach_chat(telegram: State, chat_id: int | str) -> Chat:
    if not isinstance(chat_id, int) or chat_id not in telegram.chats:
        raise bad_request("chat not found")
    chat = telegram.chats[chat_id]
    chat.admit_bot(chat_id)
    return chat


def reach_message(telegram: State, chat_id: int | str, message_id: int, purpose: str) -> Message:
    if not (message := reach_chat(telegram, chat_id).find(message_id)):
        raise bad_request(f"message to {purpose} not found")
    return message


def spend(chat: MessageChat, allowance: Allowance) -> None:
    """Count one message or edit against the flood limits."""
    telegram = chat.telegram
    if telegram.limits:
        group = isinstance(chat, Group)
        telegram.flood_gate.admit(telegram.limits, telegram.clock(), allowance, group=group)
