"""/table: one board, a line, and the winner stays."""

from msgspec.structs import replace

from bot.handlers.play.challenges import refuse_a_name, typed_terms
from bot.handlers.request import Request
from bot.posts import Post, post
from bot.responses import Echo, Response
from service.address import Address
from service.limits import TURN_TIMES
from service.tables.terms import Terms


async def table(request: Request, text: str) -> Response:
    say, club = request.say, request.club
    if not request.home.is_group:
        return in_a_group(request)
    running = await club.winner_stays.get(str(request.home.chat))
    if running and running.is_open and text:
        return say("line-open-already")
    terms = await group_terms(request, text)
    if not (running and running.is_open):
        await club.groups.check_may_start(request.visitor, request.home, "games")
    await request.claim_group_message()
    here = Address.parse(running.address) if running and running.is_open else request.home
    await club.winner_stays.open(here, terms, request.thread)
    return None


async def group_terms(request: Request, text: str) -> Terms:
    """Unless others are typed or locked: one game by the group's rules, at two minutes a turn."""
    rules, usual = await request.club.groups.of(request.home.chat), request.chat.terms
    if not rules.terms_locked:
        usual = replace(usual, length=1, turn_seconds=min(TURN_TIMES), clock=None)
    typed = typed_terms(request, text, usual)
    refuse_a_name(request, typed)
    rules.check_terms(typed.terms)
    return typed.terms


def in_a_group(request: Request) -> Post:
    say = request.say
    return post(say, say("only-in-a-group"), rows=[request.services.links.add_to_group_key(say)])


async def tap(request: Request, action: str) -> Response:
    say, lines, group = request.say, request.club.winner_stays, str(request.home.chat)
    if action == "leave":
        await lines.leave(request.visitor.person, group)
        return Echo(say("toast-line-left"))
    line = await lines.come(request.visitor, group, joins=action == "join")
    person = request.visitor.person
    if person in line.pair or person not in line.queue:
        return Echo(say("toast-tournament-ready"))
    return Echo(say("toast-line-joined", place=line.queue.index(person) + 1))
