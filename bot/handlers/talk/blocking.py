"""/block, /unblock and /report."""

from bot import buttons
from bot.handlers.play.finding import replied_table
from bot.handlers.request import Request
from bot.handlers.talk import drafts
from bot.outgoing.displays import digest
from bot.posts import post
from bot.responses import Response
from bot.views.talk import opponent_name
from service.limits import LONGEST_LINE
from service.refusals import Denial, RefusedError
from service.tables.table import NOBODY, Begun, Finished, Running, Seat
from service.talk.lines import Said
from service.wording import name_of
from texts import narration
from texts.direction import clean_name, on_one_line

_MOST_OFFERED, _MOST_LISTED = 5, 50


async def block(request: Request, _text: str) -> Response:
    """As a reply it knows who is meant. Otherwise it asks."""
    say, person = request.say, request.visitor.person
    if table := await replied_table(request):
        others = [seat for seat in table.seats if seat.person in table.people]
        if len(others := [seat for seat in others if seat.person != person]) == 1:
            return await block_seat(request, others[0])
    user = request.quoted.sender if request.quoted else None
    if user and not (user.is_bot or user.hides or str(user.id) == person):
        return await block_seat(request, Seat(str(user.id), clean_name(user.name), ""))
    rows = [
        [buttons.TALK_SETTING(f"🚫 {opponent_name(say, table, person)}", table.id, "block")]
        for table in await _latest_against_each(request)
    ]
    return post(say, say("block-whom" if rows else "block-nobody"), rows=rows)


async def block_seat(request: Request, seat: Seat) -> Response:
    if seat.level or seat.person == NOBODY:
        raise RefusedError(Denial.NOBODY_TO_HEAR)
    await request.club.blocks.add(request.visitor, seat.person, seat.name if seat.guest else "")
    say = request.say
    undo = buttons.UNBLOCK(say("button-unblock"), request.visitor.person, digest(seat.person))
    return post(say, say("block-done", name=name_of(say, seat)), rows=[[undo]])


async def unblock(request: Request, _text: str) -> Response:
    say, club, person = request.say, request.club, request.visitor.person
    rows = []
    for other, name in list((await club.blocks.of(person)).items())[::-1][:_MOST_LISTED]:
        known = await club.people.get(other)
        label = narration.player_name(say, known.name if known else name, 0)
        rows.append([buttons.UNBLOCK(f"↩️ {label}", person, digest(other))])
    return post(say, say("unblock-whom" if rows else "unblock-nobody"), rows=rows)


async def tap_unblock(request: Request, owner: str, mark: str) -> Response:
    """The button holds a digest, because a stranger's ID is not the blocker's to know."""
    request.must_be(owner)
    for other in await request.club.blocks.of(owner):
        if digest(other) == mark:
            await request.club.blocks.remove(request.visitor, other)
    return post(request.say, request.say("unblock-done"))


async def report(request: Request, reason: str) -> Response:
    """It cannot be taken back, so a button confirms it."""
    say, person = request.say, request.visitor.person
    draft = await drafts.keep(request, Said(text=on_one_line(reason)[:LONGEST_LINE]))
    rows = [
        [buttons.REPORT(f"⚠️ {opponent_name(say, table, person)}", table.id, draft)]
        for table in await _latest_against_each(request)
    ]
    return post(say, say("report-whom" if rows else "report-nobody"), rows=rows)


async def tap_report(request: Request, table_id: str, draft: str) -> Response:
    say, person = request.say, request.visitor.person
    table = await request.club.tables.need_match(table_id)
    name = opponent_name(say, table, person)
    if draft == "-":
        sure = buttons.REPORT(f"⚠️ {name}", table_id, await drafts.keep(request, Said()))
        return post(
            say,
            say("report-whom"),
            rows=[[sure], [buttons.NEVER_MIND(say("button-cancel"), person)]],
        )
    reason = await drafts.find(request, draft) or Said()
    await request.club.complaints.make(request.visitor, table, reason.text)
    also = buttons.TALK_SETTING(f"🚫 {say('button-block')}", table_id, "block")
    return post(say, say("report-done", name=name), rows=[[also]])


async def _latest_against_each(request: Request) -> list[Begun]:
    """The match that is replied to, or else the latest with each recent opponent."""
    person = request.visitor.person
    replied = await replied_table(request)
    played = await request.club.tables.played(person, past=10)
    by_opponent: dict[str, Begun] = {}
    for table in [replied] if isinstance(replied, Running | Finished) else played:
        if person in table.people and len(table.people) == 2:
            by_opponent.setdefault(table.seats[1 - table.seated(person)].person, table)
    return list(by_opponent.values())[:_MOST_OFFERED]
