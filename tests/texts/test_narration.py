"""Rolls, moves and whole matches in words."""

import random
import re
from collections import Counter

import pytest

from engine import commands as do
from engine import referee
from engine.dice import FairDice, Roll
from engine.match import DoubleOffered, MayDouble
from engine.notation import Leg, plain, read_play, read_roll
from engine.position import BAR, OFF, START, diagram
from engine.record import Played
from engine.refusals import Reason, Refusal
from engine.remarks import remark
from engine.robot.chances import Chances
from engine.robot.coach import Advice
from engine.robot.plays import RatedPlay
from engine.rules import RULE_SETS
from engine.situation import Situation
from engine.steps import journeys
from engine.turn import Move, legal_plays, turn_of
from engine.written import fit
from rendering.scene import scene_of
from tests.engine.boards import ROLLS, after, match_at, typed
from texts import coaching, narration
from texts.catalogue import LANGUAGES, words
from texts.direction import isolated
from texts.typed import read_spoken_play

FA, EN = words("fa"), words("en")
NAMES = isolated("Ann"), isolated("Bo")
TWO_BLOTS = diagram({24: 2, 13: 5, 8: 3, 6: 5}, {18: 1, 7: 1, 12: 5, 17: 3, 19: 5})
ON_THE_BAR = diagram({BAR: 2, 13: 5, 8: 3, 6: 5}, {12: 5, 17: 3, 19: 5})
AT_HOME = diagram({6: 1, 3: 2, 2: 1, 1: 2}, {19: 5})
HIT_AT_HOME = diagram({5: 1, 1: 2}, {3: 1, 19: 5})


def steps_of(position, roll, play):
    turn = turn_of(position, read_roll(roll))
    return fit(turn, turn.start, read_play(play))


def test_a_roll_is_called_by_its_name():
    named = {roll: narration.roll_name(FA, roll) for roll in ROLLS}
    assert (named[6, 5], named[4, 4], named[5, 2]) == ("شش و بش", "جفت چهار", "پنج و دو")
    assert len(set(named.values())) == 21
    assert narration.roll_name(FA, Roll(2, 5)) == named[5, 2]
    assert [narration.roll_name(EN, roll) for roll in ROLLS] == list(map(str, ROLLS))


@pytest.mark.parametrize(
    ("move", "english", "persian"),
    [
        (Move(13, 8), "13→8", "\u200f۱۳ به ۸"),
        (Move(BAR, 20), "bar→20", "نشستن در ۲۰"),
        (Move(5, OFF), "5→off", "خوردن از ۵"),
    ],
)
def test_a_button_names_its_move(move, english, persian):
    assert (narration.move_label(EN, move), narration.move_label(FA, move)) == (english, persian)


def test_a_button_shows_where_its_move_hits():
    turn = turn_of(TWO_BLOTS, Roll(6, 4))
    labels = {narration.move_label(EN, *offer) for offer in turn.moves(turn.start).items()}
    assert {"24→18 💥", "24→14 (💥18)", "24→14", "24→20"} <= labels


@pytest.mark.parametrize(
    ("position", "roll", "play", "persian"),
    [
        (START, "52", "13/8 13/11", "از ۱۳ به ۱۱، از ۱۳ به ۸"),
        (TWO_BLOTS, "65", "24/18*/13", "از ۲۴ به ۱۸ 💥، از ۱۸ به ۱۳"),
        (TWO_BLOTS, "66", "13/7*(4)", "چهار مهره از ۱۳ به ۷ 💥"),
        (ON_THE_BAR, "53", "bar/22 bar/20", "نشستن در ۲۲، نشستن در ۲۰"),
        (AT_HOME, "21", "2/off 1/off", "خوردن از ۲، خوردن از ۱"),
    ],
)
def test_a_persian_play_is_in_words(position, roll, play, persian):
    steps = steps_of(position, roll, play)
    assert narration.play(FA, steps) == persian
    assert Counter(read_play(narration.play(EN, steps))) == Counter(read_play(play))


@pytest.mark.parametrize(
    ("position", "roll", "play", "english", "persian"),
    [
        (START, "61", "13/6", "6-1: from 12 to 19", "شش و یک آورد: از ۱۲ به ۱۹"),
        (
            ON_THE_BAR,
            "55",
            "bar/20(2) 13/3",
            "5-5: two checkers from the bar to 5, from 12 to 22",
            "جفت پنج آورد: نشستن دو مهره در ۵، از ۱۲ به ۲۲",
        ),
        (
            AT_HOME,
            "66",
            "6/off 3/off(2) 2/off",
            "6-6: bore off four checkers",
            "جفت شش آورد: چهار مهره خورد",
        ),
        (
            HIT_AT_HOME,
            "32",
            "5/3*/off",
            "3-2: from 20 to 22 💥, bore off one checker",
            "سه و دو آورد: از ۲۰ به ۲۲ 💥، یک مهره خورد",
        ),
    ],
)
def test_the_opponent_is_told_a_play_in_their_own_numbers(position, roll, play, english, persian):
    match = after(match_at(position, roll, "tournament", 7), typed(play))
    assert list(narration.story(EN, match, "AB")) == [f"A played {english}"]
    assert list(narration.story(FA, match, "AB")) == [f"A {persian}"]


def test_a_play_on_its_own_is_told_in_the_numbers_of_its_mover():
    match = after(match_at(START, "61"), typed("13/6"))
    told = narration.told(EN, match.game.entries[0], match, "AB")
    assert list(told) == ["A played 6-1: from 13 to 6"]


@pytest.mark.parametrize(("length", "ending"), [(1, "time."), (5, "loses the whole match.")])
def test_running_out_of_time_says_what_it_costs(length, ending):
    match = after(match_at(length=length), do.TimeOut())
    (line,) = narration.story(EN, match, "AB")
    assert line.startswith("A ran out")
    assert line.endswith(ending)


def test_a_missing_checker_is_looked_for_on_a_point_or_on_the_bar():
    assert narration.refusal(FA, Refusal(Reason.NO_CHECKER, 13)) == "در خانهٔ ۱۳ مهره ندارید."
    assert narration.refusal(FA, Refusal(Reason.NO_CHECKER, BAR)) == "کشته ندارید."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["refused-unreadable", "refused-ambiguous", "move-usage"])
def test_an_example_of_typing_a_move_can_be_typed(language, name):
    example = re.search(r"24.*\d", plain(words(language)(name)))[0]
    assert read_spoken_play(example).readings[0][0] == Leg(24, 18)


@pytest.mark.parametrize(("say", "shown"), [(EN, 3), (FA, 2)])
def test_a_hint_leaves_out_a_whole_play_rather_than_overflow(say, shown):
    position = diagram(dict.fromkeys(range(12, 25, 2), 1), {23: 1, 21: 1, 1: 2})
    longest = [p for p in legal_plays(position, Roll(1, 1)) if len(journeys(p.steps)) == 4]
    even = Chances(0.5, 0, 0, 0, 0)
    advice = Advice(tuple(RatedPlay(*play, 0, even) for play in longest), even)
    hint = coaching.hint(say, Situation(position, Roll(1, 1)), advice, room=200)
    assert len(hint) <= 200
    assert len(hint.splitlines()) == shown + 1


def random_match(rule_set):
    """Every state of a match between two players who tap at random."""
    choose, dice = random.Random(rule_set).choice, FairDice("secret", rule_set)
    match = referee.start(RULE_SETS[rule_set], 3, dice)
    while (side := match.waiting_for) is not None:
        if isinstance(match.phase, MayDouble):
            commands = [do.Double(), *[do.RollDice()] * 20]
        elif isinstance(match.phase, DoubleOffered):
            commands = [do.Take()]
        else:
            commands = [do.MoveChecker(move) for move in match.moves] or [do.Confirm()]
        yield (match := referee.apply(match, side, choose(commands), dice))


@pytest.fixture(scope="module")
def matches():
    return [match for rule_set in RULE_SETS for match in random_match(rule_set)]


def test_persian_has_one_kind_of_digit_and_no_notation_through_whole_matches(matches):
    for match in matches:
        lines = [
            *narration.story(FA, match, ["آ", "ب"]),
            narration.status(FA, match, ["آ", "ب"]),
            narration.play(FA, match.moving.steps if match.moving else ()),
            FA(f"remark-{remark(match)}"),
            *(narration.move_label(FA, *offer) for offer in match.moves.items()),
        ]
        assert not re.findall("[0-9A-Za-z/→*]", "\n".join(lines)), lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_names_the_points_where_the_picture_has_its_arrows(matches, language):
    checked = Counter()
    for match in matches:
        last, scene = next(reversed(match.game.entries), None), scene_of(match)
        if not (isinstance(last, Played) and last.steps and scene.arrows == last.steps):
            continue
        if match.game.result or any(step.target == OFF for step in last.steps):
            continue
        line = list(narration.story(words(language), match, NAMES))[-1]
        assert "/" not in line
        named = {int(number) for number in re.findall(r"\d+", plain(line).partition(":")[2])}
        passed = {point for step in scene.arrows for point in step[:2]} - {BAR}
        gained = Counter(step.target for step in scene.arrows)
        gained.subtract(step.source for step in scene.arrows)
        changed = {point for point in passed if gained[point]}
        if scene.arrows_side != scene.side:
            changed, passed = ({BAR - point for point in points} for points in (changed, passed))
        assert changed <= named <= passed, line
        checked[scene.arrows_side] += 1
    assert min(checked[0], checked[1]) > 100
