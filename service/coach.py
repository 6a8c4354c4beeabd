"""Hints, and the analysis of a position."""

from engine.refusals import Reason, Refusal
from engine.robot import Unavailable
from engine.robot.coach import Advice, advise
from engine.situation import Situation, situation_of
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.tables import Tables


class Coach:
    def __init__(self, tables: Tables, brain: RobotPool) -> None:
        self._tables = tables
        self._pool = brain

    async def analyse(self, situation: Situation) -> Advice:
        try:
            return await self._pool.think(advise, situation)
        except Unavailable:
            raise RefusedError(Denial.NO_COACH) from None

    async def hint(self, person: str, table_id: str) -> tuple[Situation, Advice]:
        table = await self._tables.need(table_id)
        side, match = table.seated(person)
        if not table.seats[1 - side].level:
            raise RefusedError(Denial.HINT_AGAINST_PERSON)
        if match.waiting_for != side:
            raise RefusedError(Refusal(Reason.MATCH_OVER if table.ended else Reason.NOT_YOUR_TURN))
        situation = situation_of(match)
        return situation, await self.analyse(situation)
