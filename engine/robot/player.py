"""The robot's answer to whatever a match asks. It sees the board and the score, never the dice."""

from random import Random

from engine import commands as do
from engine.match import DoubleOffered, Match, MayDouble, Moving, Over, ResignationOffered
from engine.notation import legs_of
from engine.robot import Unavailable, tips
from engine.robot.chances import certain_win
from engine.robot.cube import CubeAdvice, double_take, far_from_doubling, weigh_cube
from engine.robot.levels import LEVELS, Level
from engine.robot.network import network
from engine.robot.plays import as_seen_at, rank, rate
from engine.situation import Situation, situation_of

# The network never says "never": a trace of a gammon is no reason to make someone play on.
_COURTESY = 0.01
# A cube error is far dearer than a checker error of the same rank, so levels make smaller ones.
_CUBE_NOISE = 0.5


def choose(match: Match, level: int, seed: int) -> do.PlayerCommand:
    """The command for `match.waiting_for`. The seed fixes the errors of the weaker levels."""
    try:
        return _choose(match, LEVELS[level], seed)
    except Unavailable:
        return tips.choose(match)


def _choose(match: Match, level: Level, seed: int) -> do.PlayerCommand:
    situation = situation_of(match)
    error = Random(seed).gauss(0, level.noise * _CUBE_NOISE)
    match match.phase:
        case Moving(roll):
            steps = as_seen_at(level, situation, roll, seed)[0].steps
            return do.PlayWritten(legs_of(steps)) if steps else do.Confirm()
        case MayDouble():
            if not situation.may_double or far_from_doubling(situation):
                return do.RollDice()
            cube = weigh_cube(situation, level.plies)
            believed = CubeAdvice(cube.no_double, cube.double_take + error)
            return do.Double() if believed.double else do.RollDice()
        case DoubleOffered():
            return do.Take() if double_take(situation, level.plies) + error <= 1 else do.Pass()
        case ResignationOffered(by, value):
            offered, sign = certain_win(value), -1 if by == match.side else 1
            accepted = network().played_out(situation, offered if sign > 0 else offered.flipped())
            gain = sign * (_playing_on(situation) - accepted)
            return do.Decline() if gain > _COURTESY else do.Accept()
        case Over():
            raise ValueError("the match is over")


def _playing_on(situation: Situation) -> float:
    """The mover's equity if the game goes on."""
    if situation.roll:
        return rate(situation, rank(situation, situation.roll)[0], 2).equity
    if situation.doubled:
        return min(double_take(situation, 2), 1.0)
    return network().before_roll(situation, 2, situation.position).equity
