"""A match's terms in a line, and the buttons that choose them."""

from collections.abc import Callable, Iterator

from bot.posts import Key, Row
from engine.rules import MAX_LENGTH, RULE_SETS
from service.limits import DAY, MINUTE, TURN_TIMES
from service.matches.table import Terms
from service.timing.time_control import CLOCKS
from texts import narration
from texts.catalogue import Words

_USUAL_LENGTHS = 1, 3, 5, 7, 11


def described(say: Words, terms: Terms, *, timed: bool = True) -> str:
    parts = [say(f"rules-{terms.rule_set}"), narration.length(say, terms.length)]
    if terms.clock:
        delay, reserve = terms.full_clock
        parts.append(say("clock-terms", delay=int(delay), minutes=int(reserve // MINUTE)))
    elif timed:
        parts.append(say("per-turn", time=say(f"time-{terms.turn_seconds}")))
    if not terms.rated:
        parts.append(say("unrated"))
    return say.joined(*parts)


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
