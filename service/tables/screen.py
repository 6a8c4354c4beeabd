"""A place where a table is shown, with all that only the chat needs to know of it."""

from msgspec import Struct, field
from msgspec.structs import replace

from texts.catalogue import Language


class Screen(Struct, frozen=True, omit_defaults=True):
    viewer: str | None = None
    """The person who alone sees it."""
    is_inline: bool = field(default=False, name="pinned")
    """It is an inline message, which can be changed in place but never shown afresh."""
    raised: int = 0
    """Goes up each time that it is to be shown afresh, where it catches the eye."""
    loud: bool = False
    """Whether its latest raising should notify."""
    moved: bool = False
    """The game is played on each player's own screen, and this one only tells of it."""
    thread: int | None = None
    """The thread of comments within its address."""
    touch: bool | None = None
    """Whether it shows the touch board. None leaves that to its viewer's setting."""
    touch_refused: bool = False
    """The messenger would not show the touch board here."""
    unfolded: bool = False
    """Whether its card shows the choice of terms."""
    earlier: str | None = None
    """The table whose inline message a rematch has taken over."""
    language: Language | None = None
    """That message's language."""
    resigning: tuple[int, int] | None = None
    """The side that has asked how to give up, and at which question. Only an inline message
    asks that on the board itself, since it is in no chat where a reply could go."""

    def raising(self, *, loud: bool) -> "Screen":
        return self if self.is_inline else replace(self, raised=self.raised + 1, loud=loud)
