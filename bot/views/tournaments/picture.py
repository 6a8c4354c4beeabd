"""A tournament's bracket or table, with names, fit to be forwarded to a channel."""

from functools import lru_cache

from engine.tournaments.draw import Draw
from engine.tournaments.standings import champion, standings
from rendering import bracket
from rendering.ranking import Line, ranking_picture
from service.tournaments import wording
from service.tournaments.tournament import Tournament
from texts.catalogue import Words
from texts.direction import left_to_right


def tournament_picture(say: Words, tournament: Tournament, draw: Draw) -> bytes:
    names = tuple(wording.name(say, tournament, seed) for seed in draw.seeds)
    return _drawn(say, wording.title(say, tournament), draw, names)


@lru_cache(maxsize=16)
def _drawn(say: Words, title: str, draw: Draw, names: tuple[str, ...]) -> bytes:
    if draw.format == "knockout" and bracket.fits(draw):
        return bracket.bracket_picture(title, draw, names, right_to_left=say.is_right_to_left)
    columns = (
        ("won", "lost") if draw.format == "knockout" else ("won", "lost", "tie-break", "margin")
    )
    winner, out, lines = champion(draw), draw.out, []
    for number, (seed, *figures) in enumerate(standings(draw), 1):
        cells = (left_to_right(say.number(figure)) for figure in figures[: len(columns)])
        lines.append(
            Line((say.number(number), names[seed - 1], *cells), seed == winner, seed in out)
        )
    headings = [say(f"tournament-column-{column}") for column in columns]
    return ranking_picture(title, headings, lines, right_to_left=say.is_right_to_left)
