"""/tournament, and all that only its organiser or an admin may do."""

import asyncio

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play.typed_terms import UnclearTermsError
from bot.handlers.request import Request
from bot.handlers.tournaments.entering import beside_group_message
from bot.handlers.tournaments.typed_plan import read_plans
from bot.posts import post
from bot.responses import Echo, RefusalError, Response
from bot.views.tournaments import personal
from bot.views.tournaments.card import start_line
from service.limits import TURN_TIMES
from service.refusals import Denial, RefusedError
from service.tournaments.tournament import Entrant, Plan, Tournament
from service.tournaments.undecided import Readings, Undecided
from texts.zones import in_words, zone_label


async def tournament(request: Request, text: str) -> Response:
    """Posts a card. Without terms, it brings up a tournament that is under way."""
    say, visitor, tournaments = request.say, request.visitor, request.club.tournaments
    if not request.home.is_group:
        keys = request.services.links.add_to_group_key(say)
        return post(say, say("tournament-in-a-group"), rows=[keys])
    group_id = str(request.home.chat)
    under_way = [each.id for each in await tournaments.latest(group_id) if not each.ended]
    if under_way and not text and request.nonce not in under_way:
        await request.claim_group_message()
        await tournaments.change_for(
            visitor, under_way[0], lambda t: replace(t, raised=t.raised + 1)
        )
        return None
    await request.club.groups.check_may_start(request.visitor, request.home, "tournaments")
    usual = request.chat.terms
    evening = usual if usual.is_live else replace(usual, turn_seconds=min(TURN_TIMES))
    # The first reading of a date loads a library, for which no tap should wait.
    plans = await asyncio.to_thread(_read, request, text, Plan(evening))
    if len(plans) == 1:
        await _open(request, request.nonce, plans[0])
        return None
    asker, zone = "0" if request.is_nameless else visitor.person, request.chat.time_zone
    await Undecided(request.club.store).put(f"{asker}/{request.nonce}", Readings(tuple(plans)))
    rows = [
        [buttons.START_AT(in_words(say, plan.starts or 0, zone), asker, request.nonce, number)]
        for number, plan in enumerate(plans)
    ]
    return post(say, say("which-start", zone=zone_label(say, zone)), rows=rows)


async def tap_start(request: Request, asker: str, tournament_id: str, number: str) -> Response:
    """One of several readings. For an anonymous admin, who is `0`, any admin may choose."""
    if asker == "0":
        request.must_be_admin()
    else:
        request.must_be(asker)
    say, undecided, name = request.say, Undecided(request.club.store), f"{asker}/{tournament_id}"
    readings = await undecided.get(name)
    plan = dict(enumerate(readings.plans if readings else ())).get(int(number))
    if not (plan and plan.starts and plan.starts > request.club.store.clock()):
        return say("start-lapsed")
    await request.club.groups.check_may_start(request.visitor, request.home, "tournaments")
    await _open(request, tournament_id, plan)
    await undecided.delete(name)
    return post(say, start_line(say, plan))


async def _open(request: Request, tournament_id: str, plan: Plan) -> None:
    await request.claim_group_message()
    visitor, home = request.visitor, request.home
    organiser = Entrant() if request.is_nameless else Entrant(visitor.person, visitor.name)
    await request.club.tournaments.open(
        tournament_id, plan, organiser, str(home.chat), str(home), request.screen.thread
    )


def _read(request: Request, text: str, plan: Plan) -> list[Plan]:
    try:
        return read_plans(text, plan, request.club.store.clock(), request.chat.time_zone)
    except UnclearTermsError as unclear:
        raise RefusalError(unclear.in_words(request.say)) from None


async def choose(request: Request, tournament_id: str, word: str) -> Response:
    await _own(request, tournament_id)
    await request.claim_group_message()
    tournaments = request.club.tournaments
    await tournaments.adjust(request.visitor, tournament_id, lambda p: _read(request, word, p)[0])
    return Echo(request.say("toast-tournament-done"))


async def unfold(request: Request, tournament_id: str, unfolded: bool) -> Response:
    await _own(request, tournament_id)
    await request.claim_group_message()
    await request.club.tournaments.revise(
        request.visitor, tournament_id, lambda t: replace(t, unfolded=unfolded)
    )
    return None


async def start(request: Request, tournament_id: str) -> Response:
    await _own(request, tournament_id)
    await request.club.tournaments.start(request.visitor, tournament_id)
    return Echo(request.say("toast-tournament-started"))


async def manage(request: Request, tournament_id: str) -> Response:
    own = await _own(request, tournament_id)
    return beside_group_message(request, personal.controls(request.say, own))


async def rule(request: Request, tournament_id: str, key: str, ruling: str) -> Response:
    """`ruling` may be the seed who is awarded the match."""
    own, tournaments = await _own(request, tournament_id), request.club.tournaments
    if ruling == "open":
        return personal.match_controls(request.say, own, own.need_call(key)[1])
    if ruling == "extend":
        await tournaments.extend(request.visitor, tournament_id, key)
    else:
        await tournaments.award(request.visitor, tournament_id, key, int(ruling))
    return request.say("toast-tournament-done")


async def ask_cancel(request: Request, tournament_id: str) -> Response:
    own = await _own(request, tournament_id)
    question = personal.question(request.say, own, "cancel", request.visitor.person)
    return beside_group_message(request, question)


async def cancel(request: Request, tournament_id: str) -> Response:
    await _own(request, tournament_id)
    await request.club.tournaments.cancel(request.visitor, tournament_id)
    return post(request.say, request.say("toast-tournament-done"))


async def _own(request: Request, tournament_id: str) -> Tournament:
    """Refuses anyone but the organiser and the admins of the tournament's own group."""
    found = await request.club.tournaments.need(tournament_id)
    if found.ended and request.visitor.mark not in found.requests:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    if found.organiser.person != request.visitor.person:
        if found.group_id != str(request.home.chat):
            raise RefusalError(request.say("toast-tournament-organisers"))
        request.must_be_admin("toast-tournament-organisers")
    return found
