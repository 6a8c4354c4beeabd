"""What all methods share: parameters as typed fields, and the way to a chat."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

import msgspec

from sandbox.bodies import Upload
from sandbox.chats import Chat
from sandbox.flood import Allowance
from sandbox.groups import Group
from sandbox.messages import Message
from sandbox.refusals import bad_request

if TYPE_CHECKING:
    from sandbox.server import Sandbox

Uploads = dict[str, Upload]


class Method(msgspec.Struct, kw_only=True):
    @abstractmethod
    async def run(self, telegram: Sandbox, uploads: Uploads) -> object: ...


def reach_chat(telegram: Sandbox, chat_id: int | str) -> Chat:
    if not isinstance(chat_id, int) or chat_id not in telegram.chats:
        raise bad_request("chat not found")
    chat = telegram.chats[chat_id]
    chat.admit_bot(chat_id)
    return chat


def reach_message(telegram: Sandbox, chat_id: int | str, message_id: int, purpose: str) -> Message:
    if not (message := reach_chat(telegram, chat_id).find(message_id)):
        raise bad_request(f"message to {purpose} not found")
    return message


def spend(chat: Chat, allowance: Allowance) -> None:
    """Count one message or edit against the flood limits."""
    telegram = chat.telegram
    if telegram.limits:
        group = isinstance(chat, Group)
        telegram.flood_gate.admit(telegram.limits, telegram.clock(), allowance, group=group)
