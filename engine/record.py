"""What happened in a game. A side is 0 or 1 for the whole match."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from engine.dice import Roll
from engine.position import NACKGAMMON, OFF, START, Position
from engine.steps import Step


class _Entry(Struct, frozen=True, array_like=True):
    side: int


class Played(_Entry, frozen=True, tag="played"):
    roll: Roll
    steps: tuple[Step, ...]
    forced: bool = False


class Rolled(_Entry, frozen=True, tag="rolled"):
    """A roll that was never played, because the game was given up first."""

    roll: Roll


class Doubled(_Entry, frozen=True, tag="doubled"):
    pass


class Took(_Entry, frozen=True, tag="took"):
    pass


class Passed(_Entry, frozen=True, tag="passed"):
    pass


class Misplayed(Played, frozen=True, tag="misplayed"):
    """An illegal play that stood, in a file. It has no steps, only the board that it left."""

    position: Position = START


class Beavered(Took, frozen=True, tag="beavered"):
    """A take that turns the cube again at once and keeps it, in a file of money play."""

    times: int = 1
    """2 if the doubler answered with a raccoon."""


Entry = Played | Misplayed | Rolled | Doubled | Took | Beavered | Passed
Ending = Literal["bore-off", "passed", "resigned", "conceded", "timed-out"]
"""How a game ended. The last two end the whole match, whatever the score."""


class Result(Struct, frozen=True):
    winner: int
    points: int
    ending: Ending
    value: int = 1
    """Single game, gammon or backgammon: the points before the cube."""


class Setup(Struct, frozen=True):
    """A board and a cube that are set up, where no play has led to them."""

    before: int
    """The index of the first entry that follows."""
    position: Position
    """As side 0 sees it."""
    cube: int = 1
    owner: int | None = None

    @property
    def is_nackgammon(self) -> bool:
        return self == Setup(0, NACKGAMMON)


class Game(Struct, frozen=True, omit_defaults=True):
    score: tuple[int, int] = (0, 0)
    """The match score when the game began."""
    crawford: bool = False
    entries: tuple[Entry, ...] = ()
    result: Result | None = None
    setups: tuple[Setup, ...] = ()

    @property
    def score_after(self) -> tuple[int, int]:
        """The match score with this game's result, if it has one."""
        first, second = self.score
        if not (result := self.result):
            return first, second
        return (first, second + result.points) if result.winner else (first + result.points, second)

    @property
    def is_gammon(self) -> bool:
        """Whether it was won before the loser had borne off a checker, whatever that scores."""
        if not (self.result and self.result.ending == "bore-off"):
            return False
        loser = 1 - self.result.winner
        plays = (e for e in self.entries if isinstance(e, Played) and e.side == loser)
        was_off = any(setup.position[loser][OFF] for setup in self.setups)
        return not (was_off or any(step.target == OFF for play in plays for step in play.steps))

    def replay(self) -> Iterator[tuple[Entry, Position]]:
        """Each entry, with the position before it as that entry's side sees it."""
        position, side = START, 0
        setups = {setup.before: setup for setup in self.setups}
        for index, entry in enumerate(self.entries):
            if setup := setups.get(index):
                position, side = setup.position, 0
            if entry.side != side:
                position, side = position.flipped(), entry.side
            yield entry, position
            position = position_after(entry, position)

    def cubes(self) -> Iterator[tuple[int, int | None]]:
        """The cube's value and owner before each entry, and last of all after the game."""
        value, owner = 1, None
        setups = {setup.before: setup for setup in self.setups}
        for index, entry in enumerate((*self.entries, None)):
            if setup := setups.get(index):
                value, owner = setup.cube, setup.owner
            yield value, owner
            if isinstance(entry, Took):
                value *= 2 << entry.times if isinstance(entry, Beavered) else 2
                owner = entry.side


def position_after(entry: Entry, position: Position) -> Position:
    """Both positions are as the entry's side sees them."""
    if isinstance(entry, Misplayed):
        return entry.position
    for step in entry.steps if isinstance(entry, Played) else ():
        position = position.moved(step.source, step.target)
    return position
