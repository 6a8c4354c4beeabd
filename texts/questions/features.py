"""What the classifier sees of a text."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise

from texts.spellings import MAX_QUERY, folded

MAX_QUESTION, MAX_WORDS = 400, 50
"""Longer text is no question, and is not looked at."""

WORD = "w"
EMPHASIS = {
    WORD: 1.0,
    "c": 0.7,  # three or four characters of a word
    "S": 1.0,  # a word's sound
    "s": 1.0,  # three characters of a sound
    "b": 1.6,  # the sounds of two neighbouring words
    "m": 3.5,  # a meaning: a group of synonyms
    "p": 2.2,  # two meanings in one text
}
"""The kinds of feature by the sign that each begins with, and how much each kind counts."""

_RESPELLINGS = tuple(
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(\D)\1\1+", r"\1"),
        (r"\b(ن?می|ne?mi) ", r"\1"),
        (r"oo|ou", "u"),
        (r"ee|y", "i"),
        (r"q(?!u)", "gh"),
        # Not f, or "off" would be "of".
        (r"([a-eg-z])\1", r"\1"),
    )
)
_DIGRAPHS = {"kh": "خ", "sh": "ش", "ch": "چ", "gh": "ق", "zh": "ج", "ph": "ف"}
_SOUNDS = str.maketrans("bcdfghijklmnprstvwxzثصذضظطحغژ", "بکدفگهیجکلمنپرستووخزسسزززتهقج", "aeouاع")
_PLAY = re.compile(r"(?:(?<=\d)|(?<=bar)) ?(?:/|→|->) ?(?=\d|off)", re.IGNORECASE)


def words_of(text: str) -> list[str]:
    """A text's words, without the differences of keyboards and of spelling Persian in Latin."""
    if len(text) > MAX_QUESTION:
        return []
    parts = _PLAY.sub(" slash ", text).split()
    words = [word for part in parts for word in folded(part[:MAX_QUERY])]
    if len(words) > MAX_WORDS:
        return []
    line = " ".join(words)
    for pattern, spelling in _RESPELLINGS:
        line = pattern.sub(spelling, line)
    return line.split()


def sound(word: str) -> str:
    """A word's consonants, which are the same in Persian letters and in Latin ones."""
    for digraph, letter in _DIGRAPHS.items():
        word = word.replace(digraph, letter)
    return re.sub(r"(?<=.)(و|ه$)", "", word.translate(_SOUNDS))


def meanings(words: list[str]) -> list[str]:
    """The groups of synonyms that the words belong to."""
    line = " ".join(words)
    return [name for name, pattern in _synonyms().items() if pattern.search(line)]


def features(words: list[str]) -> set[str]:
    sounds = list(filter(None, map(sound, words)))
    meant = meanings(words)
    return {
        *(WORD + word for word in words),
        *(f"c{gram}" for word in words for gram in _grams(word, 3, 4)),
        *(f"s{gram}" for word in sounds for gram in _grams(word, 3)),
        *(f"S{word}" for word in sounds),
        *(f"b{first} {second}" for first, second in pairwise(["", *sounds, ""])),
        *(f"m{meaning}" for meaning in meant),
        *(f"p{first} {second}" for first, second in combinations(meant, 2)),
    }


def _grams(word: str, *lengths: int) -> Iterator[str]:
    word = f" {word} "
    return (word[at : at + length] for length in lengths for at in range(len(word) - length + 1))


@cache
def _synonyms() -> dict[str, re.Pattern[str]]:
    groups = tomllib.loads((files(__package__) / "synonyms.toml").read_text(encoding="utf-8"))
    return {
        name: re.compile(rf"\b(?:{'|'.join(map(_pattern, listed.split(',')))})\b")
        for group in groups.values()
        for name, listed in group.items()
    }


def _pattern(synonym: str) -> str:
    words = (r"\w*".join("".join(words_of(p)) for p in word.split("*")) for word in synonym.split())
    # Two stars with nothing between them would take long to fail on a long word.
    pattern = " ?".join(words).replace(r"\w* ?", r"\w* ").replace(r" ?\w*", r" \w*")
    # Persian's long u is written with either letter. In a short word, that makes another: bot, but.
    return pattern.replace("u", "[ou]") if len(synonym.strip()) > 4 else pattern
