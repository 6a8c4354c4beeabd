"""Share, after a match."""

from msgspec.structs import replace

from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Echo, Fresh, Opening, Response
from bot.views.keepsakes import keepsakes
from service.limits import HOUR
from service.refusals import Denial, RefusedError
from service.tables.table import Finished
from service.wording import names_at
from storage.store import Rate
from texts import narration

_SHARES = Rate(10, HOUR)


async def share(request: Request, table_id: str) -> Response:
    say, club, person = request.say, request.club, request.visitor.person
    table = await club.tables.need_match(table_id)
    table.check_visible_to(person, at=str(request.address))
    if not isinstance(table, Finished):
        raise RefusedError(Denial.STALE)
    if request.address.inline and not ((known := await club.people.get(person)) and known.address):
        return Opening(
            request.say("share-open-bot"), request.services.links.start(f"past-{table_id}")
        )
    await request.claim_group_message()
    if await club.store.spend(f"shares:{person}", [_SHARES], request.nonce):
        return say("share-too-many")
    bot = request.messenger.username
    card, animation = await club.pool.think(person, keepsakes, say.language, table, bot)
    result = narration.status(say, table.match, names_at(say, table))
    posts = [
        replace(post(say, f"🏆 {result}", say("share-invitation", bot=f"@{bot}")), picture=card)
    ]
    if animation:
        posts.append(post(say, say("share-turning-point"), file=("takhteh.gif", animation)))
    toast = say("share-in-private" if request.address.inline else "share-ready")
    return Echo(toast), *(Fresh(each, public=True) for each in posts)
