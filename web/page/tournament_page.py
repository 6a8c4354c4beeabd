"""A tournament's bracket or table, as a page that needs no script."""

from collections.abc import Mapping
from importlib.resources import files
from itertools import groupby

from aiohttp import web

from engine.match import Match
from engine.tournaments.draw import Draw
from engine.tournaments.standings import standings
from service.club import Club
from service.ids import ID_PATTERN
from service.tournaments import wording
from service.tournaments.tournament import Tournament
from storage.documents import UnreadableError
from storage.store import StoreDownError
from texts import narration
from texts.catalogue import Language, Words, language_of, words
from texts.direction import left_to_right
from web.access import allowances, guards
from web.access.clients import Client
from web.access.refusals import TurnedAwayError
from web.page.templates import template

_STYLE = "/t/style.css"


class TournamentPages:
    def __init__(self, club: Club, public_url: str | None, default_language: Language) -> None:
        self._club = club
        self._proxied = bool(public_url)
        self._language = default_language
        self._css = (files(__package__) / "tournament.css").read_text(encoding="utf-8")

    def mount(self, app: web.Application) -> None:
        app.router.add_get(f"/t/{{tournament:{ID_PATTERN}}}", self._page)
        app.router.add_get(_STYLE, self._style)

    async def _style(self, _request: web.Request) -> web.Response:
        return web.Response(text=self._css, content_type="text/css")

    async def _page(self, request: web.Request) -> web.Response:
        client = Client(guards.address_of(request, proxied=self._proxied), None)
        try:
            await allowances.MESSAGES.spend(self._club.store, client)
            tournament = await self._club.tournaments.get(request.match_info["tournament"])
            if not tournament or not tournament.draw:
                raise web.HTTPNotFound
            matches = await wording.running_matches(self._club.tables, tournament)
        except TurnedAwayError:
            raise web.HTTPTooManyRequests from None
        except (StoreDownError, UnreadableError):
            raise web.HTTPServiceUnavailable from None
        say = words(language_of(request.query.get("lang"), self._language))
        text = _render(say, tournament, tournament.draw, matches)
        response = web.Response(text=text, content_type="text/html", headers=guards.PAGE_HEADERS)
        response.enable_compression()
        return response


def _render(say: Words, tournament: Tournament, draw: Draw, matches: Mapping[str, Match]) -> str:
    latest_first = sorted(draw.pairings, key=lambda p: (bool(p.result), -p.round))
    stages = groupby(latest_first, lambda pairing: wording.stage(say, draw, pairing))
    return template("tournament.html").render(
        say=say,
        tournament=tournament,
        draw=draw,
        matches=matches,
        wording=wording,
        length=narration.length(say, tournament.plan.terms.length),
        standings=standings(draw),
        stages=[(stage, list(pairings)) for stage, pairings in stages],
        made={(pairing.round, pairing.number): pairing for pairing in draw.pairings},
        left_to_right=left_to_right,
        style=_STYLE,
    )
