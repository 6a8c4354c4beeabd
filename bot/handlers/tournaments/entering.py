"""What any member may do: join, leave, be ready, and read the standings and the roll of honour."""

from bot.handlers.request import Request
from bot.posts import Post, post
from bot.responses import Echo, Fresh, Opening, Response
from bot.views.tournaments import group, personal
from service.refusals import Denial, RefusedError
from service.tournaments.wording import running_matches


async def join(request: Request, tournament_id: str) -> Response:
    """Whoever cannot be written to is taken to their own chat, and joins there."""
    say, person = request.say, await request.club.people.get(request.visitor.person)
    if person and person.address:
        await request.club.tournaments.join(request.visitor, tournament_id, person.address)
        return Echo(say("toast-tournament-joined"))
    if not (found := await request.club.tournaments.need(tournament_id)).is_open:
        raise RefusedError(Denial.TOURNAMENT_OVER if found.ended else Denial.TOURNAMENT_BEGUN)
    link = request.services.links.start(f"enter-{tournament_id}")
    return Opening(say("toast-tournament-open-chat"), link)


async def enter(request: Request, tournament_id: str) -> Response:
    """By that link. A newcomer's answer is their own message of the tournament."""
    tournaments = request.club.tournaments
    was_in = (await tournaments.need(tournament_id)).seed_of(request.visitor.person)
    await tournaments.join(request.visitor, tournament_id, str(request.home))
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


async def honours(request: Request, _text: str) -> Response:
    if not request.home.is_group:
        return request.say("tournament-in-a-group")
    latest = await request.club.tournaments.latest(str(request.home.chat))
    return beside_group_message(request, group.honours(request.say, latest))


def beside_group_message(request: Request, answer: Post) -> Response:
    """For a button under the group's own message, whose place no answer may take."""
    return answer if request.messenger.has_ephemeral else Fresh(answer)
