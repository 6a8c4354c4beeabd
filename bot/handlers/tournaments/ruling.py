"""The organiser's controls: each ruling is shown first, and made only when it is confirmed."""

from typing import Literal

from bot.handlers.request import Request
from bot.handlers.tournaments.entering import beside_group_message
from bot.handlers.tournaments.organising import may_organise, own_tournament
from bot.posts import post
from bot.responses import Alert, Echo, Response
from bot.views.tournaments import controls
from service.refusals import Denial, RefusedError
from service.tournaments import wording
from service.tournaments.tournament import Order


async def manage(request: Request, tournament_id: str) -> Response:
    own = await own_tournament(request, tournament_id)
    running = request.club.uptime.of(own.group_id).now()
    return beside_group_message(request, controls.overview(request.say, own, running))


async def turn_to(request: Request, tournament_id: str, listed: str, page: str) -> Response:
    own = await own_tournament(request, tournament_id)
    view = controls.results if listed == "results" else controls.players
    return view(request.say, own, int(page))


async def open_match(request: Request, tournament_id: str, key: str, _action: str) -> Response:
    own = await own_tournament(request, tournament_id)
    if not (own.draw and (pairing := own.draw.by_key.get(key))):
        raise RefusedError(Denial.STALE)
    extension = None
    if not pairing.result:
        extension = request.club.tournaments.effects(own, Order("extend", key)).stamp
    return controls.match_controls(request.say, own, pairing, extension)


async def give_order(
    request: Request,
    tournament_id: str,
    what: Literal["extend", "award", "replay", "remove"],
    key: str,
    seed: str,
    stamp: str,
) -> Response:
    say, tournaments, order = request.say, request.club.tournaments, Order(what, key, int(seed))
    if stamp == "ask":
        own = await own_tournament(request, tournament_id)
        return controls.preview(say, tournaments.effects(own, order), request.visitor.person)
    found = await tournaments.need(tournament_id)
    if request.visitor.mark not in found.requests:
        effects = tournaments.effects(found, order)
        if effects.stamp != stamp and what == "extend":
            return say("tournament-extended-already")
        if effects.stamp != stamp and may_organise(request, found):
            changed = controls.preview(say, effects, request.visitor.person)
            return Alert(say("tournament-has-changed")), changed
    after = await tournaments.rule(
        request.visitor, tournament_id, order, stamp, may_organise=may_organise(request, found)
    )
    if after.proposal and after.proposal.stamp == stamp:
        return Alert(say("tournament-needs-second"))
    done = say("toast-tournament-done")
    if found.proposal and found.proposal.stamp == stamp:
        return Echo(done)
    return Echo(done), post(say, list(wording.rulings(say, after))[-1] if after.rulings else done)
