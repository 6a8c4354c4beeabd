"""A group's table at which the winner stays: the line, the streak, and the call to the next."""

from bot.outgoing.displays import Remove, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views.winner_stays import line_message
from service.lanes import Priority


async def line(parts: Parts, place: Place) -> Wanted:
    found = await parts.club.winner_stays.get(str(place.address.chat))
    if not found or found.address != place.where:
        return Remove()
    # While a game is on, its board needs the group's messages more.
    priority = Priority.REPLY if found.is_playing and place.old else Priority.CARD
    post = line_message(place.chat.say, found)
    return Show(post, str(found.raised), priority, loud=True, thread=found.thread)
