"""What a player may do now besides moving a checker, for every front end to show in its own way."""

from typing import Literal, NamedTuple

from engine import commands as do
from engine.match import DoubleOffered, Match, MayDouble, Moving, ResignationOffered

Answer = do.Undo | do.Confirm | do.RollDice | do.Double | do.Take | do.Pass | do.Accept | do.Decline


class Choice(NamedTuple):
    command: Answer
    enabled: bool = True

    @property
    def name(self) -> str:
        """Also the last part of its label's name, `button-NAME`."""
        return str(self.command.__struct_config__.tag)


class Resignation(NamedTuple):
    value: Literal[1, 2, 3]
    points: int
    loses_match: bool
    enabled: bool
    """Not if as much has been declined in this turn."""


def answers(match: Match, side: int) -> tuple[Choice, ...]:
    """The answers to the question put to `side`, the usual one first; or none."""
    match match.phase if match.waiting_for == side else None:
        case Moving(taps=taps):
            return Choice(do.Confirm(), not match.moves), Choice(do.Undo(), bool(taps))
        case MayDouble() if match.may_double(side):
            return Choice(do.RollDice()), Choice(do.Double())
        case MayDouble():
            return (Choice(do.RollDice()),)
        case DoubleOffered():
            return Choice(do.Take()), Choice(do.Pass())
        case ResignationOffered():
            return Choice(do.Accept()), Choice(do.Decline())
        case _:
            return ()


def resignations(match: Match, side: int) -> list[Resignation]:
    """What `side` can give this game up for. Conceding the whole match is always possible."""
    if match.waiting_for is None or isinstance(match.phase, ResignationOffered):
        return []
    worst, needed = match.worst_loss(side), match.length - match.score[1 - side]
    values: tuple[Literal[1, 2, 3], ...] = (1, 2, 3)
    return [
        Resignation(
            value,
            points := value * match.cube.value,
            points >= needed,
            value > match.declined[side] or value == worst,
        )
        for value in values[:worst]
    ]
