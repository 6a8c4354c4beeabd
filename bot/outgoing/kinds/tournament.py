"""A tournament as it is now: in one message to its group, and in one to each player."""

import asyncio

from msgspec.structs import replace

from bot.messengers.delivery import UndeliverableError
from bot.outgoing.displays import Leave, Remove, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.posts import Post, post
from bot.views.tournaments import controls, group, personal
from bot.views.tournaments.card import card
from bot.views.tournaments.lines import heading
from bot.views.tournaments.picture import tournament_picture
from service.lanes import Priority
from service.limits import MINUTE
from service.refusals import RefusedError
from service.tournaments.tournament import Tournament
from service.tournaments.wording import running_matches
from texts.catalogue import Words

_SHARE = 0.15
"""Of a group's messages, for the edits that a tournament makes unasked."""
_SOONEST, _BY_CORRESPONDENCE = 5, 5 * MINUTE
"""How often the running scores are looked at."""


async def tournament_message(parts: Parts, place: Place) -> Wanted:
    if not (tournament := await parts.club.tournaments.get(place.subject)):
        return Remove()
    if place.where == tournament.address:
        return await _for_group(parts, place, tournament)
    entrants = enumerate(tournament.entrants, 1)
    if not (seed := next((n for n, entrant in entrants if entrant.address == place.where), None)):
        if place.where in tournament.removed:
            say = place.chat.say
            return Show(
                post(say, *heading(say, tournament), "", say("refused-removed")),
                "removed",
                loud=True,
            )
        return Remove()

    async def drop(_: UndeliverableError) -> None:
        # After `takhteh adopt` nobody has let the bot in yet, and nobody is to blame.
        person = tournament.entrant(seed).person
        if (known := await parts.club.people.get(person)) and known.blocked:
            await parts.club.tournaments.drop(person, tournament.id)

    return _for_player(place.chat.say, tournament, seed)._replace(refused=drop)


async def proposal_message(parts: Parts, place: Place) -> Wanted:
    """The request for a second person, for as long as agreeing would do what it says."""
    tournaments = parts.club.tournaments
    tournament = await tournaments.get(place.subject.removesuffix("-proposal"))
    if not (tournament and (proposal := tournament.proposal)):
        return Remove()
    try:
        effects = tournaments.effects(tournament, proposal.order)
    except RefusedError:
        return Remove()
    if effects.stamp != proposal.stamp or place.where not in (tournament.address, *proposal.asked):
        return Remove()
    shown = controls.proposal(place.chat.say, effects, proposal.author)
    thread = tournament.thread if place.where == tournament.address else None
    return Show(shown, proposal.stamp, Priority.CARD, loud=True, thread=thread)


async def _for_group(parts: Parts, place: Place, tournament: Tournament) -> Wanted:
    stage = "over" if tournament.ended else "on" if tournament.draw else "card"
    edition, old = f"{stage} {tournament.raised}", place.old
    interval = MINUTE / (_SHARE * parts.limits.group_per_minute)
    # The group is waiting for a new edition or a revised card. All else can bide its time.
    is_routine = bool(old and (old.edition, old.question) == (edition, tournament.revision))
    if old and is_routine and place.now < old.edited + interval:
        return Leave(again=old.edited + interval)

    is_live, again = stage == "on" and tournament.plan.terms.is_live, None
    if any(call.is_answered for _, call in tournament.called()):
        again = place.now + (max(interval, _SOONEST) if is_live else _BY_CORRESPONDENCE)
    return Show(
        await _group_post(parts, place.chat.say, tournament),
        edition,
        Priority.REPLY if is_routine else Priority.CARD,
        loud=True,
        thread=tournament.thread,
        question=tournament.revision,
        afresh=is_live and place.may_be_buried,
        again=again,
    )


async def _group_post(parts: Parts, say: Words, tournament: Tournament) -> Post:
    if tournament.closed:
        return group.closing(say, tournament)
    if not tournament.draw:
        return card(say, tournament)
    matches = await running_matches(parts.club.tables, tournament)
    shown = group.live_message(say, tournament, matches, parts.links)
    return replace(
        shown, picture=await asyncio.to_thread(tournament_picture, say, tournament, tournament.draw)
    )


def _for_player(say: Words, tournament: Tournament, seed: int) -> Show:
    draw, pairing = tournament.draw, tournament.latest_pairings().get(seed)
    if tournament.closed:
        is_still_in = not draw or seed not in draw.out
        return Show(group.closing(say, tournament), "closed", Priority.CARD, loud=is_still_in)
    if not draw:
        is_soon = tournament.is_reminded
        shown = personal.entered(say, tournament)
        return Show(shown, "soon" if is_soon else "entered", Priority.CARD, loud=is_soon)
    if pairing and not pairing.result:
        call = tournament.calls[pairing.key]
        shown = personal.call_to_play(say, tournament, seed, pairing)
        loud = call.is_answered or seed not in call.players
        return Show(shown, f"{pairing.key} {call.deadline}", Priority.CARD, loud)
    shown = personal.between_matches(say, tournament, draw, seed, pairing)
    was_there = pairing and pairing.result and pairing.result.was_played
    edition = f"after {pairing and tournament.origin(pairing.key)}"
    return Show(shown, edition, Priority.CARD, loud=not was_there)
