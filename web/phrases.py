"""The words that a page needs before it has a table: its labels, the rules and the glossary."""

import re
from importlib.resources import files

import msgspec

from engine.example import Example
from engine.position import START
from engine.rules import DEFAULT_LENGTHS, MAX_LENGTH
from rendering.scene import Scene, scene_of_example
from texts import narration
from texts.book import PAGES
from texts.catalogue import Language, words
from texts.glossary import TERMS
from web.pictures import Picture, picture_of

_WITHOUT_VALUES = re.compile(
    r"^((?:web-|button-|level-|rules-|separator)[\w-]*) = [^$\n]+$", re.MULTILINE
)


def page_words(language: Language) -> bytes:
    """Messages that take values are filled in on the server, and come with what they describe."""
    say, folder = words(language), files("texts") / language
    source = "".join((folder / name).read_text("utf-8") for name in ("game.ftl", "web.ftl"))
    return msgspec.json.encode(
        {
            "labels": {name: say(name) for name in _WITHOUT_VALUES.findall(source)},
            "lengths": [narration.length(say, points) for points in range(1, MAX_LENGTH + 1)],
            "usual_lengths": DEFAULT_LENGTHS,
            "other_language": say.other("language-name"),
            "opening": picture_of(say, Scene(START)),
        }
    )


def book(language: Language) -> bytes:
    say = words(language)

    def picture(example: Example | None) -> Picture | None:
        return picture_of(say, scene_of_example(example)) if example else None

    pages = [
        {
            "title": say(f"book-{page.key}-title"),
            "text": say(f"book-{page.key}"),
            "picture": picture(page.example),
        }
        for page in PAGES
    ]
    terms = [
        {
            "title": say(f"term-{term.key}-name"),
            "translation": say.other(f"term-{term.key}-name"),
            "also": term.also,
            "text": say(f"term-{term.key}"),
            "picture": picture(term.example),
        }
        for term in TERMS
    ]
    return msgspec.json.encode({"pages": pages, "terms": terms})
