"""The glossary: its subjects, a page of a subject's terms, and one term."""

from collections.abc import Iterable, Sequence
from math import ceil

from bot import buttons
from bot.posts import Key, Post, Row, bold, in_rows, post
from rendering.scene import scene_of_example
from texts.catalogue import Words
from texts.direction import clean_name, isolated
from texts.glossary import SUBJECTS, TERMS, Term

_MOST_ON_A_PAGE = 14
_HALF_ROW = 18
"""The most letters that a phone 360 px wide shows on each of two buttons side by side."""


def subjects_post(say: Words) -> Post:
    keys = [buttons.SUBJECT(say(f"subject-{subject}"), subject, 0) for subject in SUBJECTS]
    return post(say, say.html("glossary-subjects", count=len(TERMS)), rows=_fitted(say, keys))


def subject_post(say: Words, subject: str, page: int) -> Post:
    """A page past the last, which an old button may name, is the last."""
    pages = _pages(subject)
    page = min(page, len(pages) - 1)
    back, on = ("➡️", "⬅️") if say.is_right_to_left else ("⬅️", "➡️")
    turning = [_to_subjects(say)]
    if page > 0:
        turning.insert(0, buttons.SUBJECT(back, subject, page - 1))
    if page + 1 < len(pages):
        turning.append(buttons.SUBJECT(on, subject, page + 1))
    heading = [say(f"subject-{subject}")]
    if len(pages) > 1:
        heading.append(say("glossary-page", page=page + 1, pages=len(pages)))
    return post(
        say,
        bold(say.joined(*heading)),
        say("glossary-tap"),
        rows=[*_term_rows(say, pages[page]), _as_read(say, turning)],
    )


def term_post(say: Words, term: Term) -> Post:
    return post(
        say,
        bold(term.headword(say)),
        term.definition(say),
        "",
        say("in-other-language", name=isolated(term.headword(say.other))),
        scenes=[scene_of_example(term.example)] if term.example else [],
    )


def unknown_post(say: Words, word: str, nearest: Sequence[Term]) -> Post:
    shown = isolated(clean_name(word))
    text = say("glossary-unknown", word=shown) if nearest else say("glossary-no-word")
    return post(say, text, rows=[*_term_rows(say, nearest), [_to_subjects(say)]])


def _pages(subject: str) -> list[Sequence[Term]]:
    """As few pages as will do, of about equal length."""
    terms = SUBJECTS[subject]
    size = ceil(len(terms) / ceil(len(terms) / _MOST_ON_A_PAGE))
    return [terms[start : start + size] for start in range(0, len(terms), size)]


def _to_subjects(say: Words) -> Key:
    return buttons.GLOSSARY(f"🔤 {say('button-glossary-subjects')}")


def _term_rows(say: Words, terms: Iterable[Term]) -> list[Row]:
    return _fitted(say, [buttons.TERM(term.headword(say), term.key) for term in terms])


def _fitted(say: Words, keys: Sequence[Key]) -> list[Row]:
    """Two buttons a row, and below them a row for each whose label needs the whole width."""
    short = [key for key in keys if len(key.label) <= _HALF_ROW]
    long = [[key] for key in keys if len(key.label) > _HALF_ROW]
    return [*(_as_read(say, row) for row in in_rows(short, 2)), *long]


def _as_read(say: Words, row: Row) -> Row:
    """Telegram never mirrors a keyboard, and Persian is read from the right."""
    return row[::-1] if say.is_right_to_left else row
