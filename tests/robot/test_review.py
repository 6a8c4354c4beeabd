import msgspec
import pytest
from msgspec.structs import replace

from engine.matfile import read_match
from engine.notation import write_play
from engine.robot.review import Decision, Review, Verdict, decisions, judge, summarise
from tests.matfile.files import sample

RECORD = read_match(b"""\
7 point match
 Game 1
 Ali : 0                             Sara : 0
  1) 31: 8/5 6/5                     61: 8/2 6/5
  2) 66: 24/18(2) 13/7(2)             Doubles => 2
  3)  Drops                           Wins 1 point
 Game 2
 Ali : 0                             Sara : 1
  1)                                 42: 8/4 6/4
  2)  Doubles => 2                    Takes
  3) 53: 8/3 6/3                     21: ????
      Wins 2 points
""")


@pytest.fixture(scope="module")
def verdicts(bgsage):
    return [judge(decision) for decision in decisions(RECORD)]


def test_every_roll_and_every_chance_to_double_is_a_decision():
    found = [
        (d.game, d.move, d.side, d.done if isinstance(d.done, str) else str(d.situation.roll))
        for d in decisions(RECORD)
    ]
    assert found == [
        *[(1, 1, 0, "3-1"), (1, 1, 1, "roll"), (1, 1, 1, "6-1"), (1, 2, 0, "roll")],
        *[(1, 2, 0, "6-6"), (1, 2, 1, "double"), (1, 3, 0, "pass")],
        *[(2, 1, 1, "4-2"), (2, 2, 0, "double"), (2, 2, 1, "take"), (2, 3, 0, "5-3")],
        (2, 3, 1, "roll"),
    ]


def test_a_decision_knows_the_score_and_the_cube():
    *_, double, take, play, roll = (decision.situation for decision in decisions(RECORD))
    assert take == replace(double, doubled=True)
    assert (play.cube, play.owner, play.away) == (2, "opponent", (7, 6))
    assert (roll.cube, roll.owner, roll.away) == (2, "mover", (6, 7))


def test_checker_and_cube_mistakes_are_listed_costliest_first(verdicts):
    ali, sara = summarise(RECORD, verdicts).sides
    assert [(m.game, m.move, m.done, m.best) for m in ali.mistakes[:2]] == [
        (1, 3, "pass", "take"),
        (2, 2, "double", "roll"),
    ]
    double, play = sara.mistakes
    assert (double.done, double.best) == ("double", "roll")
    assert (write_play(play.done), write_play(play.best)) == ("8/2 6/5", "13/7 8/7")
    assert double.loss > play.loss > 0.2


def test_luck_follows_the_rolls_and_not_the_play(verdicts):
    assert verdicts[0].luck > 0.15
    assert verdicts[4].luck > 0.2
    blunder = decisions(RECORD)[2]
    corrected = judge(replace(blunder, done=verdicts[2].best))
    assert corrected == Verdict(True, verdicts[2].luck, win=corrected.win)
    assert corrected.win > verdicts[2].win


def test_an_obvious_roll_is_no_decision(verdicts):
    assert verdicts[1] == Verdict()


def test_everything_survives_being_stored(verdicts):
    for value, kind in [
        (decisions(RECORD), list[Decision]),
        (verdicts, list[Verdict]),
        (summarise(RECORD, verdicts), Review),
    ]:
        assert msgspec.json.decode(msgspec.json.encode(value), type=kind) == value


def test_pr_is_five_hundred_times_the_mean_loss_of_the_unforced_decisions():
    verdicts = [Verdict(luck=0.25)] * len(decisions(RECORD))
    verdicts[0], verdicts[4] = Verdict(True, loss=0.024, best=()), Verdict(True)
    ali, sara = summarise(RECORD, verdicts).sides
    assert (ali.decisions, ali.pr, ali.band, ali.luck) == (2, pytest.approx(6), 2, 1.0)
    assert (sara.pr, sara.band, sara.mistakes) == (None, None, ())


def cube_losses(record):
    cube_decisions = (d for d in decisions(record) if isinstance(d.done, str))
    return {(d.side, d.move): verdict for d in cube_decisions if (verdict := judge(d)).loss}


def test_under_the_jacoby_rule_no_position_is_too_good_to_double():
    losses = cube_losses(read_match(sample("jacoby.mat")))
    assert {place: verdict.best for place, verdict in losses.items()} == {
        (0, move): "double" for move in (3, 4, 5)
    }
    assert sum(verdict.loss for verdict in losses.values()) == pytest.approx(0.33, abs=0.03)


def test_a_beaver_is_judged_and_makes_an_early_double_cost_more():
    plain = "Beavers => 4", "Takes       ", "Wins 4", "Wins 2"
    beavered, taken = (read_match(sample("beaver.mat", *edits)) for edits in ((), plain))
    allowed = read_match(b'; [Beaver "On"]\n' + sample("beaver.mat", *plain))
    assert set(cube_losses(beavered)) == set(cube_losses(taken)) == {(1, 1)}
    assert cube_losses(beavered)[1, 1].loss > cube_losses(taken)[1, 1].loss
    assert cube_losses(allowed)[0, 2].best == "beaver"
    last = decisions(beavered)[-1].situation
    assert (last.cube, last.owner) == (4, "opponent")


def test_a_set_position_is_reviewed_from_there_and_an_illegal_play_not_at_all():
    first = decisions(read_match(sample("set-position.mat")))[0]
    assert (first.situation.position.mover[22], first.opening) == (2, False)
    moves = [(d.side, d.move) for d in decisions(read_match(sample("illegal-play-stood.mat")))]
    assert moves == [(0, 1), (1, 1), (1, 2), (0, 3)]
