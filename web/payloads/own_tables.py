"""A person's open and running tables, as the first screen lists them."""

from collections.abc import Iterable

from msgspec import Struct

from service.tables.table import Challenge, Table
from service.wording import name_of
from texts import narration
from texts.catalogue import Words


class OwnTable(Struct, frozen=True):
    id: str
    opponent: str
    about: str
    on_turn: bool


class OwnTables(Struct, frozen=True):
    tables: list[OwnTable]


def own_tables(say: Words, tables: Iterable[Table], person: str | None) -> OwnTables:
    """Those where it is the person's turn first, then the other matches, then the invitations."""
    seats = [(table, side) for table in tables if (side := table.side_of(person)) is not None]
    seats.sort(key=lambda seat: isinstance(seat[0], Challenge))
    listed = [_listed(say, table, side) for table, side in seats]
    return OwnTables(sorted(listed, key=lambda table: not table.on_turn))


def _listed(say: Words, table: Table, side: int) -> OwnTable:
    length = narration.length(say, table.terms.length)
    if isinstance(table, Challenge):
        return OwnTable(table.id, say("web-empty-seat"), length, on_turn=False)
    match = table.match
    score = say("score", first=match.score[side], second=match.score[1 - side])
    about = say.joined(length, score) if match.length > 1 else length
    return OwnTable(table.id, name_of(say, table.seats[1 - side]), about, match.waiting_for == side)
