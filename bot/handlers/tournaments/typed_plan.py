"""Reads what is typed after /tournament, in either language: all that /play takes, and more."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from engine.rules import MAX_LENGTH
from engine.tournaments.draw import FEWEST, FORMATS, MOST, Format
from service.tournaments.tournament import LATEST_START, Plan
from texts.catalogue import LANGUAGES, words
from texts.direction import clean_name
from texts.spellings import folded
from texts.typed.times import UnclearStartError, read_start
from texts.typed.vocabulary import in_plain_words
from texts.zones import zone_of

_LONGEST = 200
_FINAL = re.compile(r"\b(?:final|فینال) ?(?:to|تا)? ?(\d+)")
_NAME = re.compile(r'["“«„]([^"“”«»]*)["“”»]')
_CAP = re.compile(
    r"\b(?:(?:max|cap|at most|up to|حداکثر|ظرفیت) ?(\d+)(?: (?:players|نفر))?"
    r"|(\d+) (?:players|نفره?))\b"
)
_ROUNDS = re.compile(r"\b(?:rounds ?(\d+)(?! rounds)|(\d+) (?:rounds?(?![- ]?robin)|دوری?))\b")
_WEEKLY = re.compile(
    r"\b(?:weekly|every week|هفتگی|هر هفته|(?:every|هر)(?= (?:\w+day|جمعه|\w* ?شنبه)))\b"
)
_ONCE = re.compile(r"\b(?:once|یکبار)\b")
_MOST_ROUNDS = 15
_BY_HAND = re.compile(r"\b(?:manual|دستی)\b")


def read_plans(text: str, plan: Plan, now: float, zone: str) -> list[Plan]:
    """What was typed, on top of `plan`: one for each start that can be meant.

    Raises `UnclearTermsError`.
    """
    if len(text) > _LONGEST:
        raise UnclearTermsError("tournament-word-unknown", text)
    usual_rounds, usual_cap = plan.rounds, plan.cap
    if name := _NAME.search(text):
        text = text.replace(name[0], " ", 1)
        plan = replace(plan, name=clean_name(name[1]) if name[1].strip() else "")
    text, plan = _take_sizes(in_plain_words(text), plan)
    text, times_weekly = _WEEKLY.subn(" ", text)
    text, times_once = _ONCE.subn(" ", text)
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
    if plan.cap > MOST[plan.format] and plan.cap != usual_cap:
        raise UnclearTermsError("tournament-bad-cap", str(plan.cap))
    if plan.rounds != usual_rounds and plan.rounds and plan.format != "swiss":
        raise UnclearTermsError("tournament-bad-rounds", str(plan.rounds))
    if times_weekly and None in starts:
        raise UnclearTermsError("tournament-weekly-when", "")
    is_weekly = bool(times_weekly or plan.weekly) and not times_once
    return [
        replace(plan, starts=start, zone=zone, weekly=start if is_weekly else None)
        for start in starts
    ]


def _take_sizes(text: str, plan: Plan) -> tuple[str, Plan]:
    """A 0, which only a button sends, takes the choice back."""
    if rounds := _ROUNDS.search(text):
        text, plan = (
            text.replace(rounds[0], " ", 1),
            replace(plan, rounds=int(rounds[1] or rounds[2])),
        )
        if plan.rounds > _MOST_ROUNDS:
            raise UnclearTermsError("tournament-bad-rounds", rounds[0])
    if cap := _CAP.search(text):
        text, plan = text.replace(cap[0], " ", 1), replace(plan, cap=int(cap[1] or cap[2]))
        if plan.cap and not FEWEST <= plan.cap <= max(MOST.values()):
            raise UnclearTermsError("tournament-bad-cap", cap[0])
    return text, plan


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
