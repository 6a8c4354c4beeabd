"""Paging through one's past matches."""

from bot.handlers.request import Request
from bot.posts import Key, Post, post
from bot.responses import Opening, Response
from bot.views.history import PAGE, history_post, match_post, replay_key
from service.tables import records


async def history(request: Request, _text: str) -> Response:
    return await turn_to(request, request.visitor.person, "0")


async def turn_to(request: Request, owner: str, page: str) -> Response:
    request.must_be(owner)
    found = await request.club.history.matches(owner, PAGE + 1, skip=int(page) * PAGE)
    return history_post(request.say, owner, int(page), found)


async def open_match(request: Request, owner: str, table_id: str, page: str = "0") -> Post:
    request.must_be(owner)
    club, links = request.club, request.services.links
    past = await club.history.match(owner, table_id)
    key = replay_key(request.say, links, await club.history.link(past), past.side)
    if key and not request.home.is_private:
        # Not every group can show a message to one member alone.
        key = Key(key.label, url=links.start(f"past-{table_id}"))
    return match_post(request.say, past, int(page), key, club.store.clock())


async def replay(request: Request, table_id: str) -> Response:
    if not (await request.club.tables.need_match(table_id)).ended:
        return request.say("history-replay-later")
    await request.club.history.match(request.visitor.person, table_id)
    if not request.home.is_private:
        link = request.services.links.start(f"past-{table_id}")
        return Opening(request.say("history-replay"), link)
    return await open_match(request, request.visitor.person, table_id)


async def export(request: Request, table_id: str) -> Response:
    say, past = request.say, await request.club.history.match(request.visitor.person, table_id)
    return post(say, say.html("export-finished"), file=records.export(past.table))
