"""What a group is told when the bot is added to it."""

from bot.outgoing.displays import Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views import group


async def greeting(parts: Parts, place: Place) -> Wanted:
    """A group that has only become a supergroup knows the bot already."""
    if place.chat.moved_from:
        return Leave()
    return Show(group.greeting(place.chat.say, parts.sender.messenger.username), loud=True)
