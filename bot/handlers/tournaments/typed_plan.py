"""Reads what is typed after /tournament, in either language: all that /play takes, and more."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from engine.rules import MAX_LENGTH
from engine.tournaments.draw import FORMATS, Format
from service.tournaments.tournament import LATEST_START, Plan
from texts.catalogue import LANGUAGES, words
from texts.spellings import folded
from texts.typed.times import UnclearStartError, read_start
from texts.typed.vocabulary import in_plain_words
from texts.zones import zone_of

_LONGEST = 200
_FINAL = re.compile(r"\b(?:final|فینال) ?(?:to|تا)? ?(\d+)")
_BY_HAND = re.compile(r"\b(?:manual|دستی)\b")


def read_plans(text: str, plan: Plan, now: float, zone: str) -> list[Plan]:
    """What was typed, on top of `plan`: one for each start that can be meant.

    Raises `UnclearTermsError`.
    """
    if len(text) > _LONGEST:
        raise UnclearTermsError("tournament-word-unknown", text)
    text = in_plain_words(text)
    if final := _FINAL.search(text):
        text, plan = text.replace(final[0], " ", 1), replace(plan, final=int(final[1]))
    text, starts = _take_starts(text, plan, now, zone)
    text, format_ = _take_format(text)
    try:
        typed = read_terms(text, plan.terms)
    except UnclearTermsError as unclear:
        if unclear.message != "unclear-unknown":
            raise
        raise UnclearTermsError("tournament-word-unknown", unclear.word) from None
    if typed.username:
        raise UnclearTermsError("tournament-word-unknown", f"@{typed.username}")
    plan = replace(plan, terms=typed.terms, format=format_ or plan.format)
    if final and plan.final and not (plan.longer_final and plan.final <= MAX_LENGTH):
        raise UnclearTermsError("tournament-bad-final", final[0])
    return [replace(plan, starts=start, zone=zone) for start in starts]


def _take_starts(
    text: str, plan: Plan, now: float, zone: str
) -> tuple[str, Sequence[float | None]]:
    if _BY_HAND.search(text):
        return _BY_HAND.sub(" ", text), [None]
    try:
        start = read_start(text, datetime.fromtimestamp(now, zone_of(zone)))
    except UnclearStartError as unclear:
        message = "start-lacks-hour" if unclear.lacks_hour else "tournament-bad-start"
        raise UnclearTermsError(message, unclear.phrase) from None
    if not start:
        return text, [plan.starts]
    times = [reading.timestamp() for reading in start.readings]
    if not (within := [time for time in times if time <= now + LATEST_START + 1]):
        raise UnclearTermsError("tournament-bad-start", start.phrase)
    return start.rest, within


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
