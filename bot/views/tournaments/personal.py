"""What one person is shown: a player's one message, and the organiser's controls."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Post, bold, in_rows, post
from bot.views.keyboards import seal_key
from bot.views.tournaments.card import start_line
from bot.views.tournaments.lines import heading, seeded
from engine.dice import commitment
from engine.tournaments.draw import Draw, Pairing
from engine.tournaments.standings import champion
from service.limits import MINUTE
from service.tournaments import wording
from service.tournaments.tournament import EXTENSION, Call, Tournament
from service.wording import described
from texts.catalogue import Words

_MANAGED_BY_NAME = 8


def entered(say: Words, tournament: Tournament) -> Post:
    starts = [start_line(say, tournament.plan)] if tournament.plan.starts else []
    leave = _key(say, tournament, "🚪", "leave")
    lines = *heading(say, tournament), *starts, "", say("tournament-entered")
    return post(say, *lines, rows=[[leave]])


def call_to_play(say: Words, tournament: Tournament, seed: int, pairing: Pairing) -> Post:
    draw, _, call = tournament.need_call(pairing.key)
    title = [wording.title(say, tournament)]
    if draw.format != "league":
        title.append(wording.round_name(say, draw, pairing.round))
    ready = buttons.READY(f"✅ {say('button-tournament-ready')}", tournament.id, pairing.key)
    seal = seal_key(say, commitment(tournament.secret_for(pairing.key)))
    return post(
        say,
        bold(f"🏆 {say.joined(*title)}"),
        say("tournament-call", name=seeded(say, tournament, pairing.opponent_of(seed))),
        described(say, tournament.terms_for(pairing)),
        "",
        *_what_to_do(say, call, seed),
        rows=[
            [] if seed in call.players else [replace(ready, style="success")],
            [seal, _key(say, tournament, "🚪", "withdraw", "leave")],
        ],
    )


def _what_to_do(say: Words, call: Call, seed: int) -> Iterator[str]:
    if call.is_answered:
        yield say("tournament-match-on")
        return
    if call.adjourned:
        is_ready = seed in call.players
        yield say(f"tournament-{'you-are-ready' if is_ready else 'ready'}-adjourned")
        return
    if seed in call.players:
        yield say("tournament-you-are-ready")
        return
    if call.ready:
        yield say("tournament-opponent-ready")
    message = "tournament-tap-ready" if call.due < call.deadline else "tournament-reminder"
    yield bold(say(message, minutes=round(call.notice / MINUTE)))


def between_matches(
    say: Words, tournament: Tournament, draw: Draw, seed: int, last: Pairing | None
) -> Post:
    lines: list[str] = [bold(f"🏆 {wording.title(say, tournament)}")]
    if last and len(last.players) == 1:
        lines.append(say("tournament-you-have-a-bye"))
    elif last and last.result:
        name = wording.name(say, tournament, last.opponent_of(seed))
        told = say(
            "tournament-you-won" if last.winner == seed else "tournament-you-lost", name=name
        )
        how = wording.state(say, tournament, last, None)
        lines.append(told if last.result.how == "played" else f"{told} ({how})")
    had = sum(seed in pairing.players for pairing in draw.pairings)
    if (winner := champion(draw)) == seed:
        lines.append(bold(f"👑 {say('tournament-you-are-champion')}"))
    elif winner:
        lines.append(f"👑 {say('tournament-champion', name=wording.name(say, tournament, winner))}")
    elif seed in draw.out:
        lines.append(say("tournament-you-are-out"))
    elif had == (draw.size - 1 if draw.format == "league" else draw.rounds):
        lines.append(say("tournament-others-play"))
    else:
        withdraw = _key(say, tournament, "🚪", "withdraw", "leave")
        return post(say, *lines, say("tournament-next-match"), rows=[[withdraw]])
    return post(say, *lines)


def question(say: Words, tournament: Tournament, action: str, person: str) -> Post:
    """Before a withdrawal or a cancellation, which cannot be undone."""
    yes = replace(_key(say, tournament, "⚠️", action), style="danger")
    no = buttons.NEVER_MIND(say("button-tournament-back"), person)
    return post(say, say(f"tournament-{action}-question"), rows=[[no, yes]])


def controls(say: Words, tournament: Tournament) -> Post:
    called = list(tournament.called())
    by_name, keys = len(called) <= _MANAGED_BY_NAME, []
    for pairing, call in called:
        names = (
            wording.name(say, tournament, s) if by_name else say.number(s) for s in pairing.players
        )
        label = f"{'🎲' if call.is_answered else '⏳'} {' – '.join(names)}"
        keys.append(buttons.RULING(label, tournament.id, pairing.key, "open"))
    cancel = _key(say, tournament, "✖️", "cancel", "ask-cancel")
    return post(say, say("tournament-manage"), rows=[*in_rows(keys, 1 if by_name else 4), [cancel]])


def match_controls(say: Words, tournament: Tournament, pairing: Pairing) -> Post:
    def key(label: str, ruling: str | int) -> list[Key]:
        return [buttons.RULING(label, tournament.id, pairing.key, ruling)]

    names = {seed: seeded(say, tournament, seed) for seed in pairing.players}
    return post(
        say,
        bold(" – ".join(names.values())),
        say("tournament-manage-match", minutes=EXTENSION // MINUTE),
        rows=[
            key(f"⏱ {say('button-tournament-extend')}", "extend"),
            *(
                key(f"⚖️ {say('button-tournament-award', name=n)}", seed)
                for seed, n in names.items()
            ),
            [_key(say, tournament, "↩️", "back", "manage")],
        ],
    )


def _key(say: Words, tournament: Tournament, emoji: str, name: str, action: str = "") -> Key:
    label = f"{emoji} {say(f'button-tournament-{name}')}"
    return buttons.TOURNAMENT(label, tournament.id, action or name)
