"""The latest turns of a match as the widget draws them: the present one, and those to replay."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from engine.match import Match
from engine.position import BAR, Position
from engine.recap import recap
from engine.record import Played
from engine.steps import Step
from widget.steps import letter


class ShownTurn(NamedTuple):
    checkers: str
    """Before the turn. A letter each for its point, from A as 0; the viewer's are capitals."""
    mine: bool
    dice: tuple[int, ...]
    moves: list[str]
    """The steps made, grouped as they are shown and taken back."""


def turns_played(match: Match) -> int:
    return sum(isinstance(entry, Played) for game in match.games for entry in game.entries)


def latest_turns(match: Match, viewer: int) -> list[ShownTurn]:
    """Oldest first. The last is the present one."""

    def shown(
        side: int, before: Position, dice: tuple[int, ...], moves: Iterable[Iterable[Step]]
    ) -> ShownTurn:
        near, far = before if side == viewer else before.flipped()
        checkers = _letters(near, ascii_uppercase) + _letters(far, ascii_lowercase)
        written = ["".join(letter(step, dice) for step in move) for move in moves]
        return ShownTurn(checkers, side == viewer, dice, written)

    dice, taps = (moving.roll.dice, moving.taps) if (moving := match.moving) else ((), ())
    turns = [shown(match.side, match.position, dice, taps)]
    recent = [event for event in reversed(recap(match)) if isinstance(event, Played)]
    for play, before in zip(recent, _positions_before_plays(match), strict=False):
        turns.append(shown(play.side, before, play.roll.dice, ([step] for step in play.steps)))
    return turns[::-1]


def _letters(counts: bytes, alphabet: str) -> str:
    return "".join(point * count for point, count in zip(alphabet, counts, strict=True))


def _positions_before_plays(match: Match) -> Iterator[Position]:
    """Latest first, each as its player saw it, back through this game and the one before."""
    position, side = match.position, match.side
    for entry in reversed(match.game.entries):
        if isinstance(entry, Played):
            position = _before(position if entry.side == side else position.flipped(), entry)
            side = entry.side
            yield position
    for game in match.games[-2:-1]:
        yield from reversed([at for entry, at in game.replay() if isinstance(entry, Played)])


def _before(after: Position, play: Played) -> Position:
    mover, opponent = map(bytearray, after)
    for step in reversed(play.steps):
        mover[step.target] -= 1
        mover[step.source] += 1
        if step.hit:
            opponent[BAR] -= 1
            opponent[BAR - step.target] += 1
    return Position(bytes(mover), bytes(opponent))
