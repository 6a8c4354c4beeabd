"""/group: what a group's admins decide."""

from functools import partial

from msgspec.structs import replace

from bot.handlers.account.greeting import switch_language
from bot.handlers.play.challenges import refuse_a_name, typed_terms
from bot.handlers.request import Request
from bot.posts import bold, post
from bot.responses import Fresh, RefusalError, Response
from bot.views import group_settings as pages
from bot.views.league import ranking
from engine.notation import plain
from service.groups import Group
from texts.catalogue import LANGUAGES
from texts.zones import OFFERED_ZONES, zone_named


async def group(request: Request, text: str) -> Response:
    """Whatever follows the command is taken as the group's time zone, or its usual terms."""
    if not request.address.is_group:
        return request.say("policy-in-group")
    request.must_be_admin()
    if zone := zone_named(plain(text)):
        request = await request.remembering(zone=zone)
    else:
        try:
            request = await _set_terms(request, text)
        except RefusalError as unclear:
            raise RefusalError(f"{unclear.response}\n\n{request.say('policy-zone-hint')}") from None
    return await _page(request, "main")


async def turn_to(request: Request, page: str) -> Response:
    request.must_be_admin()
    return await _page(request, page)


async def change(request: Request, name: str, value: str) -> Response:
    request.must_be_admin()
    match name:
        case "terms":
            request = await _set_terms(request, value)
            return await _page(request, "terms")
        case "language" if value in LANGUAGES:
            await switch_language(request, value, "card")
            request = await request.remembering()
        case "zone" if value.isdigit() and int(value) < len(OFFERED_ZONES):
            request = await request.remembering(zone=OFFERED_ZONES[int(value)])
        case "season" if value.isdigit():
            await _end_season(request, int(value))
        case "topic":
            await _decide(request, topic=(request.home.topic or 0) if value == "on" else None)
        case "most_games" if value in map(str, pages.MOST_GAMES):
            await _decide(request, most_games=int(value))
        case _ if name in (*pages.SWITCHES, *pages.LOCKS):
            await _decide(request, terms=request.chat.terms, **{name: value == "on"})
        case _:
            return request.say("unknown-button")
    return await _page(request, "main")


async def _page(request: Request, page: str) -> Response:
    if page == "terms":
        return pages.terms_page(request.chat)
    if page == "zone":
        return pages.zone_page(request.chat)
    if page == "season":
        league = await request.club.standings.leagues.of(str(request.home.chat))
        return pages.season_page(request.say, league.season)
    is_forum = bool(request.origin and request.origin.in_forum)
    rules = await request.club.groups.of(request.home.chat)
    return pages.main_page(request.chat, rules, is_forum=is_forum)


async def _set_terms(request: Request, text: str) -> Request:
    refuse_a_name(request, typed := typed_terms(request, text))
    await _decide(request, terms=typed.terms)
    return await request.remembering(terms=typed.terms)


async def _decide(request: Request, **changes: object) -> None:
    await request.club.groups.put(str(request.home.chat), Group(), partial(replace, **changes))


async def _end_season(request: Request, season: int) -> None:
    say, standings, group_id = request.say, request.club.standings, str(request.home.chat)
    if (await standings.leagues.of(group_id)).season != season:
        return
    best = ranking(say, await standings.top(group_id, slice(3), season=True))
    lines = bold(f"🏁 {say('season-over', season=season)}"), *best, "", say("season-begun")
    # Queued first: if this request is handled again, the season may be over and its ranking gone.
    await request.services.responder.send(request, Fresh(post(say, *lines), public=True), "season")
    await standings.leagues.end_season(group_id, season)
