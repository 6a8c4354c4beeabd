"""IDs: random ones for tables and the like, and those of people and chats.

Different messengers' people and chats are kept apart, whatever numbers they have there.
Messenger 0's IDs stand as they are. Each further messenger's lie in a range of their own.
"""

import re
import secrets

ID_PATTERN = "[0-9a-f]{20}"

_RANGE = 2 * 10**16
"""A messenger's own IDs have at most 52 bits, and so stay within a quarter of this."""
_PREFIXES = "", "bale:"
_NUMBER = re.compile("-?([0-9]+)(?::|$)")


def stored_id(messenger: int, own_id: int) -> int:
    return messenger * _RANGE + own_id


def own_id(messenger: int, stored: int) -> int:
    """The number by which a messenger itself knows a person or a chat. A group's is negated."""
    return abs(stored) - messenger * _RANGE if messenger else stored


def stored_username(messenger: int, username: str | None) -> str | None:
    return f"{username}.{messenger}" if messenger and username else username


def messenger_of(name: str) -> int | None:
    """Of a person, a chat or an address. None for a guest, the robot and an inline message."""
    return round(int(found[1]) / _RANGE) if (found := _NUMBER.match(name)) else None


def per_messenger(name: str, messenger: int | None) -> str:
    """The name of a queue, an allowance or a document that each messenger has one of."""
    return f"{name}-{messenger}" if messenger else name


def new_id() -> str:
    """Knowing an ID is what lets one accept a link or watch a match, so it cannot be guessed."""
    return secrets.token_hex(10)


def written_id(stored: int) -> str:
    """An ID as an operator reads and types it, such as `bale:123`. A group's is negative."""
    messenger = messenger_of(str(stored)) or 0
    return f"{_PREFIXES[messenger]}{'-' * (stored < 0)}{abs(own_id(messenger, stored))}"


def read_id(text: str) -> int:
    """The stored form of a `written_id`. Raises `ValueError`."""
    if not (
        found := re.fullmatch(f"({'|'.join(_PREFIXES)})(-?)([1-9][0-9]{{0,15}})", text.lower())
    ):
        raise ValueError("not an ID")
    stored = stored_id(_PREFIXES.index(found[1]), int(found[3]))
    return -stored if found[2] else stored
