"""All that one roll allows: its legal plays, and the moves that lead to them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.dice import Roll
from engine.position import HOME, Position
from engine.steps import Stage, Step


class Play(NamedTuple):
    """A whole turn's steps, and the position after them with the mover still on roll."""

    steps: tuple[Step, ...]
    position: Position


class Move(NamedTuple):
    """One checker moved the whole way, with one die or several: what one button does."""

    source: int
    target: int
    via: tuple[int, ...] = ()
    """The points on the way where it hits."""


class Turn:
    """The stages that a roll leads through, cut down to those that end legally.

    They are explored only as far as they are asked for: doubles can have thousands, and a
    keyboard needs a few dozen.
    """

    def __init__(self, position: Position, roll: Roll, hit_and_run: bool) -> None:
        self.start = Stage(position, roll.dice)
        self._onward: dict[Stage, dict[Step, Stage]] = {}
        self._moves: dict[Stage, dict[Move, tuple[Step, ...]]] = {}
        # What a legal play ends like: the first of these that any play achieves.
        for unplayable, may_run in product(_leftovers(roll), sorted({hit_and_run, True})):
            self.unplayable, self._may_run = unplayable, may_run
            self._legal: dict[Stage, bool] = {}
            if self._ends_legally(self.start):
                break

    def _ends_legally(self, stage: Stage) -> bool:
        if len(stage.dice) == len(self.unplayable):
            return stage.dice == self.unplayable and (
                self._may_run or not hits_and_runs(self.start.position, stage.position)
            )
        if (legal := self._legal.get(stage)) is None:
            legal = any(self._ends_legally(stage.after(step)) for step in stage.steps())
            self._legal[stage] = legal
        return legal

    def onward(self, stage: Stage) -> dict[Step, Stage]:
        """The steps from a stage that keep a legal play within reach."""
        if (found := self._onward.get(stage)) is None:
            found = self._onward[stage] = dict(self._legal_steps(stage))
        return found

    def _legal_steps(self, stage: Stage, start: int | None = None) -> Iterator[tuple[Step, Stage]]:
        for step in stage.steps(start):
            if self._ends_legally(there := stage.after(step)):
                yield step, there

    def plays(self, stage: Stage | None = None) -> Iterator[Play]:
        """The distinct ways to finish the turn. A turn with no move has one, of no steps."""
        return self._walk(stage or self.start, (), set())

    def _walk(self, here: Stage, steps: tuple[Step, ...], seen: set[Stage]) -> Iterator[Play]:
        seen.add(here)
        if not (onward := self.onward(here)):
            yield Play(steps, here.position)
        for step, there in onward.items():
            if there not in seen:
                yield from self._walk(there, (*steps, step), seen)

    def forced(self, stage: Stage) -> Play | None:
        """The only way to finish the turn, or None if there is a choice."""
        plays = self.plays(stage)
        first = next(plays)
        return None if next(plays, None) else first

    def moves(self, stage: Stage) -> dict[Move, tuple[Step, ...]]:
        """The moves to offer, rearmost checker and shortest move first, with their steps."""
        if stage not in self._moves:
            self._moves[stage] = self._find_moves(stage)
        return dict(self._moves[stage])

    def _find_moves(self, stage: Stage) -> dict[Move, tuple[Step, ...]]:
        found: dict[Move, tuple[Step, ...]] = {}
        routes: list[tuple[tuple[Step, ...], Stage]] = [
            ((step,), there) for step, there in self.onward(stage).items()
        ]
        # Breadth first, so that a checker comes off with as few dice as it can.
        for route, here in routes:
            via = tuple(step.target for step in route[:-1] if step.hit)
            found.setdefault(Move(route[0].source, route[-1].target, via), route)
            further = self._legal_steps(here, route[-1].target)
            routes.extend(((*route, step), there) for step, there in further)
        return dict(sorted(found.items(), key=lambda item: (-item[0].source, -item[0].target)))


def _leftovers(roll: Roll) -> list[tuple[int, ...]]:
    """The dice that a play might leave: as few as it can, and the lower rather than the higher."""
    if roll.is_double:
        return [roll.dice[:count] for count in range(5)]
    return [(), (min(roll),), (max(roll),), roll.dice]


def hits_and_runs(before: Position, after: Position) -> bool:
    """Whether a play hits in the mover's home board and leaves that point empty."""
    return any(
        before.opposing(point) and not after.opposing(point) and not after.mover[point]
        for point in range(1, HOME + 1)
    )


@lru_cache(maxsize=256)
def turn_of(position: Position, roll: Roll, hit_and_run: bool = True) -> Turn:
    """A turn, shared between the taps, keyboards and captions that ask for it."""
    return Turn(position, roll, hit_and_run)


def legal_plays(position: Position, roll: Roll, hit_and_run: bool = True) -> list[Play]:
    """The distinct legal plays; none if nothing can move."""
    return [play for play in turn_of(position, roll, hit_and_run).plays() if play.steps]
