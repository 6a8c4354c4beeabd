"""What has been said at a table."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from service.tables.table import Begun, Table
from service.wording import name_of
from storage.documents import Document, Fields
from texts.catalogue import Words
from texts.direction import isolated

Phrase = Literal[
    "hello",
    "well-played",
    "what-a-roll",
    "ouch",
    "laugh",
    "thinking",
    "thanks",
    "good-game",
    "double-six",
    "blot",
    "gammon",
    "proverb",
]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
"""Their words are the messages `reaction-PHRASE`."""

_MOST_KEPT = 50


class Media(Struct, frozen=True):
    kind: Literal["sticker", "voice"]
    file_id: str


class Said(Struct, frozen=True, omit_defaults=True):
    """One of these."""

    phrase: Phrase | None = None
    text: str = ""
    media: Media | None = None
    notice: Literal["allows", "undelivered"] | None = None
    """Word from the bot: that this side allows free talk, or that it has missed a line."""


class Line(Said, frozen=True, kw_only=True):
    number: int
    side: int
    request: str
    at: float = 0
    is_heard: bool = True
    """False if the opponent had muted or blocked its sender, who is not told."""
    to: str | None = None
    """The chat in which the opponent is to be shown it."""


class TableTalk(Document, frozen=True):
    latest: tuple[Line, ...] = ()
    count: int = 0
    muted: frozenset[int] = frozenset()
    """The sides that do not want to hear their opponent."""
    allowing: frozenset[int] = frozenset()
    """The sides that allow more than ready phrases. Only strangers are asked."""
    direct: frozenset[int] = frozenset()
    """The sides whose loose text goes to the opponent without a question."""

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        if to == 3:
            fields["count"] = max((line["number"] for line in fields.get("latest", ())), default=0)
        return fields

    def is_free_at(self, table: Begun) -> bool:
        """Whether they may say more than ready phrases."""
        return not table.is_between_strangers or len(self.allowing) == 2

    def heard_by(self, side: int | None, after: int = 0) -> list[Line]:
        """What a player is shown since `count` was `after`. None is a watcher: phrases only."""

        def is_shown(line: Line) -> bool:
            if side is None:
                return line.phrase is not None
            return not line.notice if line.side == side else line.is_heard

        return [line for line in self.latest if line.number > after and is_shown(line)]

    def adding(self, line: Line) -> "TableTalk":
        if any((line.side, line.request) == (old.side, old.request) for old in self.latest):
            return self
        latest = *self.latest, replace(line, number=self.count + 1)
        return replace(self, latest=latest[-_MOST_KEPT:], count=self.count + 1)


def line_text(say: Words, table: Table, talk: TableTalk, line: Line) -> str:
    if line.phrase:
        return say(f"reaction-{line.phrase}")
    if line.notice:
        is_agreed = line.notice == "allows" and 1 - line.side in talk.allowing
        name = name_of(say, table.seats[line.side])
        return say("talk-free" if is_agreed else f"talk-{line.notice}", name=name)
    return say(f"talk-{line.media.kind}") if line.media else isolated(line.text)
