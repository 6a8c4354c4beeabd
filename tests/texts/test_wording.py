"""What holds for every message that a player reads, in whichever file it stands."""

import re

import pytest

from engine.robot.levels import LEVELS
from engine.rules import RULE_SETS
from tests.texts.test_catalogue import messages
from texts.catalogue import LANGUAGES, Markup, words
from texts.direction import isolated, left_to_right
from texts.spellings import folded

FA = words("fa")
each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def said():
    """Each language's messages, with a number in every blank."""
    return {
        language: {
            name: words(language)(name, **dict.fromkeys(blanks, 12))
            for name, blanks in messages(language).items()
        }
        for language in LANGUAGES
    }


def holding(pattern, texts):
    return {name: found for name, text in texts.items() if (found := re.findall(pattern, text))}


@pytest.mark.parametrize(("value", "shown"), [(13, "۱۳"), ("13", "۱۳"), ("5 دقیقه", "۵ دقیقه")])
def test_a_number_gets_persian_digits_however_it_is_passed(value, shown):
    assert FA("so-far", play=value) == f"تا اینجا: {shown}"


def test_only_a_point_between_digits_is_a_decimal_sign():
    assert FA("so-far", play="1.5, 2.") == "تا اینجا: ۱٫۵, ۲."


@pytest.mark.parametrize(
    "value",
    [
        isolated("علی 1370"),
        left_to_right("24/18 13/11"),
        "4HPwATDgc/ABMA",
        "09af31",
        "@bot_2",
        "http://127.0.0.1:8080/t/12",
        Markup("<code>1234</code>"),
        Markup('<a href="tg://user?id=42">علی</a>'),
    ],
)
def test_names_ids_and_typed_examples_keep_their_digits(value):
    assert FA.html("so-far", play=value) == f"تا اینجا: {value}"


def test_persian_writes_no_roll_or_move_in_figures_that_would_run_backwards(said):
    outside = {name: re.sub("\u2066.*?\u2069", "", text) for name, text in said["fa"].items()}
    assert holding("[۰-۹][-/→][۰-۹]", outside) == {}


@each_language
def test_no_message_names_a_package_a_benchmark_or_a_shell_command(said, language):
    technical = "bgsage|package|benchmark|pip install|takhteh (?!nard)[a-z]+"
    assert holding(f"{technical}|taps a turn|دو لمس", said[language]) == {}


@pytest.mark.parametrize(
    "avoided",
    [
        "منصفانه|تاسِ? سالم",
        r"\bبذر|ضمانت|رمز تاس",
        "کلاس جهانی",
        "کتابچه",
        "حریف ناشناس",
        "بزن‌ودررو",
        r"\bدوبرابر",
        "[^هی]\u200cتان",
        "نمرهٔ عملکرد|شانس برد",
        "(?:شیوهٔ|ساده و|ایرانی و|ایرانی،) مسابقه‌ای",
    ],
)
def test_persian_has_one_word_for_each_thing(said, avoided):
    prose = {name: text for name, text in said["fa"].items() if not name.endswith("-also")}
    assert holding(avoided, prose) == {}


def test_the_headwords_that_prose_avoids_stand_only_where_they_are_explained(said):
    assert holding("مثلث|خانهٔ خودی", said["fa"]).keys() == {
        "book-aim",
        "term-point-name",
        "term-home-board-name",
    }


@each_language
def test_what_is_shown_on_a_tap_fits_a_toast(said, language):
    toasts = ("toast-", "refused-", "remark-")
    assert [n for n, text in said[language].items() if n.startswith(toasts) and text[160:]] == []


@each_language
def test_the_help_names_the_lesson_and_the_questions(said, language):
    assert {"/ask", "/lesson"} <= set(said[language]["help"].split())


def test_a_name_that_may_be_typed_means_one_thing_and_old_names_are_among_them():
    keys = [*(f"rules-{name}" for name in RULE_SETS), *(f"level-{level}" for level in LEVELS)]
    meanings = {}
    for say in map(words, LANGUAGES):
        for key in keys:
            for name in say(key), *say(f"{key}-also").split(","):
                assert meanings.setdefault("".join(folded(name)), key) == key, name
    old = [meanings[name] for name in ("مسابقهای", "تفننی", "کلاسجهانی")]
    assert old == ["rules-tournament", "level-2", "level-5"]
