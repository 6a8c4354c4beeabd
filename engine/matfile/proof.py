"""Rolls a match's dice again from its proof."""

from engine.dice import FairDice, Roll
from engine.matfile.record import MatchRecord, move_number
from engine.record import Played, Rolled
from engine.referee import opening


class WrongRoll(ValueError):
    def __init__(self, game: int, move: int, detail: str) -> None:
        super().__init__(game, move, detail)
        self.game, self.move, self.detail = game, move, detail

    def __str__(self) -> str:
        return f"game {self.game}, move {self.move}: {self.detail}"


def verify(record: MatchRecord) -> int:
    """How many rolls were checked. Raises `WrongRoll`, or `ValueError` if there is no proof."""
    if not record.proof:
        raise ValueError("there is no dice secret in it: only a finished Takhteh match has one")
    dice = FairDice(record.proof.secret, record.proof.seed)
    drawn = checked = 0
    for number, game in enumerate(record.games, 1):
        first_roll = record.proof.first_roll if number == 1 else "opening"
        due = None
        if first_roll == "opening":
            starter, due, drawn = opening(record.rules, dice, drawn)
            if game.entries and game.entries[0].side != starter:
                raise WrongRoll(number, 1, "the dice gave the first move to the other player")
        for index, entry in enumerate(game.entries):
            if not isinstance(entry, Played | Rolled) or (first_roll == "given" and not index):
                continue
            if index or not due:
                due, drawn = dice(drawn), drawn + 1
            if entry.roll not in (due, Roll(due.second, due.first)):
                detail = f"the file has {entry.roll}, but the dice gave {due}"
                raise WrongRoll(number, move_number(game, index), detail)
            checked += 1
    return checked
