"""/team: setting a group against the robot or another group, and ending that."""

import re

from msgspec.structs import replace

from bot.handlers.group_games.winner_stays import group_terms, in_a_group
from bot.handlers.play.challenges import refuse_a_name, typed_terms
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import RefusalError, Response
from bot.views import teams as views
from engine.commands import Concede
from service.group_games.teams import as_team
from service.ids import ID_PATTERN
from service.refusals import Denial, RefusedError
from service.tables.screen import Screen
from service.tables.table import Challenge, Table, is_open
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from texts.direction import clean_name
from texts.spellings import folded

_ROBOT = re.compile(r"(?i)\b(?:robot|bot|ربات|روبات)\b")
_STOP = frozenset(folded("stop resign cancel end توقف تسلیم لغو پایان"))
_USUAL_LEVEL = 3


async def team(request: Request, text: str) -> Response:
    club, group = request.club, str(request.home.chat)
    if not request.home.is_group:
        return in_a_group(request)
    if found := re.search(ID_PATTERN, text):
        return await accept(request, found[0])
    running = await club.teams.game_of(group)
    if (words := folded(text)) and _STOP.issuperset(words):
        return await _stop(request, running)
    if running and running.id != request.nonce:
        if text:
            raise RefusedError(Denial.TEAM_BUSY)
        await request.claim_group_message()
        await club.tables.bring_up(request.visitor, running.id, *_place(request, running))
        return None

    rest, is_robot = _ROBOT.subn(" ", text)
    terms, level = await _terms(request, rest, is_robot=bool(is_robot))
    await request.claim_group_message()
    screens = {str(request.home): _screen(request)}
    draft = club.challenges.draft(
        request.nonce, "robot" if is_robot else "team", terms, screens, group_id=group
    )
    await club.teams.note_starter(request.member, draft.id)
    await club.groups.check_may_start(request.visitor, request.home, "games")
    await club.challenges.open(draft, _as_team(request))
    if is_robot:
        await club.challenges.seat_robot(_as_team(request), draft.id, level)
    return None


async def _terms(request: Request, text: str, *, is_robot: bool) -> tuple[Terms, int]:
    typed = typed_terms(request, text, await group_terms(request, ""), robot=is_robot)
    refuse_a_name(request, typed)
    if typed.terms.clock and text:
        raise RefusalError(request.say("team-no-clock"))
    return typed.terms, typed.level or _USUAL_LEVEL


async def accept(request: Request, table_id: str) -> Response:
    club = request.club
    if (running := await club.teams.game_of(str(request.home.chat))) and running.id != table_id:
        raise RefusedError(Denial.TEAM_BUSY)
    await club.groups.check_may_start(request.visitor, request.home, "games")
    await club.challenges.join(_as_team(request), table_id, {str(request.home): _screen(request)})
    return None


async def how_to_accept(request: Request, table_id: str) -> Response:
    """The link is opened in one's own chat, but it is a group that has to take the seat."""
    if not is_open(table := await request.club.tables.need(table_id)) or not table.is_team_game:
        raise RefusedError(Denial.SEAT_TAKEN)
    return views.how_to_accept(request.say, table, request.services.links)


async def _stop(request: Request, table: Table | None) -> Response:
    if not table:
        return request.say("team-none")
    await _check_may_stop(request, table.id)
    if not isinstance(table, Challenge):
        return views.give_up_question(request.say, table.id, request.visitor.person)
    await request.club.challenges.cancel(_as_team(request), table.id)
    return None


async def tap_give_up(request: Request, table_id: str) -> Response:
    await _check_may_stop(request, table_id)
    await request.club.play.act(_as_team(request), table_id, Concede())
    return post(request.say, request.say("team-given-up"))


async def _check_may_stop(request: Request, table_id: str) -> None:
    if (await request.club.teams.rosters.of(table_id)).starter != request.member:
        request.must_be_admin("team-who-stops")


def _as_team(request: Request) -> Visitor:
    title = clean_name(request.origin.title if request.origin else "")
    team = as_team(str(request.home.chat), title, request.visitor.request)
    return replace(team, role=request.visitor.role)


def _screen(request: Request) -> Screen:
    return Screen(str(request.home.chat), loud=True, thread=request.thread)


def _place(request: Request, table: Table) -> tuple[str, Screen]:
    """A team has one board, wherever in its group it is asked for."""
    own = (at for at, screen in table.screens.items() if screen.viewer == str(request.home.chat))
    return next(own, str(request.home)), _screen(request)
