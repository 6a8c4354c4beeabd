"""Giving up a game or a match, always for the stakes as they stand."""

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play.finding import table_at_hand
from bot.handlers.request import Answer, Request
from bot.outgoing.displays import Displays
from bot.outgoing.outbox import Reply
from bot.posts import Alert, Key, Post, post
from bot.views.board import board
from engine import choices
from engine.match import ResignationOffered
from service.matches.table import Table
from service.refusals import Denial, RefusedError
from service.wording import name_of
from texts.catalogue import Words


async def resign(request: Request, _text: str) -> Answer:
    return _question(request.say, await table_at_hand(request), request.visitor.person)


async def tap_ask(request: Request, table_id: str) -> Answer:
    table, say, person = (
        await request.club.tables.need(table_id),
        request.say,
        request.visitor.person,
    )
    table.seated(person)
    if table.ended:
        return say("refused-match-over")
    if not request.address.inline:
        await request.send(_question(say, table, person))
        return None
    # There is no chat to ask in, so the choices stand above the board's keys until its next change.
    outbox, where = request.services.outbox, str(request.address)
    display = await Displays(request.club.store, outbox.sender).get(f"{table_id}/{where}")
    if display and where in table.screens:
        senders = await request.services.chats.words(table.seats[0].person)
        shown = board(senders, table, table.screens[where], None)
        keep = buttons.KEEP_PLAYING(say("button-keep-playing"), table_id)
        rows = *_choices(say, table, person), (keep,), *shown.rows
        asking = replace(shown, rows=rows, scenes=() if display.sent.is_photo else shown.scenes)
        await outbox.add(Reply(request.address, asking, over=display.sent), once=request.nonce)
    return Alert("\n".join(_stakes(say, table, person)))


async def keep_playing(request: Request, table_id: str) -> Answer:
    (await request.club.tables.need(table_id)).seated(request.visitor.person)
    await request.club.tables.refresh(request.visitor, table_id)
    return request.say("never-mind")


async def tap_resign(
    request: Request, owner: str, table_id: str, question: str, choice: str
) -> Answer:
    request.must_be(owner)
    say, command = request.say, buttons.RESIGNATIONS[choice]
    try:
        table = await request.club.play.act(request.visitor, table_id, command, int(question))
    except RefusedError as refused:
        if refused.why is not Denial.STALE or request.address.inline:
            raise
        table = await request.club.tables.need(table_id)
        await request.answer_with(_question(say, table, owner))
        return Alert(say("resign-changed"))
    offered = table.match and isinstance(table.match.phase, ResignationOffered)
    done = say("resign-offered" if offered else "resign-done")
    return done if request.address.inline else post(say, done)


def _question(say: Words, table: Table, person: str) -> Post:
    never_mind = buttons.NEVER_MIND(say("button-keep-playing"), person)
    rows = *_choices(say, table, person), [never_mind]
    return post(say, *_stakes(say, table, person), rows=rows)


def _stakes(say: Words, table: Table, person: str) -> list[str]:
    side, match = table.seated(person)
    offers = [offer for offer in choices.resignations(match, side) if offer.enabled]
    rival = name_of(say, table.seats[1 - side])
    lines = [say("resign-question" if len(offers) < 2 else "resign-value", other=rival)]
    for offer in offers if match.length > 1 else ():
        value, points = say(f"value-{offer.value}"), say("points", count=offer.points)
        name = "resign-loses-match" if offer.loses_match else "resign-stake"
        lines.append(say(name, value=value, points=points))
    return lines


def _choices(say: Words, table: Table, person: str) -> list[tuple[Key, ...]]:
    side, match = table.seated(person)
    offers = choices.resignations(match, side)

    def key(label: str, choice: int | str) -> Key:
        button = buttons.RESIGN(f"🏳️ {say(label)}", person, table.id, match.question, choice)
        return replace(button, style="danger")

    values = tuple(
        key("button-resign" if len(offers) == 1 else f"value-{offer.value}", offer.value)
        for offer in offers
        if offer.enabled
    )
    rows = [values, (key("button-concede", "match"),) if match.length > 1 else ()]
    return [row for row in rows if row]
