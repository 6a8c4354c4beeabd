"""Giving up a game or a match, always for the stakes as they stand."""

from functools import partial

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play.finding import table_at_hand, tables_at_hand
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Alert, Echo, Response
from bot.views.resigning import resign_question
from engine.match import ResignationOffered
from service.refusals import Denial, RefusedError
from service.wording import name_of

_MOST_OFFERED = 10


async def resign(request: Request, _text: str) -> Response:
    say, person = request.say, request.visitor.person
    own = [table for table in await tables_at_hand(request) if person in table.people]
    if len(own) < 2:
        return resign_question(say, await table_at_hand(request), person)
    names = (name_of(say, table.seats[1 - table.seated(person)]) for table in own)
    rows = [
        [buttons.ASK_RESIGN(f"🏳️ {say('which-board-game', name=name)}", table.id)]
        for table, name in zip(own[:_MOST_OFFERED], names, strict=False)
    ]
    return post(say, say("resign-which"), rows=rows)


async def tap_ask(request: Request, table_id: str) -> Response:
    say, person = request.say, request.visitor.person
    table = await request.club.tables.need_match(table_id)
    side, match = table.seated(person), table.match
    if table.ended:
        return say("refused-match-over")
    if not request.address.inline:
        return resign_question(say, table, person)
    await _ask_on_board(request, table_id, (side, match.question))
    return Echo(say("toast-resign-how"))


async def keep_playing(request: Request, table_id: str) -> Response:
    (await request.club.tables.need_match(table_id)).seated(request.visitor.person)
    await _ask_on_board(request, table_id, None)
    return request.say("never-mind")


async def _ask_on_board(request: Request, table_id: str, asked: tuple[int, int] | None) -> None:
    edit = partial(replace, resigning=asked)
    await request.club.tables.change_screen(table_id, str(request.address), edit)


async def tap_resign(
    request: Request, owner: str, table_id: str, question: str, choice: str
) -> Response:
    request.must_be(owner)
    say, command = request.say, buttons.RESIGNATIONS[choice]
    try:
        table = await request.club.play.act(request.visitor, table_id, command, int(question))
    except RefusedError as refused:
        if refused.why is not Denial.STALE or request.address.inline:
            raise
        table = await request.club.tables.need_match(table_id)
        return resign_question(say, table, owner), Alert(say("resign-changed"))
    offered = isinstance(table.match.phase, ResignationOffered)
    done = say("resign-offered" if offered else "resign-done")
    return done if request.address.inline else post(say, done)
