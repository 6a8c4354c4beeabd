"""One message for all the games that wait to begin, in a group too busy for a card each.

Their own messages go on waiting, and are sent if they are still needed when there is room.
"""

from bot.outgoing.displays import Leave, Remove, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views import card
from service.lanes import Priority
from service.tables.table import Challenge, Running, Table

_LISTED = 12
_LOOK_AGAIN = 3.0


async def shared_card(parts: Parts, place: Place) -> Wanted:
    """It is never edited: posting it afresh for a newcomer costs no more, and notifies them."""
    where, again = place.where, place.now + _LOOK_AGAIN
    if not (waiting := await _unposted(parts, place)):
        return Remove()
    tables = _beside(waiting[-1], waiting, where)
    names = [f"{table.id}:{table.screens[where].raised}" for table in tables]
    is_listed = place.old and set(names) <= set(place.old.edition.split())
    if len(tables) < 2 or is_listed:
        return Leave(again if place.old else None)

    tables = tables[-_LISTED:]
    challenges = [table for table in tables if isinstance(table, Challenge)]
    moved = [table for table in tables if isinstance(table, Running)]
    called: list[tuple[Table, str]] = [
        (table, person) for table in moved for person in table.without_board
    ]
    for table in challenges:
        if await parts.placement.needs_own_chat(table, place.address, place.chat):
            called.append((table, table.people[0]))
    post = card.shared_card(place.chat.say, challenges, called, parts.links)
    thread = tables[0].screens[where].thread
    return Show(post, " ".join(names), Priority.CARD, loud=True, thread=thread, again=again)


async def own_priority(parts: Parts, place: Place, table: Table) -> Priority:
    """Of a table's own card or call. If others wait with it, their shared card goes first."""
    if not (place.address.is_group and table.is_beginning_at(place.where)):
        return Priority.CARD
    together = _beside(table, await _unposted(parts, place), place.where)
    is_shared = len(together) > 1 and table.id in (other.id for other in together)
    return Priority.REPLY if is_shared else Priority.CARD


async def _unposted(parts: Parts, place: Place) -> list[Table]:
    """The tables that are beginning here and have no message of their own yet, oldest first."""
    found = []
    for table in reversed(await parts.club.tables.current(str(place.address.chat))):
        if table.is_beginning_at(place.where):
            own = await parts.displays.in_chat(table.id, place.where, place.chat)
            if not own or own.edition != str(table.screens[place.where].raised):
                found.append(table)
    return found


def _beside(table: Table, tables: list[Table], where: str) -> list[Table]:
    """Those in the same thread of comments, whose readers see no other."""
    return [t for t in tables if t.screens[where].thread == table.screens[where].thread]
