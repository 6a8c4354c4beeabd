"""From a question, however it is typed, to its answer."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from texts.catalogue import LANGUAGES, words
from texts.glossary import term_asked_about
from texts.questions import ANSWERS, ask, corpus
from texts.questions.answer import Answer
from texts.questions.answers import DEFINITIONS, OFF_SUBJECT
from texts.questions.matcher import trained
from texts.questions.words import MAX_QUESTION, MAX_WORDS

EN = words("en")


def key_for(question):
    answer = ask(question).answer
    return answer and answer.key


def test_every_written_answer_has_phrasings_in_both_languages():
    phrased = {(phrasing.key, phrasing.writing) for phrasing in corpus.written()}
    written = [key for key, answer in ANSWERS.items() if type(answer) is Answer]
    assert {(key, language) for key in written for language in LANGUAGES} <= phrased


def test_the_phrasings_get_their_own_topics():
    # One that only names a term gets its definition, which another test holds for every term.
    sample = [p for p in list(corpus.written())[::20] if not term_asked_about(p.text)]
    found = [ask(phrasing.text).answer for phrasing in sample]
    right = [(a.topic if a else OFF_SUBJECT) == p.topic for a, p in zip(found, sample, strict=True)]
    assert sum(right) > 0.98 * len(sample)


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("how does backgammon work?", "how-it-works"),
        ("who goes first?", "who-starts"),
        ("who goes frist", "who-starts"),
        ("hi, sorry, who goes first? thanks", "who-starts"),
        ("اگه جفت بیاد چی میشه", "doubles"),
        ("joft biad chi mishe", "doubles"),
        ("مهره‌ها رو چطور بچینم", "setup"),
        ("چطور rating من حساب میشه", "rating"),
        ("what does 24/18 mean", "notation"),
        ("افشار چیه", "term-five-point"),
        ("سلام", "hello"),
        ("Can I use both dice?", "both-dice"),
        ("Is it forbidden to jump over pieces?", "jumping"),
        ("What is Nackgammon?", "term-nackgammon"),
        ("What are cocked dice?", "term-cocked-dice"),
        ("can I play a chouette?", "term-chouette"),
        ("What if I make an illegal move?", "illegal-play"),
        ("When is my turn over?", "turn-over"),
        ("What happens if my opponent hits me?", "entering"),
        ("وقتی مهره‌م رو زدن باید چیکار کنم؟", "entering"),
        ("how do I watch a replay of my game?", "replay"),
        ("مربی رو چطوری روشن کنم؟", "tutor"),
        ("چطور یک متقلب را مسدود کنم؟", "report-player"),
        ("who is winning?", "who-leads"),
        ("نوبت کیه؟", "whose-turn"),
        ("چند چندیم؟", "score-now"),
        ("من سفیدم یا سیاه؟", "my-colour"),
        ("how long do I have", "time-left"),
        ("how do I turn off the sound", "sound"),
        ("ربات عادلانه بازی میکنه؟", "robot-cheats"),
        ("can I hit a checker in zorblat?", None),
        ("how do I bake a cake", None),
        ("قیمت دلار چنده", None),
    ],
)
def test_a_question_gets_its_answer(question, key):
    assert key_for(question) == key


@pytest.mark.parametrize(
    "typed",
    [
        "كي مي‌تونم مهره‌ها رو بخورم؟",
        "کِی می تونم مهره‌ها رو بخورم",
        "\u200fکی میتونم  مهـــره‌ها رو بخوررررم!! 🎲",
    ],
)
def test_the_keyboard_makes_no_difference(typed):
    # Only whether it is surely a question may differ, since "!!" makes an exclamation.
    clean = ask("کی میتونم مهره‌ها رو بخورم")
    assert replace(ask(typed), surely_asked=True) == clean
    assert key_for(typed) == "bear-off-when"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_asked_by_name_gets_its_definition(language):
    asking = {"en": "what does {} mean?", "fa": "{} یعنی چه؟"}[language]
    for definition in DEFINITIONS.values():
        key = key_for(asking.format(definition.title(words(language))))
        names_the_game = definition.key in ("term-nard", "term-backgammon")
        assert key == definition.key or (names_the_game and key == "how-it-works")


@pytest.mark.parametrize(
    ("question", "roll"),
    [
        ("best move for 3-1", "31"),
        ("best opening move for 1 and 3", "31"),
        ("what's the best opening with double fives", "55"),
        ("بهترین حرکت شروع با ۴ و ۲", "42"),
        ("بهترین حرکت شروع با ٦-١", "61"),
        ("شش و بش اول بازی رو چطور برم", "65"),
        ("behtarin harekate aval ba panj o se", "53"),
    ],
)
def test_an_opening_is_told_for_the_roll_that_is_named(question, roll):
    assert key_for(question) == f"opening-{roll}"


@pytest.mark.parametrize(
    ("question", "points"),
    [
        ("how many points is a backgammon", "1"),
        ("how many points is a backgammon under tournament rules", "3"),
        ("سیاه مارس تو ایرانی چند امتیازه", "2"),
    ],
)
def test_a_rule_set_that_is_named_counts_before_the_askers(question, points):
    assert ask(question).answer.text(EN, "simple").startswith(points)


@pytest.mark.parametrize("question", ["why can't I move?", "چرا نمی‌تونم حرکت کنم"])
def test_why_i_cannot_move_is_about_the_present_game(question):
    assert ask(question).answer.about_now


@pytest.mark.parametrize(
    ("question", "language"),
    [("what is a gammon", "en"), ("مارس چیه", "fa"), ("mars chand emtiaze", "fa"), ("?!", None)],
)
def test_it_knows_the_questions_language(question, language):
    assert ask(question).language == language


def test_a_text_past_the_limit_is_not_read():
    question = "who goes first".ljust(MAX_QUESTION)
    assert (key_for(question), key_for(question + "?")) == ("who-starts", None)
    assert (key_for("hi " * MAX_WORDS), key_for("hi " * (MAX_WORDS + 1))) == ("hello", None)


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("مهره تاس/16 \u200c\ud800"), max_size=200))
def test_any_text_gets_other_answers_to_choose_from(text):
    reading = ask(text)
    assert 3 <= len(reading.nearest) == len(set(reading.nearest)) <= 4
    assert reading.answer not in reading.nearest


@pytest.mark.parametrize(
    ("said", "term"), [("blot", "blot"), ("Prime?", "prime"), ("مارس", "gammon")]
)
def test_a_bare_term_gets_its_definition(said, term):
    assert ask(said).answer.key == f"term-{term}"


def test_the_weights_were_learnt_from_the_present_phrasings():
    assert trained().source == corpus.digest()
