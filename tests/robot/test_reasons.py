"""Reasons, hints within a turn, and the robot's puzzles."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest
from msgspec.structs import replace

from engine.dice import Roll
from engine.notation import read_play
from engine.position import START, diagram
from engine.robot.coach import advise, advise_after, mistake_of
from engine.robot.plays import rank
from engine.robot.puzzles import GRADES, find_puzzle
from engine.robot.reasons import Contact, Count, Points, facts, shots
from engine.rules import RULE_SETS
from engine.situation import Situation
from engine.turn import Turn
from engine.written import fit
from tests.chat.talk import read
from tests.engine import naive
from texts import coaching
from texts.catalogue import words

pytestmark = pytest.mark.usefixtures("bgsage")

EN, FA = words("en"), words("fa")
OPENING = Situation(START, Roll(3, 1))
# The mover bears off both checkers, and wins, with 26 rolls of 36; otherwise it loses.
LAST_ROLL = Situation(diagram(mover={2: 2}, opponent={24: 1}), rules=RULE_SETS["tournament"])


def steps(situation, written):
    turn = Turn(situation.position, situation.roll, True)
    return fit(turn, turn.start, read_play(written))


def mistakes(chance):
    """The situation and the boards after a worse play and the best, all through many games."""
    while True:
        situation = Situation(START, rules=chance.choice(list(RULE_SETS.values())))
        while not situation.position.is_over:
            plays = rank(situation, Roll(chance.randint(1, 6), chance.randint(1, 6)))
            if len(plays) > 1:
                yield situation, chance.choice(plays[1:6]).position, plays[0].position
            situation = situation.handed_over(plays[0].position)


def counted_shots(board, hit_and_run):
    def hits(roll):
        ends = naive.legal_boards(board[::-1], roll, hit_and_run)
        return any(end[1].count(25) > board[0].count(25) for end in ends)

    return sum(
        len(set(roll)) * hits(roll) for roll in combinations_with_replacement(range(1, 7), 2)
    )


def test_the_facts_in_500_reasons_agree_with_a_brute_force_count(monkeypatch):
    monkeypatch.setattr(naive, "_play_out", cache(naive._play_out))
    checked, found = Counter(), mistakes(Random(1))
    while checked.total() < 500:
        situation, *after = next(found)
        before, done, best = map(naive.board_of, (situation.position, *after))
        counts = {
            "hits": lambda b, before=before: b[1].count(25) - before[1].count(25),
            "setback": lambda b, before=before: sum(b[1]) - sum(before[1]),
            "shots": lambda b, rules=situation.rules: counted_shots(b, rules.hit_and_run),
            "off": lambda b: 15 - len(b[0]),
            "outside": lambda b: sum(point > 6 for point in b[0]),
        }
        for fact in facts(situation, *after):
            match fact:
                case Count(kind):
                    assert (fact.done, fact.best) == (counts[kind](done), counts[kind](best))
                    fewer_is_better = kind in ("shots", "outside")
                    assert fact.best < fact.done if fewer_is_better else fact.best > fact.done
                case Points(kind, points):
                    for point in points:
                        held = [board[0].count(point) > 1 for board in (before, done, best)]
                        assert held == [kind == "kept", False, True]
                case Contact(lead):
                    kind, (race, contact) = "contact", (best, done) if lead > 0 else (done, best)
                    assert max(race[0]) + max(race[1]) < 25 < max(contact[0]) + max(contact[1])
                    assert lead == sum(race[1]) - sum(race[0])
            checked[kind] += 1
        naive._play_out.cache_clear()
    assert checked.keys() == {*counts, "made", "kept", "contact"}


@pytest.mark.parametrize(
    ("distance", "rolls"), [(1, 11), (6, 17), (7, 6), (12, 3), (13, 0), (24, 1)]
)
def test_the_known_odds_of_a_shot(distance, rolls):
    position = diagram(mover={24: 1}, opponent={24 - distance or 25: 1})
    assert shots(position, hit_and_run=True) == rolls


def test_a_mistake_in_words():
    mistake = mistake_of(OPENING, steps(OPENING, "13/10 6/5"))
    done, wins, cost, best, *why = map(read, coaching.lesson(EN, mistake))
    assert (done, best) == ("❌ Played: 13/10 6/5", "✅ Best: 8/5 6/5")
    worse, better = (f"{c.win:.1%}" for c in (mistake.reasons.done, mistake.reasons.best))
    assert wins == f"The chance of winning falls from {better} to {worse}"
    assert cost == f"Cost: {mistake.loss:.3f} of the stake, on average"
    assert why[0] == "What 8/5 6/5 does better:"
    assert why[1].startswith("• leaves no shot, instead of ")
    assert why[2] == "• closes point 5"
    assert "• خانهٔ ۵ را می‌بندد" in coaching.lesson(FA, mistake)


def test_without_a_fact_the_chances_stand_alone():
    situation = Situation(diagram(mover={6: 2, 5: 1}, opponent={20: 3}), Roll(2, 1))
    mistake = mistake_of(situation, steps(situation, "5/2"), least=0.001)
    assert mistake.reasons.done.win < mistake.reasons.best.win
    assert list(coaching.why(EN, mistake)) == []


def test_a_cube_decision_shows_the_equities_and_both_sides_chances():
    equities = ["No double: +0.444", "Double, take: +0.889", "Double, pass: +1.000"]
    lines = list(map(read, coaching.advice(EN, LAST_ROLL, advise(LAST_ROLL), 3)))
    assert lines[1:3] == ["Wins in 100: 72.2, opponent 27.8", "Gammons in 100: 0.0, opponent 0.0"]
    assert lines[-3:] == equities
    passed = mistake_of(replace(LAST_ROLL, doubled=True), "pass")
    lines = list(map(read, coaching.why(EN, passed)))
    assert (lines[0], lines[-3:]) == ("Wins in 100: 27.8, opponent 72.2", equities)


@pytest.mark.parametrize("say", [EN, FA])
def test_what_goes_in_an_alert_fits(say):
    blunder = mistake_of(OPENING, steps(OPENING, "6/2"))
    warning = coaching.warning(say, blunder, 200)
    assert len(warning.splitlines()) == 3
    for text in warning, coaching.hint(say, LAST_ROLL, advise(LAST_ROLL), 200):
        assert len(text.encode("utf-16-le")) <= 400


@pytest.mark.parametrize(
    ("made", "said"),
    [
        ("8/5", "From here:\n1) 6/5\n2) "),
        ("8/5 6/5", "That is a good play. Confirm it.\nWinning"),
        ("13/10", "Undo, and play 8/5 6/5\nWinning"),
    ],
)
def test_a_hint_goes_on_from_the_moves_made(made, said):
    advice = advise_after(OPENING, steps(OPENING, made))
    assert read(coaching.hint(EN, OPENING, advice, 200)).startswith(said)


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_is_as_clear_as_its_grade(grade):
    situation = find_puzzle(grade, "seed")
    best, second, *_ = advise(situation).plays
    assert GRADES[grade][0] <= best.equity - second.equity < GRADES[grade][1]
    assert mistake_of(situation, best.steps) is None
    assert mistake_of(situation, second.steps).best == best.steps


def test_gammons_are_no_reason_where_they_cannot_count():
    mistake = mistake_of(OPENING, steps(OPENING, "6/2"))
    assert any("gammons" in line for line in coaching.why(EN, mistake))
    last_game = replace(mistake, situation=replace(OPENING, away=(1, 1)))
    assert not any("gammons" in line for line in coaching.why(EN, last_game))
