"""A tournament's bracket or table, as a page that needs no script."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from aiohttp import web

from engine.match import Match
from engine.tournaments.draw import Draw, Pairing
from engine.tournaments.standings import champion, standings
from service.club import Club
from service.matches.table import ID_PATTERN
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

_STYLE = "/t/style.css"
_RELOAD = 30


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
        page = _Page(say, tournament, tournament.draw, matches).whole()
        text = f"<!doctype html>{tostring(page, 'unicode', method='html')}"
        response = web.Response(text=text, content_type="text/html", headers=guards.PAGE_HEADERS)
        response.enable_compression()
        return response


def _tag(name: str, /, *content: Element | str, **attributes: str) -> Element:
    """`name` may go on with classes, as in `p.faint`. Text stands before any elements."""
    tag, *classes = name.split(".")
    element = Element(tag, attributes | ({"class": " ".join(classes)} if classes else {}))
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if not isinstance(part, str))
    return element


class _Page:
    def __init__(
        self, say: Words, tournament: Tournament, draw: Draw, matches: Mapping[str, Match]
    ) -> None:
        self._say, self._tournament, self._draw, self._matches = say, tournament, draw, matches

    def whole(self) -> Element:
        say = self._say
        head = _tag(
            "head",
            _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            _tag("title", wording.title(say, self._tournament)),
            _tag("link", rel="icon", href="/static/icon.svg"),
            _tag("link", rel="stylesheet", href=_STYLE),
        )
        if not self._tournament.ended:
            head.append(Element("meta", {"http-equiv": "refresh", "content": str(_RELOAD)}))
        body = _tag("body", _tag("header", *self._header()), _tag("main", *self._main()))
        direction = "rtl" if say.language == "fa" else "ltr"
        return _tag("html", head, body, lang=say.language, dir=direction)

    def _header(self) -> Iterator[Element]:
        say, tournament, terms = self._say, self._tournament, self._tournament.plan.terms
        yield _tag("a.language", say.other("language-name"), href=f"?lang={say.other.language}")
        yield _tag("h1", wording.title(say, tournament))
        facts = say(f"rules-{terms.rule_set}"), narration.length(say, terms.length)
        yield _tag("p", say.joined(*facts, say("tournament-field", count=self._draw.size)))
        if winner := champion(self._draw):
            name = wording.name(say, tournament, winner)
            yield _tag("p.champion", f"👑 {say('tournament-champion', name=name)}")
        elif tournament.closed:
            yield _tag("p.champion", say(f"tournament-{tournament.closed}"))

    def _main(self) -> Iterator[Element]:
        say, draw = self._say, self._draw
        if draw.format == "knockout":
            yield _tag("div.bracket", *map(self._column, range(1, draw.rounds + 1)), tabindex="0")
        else:
            yield self._table()
            latest_first = sorted(draw.pairings, key=lambda p: (bool(p.result), -p.round))
            for stage, pairings in groupby(latest_first, lambda p: wording.stage(say, draw, p)):
                yield _tag("h2", stage)
                yield _tag("div.round", *map(self._match, pairings))
        yield from (_tag("p", ruling) for ruling in wording.rulings(say, self._tournament))
        yield _tag("p", say(f"tournament-about-{draw.format}"))

    def _column(self, round_: int) -> Element:
        made = {(pairing.round, pairing.number): pairing for pairing in self._draw.pairings}
        slots = []
        for number in range(2 ** (self._draw.rounds - round_)):
            feeders = (made.get((round_ - 1, 2 * number + half)) for half in (0, 1))
            known = (self._player(feeder.winner if feeder else None) for feeder in feeders)
            pairing = made.get((round_, number))
            slots.append(_tag("div", self._match(pairing) if pairing else _tag("article", *known)))
        return _tag(
            "section", _tag("h2", wording.round_name(self._say, self._draw, round_)), *slots
        )

    def _match(self, pairing: Pairing) -> Element:
        say, tournament, match = self._say, self._tournament, self._matches.get(pairing.key)
        players = [self._player(seed, lost=seed in pairing.losers) for seed in pairing.players]
        state = wording.state(say, tournament, pairing, match)
        if match:
            link = f"/m/{tournament.table_id(pairing.key)}?lang={say.language}"
            watch = _tag("a", f"👀 {say.joined(say('button-watch'), state)}", href=link)
            return _tag("article.live", *players, watch)
        waiting = "" if tournament.ended else f"⏳ {say('tournament-getting-ready')}"
        return _tag("article", *players, _tag("small", state or waiting))

    def _player(self, seed: int | None, *, lost: bool = False) -> Element:
        if not seed:
            return _tag("div.player.unknown", _tag("b"))
        name = _tag("span", wording.name(self._say, self._tournament, seed))
        return _tag(
            "div.player.lost" if lost else "div.player", _tag("b", self._say.number(seed)), name
        )

    def _table(self) -> Element:
        say, columns = self._say, ("player", "won", "lost", "tie-break", "margin")
        rows = [_tag("tr", *(_tag("th", say(f"tournament-column-{name}")) for name in columns))]
        for seed, *figures in standings(self._draw):
            player = _tag("td", self._player(seed, lost=seed in self._draw.withdrawn))
            cells = (_tag("td", left_to_right(say.number(figure))) for figure in figures)
            rows.append(_tag("tr", player, *cells))
        return _tag("table", *rows)
