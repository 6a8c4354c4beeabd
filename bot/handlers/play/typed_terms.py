"""Reads what is typed after /play, /challenge or /robot, in either language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.robot.levels import LEVELS
from engine.rules import DEFAULT_LENGTHS, MAX_LENGTH, RULE_SETS, RuleSet
from engine.starts import LAYOUTS, Midway
from service.limits import DAY, MINUTE, TURN_TIMES
from service.tables.terms import Terms
from service.tables.time_control import CLOCKS
from texts.catalogue import LANGUAGES, Words, words
from texts.direction import clean_name, isolated
from texts.spellings import MAX_QUERY, folded
from texts.typed.vocabulary import in_plain_words

_USERNAME = re.compile(r"@(\w{1,32})")
_TIME = re.compile(r"([0-9]+) ?(?:(m|mins?|minutes?|دقیقه)|d|days?|روزه?)(?!\w)")
_FILLERS = frozenset(
    folded("to point points pt match level with vs rules play game challenge clock")
    + folded("تا دست امتیاز امتیازی سطح با مسابقه شیوه بازی شروع ساعت")
)


class TypedTerms(NamedTuple):
    terms: Terms
    username: str | None = None
    level: int | None = None


class UnclearTermsError(ValueError):
    def __init__(self, message: str, word: str) -> None:
        super().__init__(message, word)
        self.message, self.word = message, word[:30]

    def in_words(self, say: Words) -> str:
        return say(self.message, word=isolated(say.with_own_digits(clean_name(self.word))))


def read_terms(text: str, usual: Terms, *, robot: bool = False) -> TypedTerms:
    """What was typed, on top of a chat's usual terms. For the robot a first number is its level."""
    if len(text) > MAX_QUERY or len(plainly := in_plain_words(text)) > MAX_QUERY:
        raise UnclearTermsError("unclear-unknown", text)
    try:
        return _read_terms(plainly, usual, robot)
    except UnclearTermsError as unclear:
        as_typed = (word for word in text.split() if folded(word) == [unclear.word])
        raise UnclearTermsError(unclear.message, next(as_typed, unclear.word)) from None


def _read_terms(text: str, terms: Terms, robot: bool) -> TypedTerms:
    username, *others = _USERNAME.findall(text) or [None]
    if others:
        raise UnclearTermsError("unclear-twice", f"@{others[0]}")
    text = _USERNAME.sub(" ", text).lower()
    if len(times := list(_TIME.finditer(text))) > 1:
        raise UnclearTermsError("unclear-twice", times[1][0])
    for time in times:
        if (seconds := int(time[1]) * (MINUTE if time[2] else DAY)) not in TURN_TIMES:
            raise UnclearTermsError("unclear-time", time[0])
        text, terms = text.replace(time[0], " "), replace(terms, turn_seconds=seconds, clock=None)
    if signed := re.search(r"(?<!\w)[-+][0-9]+|[0-9]+(?:[.:/][0-9]+)+", text):
        raise UnclearTermsError("unclear-length", signed[0])
    level, length, rules_named = None, None, False
    chosen = {"clock": "none"} if times else {}
    for word, kind, value in _meanings(folded(text), robot):
        if kind != "number" and chosen.setdefault(kind, value) != value:
            raise UnclearTermsError("unclear-twice", word)
        match kind, value:
            case "rules", name:
                terms, rules_named = with_rule_set(terms, name), True
            case "clock", name:
                terms = replace(terms, clock=name, turn_seconds=min(TURN_TIMES))
            case "rating", name:
                terms = replace(terms, rated=name == "on")
            case "start", name:
                terms = replace(terms, start=name)
            case "side", _:
                if not isinstance(start := terms.start, Midway):
                    raise UnclearTermsError("unclear-not-here", word)
                terms = replace(terms, start=replace(start, side=1 - start.side))
            case "level", named:
                level = int(named)
            case _, number if robot and level is None and not rules_named:
                if (level := int(number)) not in LEVELS:
                    raise UnclearTermsError("unclear-level", number)
            case _, number:
                if length and length != int(number):
                    raise UnclearTermsError("unclear-two-lengths", str(length))
                if not 1 <= (length := int(number)) <= MAX_LENGTH:
                    raise UnclearTermsError("unclear-length", number)
    return TypedTerms(replace(terms, length=length or terms.length), username, level)


def with_rule_set(terms: Terms, name: str) -> Terms:
    """Choosing a rule set also chooses its usual length."""
    rule_set: RuleSet = next(known for known in RULE_SETS if known == name)
    return replace(terms, rule_set=rule_set, length=DEFAULT_LENGTHS[rule_set])


def _meanings(typed: Sequence[str], robot: bool) -> Iterator[tuple[str, str, str]]:
    """Each word that chooses something, with the kind of its choice and the value."""
    kinds: dict[str, Iterable[object]] = {
        "rules": RULE_SETS,
        "clock": CLOCKS,
        "rating": ("on", "off"),
        "start": LAYOUTS,
        "side": ("other",),
        "level": LEVELS if robot else (),
    }
    names = {
        "".join(folded(name)): (kind, str(value))
        for say in map(words, LANGUAGES)
        for kind, values in kinds.items()
        for value in values
        for name in (say(f"{kind}-{value}"), *re.split("[,،]", say(f"{kind}-{value}-also")))
    }
    rest = list(typed)
    while rest:
        word = rest.pop(0)
        # A name may be typed in two parts: "world class", «مسابقه ای».
        if rest and word + rest[0] in names:
            word += rest.pop(0)
        if word in names:
            yield word, *names[word]
        elif word.isascii() and word.isdigit():
            yield word, "number", word
        elif word == "ساعت" and rest[:1] and rest[0].isdigit():
            # That is a time of day, and not the word before a clock's name.
            raise UnclearTermsError("unclear-not-here", f"{word} {rest[0]}")
        elif word not in _FILLERS:
            raise UnclearTermsError("unclear-unknown", word)
