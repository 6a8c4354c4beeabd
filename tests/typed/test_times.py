"""Starts as people write them, typed at 14:00 on Wednesday 30 December 2026, in Tehran."""

from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from bot.handlers.tournaments.typed_plan import read_plans
from service.tables.terms import Terms
from service.tournaments.tournament import Plan
from texts.catalogue import words
from texts.zones import in_words, zone_named, zone_of

ZONE = "Asia/Tehran"
NOW = datetime(2026, 12, 30, 14, tzinfo=zone_of(ZONE)).timestamp()
STARTS = {
    "30 15:30": "۱٫۵ ساعت دیگه|in 1h30m|in 1.5 hours|یک ساعت و نیم دیگه|in an hour and a half",
    "30 16:30": "۲ ساعت ۳۰ دقیقه دیگه|دو ساعت و سی دقیقه دیگر|in 2 hours and 30 minutes|at 4:30pm",
    "30 14:30": "نیم ساعت دیگر|نیم‌ساعت دیگه|in half an hour|in 30m",
    "30 14:15": "یه ربع دیگه|یک ربع دیگر",
    "30 21:15": "at 21.15|21:15|ساعت ۹ و ربع شب|ساعت ۲۱ و ۱۵ دقیقه",
    "30 21:00": "tonight 9pm|امشب ساعت ۹|امشب ساعت نه|tonight at 9|۹ شب|9 PM|امشب ۹|wed at 21",
    "30 20:30": "at 20:00 +3|at 17:00 UTC|ساعت هشت و نیم شب",
    "30 16:00": "ساعت ۴ بعدازظهر|ساعت ۴ بعد از ظهر|امروز عصر ساعت ۴|this afternoon at 4",
    "31 12:00": "ساعت ۱۲ ظهر|tomorrow at noon|فردا ظهر",
    "31 00:00": "midnight|امشب ساعت ۱۲|ساعت ۲۴",
    "31 09:00": "at 09:00|فردا صبح ساعت ۹|tomorrow 9am|پنجشنبه ساعت ۹ صبح|پنج شنبه ۹ صبح",
    "01 21:00": "friday at 21:00|جمعه ساعت ۲۱|پس‌فردا ساعت ۲۱|1 January at 21:00|جمعه شب ساعت ۹",
    "02 21:00": "۳ روز دیگر ساعت ۲۱|in 3d at 21:00|شنبه ساعت ۲۱|2027-01-02 21:00",
    "05 21:00": "۱۵ دی ساعت ۲۱|سه‌شنبه ۱۵ دی ساعت ۲۱|1405/10/15 21:00|jan 5th 9pm|سه شنبه ساعت ۲۱",
    "31 21:00": "farda shab saat 9|farda saat 21",
    "30 15:00,31 03:00": "at 3:00|at 3",
    "30 21:00,31 09:00": "ساعت ۹",
    "01 21:00,08 21:00": "next friday at 21:00|جمعه آینده ساعت ۲۱",
}
CASES = [(text, meant) for meant, texts in STARTS.items() for text in texts.split("|")]


def plans(text):
    return read_plans(text, Plan(Terms()), NOW, ZONE)


@pytest.mark.parametrize(("text", "meant"), CASES)
def test_a_start_is_read_as_written_and_changes_no_length(text, meant):
    read = plans(text)
    starts = (datetime.fromtimestamp(plan.starts, zone_of(ZONE)) for plan in read)
    assert ",".join(f"{start:%d %H:%M}" for start in starts) == meant
    assert {plan.terms for plan in read} == {Terms()}


@pytest.mark.parametrize(
    "text", ["swiss 3 at 21:00", "at 21:00 swiss 3", "at 21:00 3", "سوئیسی سه امتیازی امشب ساعت ۹"]
)
def test_a_length_beside_a_start(text):
    assert [plan.terms.length for plan in plans(text)] == [3]


@pytest.mark.parametrize(
    "text",
    [
        *("at 21 15", "in 2h 20", "friday", "tomorrow 9", "tonight", "at 25:00", "at 21.5"),
        *("in 2h at 21:00", "at 21:00 at 22:00", "۳۱ دی ساعت ۲۱", "جمعه ۱۵ دی ساعت ۲۱"),
        *("at 21:00 +30", "in 0m", "in 99999999999999d", "at 20:00 soon", "۱۵ ساعت ۲۱ دی"),
        *("in 5 weeks", "today at 9am", "tonight 9am", "امشب ۹ صبح"),
    ],
)
def test_what_is_not_read_whole_is_refused(text):
    with pytest.raises(UnclearTermsError):
        plans(text)


@pytest.mark.parametrize(
    "text",
    [
        "simple iranian",
        "@a @b",
        "2m 1d",
        "fast 1d",
        "ساعت ۹",
        "+3",
        "9:05",
        "rated unrated",
        "ﷺ" * 9,
    ],
)
def test_terms_that_contradict_or_do_not_belong_are_refused(text):
    with pytest.raises(UnclearTermsError):
        read_terms(text, Terms())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([word for text, _ in CASES for word in text.split()]), max_size=6))
def test_any_mix_of_words_is_a_coming_start_or_a_refusal(typed):
    with suppress(UnclearTermsError):
        read = plans(" ".join(typed))
        assert 1 <= len(read) <= 4
        assert all(not plan.starts or plan.starts > NOW for plan in read)


def test_a_moment_in_words():
    [plan] = plans("۱۵ دی ساعت ۲۱")
    assert in_words(words("fa"), plan.starts, ZONE) == "سه‌شنبه ۱۵ دی، ساعت ۲۱:۰۰"
    assert in_words(words("en"), plan.starts, "UTC") == "Tuesday 5 January at 17:30"


def test_zones_by_name():
    named = {"paris": "Europe/Paris", "los angeles": "America/Los_Angeles", "تهران": ZONE}
    named |= {"gmt+3:30": "UTC+3:30", "iranian": None, "5": None, "": None}
    assert {typed: zone_named(typed) for typed in named} == named
