"""A group's one message about the games that have moved to their players' own chats."""

from bot.outgoing.displays import Leave, Remove, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views import group

_BETWEEN_EDITS = 30


async def scoreboard(parts: Parts, place: Place) -> Wanted:
    old, where = place.old, place.where
    if old and place.now < (soonest := max(old.posted, old.edited) + _BETWEEN_EDITS):
        return Leave(again=soonest)
    current = await parts.club.tables.running(str(place.address.chat))
    tables = [t for t in current if where in t.screens and t.screens[where].moved]
    if not tables:
        return Remove()
    post = group.scoreboard(place.chat.say, tables[::-1], parts.links)
    return Show(post, thread=tables[0].screens[where].thread, afresh=place.may_be_buried)
