"""/announce."""

from typing import Literal, get_args

from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Fresh, Response
from bot.views import owners as views
from service.operating.announcements import LONGEST_ANNOUNCEMENT, Announcement, Audience


async def announce(request: Request, text: str) -> Response:
    say, owner, announcements = request.say, request.visitor.person, request.club.announcements
    if not 0 < len(text.encode("utf-16-le")) // 2 <= LONGEST_ANNOUNCEMENT:
        return say("announce-usage", most=LONGEST_ANNOUNCEMENT)
    await announcements.put(request.nonce, Announcement(text, owner))
    sizes = {
        audience: len(await announcements.readers(audience, request.club.operator.messengers))
        for audience in get_args(Audience)
    }
    preview = Fresh(views.announcement(say, text, None))
    return preview, views.audience_choice(say, request.nonce, sizes)


async def tap(request: Request, name: str, choice: Audience | Literal["stop"]) -> Response:
    say, announcements = request.say, request.club.announcements
    if choice == "stop":
        await announcements.stop(name)
    else:
        await announcements.begin(name, choice, request.club.operator.messengers)
    if not (found := await announcements.get(name)) or not found.audience:
        return post(say, say("never-mind"))
    return say("announce-stopped") if choice == "stop" else post(say, say("announce-begun"))
