"""Hints, and the analysis of a position."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.refusals import Reason, Refusal
from engine.robot import Unavailable
from engine.robot.coach import Advice, advise, advise_after
from engine.robot.levels import DEEPER, STRONGEST
from engine.situation import Situation, situation_of
from service.learning.live_positions import LivePositions
from service.limits import HOUR, MINUTE
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.tables.tables import Tables
from storage.store import Rate

HINTS = Rate(20, MINUTE), Rate(200, HOUR)
_DEEPER = Rate(3, MINUTE), Rate(20, HOUR)


class Coach:
    def __init__(self, tables: Tables, pool: RobotPool) -> None:
        self._tables = tables
        self._pool = pool
        self._live_positions = LivePositions(tables)

    async def analyse(self, situation: Situation, person: str, *, deeper: bool = False) -> Advice:
        await self._live_positions.check_picked(person, situation)
        if deeper and await self._tables.store.spend(f"deeper:{person}", _DEEPER):
            raise RefusedError(Denial.TOO_MANY_HINTS)
        return await self._advise(
            person, partial(advise, situation, DEEPER if deeper else STRONGEST)
        )

    async def hint(self, person: str, table_id: str) -> tuple[Situation, Advice]:
        """The situation has the board as it stands, after the moves made so far."""
        table = await self._tables.need_match(table_id)
        side, match = table.seated(person), table.match
        if not table.seats[1 - side].level:
            raise RefusedError(Denial.HINT_AGAINST_PERSON)
        if match.waiting_for != side:
            raise RefusedError(Refusal(Reason.MATCH_OVER if table.ended else Reason.NOT_YOUR_TURN))
        if await self._tables.store.spend(f"hints:{person}", HINTS):
            raise RefusedError(Denial.TOO_MANY_HINTS)
        situation, made = situation_of(match), match.moving.steps if match.moving else ()
        advice = await self._advise(person, partial(advise_after, situation, made))
        return replace(situation, position=match.stage.position), advice

    async def _advise(self, person: str, job: Callable[[], Advice]) -> Advice:
        try:
            return await self._pool.think(person, job)
        except Unavailable:
            raise RefusedError(Denial.NO_COACH) from None
