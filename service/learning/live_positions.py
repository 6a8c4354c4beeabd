"""Tells whether a position is on the board in a rated match."""

from zlib import crc32

from engine.position import BAR, START
from engine.situation import Situation
from service.limits import MINUTE
from service.matches.table import Table
from service.matches.tables import Tables

_INDEX = "live-positions"
_OPENING_KEPT = 10 * MINUTE


class LivePositions:
    """Matches are indexed by the points of the side that is not on turn, which no play changes."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store

    async def index(self, table_id: str) -> None:
        table = await self._tables.get(table_id)
        match = table.match if table and table.is_running else None
        await self._store.rank(_INDEX, table_id, _mark(match.position.opponent) if match else None)

    async def holds(self, situation: Situation, asker: str) -> bool:
        marks = set(map(_mark, situation.position))
        indexed = [name for name, mark in await self._store.ranking(_INDEX) if mark in marks]
        # The index runs a moment behind, which the asker's own matches need not wait for.
        tables = [*await self._tables.current(asker), *[await self._tables.get(t) for t in indexed]]
        return any(table and self._gives_away(table, situation, asker) for table in tables)

    def _gives_away(self, table: Table, situation: Situation, asker: str) -> bool:
        """Whoever is on roll, and whatever the dice, cube and score: a near miss would help too."""
        if not (table.is_running and table.is_rated and (match := table.match)):
            return False
        roll = match.moving.roll if match.moving else None
        if match.position == START and asker not in table.people:
            # Some match is nearly always at its start, and others must be able to study openings.
            is_fresh = self._store.clock() < max(s.active for s in table.seats) + _OPENING_KEPT
            is_same = situation.position == START and set(situation.roll or ()) == set(roll or ())
            return is_fresh and is_same
        boards = {match.position, match.stage.position}
        boards.update(play.position for play in (match.turn(roll).plays() if roll else ()))
        return situation.position in boards or situation.position.flipped() in boards


def _mark(side: bytes) -> int:
    return crc32(bytes(count if count > 1 else 0 for count in side[:BAR]))
