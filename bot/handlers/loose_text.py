"""Whatever is said to the bot without a command."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.handlers.learn import questions
from bot.handlers.play import typed_moves
from bot.handlers.play.finding import replied_table
from bot.handlers.request import Handler, Request
from bot.handlers.talk import saying
from bot.responses import Response
from service.tables.table import Begun, Running
from texts import typed
from texts.questions import Reading, is_question
from texts.questions.answers import Definition
from texts.spellings import folded

_NAMES_OF_THE_BOT = frozenset(folded("bot takhteh ربات روبات بات"))


class Meant(NamedTuple):
    handler: Handler
    arguments: Sequence[object]


async def meaning(request: Request) -> Meant | typed.Command | None:
    """Under a group's board people talk to each other, so there the bot seldom speaks."""
    if request.home.is_private and saying.answers_opponent(request):
        tables = await saying.conversations(request)
        if tables and typed.wants_to_keep_away(request.text):
            return Meant(saying.loose, [tables, True])
        return Meant(saying.reply, [tables])
    if request.message and request.message.has_media:
        tables = await saying.conversations(request)
        return Meant(saying.loose, [tables, False]) if tables else Meant(_other_media, [])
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
            is_player = isinstance(replied, Running) and (
                replied.is_team_game or request.visitor.person in replied.people
            )
            is_early = play.is_forward and is_player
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
    if not text.startswith("/") and (tables := await saying.conversations(request)):
        return _beside_an_opponent(text, reading, tables)
    return Meant(questions.answer, [text, reading]) if is_meant else None


def _beside_an_opponent(text: str, reading: Reading, tables: Sequence[Begun]) -> Meant:
    """What the bot can answer is for the bot. The rest is talk, unless it may be for the bot."""
    asks = is_question(text)
    is_a_subject = isinstance(reading.answer, Definition) and "!" not in text
    if (
        reading.surely_asked
        or is_a_subject
        or (asks and not reading.is_small_talk and reading.answer)
    ):
        return Meant(_answer_or_send, [text, reading, tables])
    is_about_the_game = not reading.is_small_talk and bool(asks or reading.answer)
    names_the_bot = not _NAMES_OF_THE_BOT.isdisjoint(folded(text))
    is_a_wish = typed.wants_to_keep_away(text) or typed.asks_for_advice(text)
    return Meant(saying.loose, [tables, is_about_the_game or names_the_bot or is_a_wish])


async def _answer_or_send(
    request: Request, text: str, reading: Reading, tables: Sequence[Begun]
) -> Response:
    answer = await questions.answer(request, text, reading)
    return await saying.with_way_to_send(request, tables, answer)


async def _other_media(request: Request) -> Response:
    return request.say("text-only")
