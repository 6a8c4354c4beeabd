"""Reviews of finished games, worked off in slices so that live games never wait for one."""

from msgspec.structs import replace

from engine.matfile import MatchRecord, read_match
from engine.robot import Unavailable, available
from engine.robot.review import Review, Verdict, decisions, judge, summarise
from service import queues
from service.limits import REVIEWED_MOVES, REVIEWS, REVIEWS_KEPT
from service.records import record_of
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.table import Table
from storage.documents import Document, Documents
from storage.store import Store, Work

_SLICE = 3.0
"""The seconds after which progress is saved and other reviews get their turn."""


class Report(Document, frozen=True):
    record: MatchRecord
    created: float
    levels: tuple[int, ...] = (0, 0)
    """By side: the robot's level, or 0 for a person."""
    readers: dict[str, str] = {}
    """The addresses at which to show it, each with the latest request that came from there."""
    verdicts: tuple[Verdict, ...] = ()
    percent: int = 0
    review: Review | None = None
    failed: bool = False
    """Whether the coach could not be loaded."""


class Reviews(Documents[Report]):
    def __init__(self, store: Store, brain: RobotPool) -> None:
        super().__init__(store, "review", Report, announce=True)
        self._pool = brain

    def work(self, name: str, old: Report | None, new: Report) -> list[Work]:
        now = self.store.clock()
        work = [Work(queues.REPORTS, f"{name}/{address}", now) for address in new.readers]
        return work if new.review or new.failed else [*work, Work(queues.REVIEWS, name, now)]

    def expires(self, new: Report) -> float:
        return new.created + REVIEWS_KEPT

    async def of_table(self, asker: str, table: Table, readers: dict[str, str]) -> str:
        """Have a table's finished games reviewed, and return the name of the report."""
        if not (games := tuple(g for g in table.match.games if g.result) if table.match else ()):
            raise RefusedError(Denial.NOTHING_TO_REVIEW)
        name = f"{table.id}-{len(games)}"
        record, levels = replace(record_of(table), games=games), [s.level for s in table.seats]
        await self._admit(asker, name)
        await self._order(name, Report(record, self.store.clock(), tuple(levels)), readers)
        return name

    async def of_file(self, asker: str, name: str, data: bytes, readers: dict[str, str]) -> None:
        """Raises `MatchFileError` if the file does not replay."""
        await self._admit(asker, name)
        record = await self._pool.think(read_match, data, REVIEWED_MOVES)
        await self._order(name, Report(record, self.store.clock()), readers)

    async def erase(self, table: Table) -> None:
        """Drop a table's reviews, which hold its players' names."""
        for games in range(len(table.match.games) if table.match else 0):
            await self.delete(f"{table.id}-{games + 1}")

    async def _admit(self, asker: str, name: str) -> None:
        if not available():
            raise RefusedError(Denial.NO_COACH)
        if not await self.get(name) and await self.store.spend(f"reviews:{asker}", [REVIEWS]):
            raise RefusedError(Denial.TOO_MANY_REVIEWS)

    async def _order(self, name: str, new: Report, readers: dict[str, str]) -> None:
        await self.put(
            name,
            new,
            lambda report: replace(report, readers={**report.readers, **readers}, failed=False),
        )

    async def advance(self, name: str) -> None:
        """Judge some more decisions. Saving them schedules the next slice."""
        if not (report := await self.get(name)) or report.review:
            return
        pending = await self._pool.think(decisions, report.record)
        verdicts, until = list(report.verdicts), self.store.clock() + _SLICE
        try:
            while len(verdicts) < len(pending) and self.store.clock() < until:
                verdicts.append(await self._pool.think(judge, pending[len(verdicts)]))
        except Unavailable:
            await self.change(name, lambda latest: replace(latest, failed=True))
            return
        if len(verdicts) < len(pending):
            percent = 100 * len(verdicts) // len(pending)
            await self.change(name, lambda r: replace(r, verdicts=tuple(verdicts), percent=percent))
        else:
            review = await self._pool.think(summarise, report.record, verdicts)
            await self.change(name, lambda r: replace(r, verdicts=(), percent=100, review=review))
