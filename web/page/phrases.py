"""The words that a page needs before it has a table: its labels, the rules and the glossary."""

from importlib.resources import files

import msgspec
from fluent.syntax import ast, parse

from engine.position import START
from engine.rules import DEFAULT_LENGTHS, MAX_LENGTH, RULE_SETS
from rendering.scene import Scene
from service.talk.lines import PHRASES
from texts import narration
from texts.book import PAGES
from texts.catalogue import Language, words
from texts.glossary import SUBJECTS
from web.payloads.pictures import illustration, picture_of
from web.payloads.search import Entry, term_entry

_SHARED_WITH_THE_CHAT = (
    "separator",
    "start-nackgammon",
    "button-play-from-here",
    "button-other-side",
    "file-too-large",
    "file-not-a-match",
    *(f"button-{name}" for name in ("cancel", "join", "hint", "keep-playing")),
    *(f"button-{name}" for name in ("rematch", "resign", "review")),
    *(f"button-{name}" for name in ("block", "unblock", "report", "allow-talk")),
    *(f"level-{level}" for level in range(1, 6)),
    *(f"rules-{name}" for name in RULE_SETS),
    *(f"reactions-{name}" for name in ("title", "mute", "unmute")),
)


def page_words(language: Language) -> bytes:
    """All of `page.ftl`. What takes values is filled in here, and comes with what it describes."""
    say = words(language)
    entries = parse((files("texts") / language / "page.ftl").read_text("utf-8")).body
    own = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    return msgspec.json.encode(
        {
            "labels": {name: say(name) for name in (*own, *_SHARED_WITH_THE_CHAT)},
            "lengths": [narration.length(say, points) for points in range(1, MAX_LENGTH + 1)],
            "usual_lengths": DEFAULT_LENGTHS,
            "reactions": {phrase: say(f"reaction-{phrase}") for phrase in PHRASES},
            "other_language": {"code": say.other.language, "name": say.other("language-name")},
            "direction": "rtl" if say.is_right_to_left else "ltr",
            "opening": picture_of(say, Scene(START)),
        }
    )


def book(language: Language) -> bytes:
    say = words(language)
    pages = [
        Entry(
            page.key,
            say(f"book-{page.key}-title"),
            say(own if say.knows(own := f"on-the-page-book-{page.key}") else f"book-{page.key}"),
            illustration(say, page.example),
        )
        for page in PAGES
    ]
    return msgspec.json.encode({"pages": pages})


def glossary(language: Language) -> bytes:
    say = words(language)
    subjects = [
        {"title": say(f"subject-{subject}"), "terms": [term_entry(say, term) for term in terms]}
        for subject, terms in SUBJECTS.items()
    ]
    return msgspec.json.encode(subjects)
