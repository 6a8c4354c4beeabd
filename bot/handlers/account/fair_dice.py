"""/dice: why the dice can be trusted, one's own rolls beside chance, and the means to check."""

import asyncio

from msgspec.structs import replace

from bot.handlers.play.finding import played_lately
from bot.handlers.request import Request
from bot.posts import Key, Row, bold, code, post
from bot.responses import Response
from bot.views.history import dice_check_row
from rendering.roll_chart import Legend, roll_chart
from service.members.people import charm_of
from service.tables.table import Begun
from texts.catalogue import Words


async def dice(request: Request, word: str) -> Response:
    say, club, person = request.say, request.club, request.visitor.person
    if word:
        await club.people.update(request.visitor, charm=charm_of(word))
        return post(say, say.html("dice-charm", charm=code(charm_of(word))))
    rows: list[Row] = []
    for table in (await played_lately(request))[:1]:
        rows += dice_check_row(say, request.services.links, table), _codes(say, table)
    if not (counts := await club.standings.rolls_of(person)).rolls:
        return post(say, say.html("dice"), "", say("dice-no-rolls"), rows=rows)
    lines = (
        bold(say("dice-counts", rolls=counts.rolls)),
        say("dice-expected", each=round(counts.rolls / 3)),
        say("dice-doubles", count=counts.doubles, expected=round(counts.rolls / 6)),
    )
    legend = Legend(say("dice-bars"), say("dice-line"), say.digits, say.is_right_to_left)
    picture = await asyncio.to_thread(roll_chart, counts.faces, counts.doubles, legend)
    return replace(post(say, say.html("dice"), "", *lines, rows=rows), picture=picture)


def _codes(say: Words, table: Begun) -> Row:
    """Of the latest match, to be copied by whoever wants to do the sums themselves."""
    codes = {"seal": table.commitment, "seed": table.seed, "secret": table.revealed_secret}
    return [Key(say(f"dice-copy-{name}"), copy=value) for name, value in codes.items() if value]
