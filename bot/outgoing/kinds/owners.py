"""An announcement, its progress, and a player's report."""

from bot.messengers.delivery import UndeliverableError
from bot.outgoing.displays import Display, Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views import owners as views
from service.ids import new_id
from service.lanes import Priority

_BETWEEN_COUNTS = 5.0


async def announcement(parts: Parts, place: Place) -> Wanted:
    name, chat, announcements = place.subject, place.where, parts.club.announcements

    async def sent(_: Display) -> None:
        await announcements.note(name, chat, is_sent=True)

    async def missed(_: UndeliverableError) -> None:
        await announcements.note(name, chat, is_sent=False)

    if place.old:
        await sent(place.old)
        return Leave()
    if wait := await parts.sender.pacer.reserve_if_spare(use := new_id()):
        return Leave(again=place.now + wait)
    if not (await announcements.take(name, chat) and (found := await announcements.get(name))):
        return Leave()
    post = views.announcement(
        place.chat.say, found.text, chat if place.address.is_private else None
    )
    return Show(post, priority=Priority.NEWS, reserved=use, shown=sent, refused=missed)


async def announcing(parts: Parts, place: Place) -> Wanted:
    name = place.subject.removesuffix("-progress")
    if not (found := await parts.club.announcements.get(name)):
        return Leave()
    again = None if found.ended else place.now + _BETWEEN_COUNTS
    return Show(views.progress(place.chat.say, name, found), again=again)


async def complaint(parts: Parts, place: Place) -> Wanted:
    if not (found := await parts.club.complaints.get(place.subject)):
        return Leave()
    return Show(views.complaint(place.chat.say, found), loud=True)
