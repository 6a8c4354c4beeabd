"""The buttons that choose a match's terms."""

from collections.abc import Callable, Iterator

from bot.posts import Key, Row
from engine.rules import MAX_LENGTH, RULE_SETS
from service.limits import DAY, MINUTE, TURN_TIMES
from service.tables.terms import Terms
from service.tables.time_control import CLOCKS
from texts.catalogue import Words

_USUAL_LENGTHS = 1, 3, 5, 7, 11


def choices(
    say: Words, terms: Terms, key: Callable[[str, str], Key], *, against_robot: bool = False
) -> Iterator[Row]:
    """`key` makes a button of a label and of the word that would choose the same if typed."""

    def choice(label: str, word: object, chosen: bool = False) -> Key:
        return key(f"✓ {label}" if chosen else label, str(word))

    yield [choice(say(f"rules-{name}"), name, name == terms.rule_set) for name in RULE_SETS]
    yield [
        choice("−", max(1, terms.length - 1)),
        *(choice(say.number(length), length, length == terms.length) for length in _USUAL_LENGTHS),
        choice("+", min(MAX_LENGTH, terms.length + 1)),
    ]
    is_nack = terms.start == "nackgammon"
    yield [choice(say("start-nackgammon"), "usual" if is_nack else "nackgammon", is_nack)]
    if against_robot:
        return
    yield [
        choice(
            say(f"time-{time}"),
            f"{time // MINUTE}m" if time < DAY else f"{time // DAY}d",
            time == terms.turn_seconds and not terms.clock,
        )
        for time in TURN_TIMES
    ]
    yield [
        *(choice(say(f"clock-{name}"), name, name == terms.clock) for name in CLOCKS),
        choice(say("unrated"), "unrated" if terms.rated else "rated", not terms.rated),
    ]
