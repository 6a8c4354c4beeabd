"""Someone who asks the service for something."""

import hashlib
from typing import Literal

from msgspec import Struct

Role = Literal["admin", "member", "unknown"]


class Visitor(Struct, frozen=True):
    """Someone asking for something, once."""

    person: str
    name: str
    request: str
    """Letters and digits that identify the request, so that a repeat of it changes nothing."""
    username: str | None = None
    guest: bool = False
    arrived: float | None = None
    """When the request reached the bot, if it has had to wait since."""
    role: Role | None = None
    """In the group where they ask, if their front end has found that out."""

    @property
    def mark(self) -> str:
        """Tells this request from anyone else's of the same name, without saying whose it is."""
        return hashlib.blake2b(f"{self.person} {self.request}".encode(), digest_size=8).hexdigest()

    @property
    def aliases(self) -> list[str]:
        """All that an invitation may know them by."""
        return [self.person, *([f"@{self.username}".lower()] if self.username else [])]
