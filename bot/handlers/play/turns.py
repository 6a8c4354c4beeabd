"""The buttons of a turn: moves, the cube and the explanation."""

from bot import buttons
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Alert, Echo, Response
from engine.commands import MoveChecker
from engine.remarks import remark
from texts import narration


async def tap_move(request: Request, table_id: str, question: str, route: str) -> Response:
    move = buttons.move_of(route)
    table = await request.club.play.act(request.visitor, table_id, MoveChecker(move), int(question))
    say, match = request.say, table.match
    if match.question == int(question) and match.moving and not match.moves:
        return Echo(say("toast-complete", play=narration.play(say, match.moving.steps)))
    return Echo(narration.move_label(say, move))


async def tap_answer(request: Request, table_id: str, question: str, name: str) -> Response:
    await request.club.play.act(request.visitor, table_id, buttons.ANSWERS[name], int(question))
    return Echo(request.say(f"toast-{name}"))


async def explain(request: Request, table_id: str) -> Response:
    table = await request.club.tables.need_match(table_id)
    table.check_visible_to(request.visitor.person, at=str(request.address))
    return Alert(
        request.say(f"remark-{remark(table.match, table.side_of(request.visitor.person))}")
    )


async def never_mind(request: Request, owner: str) -> Response:
    request.must_be(owner)
    return post(request.say, request.say("never-mind"))
