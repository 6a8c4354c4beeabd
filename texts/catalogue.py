"""Messages by name, from the Fluent files in each language's folder."""

import html
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, Self, get_args

import markupsafe
from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

Language = Literal["fa", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_PLAIN_DIGITS = "0123456789."
_VERBATIM_OR_NUMBER = re.compile(
    r"<code>.*?</code>|<[^<>]*>"
    "|[\u2066-\u2068][^\u2069]*\u2069"
    r"|[0-9]*[A-Za-z][!-;=?-~]*"  # A Latin word, hash or address, up to a space or a tag.
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?)"
)


class Markup(markupsafe.Markup):
    """Text that is already HTML."""

    @classmethod
    def escape(cls, text: object, /) -> Self:
        """Quotes stay as they are: as `&#39;` one would be taken for a tag and a number."""
        return cls(text if isinstance(text, cls) else html.escape(str(text), quote=False))


class Words:
    """One language's messages.

    Every number in a message gets the language's digits, even one that was passed as a string.
    What must stay as it is, such as a name or an ID, goes in an isolate or in `<code>`.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        parser = FluentParser(with_spans=False)
        for file in (files("texts") / language).iterdir():
            self._bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
        self.is_right_to_left = Locale.parse(language).text_direction == "rtl"
        digits = self._pattern("digits", {})
        self.has_own_digits = digits != _PLAIN_DIGITS
        self.digits = digits[:10]
        self._digits = str.maketrans(_PLAIN_DIGITS, digits)
        # Every keyboard asks for the same few labels again.
        self._remembered = lru_cache(maxsize=2048, typed=True)(self._format)

    def __call__(self, name: str, /, **values: str | int) -> str:
        """A message as plain text, for a button, a toast or a web page."""
        return self._remembered(name, **values)

    def _format(self, name: str, /, **values: str | int) -> str:
        text = self._pattern(name, {key: self._value(value) for key, value in values.items()})
        return self.with_own_digits(text)

    def _pattern(self, name: str, values: dict[str, object]) -> str:
        pattern = self._bundle.get_message(name).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def knows(self, name: str) -> bool:
        return self._bundle.has_message(name)

    @property
    def other(self) -> "Words":
        """The language that one button switches to, and whose terms the glossary gives too."""
        return words(language_of(self("other-language"), self.language))

    @property
    def names(self) -> list[str]:
        """All that people call this language."""
        return [self.language, self("language-name"), *self("language-also").split()]

    def _value(self, value: str | int) -> object:
        if isinstance(value, str):
            return str(value)
        # Fluent would write Latin digits. So such a language's messages cannot select on a number.
        if self.has_own_digits:
            return self.number(value)
        return fluent_number(value, useGrouping=False)

    def html(self, name: str, /, **values: str | int) -> Markup:
        """A message as HTML, with every value escaped that is not `Markup`."""
        return Markup(self(name, **{key: _escaped(value) for key, value in values.items()}))

    def joined(self, *parts: str) -> str:
        """Several facts on one line. In Persian a middle dot would read as a zero."""
        return self("separator").join(parts)

    def number(self, value: float | str) -> str:
        return str(value).translate(self._digits)

    def with_own_digits(self, text: str) -> str:
        """Text whose numbers have this language's digits, but for those that must stay."""
        if not self.has_own_digits:
            return text
        return _VERBATIM_OR_NUMBER.sub(
            lambda found: self.number(found[0]) if found["number"] else found[0], text
        )


def _escaped(value: str | int) -> str | int:
    return value if isinstance(value, int) else Markup.escape(value)


@cache
def words(language: Language) -> Words:
    return Words(language)


def language_of(code: str | None, default: Language) -> Language:
    """The language for someone whose app or browser gives this language code."""
    spoken = (code or "").lower().partition("-")[0]
    return next((language for language in LANGUAGES if language == spoken), default)
