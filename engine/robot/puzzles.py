"""Positions from the robot's own games, graded by how clear the best play is."""

from itertools import count
from math import inf
from random import Random

from engine import referee
from engine.dice import FairDice
from engine.match import Match
from engine.robot.coach import advise
from engine.robot.levels import STRONGEST, Level
from engine.robot.player import choose
from engine.rules import RULE_SETS
from engine.situation import Situation, situation_of

GRADES = {1: (0.16, inf), 2: (0.08, 0.16), 3: (0.04, 0.08)}
"""How much equity the second best play loses, from easy to hard."""

_PLAYER = 4
_FEWEST_PLAYS = 4
_AT_A_GLANCE = Level()
_SKIPPED_TURNS = range(2, 30)


def find_puzzle(grade: int, seed: str) -> Situation:
    """Raises `Unavailable` without bgsage. One seed always gives the same position."""
    chance, rules = Random(seed), RULE_SETS["simple"]
    while True:
        dice = FairDice(seed, str(chance.random()))
        match, skipped = referee.start(rules, 1, dice), chance.choice(_SKIPPED_TURNS)
        for turn in count():
            if match.waiting_for is None:
                break
            if turn >= skipped and _is_of_grade(situation := situation_of(match), grade):
                return situation
            after = referee.apply(match, match.side, choose(match, _PLAYER, turn), dice)
            assert isinstance(after, Match)
            match = after


def _is_of_grade(situation: Situation, grade: int) -> bool:
    """A glance turns most positions away, so that only a likely one costs a whole search."""
    least, most = GRADES[grade]

    def seems_so(level: int | Level) -> bool:
        plays = advise(situation, level).plays
        return len(plays) >= _FEWEST_PLAYS and least <= plays[0].equity - plays[1].equity < most

    return seems_so(_AT_A_GLANCE) and seems_so(STRONGEST)
