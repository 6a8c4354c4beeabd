"""One's record, and the group's leaderboard."""

import asyncio

from msgspec.structs import replace

from bot import buttons
from bot.handlers.request import Request
from bot.posts import CAPTION_LENGTH, Post, bold, clipped, post
from bot.responses import Fresh, Response
from bot.views.league import league_csv, league_picture, ranking
from service.tables.table import ROBOT
from texts.direction import isolated
from texts.spellings import folded

_ROWS = 10
_ALL_TIME = frozenset(folded("all ever همه کل همیشه"))


async def stats(request: Request, _text: str) -> Response:
    say, club = request.say, request.club
    standing = await club.standings.of(request.visitor.person)
    lines = [
        bold(f"📊 {isolated(request.visitor.name)}"),
        say("stats-rating", rating=round(standing.rating.points)),
        say("stats-record", won=standing.record.won, lost=standing.record.lost),
    ]
    people = [tally for rival, tally in standing.rivals.items() if rival != ROBOT]
    won = max(sum(tally.won for tally in people) - standing.record.won, 0)
    lost = max(sum(tally.lost for tally in people) - standing.record.lost, 0)
    if won or lost:
        lines.append(say("stats-unrated", won=won, lost=lost))
    rivals = sorted(standing.rivals.items(), key=lambda item: -item[1].won - item[1].lost)[:_ROWS]
    if rivals:
        lines += "", bold(say("stats-rivals"))
    for rival, tally in rivals:
        person = await club.people.get(rival)
        name = (
            isolated(person.name) if person else say("robot" if rival == ROBOT else "former-player")
        )
        lines.append(say("stats-rival", name=name, won=tally.won, lost=tally.lost))
    return post(say, *lines)


async def top(request: Request, _text: str) -> Response:
    say = request.say
    if request.home.is_private:
        return say("top-in-group")
    is_all = not _ALL_TIME.isdisjoint(folded(_text))
    page = await turn_top(request, "all" if is_all else "season", "0")
    return Fresh(page, public=True) if isinstance(page, Post) else page


async def turn_top(request: Request, span: str, page: str) -> Response:
    say, standings, group_id = request.say, request.club.standings, str(request.home.chat)
    league, season = await standings.leagues.of(group_id), span == "season"
    if not league.all_time:
        return say("top-empty")
    people = [person for person, _ in league.ranked(season=season)]
    last = max(len(people) - 1, 0) // _ROWS
    now = min(int(page), last)
    best = await standings.top(group_id, slice(now * _ROWS, (now + 1) * _ROWS), season=season)
    spans = {"season": say("top-season", season=league.season), "all": say("top-all-time")}
    lines: list[str] = [bold(f"🏆 {say.joined(say('top'), spans[span])}")]
    lines += ranking(say, best, now * _ROWS) if best else [say("top-season-empty")]
    if request.visitor.person in people:
        name, place = isolated(request.visitor.name), people.index(request.visitor.person) + 1
        lines += "", say("top-own-place", name=name, place=place, count=len(people))
    turns = ("previous", now - 1), ("next", now + 1)
    rows = [
        [buttons.TOP(say(label), span, to) for label, to in turns if 0 <= to <= last],
        [buttons.TOP(label, other, 0) for other, label in spans.items() if other != span]
        + [buttons.TOP_FILE(f"📄 {say('button-csv')}", span)],
    ]
    page_post = post(say, *lines, rows=rows)
    if not best or clipped(page_post.html, CAPTION_LENGTH) != page_post.html:
        return page_post
    title = say.joined(say("top"), spans[span])
    picture = await asyncio.to_thread(league_picture, say, title, best, now * _ROWS)
    return replace(page_post, picture=picture)


async def top_file(request: Request, span: str) -> Response:
    say = request.say
    best = await request.club.standings.top(str(request.home.chat), season=span == "season")
    return post(say, say("top"), file=("ranking.csv", league_csv(say, best)))
