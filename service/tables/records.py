"""A table as a match record, for the export and the review."""

import datetime

from msgspec.structs import replace

from engine.matfile import MatchRecord, Proof, write_match
from service.tables.table import Begun


def record_of(table: Begun) -> MatchRecord:
    """The match so far. It carries the proof of the dice only once the match is over."""
    first, second = (f"Robot {seat.level}" if seat.level else seat.name for seat in table.seats)
    secret = table.revealed_secret
    return MatchRecord(
        names=(first, second),
        length=table.match.length,
        rules=table.match.rules,
        games=table.match.games,
        proof=Proof(secret, table.seed, table.terms.first_roll) if secret else None,
    )


def finished_games(table: Begun) -> MatchRecord:
    record = record_of(table)
    return replace(record, games=tuple(game for game in record.games if game.result))


def export(table: Begun) -> tuple[str, bytes]:
    """A .mat file's name and content."""
    date = datetime.datetime.fromtimestamp(table.created, datetime.UTC).date()
    return f"takhteh-{date}-{table.id[:6]}.mat", write_match(record_of(table), date)
