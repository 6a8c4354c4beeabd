"""What a group is shown once a tournament has begun, and its roll of honour."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby

from msgspec.structs import replace

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, Row, bold, in_rows, mention, moment, post
from bot.views.tournaments.lines import (
    CAPTION,
    TEXT,
    fitted,
    heading,
    listed,
    seeded,
    tournament_key,
)
from engine.match import Match
from engine.tournaments.draw import Draw, Pairing
from engine.tournaments.standings import champion, standings
from service.tournaments import wording
from service.tournaments.tournament import Tournament
from texts import narration
from texts.catalogue import Markup, Words
from texts.direction import isolated, told_apart
from texts.zones import zone_of

Matches = Mapping[str, Match]

_MEDALS = "🥇", "🥈", "🥉"
_WATCHED_BY_NAME = 4
_HONOURS = 30


def live_message(say: Words, tournament: Tournament, matches: Matches, links: Links) -> Post:
    """The caption of the picture. Where room is short it has first names, and then fewer lines."""
    lines = list(_lines(say, tournament, matches))
    if fitted(lines, CAPTION) != lines:
        brief = (replace(e, name=e.name.partition(" ")[0]) for e in tournament.entrants)
        lines = fitted(_lines(say, replace(tournament, entrants=tuple(brief)), matches), CAPTION)
    return post(say, *lines, rows=_keyboard(say, tournament, links))


def full_standings(say: Words, tournament: Tournament, matches: Matches) -> Post:
    about = say(f"tournament-about-{tournament.plan.format}")
    keys = (
        tournament_key(say, tournament, "📄", "csv"),
        tournament_key(say, tournament, "🗂", "archive"),
    )
    return post(say, *fitted([*_lines(say, tournament, matches), "", about], TEXT), rows=[keys])


def closing(say: Words, tournament: Tournament) -> Post:
    return post(say, *heading(say, tournament), "", say(f"tournament-{tournament.closed}"))


def honours(say: Words, tournaments: Sequence[Tournament]) -> Post:
    won = [
        (t, t.entrant(seed))
        for t in tournaments
        if t.draw and not t.closed and (seed := champion(t.draw))
    ]
    everyone = {entrant.person: entrant.name for each, _ in won[::-1] for entrant in each.entrants}
    names, lines = told_apart(everyone), []
    for each, winner in won:
        ended = each.ended or each.created
        day = datetime.fromtimestamp(ended, zone_of(each.plan.zone or "UTC")).date()
        line = say.joined(
            bold(f"🏆 {narration.player_name(say, names[winner.person], 0)}"),
            Markup.escape(
                isolated(each.plan.name) if each.plan.name else say(f"format-{each.plan.format}")
            ),
            say("tournament-field", count=len(each.entrants)),
            moment(ended, "D", say.number(f"{day:%Y/%m/%d}")),
        )
        lines.append(Markup(line))
    if not lines:
        return post(say, say("tournament-no-honours"))
    return post(say, bold(f"🏛 {say('tournament-honours')}"), "", *lines[:_HONOURS])


def _lines(say: Words, tournament: Tournament, matches: Matches) -> Iterator[str]:
    draw = tournament.draw
    assert draw
    if winner := champion(draw):
        name = mention(wording.name(say, tournament, winner), tournament.entrant(winner).person)
        yield from (bold(Markup(f"👑 {say.html('tournament-champion', name=name)}")), "")
    elif ending := wording.ending(say, tournament):
        yield from (bold(ending), "")
    yield from heading(say, tournament)
    yield from list(wording.rulings(say, tournament))[-2:]
    shown = draw.pairings[-1:] if not draw.open and draw.format == "knockout" else draw.open
    for title, pairings in groupby(
        sorted(shown, key=_latest_first), lambda p: wording.stage(say, draw, p)
    ):
        yield from ("", bold(title))
        yield from (_match(say, tournament, pairing, matches) for pairing in pairings)
    if draw.format == "knockout":
        playing, out = {player for pairing in shown for player in pairing.players}, draw.out
        others = [place.player for place in standings(draw) if place.player not in playing]
        for title, is_out in ("tournament-waiting", False), ("tournament-out", True):
            if names := [
                seeded(say, tournament, seed) for seed in others if (seed in out) == is_out
            ]:
                yield from ("", bold(say(title)), *listed(say, names))
    else:
        yield from ("", bold(say("tournament-standings")), *_table(say, tournament, draw))


def _latest_first(pairing: Pairing) -> tuple[int, int]:
    return -pairing.round, pairing.number


def _match(say: Words, tournament: Tournament, pairing: Pairing, matches: Matches) -> str:
    call = tournament.calls.get(pairing.key)
    mark = "🏁" if pairing.result else "🎲" if call and call.is_answered else "⏳"
    pair = " – ".join(seeded(say, tournament, seed) for seed in pairing.players)
    state = wording.state(say, tournament, pairing, matches.get(pairing.key))
    return f"{mark} {pair}: {state}" if state else f"{mark} {pair}"


def _table(say: Words, tournament: Tournament, draw: Draw) -> Iterator[str]:
    places, has_champion = standings(draw), bool(champion(draw))
    stayed = [place for place in places if place.player not in draw.withdrawn]
    for rank, (seed, won, lost, *_) in enumerate(places):
        has_medal = has_champion and rank < min(len(_MEDALS), len(stayed))
        mark = _MEDALS[rank] if has_medal else f"{say.number(rank + 1)}."
        record = [say("tournament-record", won=won, lost=lost)]
        if seed in draw.withdrawn:
            record.append(say("tournament-has-withdrawn"))
        elif not draw.open:
            record += wording.tie_breaks(say, draw, stayed, rank)
        yield f"{mark} {seeded(say, tournament, seed)}: {say.joined(*record)}"


def _keyboard(say: Words, tournament: Tournament, links: Links) -> Iterator[Row]:
    running = sorted((p for p, call in tournament.called() if call.is_answered), key=_latest_first)
    by_name, watch = len(running) <= _WATCHED_BY_NAME, []
    for pairing in running:
        names = " – ".join(wording.name(say, tournament, seed) for seed in pairing.players)
        seeds = " – ".join(map(say.number, pairing.players))
        label = f"👀 {say('button-watch')}: {names}" if by_name else f"👀 {seeds}"
        watch.append(Key(label, url=links.watch(tournament.table_id(pairing.key))))
    yield from in_rows(watch, 1 if by_name else 4)
    path = f"/t/{tournament.id}?lang={say.language}"
    page = links.page(f"🌐 {say('button-tournament-page')}", path)
    draw = tournament.draw
    if tournament.ended:
        yield [tournament_key(say, tournament, "🏛", "honours")]
    elif tournament.admits_latecomers and draw and draw.has_room_for_a_latecomer:
        yield [tournament_key(say, tournament, "✅", "join")]
    table = buttons.TOURNAMENT(f"📊 {say('tournament-standings')}", tournament.id, "standings")
    yield [table, *filter(None, [page]), tournament_key(say, tournament, "⚙️", "manage")]
