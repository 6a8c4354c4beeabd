"""A group's daily puzzle. It counts the answers, and keeps no word of whose they were."""

from msgspec.structs import replace

from engine.robot.puzzles import GRADES, find_puzzle
from service import queues
from service.ids import new_id
from service.lanes import Priority, outdated
from service.learning.learners import Puzzle
from service.limits import DAY
from service.robot_pool import HOUSE, RobotPool
from storage.documents import Document, Documents
from storage.store import Store, Work


class Daily(Document, frozen=True):
    address: str | None = None
    """Where it is shown; None while it is switched off."""
    puzzle: Puzzle | None = None
    until: float = 0
    solved: int = 0
    tried: int = 0
    yesterday: tuple[int, int] = (0, 0)
    """How many solved the one before, and how many tried."""

    def work(self, group: str, now: float) -> list[Work]:
        """Setting the next puzzle, and showing this one unless its time is over."""
        work = [Work(queues.PUZZLES, group, max(self.until, now))]
        if self.address and now < self.until:
            work.append(outdated("daily", f"daily{group}", self.address, Priority.REPLY, now))
        return work


class Dailies(Documents[Daily]):
    def __init__(self, store: Store, pool: RobotPool) -> None:
        super().__init__(store, "daily", Daily)
        self._pool = pool

    def work(self, name: str, old: Daily | None, new: Daily) -> list[Work]:
        return new.work(name, self.store.clock())

    async def switch(self, group: str, address: str | None) -> None:
        await self.put(group, Daily(), lambda daily: replace(daily, address=address))

    async def advance(self, group: str) -> float | None:
        """Set the next puzzle if its time has come, or else tell when that will be."""
        daily, now = await self.get(group), self.store.clock()
        if not daily or not daily.address:
            return None
        if now < daily.until:
            return daily.until
        name, grade = new_id(), 1 + int(now // DAY) % len(GRADES)
        puzzle = Puzzle(name, await self._pool.think(HOUSE, find_puzzle, grade, name), grade, group)
        # It keeps its hour, unless a whole day has been left out.
        until = daily.until + DAY if now < daily.until + DAY else now + DAY
        await self.change(
            group, lambda old: Daily(old.address, puzzle, until, yesterday=(old.solved, old.tried))
        )
        return None

    async def count(self, puzzle: Puzzle, *, solved: bool) -> None:
        def edit(daily: Daily) -> Daily:
            if daily.puzzle != puzzle:
                return daily
            return replace(daily, solved=daily.solved + int(solved), tried=daily.tried + 1)

        if puzzle.group:
            await self.change(puzzle.group, edit)
