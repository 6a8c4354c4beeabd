"""A person's open, running and lately ended tables, as the first screen lists them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from service.tables.table import Challenge, Finished, Table, is_open
from service.wording import name_of
from texts import narration
from texts.catalogue import Words

State = Literal["on-turn", "rematch", "won", "lost", "waiting"]
_ORDER = "on-turn", "rematch", "won", "lost", "waiting"


class OwnTable(Struct, frozen=True):
    id: str
    opponent: str
    about: str
    on_turn: bool
    state: State


class OwnTables(Struct, frozen=True):
    tables: list[OwnTable]


def own_tables(
    say: Words, tables: Iterable[Table], rematches: Mapping[str, Table | None], person: str
) -> OwnTables:
    """Those that wait for the person come first, and invitations last."""
    seats = [(table, side) for table in tables if (side := table.side_of(person)) is not None]
    seats.sort(key=lambda seat: isinstance(seat[0], Challenge))
    listed = [_listed(say, table, side, rematches.get(table.id)) for table, side in seats]
    return OwnTables(sorted(listed, key=lambda table: _ORDER.index(table.state)))


def _listed(say: Words, table: Table, side: int, rematch: Table | None) -> OwnTable:
    length = narration.length(say, table.terms.length)
    if isinstance(table, Challenge):
        return OwnTable(table.id, say("web-empty-seat"), length, on_turn=False, state="waiting")
    match = table.match
    score = say("score", first=match.final_score[side], second=match.final_score[1 - side])
    about = say.joined(length, score) if match.length > 1 else length
    state: State = "on-turn" if match.waiting_for == side else "waiting"
    if isinstance(table, Finished):
        state = "won" if table.winner == side else "lost"
        if _is_offered(rematch, table.seats[side].person):
            about, state = say.joined(about, say(f"web-{state}")), "rematch"
    return OwnTable(table.id, name_of(say, table.seats[1 - side]), about, state == "on-turn", state)


def _is_offered(rematch: Table | None, person: str) -> bool:
    invited = rematch.invited if is_open(rematch) else None
    return bool(invited and invited.person == person and not invited.is_unheard)
