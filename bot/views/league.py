"""A group's ranking."""

from collections.abc import Iterator, Sequence

from service.members.standings import Standing
from texts.catalogue import Words
from texts.direction import isolated

_MEDALS = "🥇", "🥈", "🥉"


def ranking(say: Words, best: Sequence[tuple[str, Standing]], first: int = 0) -> Iterator[str]:
    for place, (name, standing) in enumerate(best, first):
        yield say(
            "top-row",
            place=_MEDALS[place] if place < len(_MEDALS) else f"{say.number(place + 1)})",
            name=isolated(name) if name else say("former-player"),
            rating=round(standing.rating.points),
            won=standing.record.won,
            lost=standing.record.lost,
        )
