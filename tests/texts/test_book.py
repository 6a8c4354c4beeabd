import re

import pytest

from engine.dice import Roll
from engine.example import Example
from engine.notation import read_play, write_play
from engine.position import BAR, OFF, START
from engine.refusals import Reason, Refusal
from engine.rules import DEFAULT_LENGTHS, MAX_LENGTH, RULE_SETS
from engine.turn import Move, legal_plays, turn_of
from engine.written import fit
from rendering.picture import jpeg
from rendering.scene import scene_of_example
from texts.book import PAGES, find_page
from texts.catalogue import LANGUAGES, words
from texts.narration import move_label, roll_name

EXAMPLES = {page.key: page.example for page in PAGES}
ROLLS = [Roll(high, low) for high in range(1, 7) for low in range(1, high + 1)]
MOVE = r"(?:bar|\d+)/(?:off|\d+)\*?"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.key)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def verdict(example, play):
    turn = turn_of(example.position, example.roll)
    return fit(turn, turn.start, read_play(play))


def test_the_book_has_the_eight_topics_first_and_its_pages_keep_their_numbers():
    assert " ".join(EXAMPLES) == (
        "aim setup moving hitting walls bearing-off winning tips matches cube notation playing-here"
    )


@each_page
@each_language
def test_a_page_fits_a_caption_and_is_telegram_html(page, language):
    text = words(language)(f"book-{page.key}")
    assert len(text) <= 900
    assert len(words(language)(f"book-{page.key}-title")) <= 40
    assert not re.search("[<>&]", re.sub(r"<([bi])>[^<>&]+</\1>", "", text))


@each_page
def test_moves_and_rolls_keep_their_order_in_persian(page):
    outside = re.sub("\u2066[^\u2066\u2069]+\u2069", "", words("fa")(f"book-{page.key}"))
    assert not re.search(rf"{MOVE}|\d-\d|[\u2066\u2069]", outside)


@each_page
def test_an_example_is_a_whole_legal_play_that_can_be_drawn(page):
    example = page.example
    if example.play:
        assert example.shown in {p.position for p in legal_plays(example.position, example.roll)}
        assert write_play(example.steps) == example.play
    assert len(jpeg(scene_of_example(example))) < 200_000


@each_language
@pytest.mark.parametrize("key", ["moving", "hitting", "bearing-off", "winning", "tips", "notation"])
def test_the_text_names_the_roll_and_the_play_of_its_picture(key, language):
    say, example = words(language), EXAMPLES[key]
    text = say(f"book-{key}")
    caption = text[text.index("<i>") :]
    assert roll_name(say, example.roll) in caption
    for source, target, hit in read_play(example.play):
        label = move_label(say, Move(source, target)).strip("\u200f")
        assert label + " 💥" * hit in caption


@pytest.mark.parametrize("play", ["24/19 13/10", "a fine move"])
def test_an_example_with_an_impossible_play_is_refused(play):
    with pytest.raises(ValueError, match=play):
        scene_of_example(Example(START, Roll(5, 3), play))


def test_the_aim_lights_the_home_board_and_the_tray():
    assert set(EXAMPLES["aim"].marks) == {1, 2, 3, 4, 5, 6, OFF}


def test_the_setup_lights_the_four_starting_points():
    example = EXAMPLES["setup"]
    assert {point: example.shown.mover[point] for point in example.marks} == (
        {24: 2, 13: 5, 8: 3, 6: 5}
    )
    assert example.shown == example.shown.flipped()


def test_the_moving_checker_goes_round_the_closed_point():
    example = EXAMPLES["moving"]
    assert verdict(example, "24/19") == Refusal(Reason.POINT_CLOSED, 19)
    assert [(step.die, step.target) for step in example.steps] == [(3, 21), (5, 16)]


def test_the_bar_comes_before_the_hit():
    example = EXAMPLES["hitting"]
    assert verdict(example, "8/5*") == Refusal(Reason.BAR_FIRST)
    assert (example.position.opponent[BAR], example.shown.opponent[BAR]) == (0, 1)


def test_no_roll_moves_the_checkers_behind_the_wall():
    position = EXAMPLES["walls"].shown
    assert all(position.mover[point] >= 2 for point in range(4, 10))
    assert position.opposing(3) == 2
    for roll in ROLLS:
        assert all(p.position.mover[BAR - 3] == 2 for p in legal_plays(position.flipped(), roll))


def test_the_six_bears_off_from_the_five_point_and_the_three_must_move():
    example = EXAMPLES["bearing-off"]
    assert (example.position.rearmost, example.position.mover[3]) == (5, 0)
    assert {(step.die, step.target) for step in example.steps} == {(6, OFF), (3, 1)}
    assert isinstance(verdict(example, "5/off 2/off"), Refusal)


def test_the_winner_has_all_off_and_the_loser_five_left():
    position = EXAMPLES["winning"].shown
    assert (position.mover[OFF], position.opponent[OFF]) == (15, 10)


def test_the_tip_makes_neighbouring_points_without_a_blot():
    example = EXAMPLES["tips"]
    assert example.position == START
    assert min(example.shown.mover[5:7]) >= 2
    assert 1 not in example.shown.mover


def test_the_gammon_wins_the_match():
    example = EXAMPLES["matches"]
    assert (example.score, example.length, example.shown.mover[OFF]) == ((3, 2), 5, 15)
    assert RULE_SETS["iranian"].loss(example.shown.flipped()) == 2


def test_the_rule_sets_are_as_the_page_describes_them():
    assert (DEFAULT_LENGTHS, MAX_LENGTH) == ({"simple": 1, "iranian": 5, "tournament": 7}, 25)
    gammoned = EXAMPLES["matches"].shown.flipped()
    losses = [(rules.loss(gammoned), rules.loss(START)) for rules in RULE_SETS.values()]
    assert losses == [(1, 1), (2, 2), (2, 3)]
    assert [rules.cube for rules in RULE_SETS.values()] == [False, False, True]
    assert RULE_SETS["iranian"].starter_rolls_again
    assert not RULE_SETS["iranian"].hit_and_run


@each_language
def test_the_doubler_leads_by_the_pips_in_the_text(language):
    example = EXAMPLES["cube"]
    numbers = re.findall(r"\d+", words(language)("book-cube"))
    assert tuple(map(int, numbers[:2])) == example.shown.pips
    assert example.shown.pips[0] < example.shown.pips[1]
    assert (example.doubling, example.cube.value) == (True, 1)


@each_page
def test_a_page_is_found_by_its_number_key_titles_and_topics(page):
    number = PAGES.index(page) + 1
    titles = [words(language)(f"book-{page.key}-title") for language in LANGUAGES]
    queries = [str(number), words("fa").number(number), page.key, *titles, *page.topics.split(",")]
    assert [query for query in queries if find_page(query) != page] == []


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("٣", "moving"),
        ("page 10", "cube"),
        ("صفحه ۲", "setup"),
        ("BEARING OFF", "bearing-off"),
        ("baering off", "bearing-off"),
        ("tournamnet", "matches"),
        ("iranian rules", "matches"),
        ("قوانين ايراني", "matches"),
        ("how do I bear off?", "bearing-off"),
        ("ديوار", "walls"),
        ("چیدن مهره ها", "setup"),
    ],
)
def test_a_page_is_found_as_people_ask_for_it(query, key):
    assert find_page(query).key == key


@pytest.mark.parametrize("query", ["", " ", "0", "13", "page 99", "²²", "pizza", "bar " * 10_000])
def test_anything_else_finds_no_page(query):
    assert find_page(query) is None
