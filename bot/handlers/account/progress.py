"""One's record, with a chart of PR and rating and the kinds of position that cost most."""

from itertools import accumulate

from msgspec.structs import replace

from bot.handlers.account import standing
from bot.handlers.request import Request
from bot.posts import CAPTION_LENGTH, Post, clipped, post
from bot.responses import Response
from bot.views.history import error_lines
from engine.robot.review import total
from rendering.chart import chart
from service.learning.history import PastMatch

_MATCHES = 40


async def stats(request: Request, text: str) -> Response:
    say, club, person = request.say, request.club, request.visitor.person
    record = await standing.stats(request, text)
    matches = await club.history.matches(person, _MATCHES)
    prs = [past.pr for past in reversed(matches) if past.pr is not None]
    ratings = _ratings((await club.standings.of(person)).rating.points, matches)
    if not isinstance(record, Post) or not (prs or ratings):
        return record
    lines = []
    if ratings:
        lines.append(f"🟡 {say('progress-rating', matches=len(ratings) - 1)}")
    if (pr := total(errors for past in matches for errors in past.errors.values()).pr) is not None:
        lines.append(f"🔵 {say('progress-pr', matches=len(prs), pr=f'{pr:.1f}')}")
    caption = post(say, *lines, "", *error_lines(say, matches))
    both = replace(record, html=f"{record.html}\n\n{caption.html}")
    picture = await club.pool.think(
        request.visitor.person, chart, ratings, prs, _trend(matches), request.say.digits
    )
    if clipped(both.html, CAPTION_LENGTH) == both.html:
        return replace(both, picture=picture)
    return record, replace(caption, picture=picture)


def _ratings(present: float, matches: list[PastMatch]) -> list[float]:
    """Before the earliest rated match, and after each."""
    ratings = [present]
    for table, side, _ in matches:
        if table.rating_changes:
            ratings.append(ratings[-1] - table.rating_changes[side])
    return ratings[::-1] if len(ratings) > 1 else []


def _trend(matches: list[PastMatch]) -> list[float]:
    """After each match, the PR over all so far. So it ends at the figure of the caption."""
    errors = (total(past.errors.values()) for past in reversed(matches) if past.pr is not None)
    return [so_far.pr or 0 for so_far in accumulate(errors, lambda *both: total(both))]
