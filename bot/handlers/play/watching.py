"""Following a group's game from one's own chat."""

from bot.handlers.play import games
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Response
from service.tables.table import Challenge


async def watch(request: Request, table_id: str) -> Response:
    """One game at a time. Its own players get their board."""
    table = await request.club.tables.need(table_id)
    if table.side_of(request.visitor.person) is not None:
        return await games.bring_up(request, table_id)
    if not table.group_id or isinstance(table, Challenge):
        return request.say("not-watchable")
    await leave(request)
    await request.remembering(watching=table_id)
    await request.club.watchers.add(table_id, str(request.home))
    return None


async def own_game(request: Request) -> Response:
    """A link that several people share brings each their latest game from a group."""
    tables = await request.club.tables.current(request.visitor.person)
    if table := next((table for table in tables if table.group_id), None):
        return await games.bring_up(request, table.id)
    return request.say("no-games")


async def stop(request: Request, table_id: str) -> Response:
    await request.club.watchers.remove(table_id, str(request.home))
    return post(request.say, request.say("watching-stopped"))


async def leave(request: Request) -> None:
    """Stop whatever a person is watching."""
    own_chat = request.visitor.person
    if table_id := (await request.services.chats.of(own_chat)).watching:
        await request.club.watchers.remove(table_id, own_chat)
