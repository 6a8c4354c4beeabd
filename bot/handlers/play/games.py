"""Keeping track of games: listing them, bringing one up, and taking one away as a file."""

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play.finding import played_lately, table_at_hand
from bot.handlers.request import Request
from bot.messengers.api.markup import with_diagram
from bot.posts import Key, Post, code, post
from bot.responses import Response
from bot.views.board import names_line
from bot.views.group import whereabouts
from bot.views.scenes import scene_for
from engine.identifiers import gnubg_id
from engine.match import Moving
from service.tables import records
from service.tables.table import Begun, Challenge, Table, is_open
from service.wording import name_of

_LISTED = 50


async def board(request: Request, _text: str) -> Response:
    return await _show_here(request, await table_at_hand(request))


async def _show_here(request: Request, table: Table) -> Response:
    here = str(request.home)
    if here in table.screens and table.screens[here].moved:
        return whereabouts(request.say, table, request.services.links)
    await request.claim_group_message()
    screen = request.screen
    if table.is_team_game:
        screen = replace(screen, viewer=str(request.home.chat))
    await request.club.tables.bring_up(request.visitor, table.id, here, screen)
    return None


async def position(request: Request, _text: str) -> Response:
    table, say = await table_at_hand(request), request.say
    described = post(
        say,
        names_line(say, table),
        say("position-id"),
        code(gnubg_id(table.match)),
        scenes=[scene_for(say, _at_start_of_turn(table), request.screen)],
    )
    return Post(with_diagram(described))


def _at_start_of_turn(table: Begun) -> Begun:
    """The ID tells the position before the moves tapped so far, so the diagram must too."""
    if isinstance(phase := table.match.phase, Moving):
        return replace(table, match=replace(table.match, phase=Moving(phase.roll)))
    return table


async def games(request: Request, _text: str) -> Response:
    person = request.visitor.person
    if not (tables := await request.club.tables.current(person)):
        return request.say("no-games")
    tables.sort(key=lambda table: (not table.is_turn_of(person), is_open(table), table.active))
    rows = [[_entry(request, table)] for table in tables[:_LISTED]]
    return post(request.say, request.say("games"), rows=rows)


def _entry(request: Request, table: Table) -> Key:
    say, person = request.say, request.visitor.person
    if isinstance(table, Challenge):
        return buttons.BRING_UP(f"✉️ {say('games-open')}", table.id)
    side, match = table.seated(person), table.match
    mark, state = ("🟢", "games-your-turn") if table.is_turn_of(person) else ("⏳", "games-waiting")
    parts = [say(state), name_of(say, table.seats[1 - side])]
    if match.length > 1:
        parts.append(say("score", first=match.score[side], second=match.score[1 - side]))
    mark += " 👥" if table.group_id else ""
    return buttons.BRING_UP(f"{mark} {say.joined(*parts)}", table.id)


async def bring_up(request: Request, table_id: str) -> Response:
    table = await request.club.tables.need(table_id)
    if table.side_of(request.visitor.person) is None:
        return request.say("not-your-button")
    return await _show_here(request, table)


async def export(request: Request, _text: str) -> Response:
    for table in await played_lately(request):
        caption = request.say.html("export-finished" if table.ended else "export-running")
        return post(request.say, caption, file=records.export(table))
    return request.say("nothing-played-here" if request.home.is_group else "nothing-played")
