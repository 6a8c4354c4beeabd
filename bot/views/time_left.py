"""What a board's caption says of the time."""

from collections.abc import Sequence

from bot.posts import moment
from service.limits import MINUTE
from service.tables.table import Running
from texts.catalogue import Words
from texts.direction import left_to_right


def time_left(say: Words, table: Running, discs: Sequence[str], deadline: float) -> str:
    terms = table.terms
    allowed = _minutes(say, table.allowed) if terms.clock else say(f"time-{terms.turn_seconds}")
    ends = moment(deadline, "r" if terms.is_live else "wt", allowed)
    if terms.clock:
        first, second = (
            f"{disc} {_minutes(say, table.clock_of(side).reserve)}"
            for side, disc in enumerate(discs)
        )
        return say.html("clock-left", first=first, second=second, ends=ends)
    return say.html("deadline", ends=ends)


def _minutes(say: Words, seconds: float) -> str:
    minutes, rest = divmod(round(seconds), MINUTE)
    return left_to_right(say.number(f"{minutes}:{rest:02}"))
