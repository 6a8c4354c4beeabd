"""A group's puzzle of the day, with its count of answers."""

from bot.messengers.delivery import UndeliverableError
from bot.outgoing.displays import Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views.puzzles import daily_post


async def daily_puzzle(parts: Parts, place: Place) -> Wanted:
    dailies, group = parts.club.puzzles.daily, str(place.address.chat)
    daily = await dailies.get(group)
    if not (daily and daily.puzzle and daily.address == place.where):
        return Leave()

    async def switch_off(_: UndeliverableError) -> None:
        await dailies.delete(group)

    post = daily_post(place.chat.say, daily, parts.links)
    return Show(post, daily.puzzle.id, urgent=False, refused=switch_off)
