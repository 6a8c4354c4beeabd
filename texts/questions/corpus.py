"""The phrasings that the classifier learns from."""

import hashlib
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from texts.catalogue import LANGUAGES, words
from texts.questions.answers import ANSWERS, DEFINITIONS, OFF_SUBJECT

_FOLDER = Path(__file__).parent
_FILES = sorted(_FOLDER.glob("phrasings/*.toml"))
_ASKING = {"en": ("what is {}", "{} meaning"), "fa": ("{} چیه", "{} یعنی چی")}


class Phrasing(NamedTuple):
    key: str
    """Of the answer, or `OFF_SUBJECT`."""
    writing: str
    """`en`, `fa` or `fa-latin`."""
    text: str

    @property
    def topic(self) -> str:
        return OFF_SUBJECT if self.key == OFF_SUBJECT else ANSWERS[self.key].topic


def written() -> Iterator[Phrasing]:
    for file in _FILES:
        for key, writings in tomllib.loads(file.read_text(encoding="utf-8")).items():
            for writing, lines in writings.items():
                yield from (Phrasing(key, writing, line) for line in lines.splitlines())


def about_terms() -> Iterator[Phrasing]:
    """Plain questions for the name of each term of the glossary."""
    for definition in DEFINITIONS.values():
        for language in LANGUAGES:
            for asking in _ASKING[language]:
                yield Phrasing(
                    definition.key, language, asking.format(definition.title(words(language)))
                )


def digest() -> str:
    """Changes whenever the phrasings or the synonyms do."""
    sources = (file.read_text(encoding="utf-8") for file in (*_FILES, _FOLDER / "synonyms.toml"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()
