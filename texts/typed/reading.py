"""The one reading of whatever a person types."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from texts import questions
from texts.spellings import folded
from texts.typed.plays import Garbled, Play, garbled_play, read_spoken_play
from texts.typed.vocabulary import listed

_ALWAYS_OPEN = "roll", "undo", "confirm"
"""They can mean nothing else, so out of turn they are refused rather than looked up."""
_PLEASE = frozenset(folded("please pls plz لطفا lotfan"))
_NO = frozenset(folded("nah nope نه na"))
_WAVERING = frozenset(
    folded("or maybe but if not wait no یا شاید ولی اما اگه اگر نه صبر ya shayad vali age na")
)
_MARK = re.compile("[?؟]")


class Decision(NamedTuple):
    name: str


class Command(NamedTuple):
    name: str


class Question(NamedTuple):
    reading: questions.Reading


class Talk(NamedTuple):
    reading: questions.Reading
    """What it may be about, for where the bot is the only one who listens."""


Typed = Play | Garbled | Decision | Command | Question | Talk


def read(text: str, open_decisions: Collection[str] = ()) -> Typed:
    """`open_decisions` are the answers that the writer could give now, such as `take`."""
    play = read_spoken_play(text)
    # "13/9?" and "Double?" only wonder.
    if not _MARK.search(text):
        for name in _decisions(text):
            if name in open_decisions or name in _ALWAYS_OPEN:
                return Decision(name)
        if play:
            return play
    if command := command_for(text):
        return Command(command)
    if questions.is_question(text) and not play:
        return Question(questions.ask(text))
    return garbled_play(text) or Talk(questions.ask(text))


def _decisions(text: str) -> Iterator[str]:
    said, courtesies = listed("decisions"), listed("courtesies")
    yield from said.get(_without(text, courtesies), ())
    # "I take, let's see your dice" has answered by its comma, unless it goes on to waver.
    first, *others = (said.get(_without(part, courtesies), ()) for part in re.split("[,،]", text))
    if others and not any(others) and not _WAVERING.intersection(folded(text)):
        yield from (name for name in first if name in ("take", "pass"))
    # A "nah" may go before an answer that is itself a refusal.
    rest = _without(text, {*courtesies, *_NO})
    yield from (name for name in said.get(rest, ()) if name in ("pass", "decline", "roll"))


def command_for(text: str) -> str | None:
    """The name of the command that a whole message stands for."""
    [command] = listed("commands").get(_without(text, _PLEASE), [None])
    return None if command == "resign" and _MARK.search(text) else command


def wants_to_keep_away(text: str) -> bool:
    """Whether it may ask for someone to be muted, blocked or reported."""
    return _hints_at("keeping_away", text)


def asks_for_advice(text: str) -> bool:
    return questions.is_question(text) and _hints_at("asking_advice", text)


def _hints_at(wish: str, text: str) -> bool:
    letters = "".join(folded(text))
    return any(part in letters for part, wishes in listed("for_the_bot").items() if wish in wishes)


def _without(text: str, words: Collection[str]) -> str:
    return "".join(word for word in folded(text) if word not in words)
