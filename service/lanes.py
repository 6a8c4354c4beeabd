"""How the service has a message brought up to date: it puts a mark in that chat's lane.

A mark names a message, and never holds what it is to say. `bot/outgoing/lane.py` works them off.
"""

from enum import IntEnum

import msgspec

from service.address import Address
from service.queues import serving
from storage.documents import Document
from storage.store import Work

LANES = "lanes"
"""A queue with an item for each chat, whose payloads are all that waits to be sent there."""


class Priority(IntEnum):
    """What goes first in a chat."""

    TURN = 1
    """A board that hands over the turn."""
    STEP = 2
    """A board within a turn."""
    CARD = 3
    """What a game or a tournament needs in order to begin or go on."""
    REPLY = 4
    """Everything else that the bot says."""
    TALK = 5
    """What an opponent says."""
    NEWS = 6
    """An announcement."""


class Mark(Document, frozen=True, tag="mark"):
    kind: str
    """A key of `bot.outgoing.kinds.KINDS`."""
    subject: str
    """What the message is about, such as a table's ID."""
    address: str
    priority: Priority
    """The highest that the message can have. Its kind may find that it has a lower one."""
    due: float
    since: float
    """When the earliest of the changes was made that the message does not show yet."""
    failures: int = 0


def outdated(kind: str, subject: str, address: str, priority: Priority, due: float) -> Work:
    """The work that marks a message."""
    mark = Mark(kind, subject, address, priority, due, since=due)
    return in_lane(Address.parse(address), mark, due)


def in_lane(address: Address, payload: Document, due: float) -> Work:
    return Work(serving(LANES, address.lane), address.lane, due, msgspec.json.encode(payload))
