"""Finds things by name, however the name was typed."""

import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import product
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

MAX_QUERY = 120
"""Longer text is not looked at."""

_LETTERS = str.maketrans("يىېےكڪةەھہ", "ییییککهههه", "ـء'’")
_INVISIBLE = "Mn", "Cf"
_SHORT, _LONG = 4, 8

Thing = TypeVar("Thing", bound=Hashable)


def folded(text: str) -> list[str]:
    """The words of a text, rid of all that differs from one keyboard or hand to the next."""
    if len(text) > MAX_QUERY:
        return []
    # Decomposing turns the ezafe of ۀ, the hat of آ and every vowel sign into a mark to drop.
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
    return "".join(
        str(unicodedata.decimal(char, char)) if char.isalnum() else " "
        for char in letters
        if unicodedata.category(char) not in _INVISIBLE
    ).split()


def runs(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each run of neighbouring words, longest first, with the words outside it."""
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            yield words[start : start + length], words[:start] + words[start + length :]


class Spellings(Generic[Thing]):
    """Names are compared without their spaces, so a space, a half-space and none are alike."""

    def __init__(self, names: Mapping[Thing, Iterable[str]]) -> None:
        self._listed = [(folded(name), thing) for thing in names for name in names[thing]]
        self._things = {form: thing for words, thing in self._listed for form in _forms(words)}
        # A listed name beats another's plural: "doubles" is not more than one "double".
        self._things |= {"".join(words): thing for words, thing in self._listed}
        self._tails = [
            ("".join(words[n:]), thing)
            for words, thing in self._listed
            for n in range(1, len(words))
        ]
        # The plural of a short name is one slip from many a word: داوی from داور.
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for words, _ in self._listed:
            for form in _forms(words) if len("".join(words)) > _SHORT else ["".join(words)]:
                self._by_length[len(form)].append(form)

    def exactly(self, words: list[str]) -> Thing | None:
        return self._things.get("".join(words))

    def find(self, words: list[str]) -> Thing | None:
        """The thing of that name, forgiving a small typo unless it could be meant for another."""
        if thing := self.exactly(words):
            return thing
        typed = "".join(words)
        most = 2 if len(typed) >= _LONG else 1
        lengths = range(len(typed) - most, len(typed) + most + 1)
        forms = [form for length in lengths for form in self._by_length.get(length, ())]
        close = process.extract(typed, forms, scorer=OSA.distance, score_cutoff=most, limit=None)
        closest = [(form, slips) for form, slips, _ in close if slips == close[0][1]]
        meant = {self._things[form] for form, _ in closest}
        if len(meant) == 1 and any(_forgivable(typed, form, slips) for form, slips in closest):
            return meant.pop()
        return None

    def nearest(self, words: list[str]) -> list[Thing]:
        """Everything, the most alike first; nothing if nothing was typed."""
        typed = "".join(words)

        def likeness(name: list[str]) -> float:
            alike = OSA.normalized_similarity(typed, "".join(name))
            return alike + 0.5 * any(word in name for word in words if len(word) > 2)

        ranked = sorted(self._listed, key=lambda listed: -likeness(listed[0])) if typed else []
        return list(dict.fromkeys(thing for _, thing in ranked))

    def completing(self, words: list[str]) -> list[Thing]:
        """What someone who has typed this much may be after, the likeliest first."""
        if not (typed := "".join(words)):
            return []
        things = [found] if (found := self.exactly(words)) else []
        things += [thing for form, thing in self._things.items() if form.startswith(typed)]
        things += [thing for tail, thing in self._tails if tail.startswith(typed)]
        if not things and (found := self.find(words)):
            things.append(found)
        if len(typed) > _SHORT:
            beginnings = list({form[: len(typed)] for form in self._things})
            slips = process.extract(
                typed, beginnings, scorer=OSA.distance, score_cutoff=1, limit=None
            )
            close = {beginning for beginning, *_ in slips}
            things += [thing for form, thing in self._things.items() if form[: len(typed)] in close]
        return list(dict.fromkeys(things))


def _forms(words: list[str]) -> Iterator[str]:
    """A name with and without each ezafe, and with any of its words in the plural."""
    for choice in product(*([word + ending for ending in _endings(word)] for word in words)):
        yield "".join(choice)


def _endings(word: str) -> tuple[str, ...]:
    if word.isdigit():
        return ("",)
    if word.isascii():
        return "", "es" if word.endswith(("s", "ch")) else "s"
    return ("", "ها", "های", "ی") if word.endswith(("ه", "ا", "و")) else ("", "ها", "های")


def _forgivable(typed: str, name: str, slips: int) -> bool:
    # One slip makes another word of a short name, above all in its first letter: پارس, plot, کار.
    if len(name) < _SHORT or (len(name) <= _SHORT + 1 and typed[:1] != name[0]):
        return False
    return slips == 1 or min(len(typed), len(name)) >= _LONG
