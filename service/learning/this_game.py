"""Answers a question about a running game from that game, for whichever front end was asked."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.match import Match
from engine.record import Played
from engine.remarks import remark
from service.limits import DAY, HOUR, MINUTE
from service.tables.table import Running, Table
from service.timing.receipts import Receipts
from service.wording import names_at
from texts import narration
from texts.catalogue import Words
from texts.questions import Answer


class Asked(NamedTuple):
    """A game, at the moment when someone asks about it."""

    say: Words
    table: Running
    match: Match
    side: int | None
    """The asker's. None for someone who watches."""
    taken: float
    """The seconds that the present turn has taken so far."""

    @property
    def names(self) -> list[str]:
        return names_at(self.say, self.table)


async def facts(
    say: Words, answer: Answer, table: Table | None, person: str | None, receipts: Receipts
) -> list[str]:
    """The lines that come before an answer's general text. The person may see the table."""
    if not (answer.about_now and isinstance(table, Running)):
        return []
    asked = Asked(say, table, table.match, table.side_of(person), await receipts.taken(table))
    first, second = asked.names
    told = _TELLERS.get(answer.key, _rule_in_force)(asked)
    return [*told, say("now-which-game", first=first, second=second)]


def _turn(asked: Asked) -> Iterator[str]:
    say, match = asked.say, asked.match
    if asked.side is not None:
        yield say("now-your-turn" if asked.side == match.waiting_for else "now-not-your-turn")
    yield narration.status(say, match, asked.names)


def _rule_in_force(asked: Asked) -> Iterator[str]:
    match, side = asked.match, asked.side
    why = remark(match, side)
    yield from _turn(asked)
    # For someone who waits, it differs only if their own last turn played itself.
    if side == match.waiting_for or why != remark(match, match.waiting_for):
        yield asked.say(f"remark-{why}")


def _score(asked: Asked) -> Iterator[str]:
    say, match, (first, second) = asked.say, asked.match, asked.names
    if match.length == 1:
        yield say("now-single-game")
    else:
        yield say(
            "now-score",
            first=first,
            second=second,
            first_points=match.score[0],
            second_points=match.score[1],
            length=match.length,
        )


def _colours(asked: Asked) -> Iterator[str]:
    if asked.side is None:
        light, dark = asked.names
        yield asked.say("now-colours", light=light, dark=dark)
    else:
        yield asked.say(f"now-colour-{asked.side}")


def _race(asked: Asked) -> Iterator[str]:
    """By the board as it is shown, with the steps that this turn has made so far."""
    say, match, names = asked.say, asked.match, asked.names
    pips = dict(zip((match.side, 1 - match.side), match.stage.position.pips, strict=True))
    leader, trailer = sorted(pips, key=lambda side: pips[side])
    if pips[leader] == pips[trailer]:
        yield say("now-race-level", pips=pips[leader])
    else:
        yield say(
            "now-race",
            leader=names[leader],
            trailer=names[trailer],
            fewer=pips[leader],
            more=pips[trailer],
        )
    if match.length > 1:
        yield from _score(asked)


def _time(asked: Asked) -> Iterator[str]:
    say, table, on_turn = asked.say, asked.table, asked.table.side_on_turn
    left = _duration(say, table.allowed - asked.taken)
    if asked.side == on_turn:
        yield say("now-your-time", time=left)
        return
    if asked.side is not None:
        yield say("now-your-next-time", time=_duration(say, table.clock_of(asked.side).allowed))
    if not table.seats[on_turn].level:
        yield say("now-their-time", name=asked.names[on_turn], time=left)


def _duration(say: Words, seconds: float) -> str:
    """In its two largest units, rounded down, so that nobody counts on time that is not there."""
    days, rest = divmod(max(int(seconds), 0), DAY)
    hours, rest = divmod(rest, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    counts = {"days": days, "hours": hours, "minutes": minutes, "seconds": rest}
    parts = [say(f"now-{unit}", count=count) for unit, count in counts.items() if count]
    return say("now-and").join(parts[:2]) or say("now-seconds", count=0)


def _last_plays(asked: Asked) -> Iterator[str]:
    """Each side's latest, in the numbers that the board shows now."""
    say, match = asked.say, asked.match
    plays = [entry for entry in match.game.entries if isinstance(entry, Played)]
    if not plays:
        yield say("now-nothing-played")
    for play in plays[-2:]:
        yield from narration.told(say, play, match, asked.names, numbered_for=match.side)


def _terms(asked: Asked) -> Iterator[str]:
    say, table = asked.say, asked.table
    rule_set = table.terms.rule_set
    yield say.joined(say(f"rules-{rule_set}"), narration.length(say, table.terms.length))
    yield say(f"web-about-{rule_set}")
    yield say("now-rated" if table.is_rated else "now-unrated")


def _cube(asked: Asked) -> Iterator[str]:
    say, match, cube = asked.say, asked.match, asked.match.cube
    if not match.rules.cube:
        yield say("now-no-cube")
    elif match.game.crawford:
        yield say("crawford-game")
    elif cube.owner is None:
        yield say("now-cube-centred")
    else:
        yield say("now-cube-owned", name=asked.names[cube.owner], value=cube.value)


_TELLERS: dict[str, Callable[[Asked], Iterator[str]]] = {
    "whose-turn": _turn,
    "score-now": _score,
    "my-colour": _colours,
    "who-leads": _race,
    "time-left": _time,
    "last-move": _last_plays,
    "terms-now": _terms,
    "cube-now": _cube,
}
"""By the answer's key. Any other answer that is `about_now` gets the rule that shapes the turn."""
