"""Whatever is said to the bot without a command."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.handlers.learn import questions
from bot.handlers.play import typed_moves
from bot.handlers.play.finding import replied_table
from bot.handlers.request import Handler, Request
from bot.responses import Response
from service.tables.table import Running
from texts import typed


class Meant(NamedTuple):
    handler: Handler
    arguments: Sequence[object]


async def meaning(request: Request) -> Meant | typed.Command | None:
    """Under a group's board people talk to each other, so there the bot seldom speaks."""
    text, boards = request.text, await typed_moves.boards_of(request)
    replied = await replied_table(request)
    overhears = request.home.is_group and bool(replied)
    is_bystander = request.home.is_group and not boards
    decisions = {name for board in boards for name in board.decisions}
    if boards and ("!" in text or " " in text.strip()):
        # "I double!" asks for no definition, so it is told why it cannot be done now.
        decisions.add("double")
    match typed.read(text, decisions):
        case typed.Play() as play:
            # A player who moves out of turn is told so. Anyone else's move is only talk.
            players = replied.people if isinstance(replied, Running) else []
            is_early = play.is_forward and request.visitor.person in players
            may_refuse = request.home.is_private and not any(b.takes(play) for b in boards)
            is_remark = typed_moves.is_remark(play, boards) and not may_refuse
            if is_remark or (is_bystander and not is_early):
                return None
            return Meant(typed_moves.make, [play, boards])
        case typed.Decision() as decision:
            return None if is_bystander else Meant(typed_moves.make, [decision, boards])
        case typed.Garbled(_, source) as garbled:
            is_meant = not overhears or any(board.may_move_from(source) for board in boards)
            return Meant(typed_moves.ask_about, [garbled, boards]) if is_meant else None
        case typed.Command() as command:
            return None if overhears else command
        case typed.Question(reading):
            is_meant = reading.surely_asked or not overhears
        case typed.Talk(reading):
            is_a_subject = bool(reading.answer) and "!" not in text
            is_meant = not replied and (request.home.is_private or is_a_subject)
    return Meant(questions.answer, [text, reading]) if is_meant else None


async def other_media(request: Request) -> Response:
    return request.say("text-only")
