"""What a test that gave up waiting needs to see."""

from typing import Protocol

from sandbox.conversations.call_log import Call
from sandbox.conversations.chats import Chat
from sandbox.network.updates import Updates

SHOWN = 12


class Recorded(Protocol):
    chats: dict[int, Chat]
    calls: list[Call]
    updates: Updates


def transcript(telegram: Recorded) -> str:
    chats = [chat for chat in dict.fromkeys(telegram.chats.values()) if chat.history]
    lines = []
    for chat in chats[-SHOWN:]:
        lines += [repr(chat), *(f"  {message!r}" for message in chat.messages[-SHOWN:])]
    refused = [call for call in telegram.calls if call.status != 200]
    lines += [f"Refused: {call.method} {call.status} {call.error}" for call in refused[-SHOWN:]]
    lines.append(f"Updates that the bot has not confirmed: {len(telegram.updates.pending)}")
    return "\n".join(lines)
