"""The first lesson: a few prepared turns that a newcomer plays by tapping.

Nothing is stored. A code names an exercise and the moves tapped in it, such as `1-24.18`, and
each choice carries the code that it leads to.
"""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from engine.dice import Roll
from engine.example import Example
from engine.notation import Leg
from engine.position import BAR
from engine.refusals import Reason, Refusal
from engine.steps import Stage, Step
from engine.turn import Move, Turn, turn_of
from engine.written import fit
from texts import examples, narration
from texts.catalogue import Markup, Words


@dataclass(frozen=True)
class Exercise:
    """Its words are the messages `lesson-<key>`, and the same with `-title`, `-hint`, `-done`."""

    key: str
    example: Example
    """The position, the roll and the play to find. Without a play, any legal one will do."""
    temptations: tuple[Move, ...] = ()
    """Illegal moves that are offered at first, so that the rule against them is met."""


EXERCISES = (
    Exercise("move", replace(examples.BAR_POINT, marks=(13, 8, 7))),
    Exercise("closed-point", replace(examples.SIX_FIVE, marks=(19,)), (Move(24, 19),)),
    Exercise("hit", replace(examples.HIT, marks=(5,))),
    Exercise("enter", examples.ONE_DIE_ENTERS, (Move(BAR, 19), Move(13, 7))),
    Exercise("bear-off", examples.LAST_ROLL),
)
FIRST = "0"
CODE_PATTERN = rf"[0-{len(EXERCISES) - 1}](?:-[0-9]{{1,2}}\.[0-9]{{1,2}}){{0,4}}"


class Choice(NamedTuple):
    label: str
    code: str


@dataclass(frozen=True)
class Moment:
    """What to show after a tap. The learner has the light checkers."""

    title: str
    text: Markup
    stage: Stage
    roll: Roll
    steps: tuple[Step, ...]
    marks: tuple[int, ...]
    rows: list[list[Choice]]
    """A row for each checker that may move, or else the way on. None is left at the very end."""
    objection: str | None = None
    """Why the last tap was not played. All the rest is then as it was before that tap."""


def moment(say: Words, code: str = FIRST) -> Moment:
    """Raises `ValueError` for a code that does not fit `CODE_PATTERN`."""
    if not re.fullmatch(CODE_PATTERN, code):
        raise ValueError(f"{code[:40]!r} is no place in the lesson")
    number, *taps = code.split("-")
    progress = _Progress(int(number), number)
    for tap in taps:
        source, target = map(int, tap.split("."))
        move = Move(source, target)
        if objection := _objection(say, progress, move):
            return replace(_shown(say, progress), objection=objection)
        progress = progress.after(move)
    return _shown(say, progress)


class _Progress(NamedTuple):
    number: int
    code: str
    steps: tuple[Step, ...] = ()

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[self.number]

    @property
    def roll(self) -> Roll:
        assert self.exercise.example.roll
        return self.exercise.example.roll

    @property
    def turn(self) -> Turn:
        return turn_of(self.exercise.example.position, self.roll)

    @property
    def stage(self) -> Stage:
        return self.turn.start.after(*self.steps)

    @property
    def moves(self) -> dict[Move, tuple[Step, ...]]:
        return self.turn.moves(self.stage)

    def code_after(self, move: Move) -> str:
        return f"{self.code}-{move.source}.{move.target}"

    def after(self, move: Move) -> "_Progress":
        return _Progress(self.number, self.code_after(move), self.steps + self.moves[move])


def _objection(say: Words, progress: _Progress, move: Move) -> str | None:
    exercise, turn = progress.exercise, progress.turn
    hint = say(f"lesson-{exercise.key}-hint")
    if move not in progress.moves:
        why = fit(turn, progress.stage, (Leg(move.source, move.target),))
        reason = narration.refusal(
            say, why if isinstance(why, Refusal) else Refusal(Reason.NOT_NOW)
        )
        return say("lesson-illegal", reason=reason, hint=hint)
    ends = {play.position for play in turn.plays(progress.after(move).stage)}
    if exercise.example.play and exercise.example.shown not in ends:
        return say("lesson-not-that", hint=hint)
    return None


def _shown(say: Words, progress: _Progress) -> Moment:
    key, following = progress.exercise.key, progress.number + 1
    if progress.moves:
        paragraphs = [say.html(f"lesson-{key}", roll=narration.roll_name(say, progress.roll))]
        if progress.steps:
            (die,) = progress.stage.dice
            paragraphs.append(say.html("lesson-go-on", die=die))
        rows = _move_rows(say, progress)
    elif following < len(EXERCISES):
        paragraphs = [say.html(f"lesson-{key}-done")]
        rows = [[Choice(say("lesson-next"), str(following))]]
    else:
        paragraphs, rows = [say.html(f"lesson-{key}-done"), say.html("lesson-end")], []
    name = say(f"lesson-{key}-title")
    return Moment(
        title=say("lesson-title", number=following, count=len(EXERCISES), name=name),
        text=Markup("\n\n".join(paragraphs)),
        stage=progress.stage,
        roll=progress.roll,
        steps=progress.steps,
        marks=progress.exercise.example.marks,
        rows=rows,
    )


def _move_rows(say: Words, progress: _Progress) -> list[list[Choice]]:
    offered = progress.moves
    if not progress.steps:
        offered |= dict.fromkeys(progress.exercise.temptations, ())
    return [
        [Choice(narration.move_label(say, m, offered[m]), progress.code_after(m)) for m in moves]
        for _, moves in groupby(sorted(offered, reverse=True), lambda move: move.source)
    ]
