"""What the answers say, and that it is true of the game."""

import re
from itertools import product

import pytest

from bot.chats import Chat
from bot.incoming.routes import COMMANDS
from engine.dice import Roll
from engine.position import BAR, diagram
from engine.robot import available
from engine.robot.coach import advise
from engine.rules import DEFAULT_LENGTHS, RULE_SETS
from engine.situation import Situation
from engine.turn import turn_of
from service.groups import Group
from service.members.people import Person
from service.tables.terms import Terms
from tests.texts.test_catalogue import messages
from texts import examples
from texts.book import PAGES
from texts.catalogue import LANGUAGES, words
from texts.glossary import TERMS
from texts.questions import ANSWERS
from texts.questions.about_the_bot import SETTINGS
from texts.questions.answer import Answer
from texts.questions.answers import OPENINGS

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_answer_fits_a_button_and_a_caption_under_every_rule_set(language):
    say = words(language)
    for answer, rule_set in product(ANSWERS.values(), RULE_SETS):
        assert re.fullmatch("[a-z0-9-]{1,40}", answer.key)
        assert 0 < len(answer.title(say)) <= 32, answer.key
        assert 0 < len(text := answer.text(say, rule_set)) <= 500, answer.key
        assert not re.search(r"<|  | [.,،؛]\B|\s$", text), answer.key


def test_every_written_answer_is_listed():
    titled = {re.fullmatch("answer-(.*)-title", name) for name in messages("en")} - {None}
    listed = {key for key, answer in ANSWERS.items() if type(answer) is Answer}
    assert {found[1] for found in titled} == listed | {"opening"}


def test_every_page_exists_and_every_pictured_play_is_legal():
    assert {answer.page for answer in ANSWERS.values()} - {page.key for page in PAGES} == {None}
    for example in filter(None, (answer.example for answer in ANSWERS.values())):
        assert bool(example.steps) == bool(example.play)


@each_language
def test_a_term_is_answered_in_the_glossarys_words(language):
    say = words(language)
    for term in TERMS:
        assert ANSWERS[f"term-{term.key}"].text(say, "simple") == say(f"term-{term.key}")


@each_language
@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize(
    ("key", "example"),
    [("gammon-points", examples.GAMMON), ("backgammon-points", examples.BACKGAMMON)],
)
def test_a_score_comes_first_and_is_the_engines(language, rule_set, key, example):
    points = RULE_SETS[rule_set].loss(example.shown.flipped())
    assert int(ANSWERS[key].text(words(language), rule_set).split()[0]) == points


@each_language
@pytest.mark.parametrize("rule_set", ["iranian", "tournament"])
def test_a_matchs_length_comes_first_and_is_the_engines(language, rule_set):
    text = ANSWERS["match-length"].text(words(language), rule_set)
    assert int(text.split()[0]) == DEFAULT_LENGTHS[rule_set]


@pytest.mark.parametrize(("rule_set", "rules"), RULE_SETS.items())
def test_what_differs_between_rule_sets_is_told_as_the_engine_plays_it(rule_set, rules):
    def begins(key, start):
        return ANSWERS[key].text(words("en"), rule_set).startswith(start)

    assert begins("hit-and-run", "Allowed") == rules.hit_and_run
    assert begins("first-move", "The starter rolls") == rules.starter_rolls_again
    assert begins("may-double", "On your own turn") == rules.cube


def test_every_roll_has_its_opening():
    assert set(OPENINGS) == {Roll(high, low) for high in range(1, 7) for low in range(1, high + 1)}


@pytest.mark.skipif(not available(), reason="needs the robot's networks")
def test_the_robot_knows_no_clearly_better_opening():
    for roll, opening in OPENINGS.items():
        plays = advise(Situation(opening.example.position, roll)).plays
        told = next(play for play in plays if play.position == opening.example.shown)
        assert plays[0].equity - told.equity < 0.01, roll


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_an_answer(language):
    told = " ".join(answer.text(words(language), "simple") for answer in ANSWERS.values())
    listed = COMMANDS.keys() - {"honors", "analyze"}
    assert listed <= set(re.findall("/([a-z]+)", told))


def test_every_setting_has_an_answer():
    not_settings = {"format", "name", "address", "blocked", "menu", "boards", "watching"}
    not_settings |= {"heard", "bot_is_admin", "moved_to", "moved_from"}
    stored = {name for kind in (Terms, Person, Chat, Group) for name in kind.__struct_fields__}
    assert stored - not_settings | {"tutor"} == {
        name for names in SETTINGS.values() for name in names
    }
    assert SETTINGS.keys() <= ANSWERS.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_answer_begins_with_yes_or_no(language):
    for answer, rule_set in product(ANSWERS.values(), RULE_SETS):
        text = answer.text(words(language), rule_set)
        assert not re.match("(Yes|No|بله|نه|خیر|آره)[,.،]", text), answer.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_website_names_a_command_only_for_what_it_lacks(language):
    say = words(language)
    for answer in ANSWERS.values():
        text = answer.text(say, "simple", "web")
        assert not re.search(r"(?<!\w)/[a-z]{3}", text) or text.startswith(
            say("in-the-chat-only", text="")
        )


def test_the_odds_that_are_told_are_right():
    def ways(position, is_met):
        rolls = product(range(1, 7), repeat=2)
        return sum(any(map(is_met, turn_of(position, Roll(*r), True).plays())) for r in rolls)

    hits = [
        ways(diagram({24: 1, 2: 1}, {24 - away: 1}), lambda play: any(s.hit for s in play.steps))
        for away in range(1, 10)
    ]
    entries = [
        ways(diagram({BAR: 1}, dict.fromkeys(range(19, 19 + closed), 2)), lambda play: play.steps)
        for closed in range(1, 6)
    ]
    say = words("en")
    assert hits == [11, 12, 14, 15, 15, 17, 6, 6, 5]
    assert set(map(str, hits)) <= set(re.findall(r"\d+", say("answer-hitting-odds")))
    assert list(map(str, entries)) == [
        n for n in re.findall(r"\d+", say("answer-entering-odds")) if n != "36"
    ]
