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
    current = (each for each in await tournaments.latest(group_id) if not each.ended)
    under_way = [each.id for each in sorted(current, key=lambda each: not each.draw)]
    if under_way and not text and request.nonce not in under_way:
        await request.claim_group_message()
        await tournaments.change_for(
            visitor, under_way[0], lambda t: replace(t, raised=t.raised + 1)
        )
        return None
    await request.club.groups.check_may_start(request.visitor, request.home, "tournaments")
    usual = request.chat.terms
    is_locked = (await request.club.groups.of(group_id)).terms_locked
    evening = usual if usual.is_live or is_locked else replace(usual, turn_seconds=min(TURN_TIMES))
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
    (await request.club.groups.of(request.home.chat)).check_terms(plan.terms)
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
    rules = await request.club.groups.of((await own_tournament(request, tournament_id)).group_id)

    def edit(old: Plan) -> Plan:
        [new, *_] = _read(request, word, old)
        if new.terms != old.terms:
            rules.check_terms(new.terms)
        return new

    await request.claim_group_message()
    await request.club.tournaments.adjust(request.visitor, tournament_id, edit)
    return Echo(request.say("toast-tournament-done"))


async def unfold(request: Request, tournament_id: str, unfolded: bool) -> Response:
    await own_tournament(request, tournament_id)
    await request.claim_group_message()
    await request.club.tournaments.revise(
        request.visitor, tournament_id, lambda t: replace(t, unfolded=unfolded)
    )
    return None


async def start(request: Request, tournament_id: str) -> Response:
    await own_tournament(request, tournament_id)
    await request.club.tournaments.start(request.visitor, tournament_id)
    return Echo(request.say("toast-tournament-started"))


async def switch_latecomers(request: Request, tournament_id: str, admits: bool) -> Response:
    await own_tournament(request, tournament_id)
    await request.club.tournaments.revise(
        request.visitor, tournament_id, lambda t: replace(t, admits_latecomers=admits)
    )
    return post(request.say, request.say(f"tournament-late-{'open' if admits else 'shut'}"))


async def ask_cancel(request: Request, tournament_id: str) -> Response:
    own = await own_tournament(request, tournament_id)
    question = personal.question(request.say, own, "cancel", request.visitor.person)
    return beside_group_message(request, question)


async def cancel(request: Request, tournament_id: str) -> Response:
    await own_tournament(request, tournament_id)
    await request.club.tournaments.cancel(request.visitor, tournament_id)
    return post(request.say, request.say("toast-tournament-done"))


def may_organise(request: Request, tournament: Tournament) -> bool:
    """Its organiser may, and the admins of its own group."""
    is_admin = request.visitor.role == "admin" and tournament.group_id == str(request.home.chat)
    return is_admin or tournament.organiser.person == request.visitor.person


async def own_tournament(request: Request, tournament_id: str) -> Tournament:
    found = await request.club.tournaments.need(tournament_id)
    if found.closed and request.visitor.mark not in found.requests:
        raise RefusedError(Denial.TOURNAMENT_OVER)
    if not may_organise(request, found):
        is_unknown = request.visitor.role == "unknown"
        raise RefusedError(Denial.ROLE_UNKNOWN if is_unknown else Denial.NOT_AN_ORGANISER)
    return found
