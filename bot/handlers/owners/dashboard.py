"""/admin."""

from msgspec.structs import replace

from bot.handlers.request import Request
from bot.responses import Response
from bot.views.owners import dashboard
from rendering.chart import activity_chart
from service.operating.census import all_groups, all_people

_DAYS = 30


async def admin(request: Request, _text: str) -> Response:
    club = request.club
    days = await club.census.latest(_DAYS)
    known = {
        "players": len(await all_people(club.store)),
        "groups": len(await all_groups(club.store)),
    }
    failing = {trouble.name: cause for trouble in club.troubles if (cause := trouble.cause)}
    lines = [day.games for day in days], [day.players for day in days]
    picture = await club.pool.think(
        request.visitor.person, activity_chart, *lines, request.say.digits
    )
    return replace(dashboard(request.say, days, known, failing), picture=picture)
