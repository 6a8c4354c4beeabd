"""What a player may do now: the moves, and the buttons. The page knows no rule but these."""

from typing import Literal

from msgspec import Struct

from engine import choices
from engine import commands as do
from engine.choices import Choice
from engine.match import Match
from engine.position import BAR, OFF
from service import wording
from texts import narration
from texts.catalogue import Words
from web.messages import Plain


class MoveChoice(Struct, frozen=True):
    source: int
    target: int
    via: tuple[int, ...]
    hits: bool
    """Whether it hits where it lands."""
    pick: str
    put: str
    """What a screen reader says at its source and at its target."""
    route: str
    """What tells it from another move between the same two places."""


class Button(Struct, frozen=True):
    label: str
    command: Plain
    enabled: bool = True
    tone: Literal["plain", "primary"] = "plain"
    warning: str | None = None


def moves(say: Words, match: Match, side: int) -> list[MoveChoice]:
    if match.waiting_for != side:
        return []
    found, counts = [], match.stage.position.mover
    for (source, target, via), steps in match.moves.items():
        origin = say("the-bar") if source == BAR else say("web-point", point=source)
        put = "web-put-off" if target == OFF else "web-put-hit" if steps[-1].hit else "web-put"
        points = say("comma").join(map(say.number, via))
        route = say("web-route-hit", points=points) if via else say("web-route-quiet")
        found.append(
            MoveChoice(
                source,
                target,
                via,
                steps[-1].hit,
                say("web-pick", place=origin, count=counts[source]),
                say(put, place=origin, point=target),
                f"{route}: {narration.play(say, steps)}",
            )
        )
    return found


def buttons(say: Words, match: Match, side: int) -> list[Button]:
    """Undo and Confirm stay through the opponent's turn, so that nothing jumps about."""
    if match.waiting_for is None:
        return []
    idle = Choice(do.Confirm(), enabled=False), Choice(do.Undo(), enabled=False)
    usual, *others = choices.answers(match, side) or idle
    return [
        *(Button(say(f"button-{other.name}"), other.command, other.enabled) for other in others),
        Button(say(f"button-{usual.name}"), usual.command, usual.enabled, "primary"),
    ]


def resignations(say: Words, match: Match, side: int) -> list[Button]:
    found = [
        Button(stake.label, do.Resign(stake.value), stake.enabled, warning=stake.warning)
        for stake in wording.stakes(say, match, side)
    ]
    if match.length > 1 and match.waiting_for is not None:
        found.append(Button(say("button-concede"), do.Concede()))
    return found


def stakes(say: Words, match: Match, side: int) -> str:
    """What a player should know before resigning."""
    if match.length == 1:
        return say("web-stakes-game")
    own, other = match.score[side], match.score[1 - side]
    score = say("web-stakes-match", own=own, other=other, length=match.length)
    return f"{score} {say('web-cube', value=match.cube.value)}" if match.cube.value > 1 else score
