"""What is typed after /tournament, and that every message fits, whatever the names."""

import html
import random
import re
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.handlers.play.typed_terms import UnclearTermsError
from bot.handlers.tournaments.typed_plan import read_plans
from bot.messengers.links import Links
from bot.views.tournaments import controls, group
from bot.views.tournaments.card import card
from bot.views.tournaments.picture import tournament_picture
from engine.tournaments.draw import FORMATS, MOST
from engine.tournaments.progress import begun
from service.limits import DAY, HOUR, MINUTE
from service.tables.terms import Terms
from service.tournaments.tournament import Entrant, Plan, Tournament
from tests.tournaments.draws import EVENTS, played_out
from texts.catalogue import LANGUAGES, words
from texts.direction import clean_name

NOON_IN_TEHRAN = datetime(2026, 3, 1, 8, 30, tzinfo=UTC).timestamp()
USUAL = Plan(Terms(turn_seconds=2 * MINUTE))


def typed(text):
    [plan] = read_plans(text, USUAL, NOON_IN_TEHRAN, "Asia/Tehran")
    return replace(plan, zone=None)


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("knockout simple 1", USUAL),
        ("league iranian 5 1d", Plan(Terms("iranian", 5, DAY), "league")),
        ("دوره ای ايراني ۵ ۱ روز", Plan(Terms("iranian", 5, DAY), "league")),
        ("3 Round-Robin", Plan(Terms("simple", 3, 2 * MINUTE), "league")),
        ("سوئیسی", Plan(USUAL.terms, "swiss")),
        ("جام حذفی ۳ فینال تا ۷", Plan(Terms("simple", 3, 2 * MINUTE), final=7)),
        ("1d in 2m", Plan(Terms(), starts=NOON_IN_TEHRAN + 2 * MINUTE)),
    ],
)
def test_typed_terms(text, plan):
    assert typed(text) == plan


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        *(
            ("in 30m", 0.5),
            ("in1h", 1),
            ("۳۰ دقیقه دیگه", 0.5),
            ("۲ ساعت دیگر", 2),
            ("in 2 days", 48),
        ),
        *(("at 21:30", 9.5), ("21:30", 9.5), ("ساعت ۹ شب", 9), ("at 9pm", 9), ("ساعت ۱۲ شب", 12)),
        *(("at 11am", 23), ("فردا ساعت ۲۱", 33)),
    ],
)
def test_a_typed_start(text, hours):
    assert typed(text) == Plan(USUAL.terms, starts=NOON_IN_TEHRAN + hours * HOUR)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((text, "tournament-bad-start") for text in ("at 25", "21:75", "in 31d", "in 0m")),
        *((text, "tournament-bad-final") for text in ("5 final 3", "final 26", "league final 3")),
        *(
            (text, "tournament-word-unknown")
            for text in ("ladder", "@bob", "swiss league", "x" * 999)
        ),
        ("knockout 99", "unclear-length"),
    ],
)
def test_unclear_terms_are_refused_by_name(text, message):
    with pytest.raises(UnclearTermsError) as unclear:
        typed(text)
    assert unclear.value.message == message


def full_field(format_, name):
    entrants = tuple(Entrant(str(n), clean_name(name), str(n)) for n in range(1, MOST[format_] + 1))
    plan = Plan(Terms(), format_, starts=NOON_IN_TEHRAN)
    return Tournament("0" * 20, "-1", "-1", entrants[0], plan, "secret", 0, entrants=entrants)


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("name", ["👨‍👩‍👧‍👦" * 30, "<&> " * 30], ids=["emoji", "markup"])
def test_the_largest_field_with_the_longest_names_fits_its_messages(format_, name):
    links = Links(SimpleNamespace(host="t.me", username="bot"), "https://x")
    before = full_field(format_, name)
    first = begun(format_, MOST[format_])
    for say in map(words, LANGUAGES):
        assert size(card(say, before)) <= 4096
        for draw in first, played_out(first, random.Random(1), EVENTS):
            tournament = before.with_draw(draw, 1, 1)
            live = group.live_message(say, tournament, {}, links)
            assert size(live) <= 1024
            assert size(group.full_standings(say, tournament, {})) <= 4096
            for post in live, controls.overview(say, tournament, 1):
                assert sum(map(len, post.rows)) <= 100


def size(post):
    text = html.unescape(re.sub("<[^>]*>", "", post.html))
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize(
    ("format_", "players"),
    [
        *(("knockout", n) for n in (3, 8, 13, 32, 128)),
        ("league", 3),
        ("league", 16),
        ("swiss", 128),
    ],
)
def test_the_picture_follows_the_results_and_suits_telegram(format_, players):
    first = begun(format_, players)
    draws = first, played_out(first, random.Random(1), ["win"])
    pictures = [tournament_picture(words("fa"), full_field(format_, "رضا"), d) for d in draws]
    assert pictures[0] != pictures[1]
    assert all(max(Image.open(BytesIO(picture)).size) <= 1280 for picture in pictures)
