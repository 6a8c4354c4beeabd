"""After a team game, the coach says whose votes were best."""

from collections import defaultdict
from functools import partial
from statistics import fmean
from typing import get_args

from msgspec.structs import replace

from engine.robot import available
from engine.robot.coach import GOOD_ENOUGH, advise
from engine.robot.cube import CubeAction
from service.group_games.ballots import Ballot, Merit, Option
from service.group_games.teams import Teams
from service.lanes import Priority, outdated
from service.robot_pool import RobotPool
from service.tables.tables import Tables

_CUBE_ACTIONS: dict[str, CubeAction] = {action: action for action in get_args(CubeAction)}
_LEAST_SHARE = 1 / 3
"""Of as many votes as the keenest teammate cast. With fewer, one lucky vote would be the best."""


class TeamCoach:
    def __init__(self, tables: Tables, teams: Teams, pool: RobotPool) -> None:
        self._tables = tables
        self._teams = teams
        self._pool = pool

    async def judge(self, table_id: str) -> None:
        table, roster = await self._tables.get(table_id), await self._teams.rosters.of(table_id)
        if not table or not available():
            return
        losses: dict[int, list[float]] = defaultdict(list)
        for question in roster.decided:
            if ballot := await self._teams.ballots.get(f"{table_id}/{question}"):
                by_option = await self._pool.think(table_id, _losses, ballot)
                for voter, index in ballot.votes.items():
                    losses[voter].append(by_option[index])
        keenest: dict[int, int] = defaultdict(int)
        for voter, each in losses.items():
            side = roster.voters[voter].side
            keenest[side] = max(keenest[side], len(each))
        merits = [
            Merit(voter, len(each), sum(loss < GOOD_ENOUGH for loss in each), fmean(each))
            for voter, each in losses.items()
            if len(each) >= _LEAST_SHARE * keenest[roster.voters[voter].side]
        ]
        merits.sort(key=lambda merit: (merit.loss, -merit.votes))
        await self._teams.rosters.put(table_id, roster, partial(replace, merits=tuple(merits)))
        now = self._tables.store.clock()
        marks = [outdated("table", table_id, at, Priority.CARD, now) for at in table.screens]
        await self._tables.store.schedule(marks)


def _losses(ballot: Ballot) -> list[float]:
    """What each option gives away."""
    advice = advise(ballot.situation)
    equities: dict[object, float] = {play.position: play.equity for play in advice.plays}

    def loss(option: Option) -> float:
        if isinstance(option, str):
            return advice.cube.loss(_CUBE_ACTIONS[option]) if advice.cube else 0
        return advice.plays[0].equity - equities[ballot.outcome(option)]

    return list(map(loss, ballot.options))
