"""Analyses ended matches by itself, in the time that the robot and the coach leave over."""

from contextlib import suppress

from engine.robot import Unavailable, available
from engine.robot.review import decisions, errors_by_kind
from service.limits import DAY, HOUR, MINUTE
from service.robot_pool import HOUSE, RobotPool
from service.tables.analyses import ANALYSES, Analyses, Analysis, judge_more
from service.tables.records import finished_games
from service.tables.table import Finished
from service.tables.tables import Tables
from storage.store import Rate

_WHILE_BUSY = 2.0
_OVER_THE_LIMIT = 10 * MINUTE


class Analyst:
    def __init__(self, tables: Tables, pool: RobotPool, games_per_hour: int) -> None:
        self._tables = tables
        self._store = tables.store
        self._analyses = Analyses(tables.store)
        self._pool = pool
        self._games_per_hour = games_per_hour

    async def advance(self, table_id: str) -> float | None:
        """Judge some more decisions, and return when to go on."""
        analysis = await self._analyses.get(table_id) or Analysis()
        if not (table := await self._tables.get(table_id)):
            # The match was erased while its verdicts were being saved.
            await self._analyses.delete(table_id)
            return None
        if analysis.errors or not (self._games_per_hour or analysis.wanted or analysis.packed):
            return None
        if not (analysis.wanted or self._pool.has_room):
            return self._store.clock() + _WHILE_BUSY
        if isinstance(table, Finished) and available():
            with suppress(Unavailable):
                return await self._judge(table, analysis)
        return None

    async def _judge(self, table: Finished, analysis: Analysis) -> float | None:
        pending = await self._pool.think(HOUSE, decisions, finished_games(table))
        if not analysis.wanted and (left := pending[len(analysis.verdicts) :]):
            # What has waited for a day is left until somebody asks for it.
            if not self._games_per_hour or self._store.clock() > table.ended + DAY:
                return None
            rate, game = Rate(self._games_per_hour, HOUR), f"{table.id}-{left[0].game}"
            if wait := await self._store.spend(ANALYSES, [rate], game):
                return self._store.clock() + max(wait, _OVER_THE_LIMIT)
            allowed = [decision for decision in pending if decision.game <= left[0].game]
        else:
            allowed = pending
        unasked = not analysis.wanted
        verdicts = await judge_more(self._pool, HOUSE, allowed, analysis.verdicts, unasked=unasked)
        judged, is_done = list(zip(pending, verdicts, strict=False)), len(verdicts) == len(pending)
        errors = tuple(errors_by_kind(judged, side) for side in (0, 1) if is_done)
        await self._analyses.keep(table.id, verdicts, errors=errors)
        return None if is_done else self._store.clock()
