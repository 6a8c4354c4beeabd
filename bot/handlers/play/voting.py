"""Proposing and voting: by a button, by typing, or on a board of one's own."""

import secrets

from bot import buttons
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Echo, RefusalError, Response
from bot.views.teams import option_in_words, voters_board
from engine.notation import Leg
from engine.refusals import Refusal
from engine.written import fit
from service.group_games.teams import team_key
from service.limits import MINUTE
from service.refusals import RefusedError
from service.tables.preferences import Preferences
from service.tables.table import Begun, Running
from storage.store import Rate

_REACTIONS = Rate(5, MINUTE)
"""For a whole group. Beyond those, only the board's count shows that a typed vote was taken."""


async def tap_vote(request: Request, table_id: str, question: str, choice: str) -> Response:
    table = await request.club.tables.need_match(table_id)
    chosen = int(choice) if choice.isdigit() else choice
    return await _vote(request, table, table.seated(str(request.home.chat)), int(question), chosen)


async def typed_vote(
    request: Request, table: Begun, question: int, action: tuple[Leg, ...] | str
) -> Response:
    group = str(request.home.chat)
    counted = await _vote(request, table, table.seated(group), question, action)
    if request.tap:
        return counted
    if request.origin and not await request.club.store.spend(
        f"vote-reactions:{group}", [_REACTIONS]
    ):
        await request.messenger.react(request.origin.chat, request.origin.message)
    return None


async def own_board(request: Request, table_id: str, key: str) -> Response:
    table = await request.club.tables.need_match(table_id)
    return await tap_step(request, table_id, str(table.match.question), key, "")


async def tap_step(request: Request, table_id: str, question: str, key: str, legs: str) -> Response:
    say, table = request.say, await request.club.tables.need_match(table_id)
    sides = [side for side in (0, 1) if secrets.compare_digest(key, team_key(table, side))]
    if not (sides and table.is_team_game):
        return say("link-unknown")
    moving = table.match.moving
    if not (isinstance(table, Running) and moving and table.side_on_turn == sides[0]):
        return say("team-nothing-to-propose")
    is_current, made = int(question) == table.match.question, buttons.legs_from(legs.rstrip("!"))
    if is_current and legs.endswith("!"):
        counted = await _vote(request, table, sides[0], int(question), made)
        return post(
            say,
            counted.text,
            rows=[[buttons.TRY(say("button-team-again"), table_id, question, key, "")]],
        )
    turn = table.match.turn(moving.roll)
    steps = fit(turn, turn.start, made) if is_current and made else ()
    if isinstance(steps, Refusal):
        raise RefusedError(steps)
    person = await request.club.people.get(request.visitor.person)
    board = voters_board(say, table, key, steps, person.preferences if person else Preferences())
    return (say("refused-vote-closed"), board) if made and not is_current else board


async def _vote(
    request: Request, table: Begun, side: int, question: int, choice: tuple[Leg, ...] | str | int
) -> Echo:
    if request.is_nameless:
        raise RefusalError(request.say("nameless"))
    option = await request.club.teams.vote(request.visitor, table, side, question, choice)
    return Echo(request.say("team-voted", option=option_in_words(request.say, option)))
