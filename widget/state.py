"""All that a widget is told, as the `chat_data` of its message or as the answer to a request.

A widget that has been sent never changes, so a field is never renamed or given a new meaning.
`source/protocol.d.ts` is the other half.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.choices import answers
from engine.match import DoubleOffered, Match, Moving, Over, ResignationOffered
from engine.recap import recap
from engine.record import Result
from engine.steps import Step
from rendering.scene import Scene, scene_of
from service.tables.preferences import Preferences
from service.tables.table import Begun
from texts.catalogue import Words
from widget import steps
from widget.turns import ShownTurn, latest_turns, turns_played

FORMAT = 1
MAX_BYTES = 1024


class Plays(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    """What the viewer may play."""

    length: int
    switches: str
    only_after: str | None = None
    """If `switches` holds only the steps that follow these, the widget must ask for any others."""


class Button(NamedTuple):
    label: str
    action: str


class Marks(msgspec.Struct, frozen=True, omit_defaults=True):
    """What stands beside the checkers."""

    dark: bool
    """Whether the viewer has the dark checkers."""
    scores: list[str]
    """The viewer's first."""
    cube: int | None
    place: Literal["middle", "near", "far", "offered"]
    """The cube's."""
    look: str = ""
    """The board's classes: `left` puts the home on the left, and `bare` hides the pips."""
    digits: str = ""
    """The reader's, unless they are the Latin ones."""


class State(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    table: str
    question: int
    played: int
    """How many turns of the match are over, so that none is replayed twice."""
    turns: list[ShownTurn]
    plays: Plays
    confirm: bool
    """Without it, the last step of a play sends it."""
    buttons: list[Button]
    """The usual answer first."""
    marks: Marks
    line: str
    """Empty in an ordinary turn, so that the board and the keyboard fit a small phone together."""
    unanswered: str
    """Stands in for `line` while a request has to be repeated."""
    deadline: int = 0
    """The Unix time to count down to, in a live match."""


def state_of(
    say: Words,
    table: Begun,
    person: str,
    made: list[Step] | None = None,
    *,
    deadline: float | None = None,
) -> str:
    """A match for one of its players. `made` are the steps entered on their board, if known."""
    side, match = table.seated(person), table.match
    state = State(
        FORMAT,
        table.id,
        match.question,
        turns_played(match),
        latest_turns(match, side),
        Plays(0, ""),
        table.seats[side].confirm,
        _buttons(say, match, side),
        _as_liked(say, table.seats[side].preferences, _marks(scene_of(match, side))),
        " ".join(_sentences(say, match, side)),
        say("widget-unanswered"),
        int(deadline) if deadline and table.terms.is_live else 0,
    )
    if match.waiting_for == side and isinstance(moving := match.phase, Moving):
        turn = match.turn(moving.roll)
        length = steps.play_length(turn)
        state = replace(state, plays=Plays(length, steps.switches(turn)))
        if len(msgspec.json.encode(state)) > MAX_BYTES:
            so_far = moving.steps if made is None else made
            written = "".join(steps.letter(step, turn.start.dice) for step in so_far)
            following = steps.next_only(turn, turn.start.after(*so_far))
            state = replace(state, plays=Plays(length, following, written))
    return msgspec.json.encode(state).decode()


def _buttons(say: Words, match: Match, side: int) -> list[Button]:
    if match.waiting_for == 1 - side:
        # Confirm has nothing to send, so it rests. It keeps the board from jumping between turns.
        return [Button(say("widget-waiting"), "confirm")]
    return [Button(say(f"button-{each.name}"), each.name) for each in answers(match, side)]


def _marks(scene: Scene) -> Marks:
    sides = scene.bottom, 1 - scene.bottom
    scores = [f"{scene.score[side]}/{scene.length}" for side in sides] if scene.score else []
    marks = Marks(scene.bottom == 1, scores, scene.cube.value if scene.cube else None, "middle")
    if scene.cube and scene.doubling:
        return replace(marks, cube=2 * scene.cube.value, place="offered")
    if scene.cube and scene.cube.owner is not None:
        return replace(marks, place="near" if scene.cube.owner == scene.bottom else "far")
    return marks


def _as_liked(say: Words, liked: Preferences, marks: Marks) -> Marks:
    classes = ["left"] * liked.home_on_left + ["bare"] * (not liked.shows_pips)
    return replace(marks, look=" ".join(classes), digits=say.digits if say.has_own_digits else "")


def _sentences(say: Words, match: Match, side: int) -> Iterator[str]:
    if isinstance(match.phase, Over):
        won = match.phase.winner == side
        if match.game.result and match.game.result.ending == "timed-out":
            yield say("widget-won-on-time" if won else "widget-lost-on-time")
        else:
            yield say("widget-won" if won else "widget-lost")
        return
    for event in recap(match):
        if isinstance(event, Result):
            name = "widget-won-game" if event.winner == side else "widget-lost-game"
            yield say(name, points=say("points", count=event.points))
    match match.phase if match.waiting_for == side else None:
        case Moving() if turns_played(match) < 2:
            yield say("widget-first-move")
        case DoubleOffered():
            yield say("widget-double-offered", cube=2 * match.cube.value)
        case ResignationOffered(value=value):
            yield say("widget-resignation", points=say("points", count=value * match.cube.value))
