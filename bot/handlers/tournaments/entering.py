"""What any member may do: join, leave, be ready, and read the standings and the roll of honour."""

from bot.handlers.request import Request
from bot.posts import Post, post
from bot.responses import Echo, Fresh, Opening, Response
from bot.views.tournaments import group, personal
from bot.views.tournaments.card import invitation
from service.refusals import Denial, RefusedError
from service.tournaments import exports
from service.tournaments.wording import running_matches, title


async def join(request: Request, tournament_id: str) -> Response:
    """Whoever cannot be written to is taken to their own chat, and joins there."""
    say, person = request.say, await request.club.people.get(request.visitor.person)
    if person and person.address:
        await request.club.tournaments.join(request.visitor, tournament_id, person.address)
        return Echo(say("toast-tournament-joined"))
    found = await request.club.tournaments.need(tournament_id)
    if found.ended or not (found.is_open or found.admits_latecomers):
        raise RefusedError(Denial.TOURNAMENT_OVER if found.ended else Denial.TOURNAMENT_BEGUN)
    link = request.services.links.start(f"enter-{tournament_id}")
    return Opening(say("toast-tournament-open-chat"), link)


async def enter(request: Request, tournament_id: str, *, is_outsider: bool = False) -> Response:
    """By that link. A newcomer's answer is their own message of the tournament."""
    tournaments = request.club.tournaments
    was_in = (await tournaments.need(tournament_id)).seed_of(request.visitor.person)
    await tournaments.join(
        request.visitor, tournament_id, str(request.home), is_outsider=is_outsider
    )
    return request.say("toast-tournament-joined") if was_in else None


async def leave(request: Request, tournament_id: str) -> Response:
    found, person = await request.club.tournaments.need(tournament_id), request.visitor.person
    if found.draw and not found.ended and found.seed_of(person):
        return personal.question(request.say, found, "withdraw", person)
    await request.club.tournaments.leave(request.visitor, tournament_id)
    return request.say("toast-tournament-left")


async def withdraw(request: Request, tournament_id: str) -> Response:
    await request.club.tournaments.leave(request.visitor, tournament_id)
    return post(request.say, request.say("toast-tournament-left"))


async def ready(request: Request, tournament_id: str, key: str) -> Response:
    await request.club.tournaments.ready(request.visitor, tournament_id, key)
    return Echo(request.say("toast-tournament-ready"))


async def standings(request: Request, tournament_id: str) -> Response:
    found = await request.club.tournaments.need(tournament_id)
    if found.closed or not found.draw:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    matches = await running_matches(request.club.tables, found)
    return beside_group_message(request, group.full_standings(request.say, found, matches))


async def share(request: Request, tournament_id: str) -> Response:
    say, found = request.say, await request.club.tournaments.need(tournament_id)
    if found.ended:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    # For all to see, since a message that only one member sees cannot be forwarded.
    shared = Fresh(invitation(say, found, request.services.links), public=True)
    return Echo(say("toast-tournament-share")), shared


async def export(request: Request, tournament_id: str, *, with_matches: bool) -> Response:
    say, found = request.say, await request.club.tournaments.need(tournament_id)
    if not found.draw:
        raise RefusedError(Denial.STALE)
    if with_matches:
        await request.claim_group_message()
        files = {
            "tournament.zip": await exports.archive(say, request.club.tables, found, found.draw)
        }
    else:
        files = exports.spreadsheets(say, found, found.draw)
    return tuple(Fresh(post(say, title(say, found), file=file)) for file in files.items())


async def honours(request: Request, _text: str) -> Response:
    if not request.home.is_group:
        return request.say("tournament-in-a-group")
    held = await request.club.tournaments.of(str(request.home.chat))
    return beside_group_message(request, group.honours(request.say, held))


def beside_group_message(request: Request, answer: Post) -> Response:
    """For a button under the group's own message, whose place no answer may take."""
    is_hidden = request.messenger.has_ephemeral and request.home.is_group
    return answer if is_hidden else Fresh(answer)
