"""What a board's caption says of the time."""

from collections.abc import Sequence

from bot.posts import moment
from service.limits import DAY, HOUR, MINUTE
from service.tables.table import Running
from texts.catalogue import Words
from texts.direction import left_to_right


def time_left(say: Words, table: Running, discs: Sequence[str], deadline: float) -> str:
    terms = table.terms
    # An app that cannot count down shows what was left when the board was sent.
    left = table.warned_at if table.reminded else table.allowed
    ends = moment(
        deadline, "r" if terms.is_live else "wt", say("from-now", time=duration(say, left))
    )
    if terms.clock:
        first, second = (
            f"{disc} {_minutes(say, table.clock_of(side).reserve)}"
            for side, disc in enumerate(discs)
        )
        return say.html("clock-left", first=first, second=second, ends=ends)
    return say.html("deadline", ends=ends)


def duration(say: Words, seconds: float) -> str:
    """In the largest unit of which it has two, and never more than it is."""
    for unit, length in ("days", DAY), ("hours", HOUR), ("minutes", MINUTE):
        if seconds >= 2 * length:
            return say(f"count-{unit}", count=int(seconds // length))
    return say("count-seconds", count=int(seconds))


def _minutes(say: Words, seconds: float) -> str:
    minutes, rest = divmod(round(seconds), MINUTE)
    return left_to_right(say.number(f"{minutes}:{rest:02}"))
