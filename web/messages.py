"""All that a page may send."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine import commands as do
from engine.position import BAR, OFF
from engine.rules import MAX_LENGTH, RuleSet
from engine.starts import Layout
from service.ids import ID_PATTERN
from service.limits import LONGEST_LINE
from service.talk.lines import Phrase
from texts.catalogue import Language
from web.access.refusals import TurnedAwayError

T = TypeVar("T")

MAX_SIZE = 8192
_MOST_DETAIL = 120

REQUEST_PATTERN = r"w[0-9a-f]{32}\Z"
"""A request that a table has seen before is skipped, so nobody may be able to name another's.

A browser's are 128 random bits, and those of the chat and the robot never have this form. The
server adds nothing to them, because they also seed the dice, which it must not be able to steer.
"""

_Request = Annotated[str, Meta(pattern=rf"\A{REQUEST_PATTERN}")]
_Name = Annotated[str, Meta(max_length=100)]
_Point = Annotated[int, Meta(ge=OFF, le=BAR)]


class Hello(Struct, frozen=True, forbid_unknown_fields=True):
    """The first message on a socket."""

    language: Language
    init_data: str | None = None
    key: str = ""
    """From the page's address. It opens a private match."""


class NewTable(Hello, frozen=True, kw_only=True):
    request: _Request
    way: Literal["link", "robot"]
    rule_set: RuleSet
    length: Annotated[int, Meta(ge=1, le=MAX_LENGTH)]
    name: _Name = ""
    layout: Layout = "standard"


class NewStudy(Hello, frozen=True, kw_only=True):
    """A game against the robot, from a position."""

    request: _Request
    rule_set: RuleSet
    position: Annotated[str, Meta(max_length=100)]
    other_side: bool = False
    name: _Name = ""


class Question(Hello, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=200)]
    rule_set: RuleSet = "simple"
    table: Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")] | None = None
    """The one at which it is asked."""


class _Ask(Struct, frozen=True, forbid_unknown_fields=True):
    request: _Request


class Join(_Ask, frozen=True, tag="join"):
    name: _Name = ""


class CallRobot(_Ask, frozen=True, tag="robot"):
    level: Literal[1, 2, 3, 4, 5]


class Cancel(_Ask, frozen=True, tag="cancel"):
    pass


class Move(_Ask, frozen=True, tag="move"):
    question: int
    source: _Point
    target: _Point
    via: Annotated[tuple[_Point, ...], Meta(max_length=3)] = ()


Plain = (
    do.Undo
    | do.Confirm
    | do.RollDice
    | do.Double
    | do.Take
    | do.Pass
    | do.Resign
    | do.Accept
    | do.Decline
    | do.Concede
)


class Act(_Ask, frozen=True, tag="act"):
    question: int
    command: Plain


class Hint(_Ask, frozen=True, tag="hint"):
    pass


class Review(_Ask, frozen=True, tag="review"):
    pass


class Rematch(_Ask, frozen=True, tag="rematch"):
    pass


class React(_Ask, frozen=True, tag="react"):
    phrase: Phrase


class Say(_Ask, frozen=True, tag="say"):
    text: Annotated[str, Meta(max_length=4 * LONGEST_LINE)]


class Allow(_Ask, frozen=True, tag="allow"):
    pass


class Block(_Ask, frozen=True, tag="block"):
    blocked: bool


class Report(_Ask, frozen=True, tag="report"):
    pass


class Mute(_Ask, frozen=True, tag="mute"):
    muted: bool


Talking = React | Say | Allow | Mute | Block | Report
Ask = Join | CallRobot | Cancel | Move | Act | Hint | Review | Rematch | Talking

ASKS: msgspec.json.Decoder[Ask] = msgspec.json.Decoder(Ask)
HELLOS = msgspec.json.Decoder(Hello)
NEW_TABLES = msgspec.json.Decoder(NewTable)
NEW_STUDIES = msgspec.json.Decoder(NewStudy)
QUESTIONS = msgspec.json.Decoder(Question)


def read(decoder: msgspec.json.Decoder[T], text: str | bytes) -> T:
    try:
        return decoder.decode(text)
    # A tag that comes late makes the decoder skip ahead, through whatever nesting there is.
    except (ValueError, RecursionError) as error:
        raise TurnedAwayError("unreadable", str(error)[:_MOST_DETAIL]) from None
