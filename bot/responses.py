"""What a handler can answer with. `bot/outgoing/responder.py` gets it to the right place."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.posts import Post


@dataclass(frozen=True)
class Toast:
    """A line that shows briefly after a tap. After a message it is a reply."""

    text: str


@dataclass(frozen=True)
class Alert(Toast):
    """It stays until it is dismissed."""


@dataclass(frozen=True)
class Echo(Toast):
    """It only confirms what the message is about to show, so it may be lost."""


@dataclass(frozen=True)
class Opening(Toast):
    """It takes the person to their own chat with the bot."""

    url: str


@dataclass(frozen=True)
class Done(Echo):
    """Says that something was done: where that can be, by a reaction, which is no message."""

    is_evident: bool = True
    """Whether, in one's own chat, the board that follows says enough even without a reaction."""


@dataclass(frozen=True)
class Fresh:
    """A new message, which leaves a tapped one where it is."""

    post: Post
    public: bool = False
    """Whether all of a group are to see it, and not only the asker."""


Response: TypeAlias = "str | Toast | Post | Fresh | tuple[Response, ...] | None"
"""A `str` is a plain toast. A `Post` is a reply, or takes the place of a tapped message."""


class RefusalError(Exception):
    """The bot will not do what was asked, and says why."""

    def __init__(self, response: str | Toast | Post) -> None:
        super().__init__(response)
        self.response = response
