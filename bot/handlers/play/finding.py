"""Which game a command is about."""

import re

from bot.handlers.request import Request
from bot.responses import RefusalError
from service.address import Address
from service.ids import ID_PATTERN
from service.tables.table import Begun, Finished, Running, Table


def replied_id(request: Request) -> str | None:
    """That of the table or the puzzle whose buttons the quoted message has."""
    for data in request.quoted.buttons if request.quoted else ():
        if found := re.search(f":({ID_PATTERN})(:|$)", data):
            return found[1]
    return None


async def replied_table(request: Request) -> Table | None:
    table = await request.club.tables.get(name) if (name := replied_id(request)) else None
    is_visible = table and table.is_visible_to(request.visitor.person, at=str(request.address))
    return table if is_visible else None


async def tables_at_hand(request: Request) -> list[Begun]:
    """The games that a command could mean, the likeliest first.

    Those are the one replied to, or else the visitor's own in this chat, or else in a group
    anyone's and in private the visitor's own anywhere.
    """
    if isinstance(table := await replied_table(request), Running | Finished):
        return [table]
    person, here = request.visitor.person, request.home
    own = await request.club.tables.running(person)
    found = [
        table
        for table in own
        if table.group_id == str(here.chat)
        or any(Address.parse(where).chat == here.chat for where in table.screens)
    ]
    if not found:
        found = own if here.is_private else await request.club.tables.running(str(here.chat))
    return sorted(
        found, key=lambda t: (str(here) in t.screens, t.is_turn_of(person), t.active), reverse=True
    )


async def table_at_hand(request: Request) -> Begun:
    for table in await tables_at_hand(request):
        return table
    raise RefusalError(request.say("no-game"))


async def played_lately(request: Request) -> list[Begun]:
    """The game replied to, or else the visitor's latest matches, running or not.

    A group is never shown a game that was played elsewhere.
    """
    if isinstance(table := await replied_table(request), Running | Finished):
        return [table]
    if not request.home.is_group:
        return await request.club.tables.played(request.visitor.person, past=5)
    played = await request.club.tables.played(request.visitor.person, past=20)
    return [table for table in played if table.group_id == str(request.home.chat)]
