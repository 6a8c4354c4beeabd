"""/tournament, and all that only its organiser or an admin may do."""

from msgspec.structs import replace

from bot.handlers.admins import check_may_start, must_be_admin
from bot.handlers.play.typed_terms import UnclearTermsError
from bot.handlers.request import Answer, AnswerError, Request
from bot.handlers.tournaments.typed_plan import read_plan
from bot.posts import Echo, post
from bot.views.tournaments import personal
from bot.views.tournaments.card import ZONES
from service.limits import TURN_TIMES
from service.refusals import Denial, RefusedError
from service.tournaments.tournament import Entrant, Plan, Tournament


async def tournament(request: Request, text: str) -> Answer:
    """Posts a card. Without terms, it brings up a tournament that is under way."""
    say, visitor, tournaments = request.say, request.visitor, request.club.tournaments
    if not request.home.is_group:
        keys = request.services.links.add_to_group_key(say)
        return post(say, say("tournament-in-a-group"), rows=[keys])
    circle = str(request.home.chat)
    under_way = [each.id for each in await tournaments.latest(circle) if not each.ended]
    if under_way and not text and request.nonce not in under_way:
        await request.claim_group_message()
        await tournaments.change_for(
            visitor, under_way[0], lambda t: replace(t, raised=t.raised + 1)
        )
        return None
    await check_may_start(request, "tournaments")
    usual = request.chat.terms
    evening = usual if usual.is_live else replace(usual, turn_seconds=min(TURN_TIMES))
    plan = _read(request, text, Plan(evening))
    await request.claim_group_message()
    organiser = Entrant() if request.is_nameless else Entrant(visitor.person, visitor.name)
    thread = request.screen.thread
    await tournaments.open(request.nonce, plan, organiser, circle, str(request.home), thread)
    return None


def _read(request: Request, text: str, plan: Plan) -> Plan:
    try:
        return read_plan(text, plan, request.club.store.clock(), ZONES[request.say.language])
    except UnclearTermsError as unclear:
        raise AnswerError(unclear.in_words(request.say)) from None


async def choose(request: Request, tournament_id: str, word: str) -> Answer:
    await _own(request, tournament_id)
    await request.claim_group_message()
    tournaments = request.club.tournaments
    await tournaments.adjust(request.visitor, tournament_id, lambda p: _read(request, word, p))
    return Echo(request.say("toast-tournament-done"))


async def unfold(request: Request, tournament_id: str, unfolded: bool) -> Answer:
    await _own(request, tournament_id)
    await request.claim_group_message()
    await request.club.tournaments.revise(
        request.visitor, tournament_id, lambda t: replace(t, unfolded=unfolded)
    )
    return None


async def start(request: Request, tournament_id: str) -> Answer:
    await _own(request, tournament_id)
    await request.club.tournaments.start(request.visitor, tournament_id)
    return Echo(request.say("toast-tournament-started"))


async def manage(request: Request, tournament_id: str) -> Answer:
    return personal.controls(request.say, await _own(request, tournament_id))


async def rule(request: Request, tournament_id: str, key: str, ruling: str) -> Answer:
    """`ruling` may be the seed who is awarded the match."""
    own, tournaments = await _own(request, tournament_id), request.club.tournaments
    if ruling == "open":
        return personal.match_controls(request.say, own, own.need_call(key)[1])
    if ruling == "extend":
        await tournaments.extend(request.visitor, tournament_id, key)
    else:
        await tournaments.award(request.visitor, tournament_id, key, int(ruling))
    return request.say("toast-tournament-done")


async def ask_cancel(request: Request, tournament_id: str) -> Answer:
    own = await _own(request, tournament_id)
    return personal.question(request.say, own, "cancel", request.visitor.person)


async def cancel(request: Request, tournament_id: str) -> Answer:
    await _own(request, tournament_id)
    await request.club.tournaments.cancel(request.visitor, tournament_id)
    return post(request.say, request.say("toast-tournament-done"))


async def _own(request: Request, tournament_id: str) -> Tournament:
    """Refuses anyone but the organiser and the admins of the tournament's own group."""
    found = await request.club.tournaments.need(tournament_id)
    if found.ended and request.visitor.mark not in found.requests:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    if found.organiser.person != request.visitor.person:
        if found.circle != str(request.home.chat):
            raise AnswerError(request.say("toast-tournament-organisers"))
        await must_be_admin(request, "toast-tournament-organisers")
    return found
