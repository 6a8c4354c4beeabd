"""Keeps names and moves in their right order inside a sentence that runs the other way."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

import regex

MAX_NAME = 24

_LEFT_TO_RIGHT_ISOLATE, _FIRST_STRONG_ISOLATE, _END_ISOLATE = "\u2066", "\u2068", "\u2069"
_DIRECTION_CONTROLS = regex.compile(r"[\p{Bidi_Control}\p{Cs}]")
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_TAG = regex.compile(r"<[^>]*>|&\w+;")
_ISOLATED = regex.compile("[\u2066-\u2068][^\u2069]*\u2069")
_USERS_TEXT = regex.compile("\u2068(?:\u2066[^\u2069]*\u2069|[^\u2069])*")
"""In a Persian post it may hold isolates of the bot's own, around what looked like a command."""
_LETTER = regex.compile(r"(?P<right_to_left>[\p{Bidi_Class=R}\p{Bidi_Class=AL}])|\p{L}")
# A command's slash and a username's @ would otherwise land on the wrong side of it.
_LATIN_RUN = regex.compile(r"<code>.*?</code>|(?<=^|[\s«(])[/@][A-Za-z]\w*", regex.ASCII)
_BREAKS = regex.compile(r"[\s\p{Cc}]+")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]*")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s]")
_LOOK_ALIKES = str.maketrans("يك", "یک")
_PILED_MARKS = regex.compile(r"(\p{M}{3})\p{M}+")


@lru_cache(maxsize=2048)
def clean_name(name: str) -> str:
    """A name as it was typed, on one line, clipped, and unable to reorder what follows it."""
    if not (name := on_one_line(name[:256])):
        return "👤"
    letters: list[str] = regex.findall(r"\X", name)[:MAX_NAME]
    # Emoji are long in code points, and a caption must fit even if the name is all families.
    while sum(map(len, letters)) > 2 * MAX_NAME:
        letters.pop()
    kept = "".join(letters)
    return kept if kept == name else kept + "…"


def on_one_line(text: str) -> str:
    """A user's sentence, unable to reorder what follows it or to pile marks over its neighbours."""
    text = _BREAKS.sub(" ", _DIRECTION_CONTROLS.sub("", text)).strip()
    return "" if _INVISIBLE.fullmatch(text) else _PILED_MARKS.sub(r"\1", text)


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by person. Those who share one get a number each, in the order of their IDs."""
    alike: dict[str, list[str]] = defaultdict(list)
    for person in sorted(names, key=lambda person: (len(person), person)):
        alike[_UNSEEN.sub("", names[person]).casefold().translate(_LOOK_ALIKES)].append(person)
    numbered = {
        person: f"{names[person]} ({number})"
        for name, people in alike.items()
        if name and len(people) > 1
        for number, person in enumerate(people, 1)
    }
    return {person: numbered.get(person, name) for person, name in names.items()}


def isolated(text: str) -> str:
    """Text of unknown direction: a name, or whatever else a user wrote."""
    return f"{_FIRST_STRONG_ISOLATE}{text}{_END_ISOLATE}"


def left_to_right(text: str) -> str:
    """Text that always reads from the left, such as `13→8`, a roll or a command."""
    return f"{_LEFT_TO_RIGHT_ISOLATE}{text}{_END_ISOLATE}"


def directed(html: str, *, right_to_left: bool) -> str:
    """HTML in which every line runs one way, whatever it happens to begin with."""
    mark = _RIGHT_TO_LEFT_MARK if right_to_left else _LEFT_TO_RIGHT_MARK
    if right_to_left:
        html = _LATIN_RUN.sub(lambda found: left_to_right(found[0]), html)

    def runs_as_meant(text: str) -> bool:
        letter = _LETTER.search(text)
        return bool(letter and letter["right_to_left"]) == right_to_left

    def marked(line: str) -> str:
        # Unicode looks for a line's first letter outside its isolates; not every app does.
        text = _TAG.sub("", line)
        agreed = runs_as_meant(text) and runs_as_meant(_ISOLATED.sub("", text))
        return line if agreed or not line else mark + line

    return "\n".join(map(marked, html.split("\n")))


def with_users_text(html: str, edit: Callable[[str], str]) -> str:
    """HTML in which each stretch that a user wrote has been edited."""
    return _USERS_TEXT.sub(lambda found: edit(found[0]), html)
