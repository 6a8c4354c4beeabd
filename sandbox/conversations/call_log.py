"""The record of one attempt to call the Bot API."""

from dataclasses import dataclass

from sandbox.conversations.chats import Chat
from sandbox.network.bodies import Params


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    params: Params
    chat: Chat | None
    status: int
    """The HTTP status, or 0 if the connection was dropped instead."""
    error: str
    time: float
    """When the call took effect or failed: half a round trip before the bot knows."""
    uploads: int = 0
    size: int = 0
    """The bytes of the request's body."""
