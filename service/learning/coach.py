"""Hints, and the analysis of a position."""

from msgspec.structs import replace

from engine.refusals import Reason, Refusal
from engine.robot import Unavailable
from engine.robot.coach import Advice, advise_after
from engine.situation import Situation, situation_of
from engine.steps import Step
from service.learning.live_positions import Asked, LivePositions
from service.limits import HOUR, MINUTE
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.tables.tables import Tables
from storage.store import Rate

HINTS = Rate(20, MINUTE), Rate(200, HOUR)


class Coach:
    def __init__(self, tables: Tables, pool: RobotPool) -> None:
        self._tables = tables
        self._pool = pool
        self._live_positions = LivePositions(tables)

    async def analyse(self, situation: Situation, person: str) -> Advice:
        asked = Asked(situation.position, situation.roll, is_picked=True)
        await self._live_positions.check(person, [asked])
        return await self._advise(person, situation)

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
        situation = situation_of(match)
        advice = await self._advise(person, situation, match.moving.steps if match.moving else ())
        return replace(situation, position=match.stage.position), advice

    async def _advise(
        self, person: str, situation: Situation, made: tuple[Step, ...] = ()
    ) -> Advice:
        try:
            return await self._pool.think(person, advise_after, situation, made)
        except Unavailable:
            raise RefusedError(Denial.NO_COACH) from None
