"""What a single die can do."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.position import BAR, HOME, OFF, Position


class Step(NamedTuple):
    """One checker moved by one die."""

    source: int
    target: int
    die: int
    hit: bool


def journeys(steps: Iterable[Step]) -> list[list[Step]]:
    """A play's steps joined into the way of each checker, the rearmost first."""
    found: list[list[Step]] = []
    for step in sorted(steps, key=lambda step: (-step.source, -step.target, not step.hit)):
        for journey in found:
            if journey[-1].target == step.source:
                journey.append(step)
                break
        else:
            found.append([step])
    return found


class Stage(NamedTuple):
    """A moment within a turn: the board, and the dice not yet used."""

    position: Position
    dice: tuple[int, ...]

    def after(self, *steps: Step) -> "Stage":
        position, dice = self
        for step in steps:
            position = position.moved(step.source, step.target)
            used = dice.index(step.die)
            dice = dice[:used] + dice[used + 1 :]
        return Stage(position, dice)

    def steps(self, start: int | None = None) -> Iterator[Step]:
        """Every step that is legal on its own, whatever it leaves for the other dice.

        With `start`, only those from that point.
        """
        position = self.position
        if not self.dice:
            return
        rearmost = position.rearmost
        sources = [BAR] if rearmost == BAR else range(rearmost, OFF, -1)
        dice = dict.fromkeys(self.dice)
        if start is not None:
            sources = [start] if start in sources else []
        for source in sources:
            if not position.mover[source]:
                continue
            for die in dice:
                target = source - die
                if target > OFF:
                    if (opposing := position.opposing(target)) < 2:
                        yield Step(source, target, die, opposing == 1)
                elif rearmost <= HOME and (target == OFF or source == rearmost):
                    yield Step(source, OFF, die, False)
