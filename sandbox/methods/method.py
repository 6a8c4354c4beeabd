"""What all methods share: parameters as typed fields, and the way to a chat."""

from abc import abstractmethod

import msgspec

from sandbox.conversations.chats import Chat
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Message, MessageChat
from sandbox.conversations.state import State
from sandbox.network.bodies import Upload
from sandbox.network.flood import Allowance
from sandbox.refusals import bad_request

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
