"""A tournament in a reader's language, for whichever front end shows it."""

import asyncio
from collections.abc import Iterator, Sequence

from engine.match import Match
from engine.tournaments.draw import Draw, Pairing
from engine.tournaments.standings import Place, champion, deciding
from service.tables.table import Finished, Running
from service.tables.tables import Tables
from service.tournaments.tournament import Tournament
from texts import narration
from texts.catalogue import Words
from texts.direction import isolated, left_to_right


async def running_matches(tables: Tables, tournament: Tournament) -> dict[str, Match]:
    """By the key of the pairing."""
    keys = [pairing.key for pairing, call in tournament.called() if call.is_answered]
    found = await asyncio.gather(*(tables.get(tournament.table_id(key)) for key in keys))
    pairs = zip(keys, found, strict=True)
    return {key: table.match for key, table in pairs if isinstance(table, Running | Finished)}


def title(say: Words, tournament: Tournament) -> str:
    plan = tournament.plan
    return isolated(plan.name) if plan.name else say(f"tournament-{plan.format}")


def name(say: Words, tournament: Tournament, seed: int) -> str:
    return narration.player_name(say, tournament.names[seed - 1], 0)


def round_name(say: Words, draw: Draw, round_: int) -> str:
    if draw.format == "knockout" and (left := draw.rounds - round_) < 3:
        return say(f"tournament-{('final', 'semi-final', 'quarter-final')[left]}")
    return say("tournament-round", round=round_, rounds=draw.rounds)


def stage(say: Words, draw: Draw, pairing: Pairing) -> str:
    """What a pairing is listed under. A league's matches do not wait for their rounds."""
    if draw.format == "league":
        return say("tournament-results" if pairing.result else "scoreboard")
    return round_name(say, draw, pairing.round)


def state(say: Words, tournament: Tournament, pairing: Pairing, match: Match | None) -> str:
    """How a pairing was decided, or how it stands."""
    if result := pairing.result:
        score = say("score", first=result.score[0], second=result.score[1])
        return score if result.how == "played" else say(f"tournament-by-{result.how}")
    if not match or not (call := tournament.calls.get(pairing.key)):
        return ""
    if match.length == 1:
        first, second = call.as_paired(pairing, match.seen_by(0).pips)
        return say("tournament-pips", first=first, second=second)
    first, second = call.as_paired(pairing, match.final_score)
    return say("score", first=first, second=second)


def rulings(say: Words, tournament: Tournament) -> Iterator[str]:
    for ruling in tournament.rulings:
        names = [name(say, tournament, seed) for seed in ruling.players]
        yield f"⚖️ {say(f'tournament-{ruling.what}', first=names[0], second=names[-1])}"


def ending(say: Words, tournament: Tournament) -> str | None:
    """Who has won, or that nobody has. None while it goes on."""
    if not tournament.draw or tournament.draw.open:
        return None
    if winner := champion(tournament.draw):
        return f"👑 {say('tournament-champion', name=name(say, tournament, winner))}"
    return f"🏁 {say('tournament-no-champion')}"


def tie_breaks(say: Words, draw: Draw, places: Sequence[Place], index: int) -> Iterator[str]:
    """Those that have decided a place."""
    place = places[index]
    for name in deciding(places, index):
        if name == "tie_break":
            yield say(f"tournament-tie-{draw.format}", count=place.tie_break)
        elif name == "margin":
            yield say(
                "tournament-tie-margin", margin=left_to_right(say.number(f"{place.margin:+}"))
            )
        else:
            yield say("tournament-tie-seed")
