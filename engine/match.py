"""The state of a match. `engine.referee` is the only thing that changes it."""

from msgspec import Struct

from engine.dice import Roll
from engine.position import START, Position
from engine.record import Game
from engine.rules import Rules
from engine.steps import Stage, Step
from engine.turn import Move, Turn, turn_of


class Cube(Struct, frozen=True):
    value: int = 1
    owner: int | None = None


class Moving(Struct, frozen=True, tag="moving"):
    roll: Roll
    taps: tuple[tuple[Step, ...], ...] = ()
    """The steps so far, grouped as Undo takes them back."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for tap in self.taps for step in tap)


class MayDouble(Struct, frozen=True, tag="may-double"):
    """The player on turn has yet to roll, and doubles first if they may and want to."""


class DoubleOffered(Struct, frozen=True, tag="double-offered"):
    """The player on turn has doubled, and the other one takes or passes."""


class ResignationOffered(Struct, frozen=True, tag="resignation-offered"):
    by: int
    value: int
    interrupted: Moving | MayDouble | DoubleOffered


class Over(Struct, frozen=True, tag="over"):
    winner: int


Phase = Moving | MayDouble | DoubleOffered | ResignationOffered | Over


class Match(Struct, frozen=True):
    rules: Rules
    length: int
    phase: Phase
    games: tuple[Game, ...] = (Game(),)
    side: int = 0
    """Whose turn it is."""
    position: Position = START
    """The board at the start of this turn, as `side` sees it."""
    cube: Cube = Cube()
    question: int = 0
    """Goes up whenever a player is asked something new, so that a late answer can be told."""
    rolls: int = 0
    """How many rolls have been drawn."""
    declined: tuple[int, int] = (0, 0)
    """The highest resignation of each side that was declined in this turn."""
    rolls_by_hand: tuple[bool, bool] = (False, False)
    """The sides that are asked to roll even when they cannot double."""
    is_nackgammon: bool = False

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def score(self) -> tuple[int, int]:
        return self.game.score_after

    @property
    def is_forfeited(self) -> bool:
        """Whether the match was given up or lost on time, whatever the score."""
        return bool(self.game.result and self.game.result.ending in ("conceded", "timed-out"))

    @property
    def final_score(self) -> tuple[int, int]:
        """The score to show: without the points that a record gives for a forfeit."""
        return self.game.score if self.is_forfeited else self.score

    @property
    def waiting_for(self) -> int | None:
        """The side that must act next; None once the match is over."""
        match self.phase:
            case Over():
                return None
            case DoubleOffered():
                return 1 - self.side
            case ResignationOffered(by=side):
                return 1 - side
            case _:
                return self.side

    @property
    def moving(self) -> Moving | None:
        """The roll on the board and the steps made with it, also while a resignation waits."""
        phase = self.phase.interrupted if isinstance(self.phase, ResignationOffered) else self.phase
        return phase if isinstance(phase, Moving) else None

    @property
    def stage(self) -> Stage:
        """The board as it stands now, as `side` sees it, and the dice still to play."""
        if moving := self.moving:
            return Stage(self.position, moving.roll.dice).after(*moving.steps)
        return Stage(self.position, ())

    def turn(self, roll: Roll) -> Turn:
        return turn_of(self.position, roll, self.rules.hit_and_run)

    @property
    def moves(self) -> dict[Move, tuple[Step, ...]]:
        """The moves to offer now."""
        if isinstance(self.phase, Moving):
            return self.turn(self.phase.roll).moves(self.stage)
        return {}

    def seen_by(self, side: int) -> Position:
        """The board at the start of this turn, with `side` as the mover."""
        return self.position if side == self.side else self.position.flipped()

    def may_double(self, side: int) -> bool:
        """Whether the cube is this side's to turn, and turning it could gain anything."""
        return (
            self.rules.cube
            and not self.game.crawford
            and self.cube.owner in (None, side)
            and self.score[side] + self.cube.value < self.length
        )

    def worst_loss(self, side: int) -> int:
        """The most that `side` can still lose this game by, as far as the score can tell."""
        position = self.seen_by(side)
        if not position.is_race:
            # While a hit is possible, any checker may yet be sent all the way back.
            position = position._replace(mover=position.mover[:-1] + b"\1")
        needed = self.length - self.score[1 - side]
        return min(self.rules.loss(position), -(-needed // self.cube.value))
