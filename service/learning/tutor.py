"""Stops a blunder against the robot, once."""

import asyncio

from msgspec.structs import replace

from engine import commands as do
from engine.record import Played
from engine.robot import Unavailable
from engine.robot.coach import mistake_of
from engine.robot.review import Action
from engine.situation import situation_of
from service.learning.learners import Learner, Learners, Stop
from service.refusals import BlunderError
from service.robot_pool import RobotPool
from service.tables.table import Begun, Running
from service.tables.visitor import Visitor
from storage.store import Store

BLUNDER = 0.08
_PATIENCE = 5.0
"""A chat's lane waits for the verdict, so after this many seconds the play goes ahead unseen."""
_CUBE_ACTIONS: dict[do.PlayerCommand, Action] = {
    do.RollDice(): "roll",
    do.Double(): "double",
    do.Take(): "take",
    do.Pass(): "pass",
}


class Tutor:
    def __init__(self, store: Store, pool: RobotPool) -> None:
        self._clock = store.clock
        self._learners = Learners(store)
        self._pool = pool

    async def is_on(self, person: str) -> bool:
        return (await self._learners.of(person)).tutor

    async def switch(self, person: str, on: bool) -> None:
        await self._learners.put(person, Learner(), lambda learner: replace(learner, tutor=on))

    async def check(
        self, visitor: Visitor, command: do.PlayerCommand, before: Running, after: Begun
    ) -> None:
        """Raises `BlunderError`, unless the person has been told so and insists."""
        learner = await self._learners.of(visitor.person)
        if not learner.tutor or not (done := _CUBE_ACTIONS.get(command) or _play(before, after)):
            return
        situation, stop = situation_of(before.match), learner.stop
        try:
            async with asyncio.timeout(_PATIENCE):
                blunder = await self._pool.think(
                    visitor.person, mistake_of, situation, done, BLUNDER
                )
        except (TimeoutError, Unavailable):
            return
        if not blunder:
            return
        # The loss is the same in whichever order the checkers were moved.
        decision = f"{before.id} {before.match.question} {blunder.loss}"
        if not stop or stop.decision != decision:
            new = Stop(decision, visitor.mark, self._clock())
            await self._learners.change(visitor.person, lambda latest: replace(latest, stop=new))
        # Neither a repeated request nor a double tap can be an answer to the objection.
        elif stop.request != visitor.mark and stop.time <= (visitor.arrived or self._clock()):
            return
        raise BlunderError(blunder)


def _play(before: Running, after: Begun) -> Action | None:
    game = after.match.games[len(before.match.games) - 1]
    added = game.entries[len(before.match.game.entries) :]
    return added[0].steps if added and isinstance(added[0], Played) else None
