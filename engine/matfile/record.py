"""A match as a file tells it."""

from enum import StrEnum

from msgspec import Struct

from engine.record import Game
from engine.rules import Rules
from engine.starts import FirstRoll

MAX_NAME = 150
"""The most characters of a name that a file keeps."""


class Proof(Struct, frozen=True, omit_defaults=True):
    """What `engine.dice.FairDice` needs to roll the whole match again."""

    secret: str
    seed: str
    first_roll: FirstRoll = "opening"


class Oddity(StrEnum):
    ILLEGAL_PLAY = "illegal-play"
    PLAY_LEFT_OUT = "play-left-out"
    SET_POSITION = "set-position"
    FORFEIT = "forfeit"
    TOO_MANY_POINTS = "too-many-points"
    UNFINISHED = "unfinished"
    MONEY_GAME = "money-game"


class Note(Struct, frozen=True):
    """Something in a file that is no reason to refuse it, but that its reader should hear of."""

    oddity: Oddity
    game: int
    move: int
    line: int | None = None
    """None in a format that is not read by lines."""


class MatchRecord(Struct, frozen=True, omit_defaults=True):
    names: tuple[str, str]
    length: int
    """0 for money play."""
    rules: Rules
    games: tuple[Game, ...]
    proof: Proof | None = None
    jacoby: bool = False
    beavers: bool = False
    """Both can hold only in money play."""
    noted: tuple[Note, ...] = ()
    """What only the file could tell."""

    @property
    def notes(self) -> tuple[Note, ...]:
        """All that deserves a remark, in the order of the games."""
        if not self.games or (last := self.games[-1]).result:
            return self.noted
        move = move_number(last, len(last.entries))
        return (*self.noted, Note(Oddity.UNFINISHED, len(self.games), move))


def move_number(game: Game, index: int) -> int:
    """The numbered row that holds an entry. The sides alternate, with side 0 on the left."""
    return (index + (game.entries[0].side if game.entries else 0)) // 2 + 1
