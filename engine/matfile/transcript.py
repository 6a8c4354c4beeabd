"""What a file says, before any of it is checked. Every format is read into this."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.match import Cube
from engine.matfile.cells import Cell, Kind
from engine.matfile.problems import NO_LINE
from engine.matfile.record import Note, Proof
from engine.position import Position
from engine.record import Ending
from engine.rules import RULE_SETS, Rules


class WrittenGame(NamedTuple):
    score: tuple[int, int]
    cells: list[Cell]
    line: int = NO_LINE
    """Where the score stands."""
    crawford: bool | None = None
    """None if the file does not say."""


class Transcript(NamedTuple):
    names: tuple[str, str]
    length: int
    games: list[WrittenGame]
    rules: Rules = RULE_SETS["tournament"]
    line: int = NO_LINE
    """Where the length stands."""
    jacoby: bool = False
    beavers: bool = False
    proof: Proof | None = None
    ending: Ending | None = None
    """Of the last game, where its cells cannot tell."""
    refereed: bool = False
    """Whether Takhteh wrote it, so that no illegal play can have stood."""
    notes: tuple[Note, ...] = ()
    is_nackgammon: bool = False


def action(kind: Kind, side: int) -> Cell:
    return Cell(NO_LINE, kind, kind, side, alone=False)


def play(side: int, dice: Iterable[int], moves: Iterable[tuple[int, int]] = ()) -> Cell:
    """`moves` are in the mover's own numbering."""
    text = "".join(map(str, dice)) + ":" + "".join(f" {a}/{b}" for a, b in moves)
    return action("roll", side)._replace(text=text)


def win(side: int, points: int) -> Cell:
    return action("win", side)._replace(text=f"Wins {points} points")


def setup(board: Position | None = None, cube: Cube | None = None, line: int = NO_LINE) -> Cell:
    return action("setup", 0)._replace(line=line, board=board, cube=cube)
