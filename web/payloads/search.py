"""What the glossary's search finds: the same terms and answers as the chat does."""

from msgspec import Struct

from engine.rules import RuleSet
from texts.catalogue import Words
from texts.glossary import find_term, search_terms
from texts.questions import Answer, ask
from texts.terms import Term
from web.payloads.pictures import Picture, illustration

_MOST_TERMS = 8


class Entry(Struct, frozen=True, omit_defaults=True):
    key: str
    title: str
    text: str
    picture: Picture | None
    translation: str | None = None
    """A term's name in the other language."""
    page: str | None = None
    """The page of the rules that tells more."""
    about_now: bool = False
    """Whether someone who asks this at a table means the game there."""


class Found(Struct, frozen=True):
    entries: list[Entry]
    sure: bool
    """Whether the first of them is what was asked for."""
    note: str | None = None


def search(say: Words, text: str, rule_set: RuleSet) -> Found:
    """The terms that fit what was typed, then its answer. Failing both, the nearest answers."""
    named, reading = find_term(text), ask(text)
    terms = [term for term in (named, *search_terms(text)[:_MOST_TERMS]) if term]
    entries = {entry.key: entry for entry in (term_entry(say, term) for term in terms)}
    if answer := reading.answer:
        entries.setdefault(answer.key, _answer_entry(say, answer, rule_set))
    if not entries:
        nearest = [_answer_entry(say, answer, rule_set) for answer in reading.nearest]
        return Found(nearest, False, say("answer-unsure" if nearest else "web-no-term"))
    return Found(list(entries.values()), bool(named) or len(entries) == 1)


def term_entry(say: Words, term: Term) -> Entry:
    key = f"term-{term.key}"
    picture = illustration(say, term.example)
    return Entry(key, say(f"{key}-name"), say(key), picture, say.other(f"{key}-name"))


def _answer_entry(say: Words, answer: Answer, rule_set: RuleSet) -> Entry:
    return Entry(
        answer.key,
        answer.title(say),
        answer.text(say, rule_set),
        illustration(say, answer.example),
        page=answer.page,
        about_now=answer.about_now,
    )
