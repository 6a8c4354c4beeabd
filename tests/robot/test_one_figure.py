"""A hint, an analysis, the tutor, a review and a replay give one play the same figures."""

from random import Random

import pytest

from engine.matfile import MatchRecord
from engine.robot.coach import advise, advise_after, mistake_of
from engine.robot.review import Decision, decisions, judge
from engine.rules import RULE_SETS
from tests.matfile.matches import played
from texts.coaching import percent


@pytest.mark.parametrize("seed", range(4))
def test_over_fifty_decisions_every_figure_agrees(seed):
    rule_set, chance, compared = list(RULE_SETS)[seed % 3], Random(seed), 0
    match = played(rule_set, 7, seed, questions=140, resigning=0)
    record = MatchRecord(("", ""), 7, match.rules, match.games)
    situations = [made.situation for made in decisions(record) if made.situation.roll and made.done]
    for situation in chance.sample(situations, 50):
        analysed = advise(situation).plays
        best, play = analysed[0], chance.choice(analysed[:5])
        assert advise_after(situation, ()).chances == best.chances
        verdict = judge(Decision(1, 1, 0, situation, play.steps))
        assert percent(verdict.win) == percent(play.win)
        if mistake := mistake_of(situation, play.steps, 0.01):
            assert (mistake.reasons.best, mistake.reasons.done) == (best.chances, play.chances)
            assert mistake.loss == verdict.loss == round(best.equity - play.equity, 4)
            compared += 1
    assert compared > 10
