"""A group's ranking."""

from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from rendering.ranking import Line, ranking_picture
from service.members.standings import Standing
from service.spreadsheets import Cell, as_csv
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


def league_picture(
    say: Words, title: str, best: Sequence[tuple[str, Standing]], first: int
) -> bytes:
    lines = [
        Line(
            (
                say.number(place),
                name or say("former-player"),
                *map(say.number, (round(standing.rating.points), *astuple(standing.record))),
            ),
            is_golden=place == 1,
        )
        for place, (name, standing) in enumerate(best, first + 1)
    ]
    return ranking_picture(title, _headings(say), lines, right_to_left=say.is_right_to_left)


def league_csv(say: Words, best: Sequence[tuple[str, Standing]]) -> bytes:
    headings = say("tournament-column-place"), say("tournament-column-player"), *_headings(say)
    rows: list[list[Cell]] = [
        [place, name or say("former-player"), round(one.rating.points), *astuple(one.record)]
        for place, (name, one) in enumerate(best, 1)
    ]
    return as_csv([headings, *rows])


def _headings(say: Words) -> list[str]:
    return [say(f"tournament-column-{column}") for column in ("rating", "won", "lost")]
