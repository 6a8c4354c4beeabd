"""A player's one message of a tournament."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot import buttons
from bot.posts import Post, bold, post
from bot.views.keyboards import seal_key
from bot.views.tournaments.card import start_line
from bot.views.tournaments.lines import heading, seeded, tournament_key
from engine.dice import commitment
from engine.tournaments.draw import Draw, Pairing
from engine.tournaments.standings import champion
from service.limits import MINUTE
from service.tournaments import wording
from service.tournaments.tournament import Call, Ruling, Tournament
from service.wording import described
from texts.catalogue import Words
from texts.direction import isolated


def entered(say: Words, tournament: Tournament) -> Post:
    starts = [start_line(say, tournament.plan)] if tournament.plan.starts else []
    leave = tournament_key(say, tournament, "🚪", "leave")
    lines = (
        *heading(say, tournament),
        *starts,
        "",
        say("tournament-soon" if tournament.is_reminded else "tournament-entered"),
    )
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
        *_news(say, tournament, draw, seed, only_unseen=True),
        say("tournament-call", name=seeded(say, tournament, pairing.opponent_of(seed))),
        described(say, tournament.terms_for(pairing)),
        "",
        *_what_to_do(say, call, seed),
        rows=[
            [] if seed in call.players else [replace(ready, style="success")],
            [seal, tournament_key(say, tournament, "🚪", "withdraw", "leave")],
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
    lines += _news(say, tournament, draw, seed, only_unseen=False)
    if not last:
        lines.append(say("tournament-you-sit-out"))
    had = sum(seed in pairing.players for pairing in draw.pairings)
    keys = [buttons.TOURNAMENT(f"📊 {say('tournament-standings')}", tournament.id, "standings")]
    if champion(draw) == seed:
        lines.append(bold(f"👑 {say('tournament-you-are-champion')}"))
    elif ending := wording.ending(say, tournament):
        lines.append(ending)
    elif seed in draw.out:
        lines.append(say("tournament-you-are-out"))
    elif had == (draw.size - 1 if draw.format == "league" else draw.rounds):
        lines.append(say("tournament-others-play"))
    else:
        lines.append(say("tournament-next-match"))
        keys.append(tournament_key(say, tournament, "🚪", "withdraw", "leave"))
    if tournament.ended and tournament.repeats:
        keys.append(
            buttons.TOURNAMENT(
                f"✅ {say('button-tournament-next-week')}", tournament.next_id, "join"
            )
        )
    return post(say, *lines, rows=[keys])


def _news(
    say: Words, tournament: Tournament, draw: Draw, seed: int, *, only_unseen: bool
) -> Iterator[str]:
    """How their last match ended. One that was decided away from the board they have not seen."""
    if (known_as := tournament.names[seed - 1]) != tournament.entrant(seed).name:
        yield say("tournament-known-as", name=isolated(known_as))
    for ruling, told in zip(
        tournament.rulings[-1:], list(wording.rulings(say, tournament))[-1:], strict=True
    ):
        if ruling.what in ("corrected", "replayed") or ruling == Ruling("removed", (seed,)):
            yield told
    decided = [pairing for pairing in draw.pairings if pairing.result and seed in pairing.players]
    for last in decided[-1:]:
        assert last.result
        if len(last.players) == 1:
            yield say("tournament-you-had-a-bye" if only_unseen else "tournament-you-have-a-bye")
        elif last.result.how == "both-absent":
            name = wording.name(say, tournament, last.opponent_of(seed))
            yield say("tournament-neither-came", name=name)
        elif not (only_unseen and last.result.was_played):
            name = wording.name(say, tournament, last.opponent_of(seed))
            told = say(f"tournament-you-{'won' if last.winner == seed else 'lost'}", name=name)
            how = wording.state(say, tournament, last, None)
            yield told if last.result.how == "played" else f"{told} ({how})"


def question(say: Words, tournament: Tournament, action: str, person: str) -> Post:
    """Before a withdrawal or a cancellation, which cannot be undone."""
    yes = replace(tournament_key(say, tournament, "⚠️", action), style="danger")
    no = buttons.NEVER_MIND(say("button-tournament-back"), person)
    return post(say, say(f"tournament-{action}-question"), rows=[[no, yes]])
