"""The play at which a game turned in its winner's favour."""

from engine.position import Position
from engine.record import Game, Played, position_after
from engine.robot import Unavailable
from engine.robot.network import network
from engine.situation import Situation

_FEWEST_PLAYS = 6
"""A shorter game was given up before it could turn."""


def turning_point(game: Game) -> int | None:
    """The index of the entry after which the winner's chances rose most, if there is one."""
    plays = [
        (index, entry, position)
        for index, (entry, position) in enumerate(game.replay())
        if isinstance(entry, Played)
    ]
    if len(plays) < _FEWEST_PLAYS or not game.result:
        return None
    winner = game.result.winner

    def gain(entry: Played, before: Position) -> float:
        movers_gain = -_prospects(position_after(entry, before).flipped()) - _prospects(before)
        return movers_gain if entry.side == winner else -movers_gain

    return max(plays, key=lambda play: gain(*play[1:]))[0]


def _prospects(position: Position) -> float:
    """The mover's, before rolling. Without bgsage it goes by the race, in which hits stand out."""
    try:
        return network().before_roll(Situation(position), 1, position).chances.win - 0.5
    except Unavailable:
        own, other = position.pips
        return other - own
