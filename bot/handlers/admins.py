"""Who is a group's admin, and what its admins allow the others."""

from typing import Literal

from telegram.constants import ChatID

from bot.address import Address
from bot.handlers.request import AnswerError, Request
from bot.posts import Alert
from texts.direction import left_to_right


async def is_admin(request: Request) -> bool:
    """Call it before changing anything: the handler may be run again, outside its chat's lane."""
    person = int(request.visitor.person)
    if not request.address.is_group or request.is_nameless:
        return request.address.is_group and person == ChatID.ANONYMOUS_ADMIN
    request.leave_lane()
    if confirmed := await request.messenger.administers(request.home.chat, person):
        request.waive_member_limit()
    return confirmed


async def must_be_admin(request: Request, refusal: str = "admins-only") -> None:
    if not await is_admin(request):
        raise AnswerError(Alert(request.say(refusal)))


async def check_may_start(request: Request, what: Literal["games", "tournaments"]) -> None:
    """Refuses a start in the wrong topic, or by someone whom the group does not allow it."""
    policy = request.chat.policy
    if policy.topic not in (None, request.home.topic or 0):
        link = request.services.links.topic(Address(request.home.chat, policy.topic))
        raise AnswerError(Alert(f"{request.say('wrong-topic')} {left_to_right(link or '')}"))
    if policy.admins_start_games if what == "games" else policy.admins_start_tournaments:
        await must_be_admin(request, f"admins-start-{what}")


async def check_room(request: Request, circle: str | None) -> None:
    """Refuses one more game in a group that runs as many as its admins allow."""
    if circle and (most := (await request.services.chats.of(circle)).policy.most_games):
        tables = await request.club.tables.current(circle)
        if sum(table.is_running and not table.tournament for table in tables) >= most:
            raise AnswerError(Alert(request.say("too-many-games", count=most)))
