"""Reads what is typed after /tournament, in either language: all that /play takes, and more."""

import re
from datetime import datetime, timedelta, tzinfo

from msgspec.structs import replace

from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from engine.notation import plain
from engine.rules import MAX_LENGTH
from engine.tournaments.draw import FORMATS, Format
from service.limits import DAY, HOUR, MINUTE
from service.tournaments.tournament import LATEST_START, Plan
from texts.catalogue import LANGUAGES, words
from texts.spellings import folded

_LONGEST = 200
_LETTERS = str.maketrans("يك", "یک")
_UNIT = "(?:(?P<minutes>m|mins?|minutes?|دقیقه[ٔی]?)|(?P<hours>h|hours?|ساعت)|d|days?|روز)"
_WAIT = re.compile(rf"(?P<in>\bin ?)?(?P<count>\d+) ?{_UNIT}(?(in)| (?:دیگر|دیگه|بعد))\b")
_TIME_OF_DAY = re.compile(
    r"(?P<tomorrow>\b(?:tomorrow|فردا) )?(?:\b(?:at|ساعت) ?|(?=\d+:\d))"
    r"(?P<hour>\d+)(?::(?P<minute>\d+))? ?(?P<half>am|pm|صبح|عصر|شب)?\b"
)
_FINAL = re.compile(r"\b(?:final|فینال) ?(?:to|تا)? ?(\d+)")
_BY_HAND = re.compile(r"\b(?:manual|دستی)\b")


def read_plan(text: str, plan: Plan, now: float, zone: tzinfo) -> Plan:
    """What was typed, on top of `plan`. Raises `UnclearTermsError`."""
    if len(text) > _LONGEST:
        raise UnclearTermsError("tournament-word-unknown", text)
    text = " ".join(plain(text).lower().translate(_LETTERS).split())
    if start := _WAIT.search(text) or _TIME_OF_DAY.search(text) or _BY_HAND.search(text):
        text, plan = text.replace(start[0], " ", 1), replace(plan, starts=_start(start, now, zone))
    if final := _FINAL.search(text):
        text, plan = text.replace(final[0], " ", 1), replace(plan, final=int(final[1]))
    text, format_ = _take_format(text)
    try:
        typed = read_terms(text, plan.terms)
    except UnclearTermsError as unclear:
        if unclear.message != "wish-unknown":
            raise
        raise UnclearTermsError("tournament-word-unknown", unclear.word) from None
    if typed.username:
        raise UnclearTermsError("tournament-word-unknown", f"@{typed.username}")
    plan = replace(plan, terms=typed.terms, format=format_ or plan.format)
    if final and plan.final and not (plan.longer_final and plan.final <= MAX_LENGTH):
        raise UnclearTermsError("tournament-bad-final", final[0])
    return plan


def _start(found: re.Match[str], now: float, zone: tzinfo) -> float | None:
    if found.re is _BY_HAND:
        return None
    if found.re is _WAIT:
        wait = int(found["count"]) * (
            MINUTE if found["minutes"] else HOUR if found["hours"] else DAY
        )
        if 0 < wait <= LATEST_START:
            return now + wait
    elif (hour := int(found["hour"])) < 24 and (minute := int(found["minute"] or 0)) < 60:
        if found["half"] and hour <= 12:
            # «۱۲ شب» is midnight, and «۱ شب» an hour later.
            is_night = found["half"] == "شب" and hour % 12 < 5
            hour = hour % 12 + (0 if is_night or found["half"] in ("am", "صبح") else 12)
        time = datetime.fromtimestamp(now, zone).replace(hour=hour, minute=minute, second=0)
        is_tomorrow = found["tomorrow"] or time.timestamp() <= now
        return int((time + timedelta(days=1) if is_tomorrow else time).timestamp())
    raise UnclearTermsError("tournament-bad-start", found[0].strip())


def _take_format(text: str) -> tuple[str, Format | None]:
    """The text without the name of a format, which may be in up to three parts."""
    names = {
        "".join(folded(name)): format_
        for say in map(words, LANGUAGES)
        for format_ in FORMATS
        for name in (say(f"format-{format_}"), *say(f"format-{format_}-also").split(","))
    }
    typed = text.split()
    for parts in 3, 2, 1:
        for start in range(len(typed) - parts + 1):
            if format_ := names.get("".join(folded(" ".join(typed[start : start + parts])))):
                return " ".join(typed[:start] + typed[start + parts :]), format_
    return text, None
