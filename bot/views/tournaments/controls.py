"""The organiser's controls, and what a ruling would change."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Post, bold, in_rows, mention, post
from bot.views.time_left import duration
from bot.views.tournaments.lines import TEXT, fitted, seeded, tournament_key
from engine.tournaments.draw import Draw, Pairing
from service.limits import MINUTE
from service.tournaments import wording
from service.tournaments.rulings import Effects
from service.tournaments.tournament import EXTENSION, Call, Order, Tournament
from texts.catalogue import Words

_BY_NAME = 8
_A_PAGE = 8
_MOST_NAMED = 8


def overview(say: Words, tournament: Tournament, running: float) -> Post:
    """`running` is the present time by `Uptime`."""
    called = list(tournament.called())
    by_name, lines, keys = len(called) <= _BY_NAME, [], []
    for pairing, call in called:
        lines.append(_readiness(say, tournament, pairing, call, running))
        pair = (
            _pair(say, tournament, pairing)
            if by_name
            else " – ".join(map(say.number, pairing.players))
        )
        label = f"{'🎲' if call.is_answered else '⏳'} {pair}"
        keys.append(buttons.RULING(label, tournament.id, pairing.key, "open"))
    rows, draw = in_rows(keys, 1 if by_name else 4), tournament.draw
    if draw and _decided(draw):
        rows.append([_page_key(say("button-tournament-results"), tournament, "results", 0)])
    if not tournament.ended:
        rows.append([_page_key(say("button-tournament-remove"), tournament, "players", 0)])
        if draw and draw.has_room_for_a_latecomer:
            action = "late-shut" if tournament.admits_latecomers else "late-open"
            rows.append([tournament_key(say, tournament, "🚪", action)])
        rows.append([tournament_key(say, tournament, "✖️", "cancel", "ask-cancel")])
    return post(say, *fitted([say("tournament-manage"), "", *lines], TEXT), rows=rows)


def _readiness(
    say: Words, tournament: Tournament, pairing: Pairing, call: Call, running: float
) -> str:
    if call.is_answered:
        return f"🎲 {' – '.join(seeded(say, tournament, seed) for seed in pairing.players)}"
    players = " – ".join(
        f"{'✅' if seed in call.players else '⏳'} {seeded(say, tournament, seed)}"
        for seed in pairing.players
    )
    if not call.has_deadline:
        return players
    left = duration(say, max(call.deadline - running, 0))
    return say.joined(players, say("tournament-time-left", time=left))


def results(say: Words, tournament: Tournament, page: int) -> Post:
    def key(pairing: Pairing) -> Key:
        order = sorted(pairing.players, key=lambda seed: seed != pairing.winner)
        pair = " – ".join(wording.name(say, tournament, seed) for seed in order)
        label = f"{'🏆' if pairing.winner else '✖️'} {pair}"
        return buttons.RULING(label, tournament.id, pairing.key, "open")

    keys = [key(pairing) for pairing in _decided(tournament.draw)] if tournament.draw else []
    return _paged(say, tournament, "results", keys, page)


def players(say: Words, tournament: Tournament, page: int) -> Post:
    out = tournament.draw.out if tournament.draw else ()
    keys = [
        _order_key(wording.name(say, tournament, seed), tournament, Order("remove", seed=seed))
        for seed in range(1, len(tournament.entrants) + 1)
        if seed not in out
    ]
    return _paged(say, tournament, "players", keys, page)


def match_controls(
    say: Words, tournament: Tournament, pairing: Pairing, extension: str | None
) -> Post:
    """`extension` is the stamp of Extend, for a match that is still open."""
    names = {seed: seeded(say, tournament, seed) for seed in pairing.players}
    keys = [
        _order_key(
            f"⚖️ {say('button-tournament-award', name=name)}",
            tournament,
            Order("award", pairing.key, seed),
        )
        for seed, name in names.items()
        if not (pairing.result and pairing.result.was_played and pairing.winner == seed)
    ]
    if extension:
        about = say("tournament-manage-match", minutes=EXTENSION // MINUTE)
        label, order = f"⏱ {say('button-tournament-extend')}", Order("extend", pairing.key)
        keys.insert(0, _order_key(label, tournament, order, extension))
    else:
        about = _result(say, tournament, pairing)
        label = f"🔄 {say('button-tournament-replay')}"
        keys.append(_order_key(label, tournament, Order("replay", pairing.key)))
    rows = in_rows([*keys, _back(say, tournament)], 1)
    return post(say, bold(" – ".join(names.values())), about, rows=rows)


def preview(say: Words, effects: Effects, person: str) -> Post:
    lines = list(_changes(say, effects))
    if effects.favours(person):
        lines += "", say("tournament-in-own-favour")
    rows = [[_back(say, effects.before)], [_confirm(say("button-tournament-sure"), effects)]]
    return post(say, *lines, rows=rows)


def proposal(say: Words, effects: Effects, author: str) -> Post:
    """For the group, and for those at whose cost the ruling would be. It calls them by name."""
    tournament = effects.before

    def name(person: str) -> str:
        return wording.name(say, tournament, tournament.seed_of(person) or 0)

    called = [mention(name(each.person), each.person) for each in effects.second_persons(author)]
    lines = bold(f"⚖️ {say('tournament-proposal', name=name(author))}"), *_changes(say, effects)
    agree = _confirm(say("button-tournament-agree"), effects)
    return post(say, *lines, "", say("tournament-who-agrees"), *called, rows=[[agree]])


def _changes(say: Words, effects: Effects) -> Iterator[str]:
    order, tournament, _ = effects
    draw, name = tournament.draw, partial(wording.name, say, tournament)
    if order.what == "remove" or not draw:
        yield say(
            "tournament-will-remove" if draw else "tournament-will-strike", name=name(order.seed)
        )
    else:
        pairing = draw.by_key[order.key]
        first, second = sorted(pairing.players, key=lambda seed: seed != order.seed)
        yield say(f"tournament-will-{order.what}", first=name(first), second=name(second))
        if pairing.result:
            yield say("tournament-until-now", result=_result(say, tournament, pairing))
    if lost := effects.lost_pairings:
        yield say("tournament-will-void")
        yield from (f"• {_pair(say, tournament, each)}" for each in lost[:_MOST_NAMED])
        yield from ["…"] if lost[_MOST_NAMED:] else []
    if order.what in ("award", "replay") and tournament.plan.terms.rated:
        yield say("tournament-will-unrate")
    before, after = effects.champions
    if before and before != after:
        yield say("tournament-will-dethrone", name=name(before))
    if after and before != after:
        yield say("tournament-will-crown", name=name(after))


def _result(say: Words, tournament: Tournament, pairing: Pairing) -> str:
    state = wording.state(say, tournament, pairing, None)
    if not pairing.winner:
        return state
    return say("tournament-won-by", name=wording.name(say, tournament, pairing.winner), how=state)


def _decided(draw: Draw) -> list[Pairing]:
    return [p for p in reversed(draw.pairings) if p.result and len(p.players) == 2]


def _pair(say: Words, tournament: Tournament, pairing: Pairing) -> str:
    return " – ".join(wording.name(say, tournament, seed) for seed in pairing.players)


def _paged(say: Words, tournament: Tournament, listed: str, keys: Sequence[Key], page: int) -> Post:
    start = page * _A_PAGE
    turns = ("previous", page - 1, page > 0), ("next", page + 1, len(keys) > start + _A_PAGE)
    turning = [
        _page_key(say(label), tournament, listed, to) for label, to, exists in turns if exists
    ]
    rows = *in_rows(keys[start : start + _A_PAGE], 1), turning, [_back(say, tournament)]
    return post(say, say(f"tournament-choose-{listed}"), rows=rows)


def _page_key(label: str, tournament: Tournament, listed: str, page: int) -> Key:
    return buttons.TOURNAMENT_LIST(label, tournament.id, listed, page)


def _order_key(label: str, tournament: Tournament, order: Order, stamp: str = "ask") -> Key:
    return buttons.ORDER(label, tournament.id, *order, stamp)


def _confirm(label: str, effects: Effects) -> Key:
    key = _order_key(f"✅ {label}", effects.before, effects.order, effects.stamp)
    return replace(key, style="danger")


def _back(say: Words, tournament: Tournament) -> Key:
    return tournament_key(say, tournament, "↩️", "back", "manage")
