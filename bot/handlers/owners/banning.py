"""/ban and /unban, and the buttons under a report."""

import re
from contextlib import suppress

from bot import buttons
from bot.handlers.request import Request
from bot.posts import code, post
from bot.responses import Fresh, RefusalError, Response
from bot.views import owners as views
from engine.notation import plain
from service import penalties
from service.ids import read_id

_MOST_LISTED = 40
"""The list, with its names, has to fit in one message."""


async def ban(request: Request, text: str) -> Response:
    whom, club = await _named(request, text), request.club
    is_known = whom.startswith("g") or await request.services.chats.get(whom)
    if not (is_known or await club.people.get(whom)):
        # Someone who has sent /forget is unknown too, and may well come back.
        key = buttons.PENALTY(request.say("button-ban-anyway"), "ban", whom)
        return post(request.say, request.say("ban-unknown"), rows=[[key]])
    return await tap_penalty(request, "ban", whom)


async def unban(request: Request, text: str) -> Response:
    if text:
        return await tap_penalty(request, "unban", await _named(request, text))
    ids = sorted(await request.club.bans.ids())[:_MOST_LISTED]
    return views.ban_list(request.say, {whom: await request.club.people.get(whom) for whom in ids})


async def tap_penalty(request: Request, action: str, whom: str) -> Response:
    say, club = request.say, request.club
    if action == "ban":
        return await _ban(request, whom)
    if whom not in await club.bans.ids():
        return say("ban-not-banned")
    if action == "unban":
        await club.bans.set(whom, is_banned=False)
        return post(say, code(views.written(whom)), say("ban-lifted"))
    if action == "end":
        return post(say, say("ban-games-ended", count=await penalties.end_games(club, whom)))
    return post(say, say("ban-points-back", count=await penalties.give_points_back(club, whom)))


async def tap_complaint(request: Request, name: str, action: str) -> Response:
    say, complaints = request.say, request.club.complaints
    if not (found := await complaints.get(name)):
        return say("complaint-gone")
    if action == "dismiss":
        await complaints.delete(name)
        return post(say, say("complaint-dismissed"))
    files = ("match.mat", found.record), ("talk.txt", views.whole_talk(say, found))
    return tuple(Fresh(post(say, say("button-complaint-file"), file=file)) for file in files)


async def _ban(request: Request, whom: str) -> Response:
    club = request.club
    if whom in club.operator.owners:
        return request.say("ban-owner")
    await club.bans.set(whom, is_banned=True)
    if whom.startswith("-"):
        await request.services.chats.shut_out(int(whom))
    await penalties.withdraw_offers(club, whom, request.visitor.request)
    person = await club.people.get(whom)
    return views.banned(request.say, whom, person.name if person else views.written(whom))


async def _named(request: Request, text: str) -> str:
    """A group is kept under its first ID, while /id tells the present one."""
    if re.fullmatch("g[0-9a-f]{32}", typed := "".join(plain(text).split())):
        return typed
    with suppress(ValueError):
        return str((await request.services.chats.known_as(read_id(typed)))[0])
    raise RefusalError(request.say("ban-usage"))
