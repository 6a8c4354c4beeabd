"""Playing: moves tapped and typed, the cube, and resigning."""

import re

from bot import buttons
from bot.handlers.play.finding import is_on_turn, replied_table, table_at_hand, tables_at_hand
from bot.handlers.request import Answer, Request
from bot.posts import Alert, Key, post
from bot.views.board import move_label
from engine import choices
from engine.commands import MoveChecker, PlayWritten
from engine.match import Moving, ResignationOffered
from engine.notation import plain, read_play
from engine.remarks import remark
from service.table import Table
from service.wording import name_of
from texts import narration

_MEANT_AS_A_MOVE = re.compile(r"\d ?[/>→-] ?\w")


async def tap_move(request: Request, table_id: str, question: str, route: str) -> Answer:
    move = buttons.move_of(route)
    table = await request.club.play.act(request.visitor, table_id, MoveChecker(move), int(question))
    label = move_label(request.say, move)
    match = table.match
    if match and match.question == int(question) and match.moving and not match.moves:
        return request.say("toast-complete", play=narration.play(request.say, match.moving.steps))
    return label


async def tap_answer(request: Request, table_id: str, question: str, name: str) -> Answer:
    await request.club.play.act(request.visitor, table_id, buttons.ANSWERS[name], int(question))
    return request.say(f"toast-{name}")


async def explain(request: Request, table_id: str) -> Answer:
    table = await request.club.tables.need(table_id)
    if not table.match:
        return request.say("refused-stale")
    return Alert(
        request.say(f"remark-{remark(table.match, table.side_of(request.visitor.person))}")
    )


async def move(request: Request, text: str) -> Answer:
    say, person = request.say, request.visitor.person
    if not (legs := read_play(text)):
        return say("refused-unreadable" if text else "move-usage")
    if not (tables := await tables_at_hand(request)):
        return say("no-game")
    here = str(request.home)
    if sum(is_on_turn(table, person) and here in table.screens for table in tables) > 1:
        return say("which-game")
    match = (await request.club.play.act(request.visitor, tables[0].id, PlayWritten(legs))).match
    if match and isinstance(match.phase, Moving) and match.phase.taps:
        return say("move-unfinished" if match.moves else "refused-nothing-left")
    if here not in tables[0].screens and request.home.is_private:
        await request.club.tables.set_screen(tables[0].id, here, request.screen)
    return None


async def is_a_move(request: Request, text: str) -> bool:
    """Whether a message without a command is a move, rather than talk or a question."""
    if request.home.is_private and read_play(text):
        return True
    return bool(_MEANT_AS_A_MOVE.search(plain(text[:40])) and await replied_table(request))


async def resign(request: Request, _text: str) -> Answer:
    table = await table_at_hand(request)
    say, person = request.say, request.visitor.person
    side, match = table.seated(person)
    offers = choices.resignations(match, side)
    labels = {str(offer.value): say(f"value-{offer.value}") for offer in offers if offer.enabled}
    if len(offers) == 1:
        labels = {"1": say("button-resign")}
    rows = [
        [_resigning(table, person, label, choice) for choice, label in labels.items()],
        [_resigning(table, person, say("button-concede"), "match")] * (match.length > 1),
        [buttons.NEVER_MIND(say("button-keep-playing"), person)],
    ]
    rival = name_of(say, table.seats[1 - side])
    return post(
        say, say("resign-question" if len(offers) < 2 else "resign-value", other=rival), rows=rows
    )


def _resigning(table: Table, person: str, label: str, choice: str) -> Key:
    assert table.match
    return buttons.RESIGN(f"🏳️ {label}", person, table.id, table.match.question, choice)


async def tap_resign(
    request: Request, owner: str, table_id: str, question: str, choice: str
) -> Answer:
    request.must_be(owner)
    command = buttons.RESIGNATIONS[choice]
    table = await request.club.play.act(request.visitor, table_id, command, int(question))
    offered = table.match and isinstance(table.match.phase, ResignationOffered)
    return post(request.say, request.say("resign-offered" if offered else "resign-done"))


async def never_mind(request: Request, owner: str) -> Answer:
    request.must_be(owner)
    return post(request.say, request.say("never-mind"))


def holds_a_move(text: str) -> bool:
    """Whether a message is a typed move, which no limit on commands may hold up."""
    return bool(read_play(re.sub(r"^/move\S*", "", text)))
