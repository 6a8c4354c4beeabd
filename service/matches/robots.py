"""Plays the robot's turns."""

import secrets

from msgspec.structs import replace

from engine.refusals import Reason, Refusal
from engine.robot.player import choose
from service.matches.play import Play
from service.refusals import Denial, RefusedError
from service.robot_pool import HOUSE, RobotPool
from service.tables.table import ROBOT, Running
from service.tables.tables import Tables
from service.tables.visitor import Visitor


class Robots:
    def __init__(self, tables: Tables, play: Play, pool: RobotPool) -> None:
        self._tables = tables
        self._play = play
        self._pool = pool

    async def take_turn(self, table_id: str) -> None:
        table = await self._tables.get(table_id)
        if not isinstance(table, Running) or not (seat := table.on_turn).level:
            return
        # The robot is handed the match alone: the secret of the dice stays with the table.
        match = replace(table.match, games=table.match.games[-1:])
        person, seed = next(iter(table.people), HOUSE), secrets.randbits(32)
        command = await self._pool.play_against(person, choose, match, seat.level, seed)
        question = table.match.question
        try:
            await self._play.act(
                Visitor(ROBOT, "", f"robot{question}"), table_id, command, question
            )
        except RefusedError as refused:
            if refused.why not in (Denial.STALE, Refusal(Reason.MATCH_OVER)):
                raise
