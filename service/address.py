"""Where a message goes."""

from typing import NamedTuple


class Address(NamedTuple):
    """A chat, a topic of a forum, or one message that was sent through inline mode.

    A group is named by the first ID that it had. Only the bot knows whether it has another now.
    """

    chat: int = 0
    topic: int | None = None
    inline: str | None = None

    def __str__(self) -> str:
        """The form in which it is stored."""
        if self.inline:
            return f"inline:{self.inline}"
        return f"{self.chat}:{self.topic}" if self.topic else str(self.chat)

    @classmethod
    def parse(cls, text: str) -> "Address":
        first, _, second = text.partition(":")
        if first == "inline":
            return cls(inline=second)
        return cls(int(first), int(second) if second else None)

    @property
    def is_private(self) -> bool:
        return self.chat > 0

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def lane(self) -> str:
        """What a messenger counts messages by, and keeps in order."""
        return self.inline or str(self.chat)
