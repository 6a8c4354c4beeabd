"""Reviews of finished games, worked off in slices so that live games never wait for one."""

from msgspec.structs import replace

from engine.matfile import MatchRecord, read_match
from engine.robot import Unavailable, available
from engine.robot.review import Review, Verdict, decisions, summarise
from service import queues
from service.learning.analyses import Analyses, judge_more
from service.limits import REVIEWED_MOVES, REVIEWS, REVIEWS_KEPT
from service.matches.records import finished_games
from service.matches.table import Table
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from storage.documents import Document, Documents
from storage.store import Store, Work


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
    uploader: str | None = None


class Reviews(Documents[Report]):
    def __init__(self, store: Store, brain: RobotPool) -> None:
        super().__init__(store, "review", Report, announce=True)
        self._pool = brain
        self._analyses = Analyses(store)

    def work(self, name: str, old: Report | None, new: Report) -> list[Work]:
        now = self.store.clock()
        work = [queues.showing(queues.REPORTS, name, address, now) for address in new.readers]
        return work if new.review or new.failed else [*work, Work(queues.REVIEWS, name, now)]

    def expires(self, new: Report) -> float:
        return new.created + REVIEWS_KEPT

    async def of_table(self, asker: str, table: Table, readers: dict[str, str]) -> str:
        """Have a table's finished games reviewed, and return the name of the report."""
        if not table.match or not (record := finished_games(table)).games:
            raise RefusedError(Denial.NOTHING_TO_REVIEW)
        name, levels = f"{table.id}-{len(record.games)}", [seat.level for seat in table.seats]
        await self._admit(asker, name)
        await self._order(name, Report(record, self.store.clock(), tuple(levels)), readers)
        return name

    async def of_file(self, asker: str, name: str, data: bytes, readers: dict[str, str]) -> None:
        """Raises `MatchFileError` if the file does not replay."""
        await self._admit(asker, name)
        record = await self._pool.think(read_match, data, REVIEWED_MOVES)
        await self._order(name, Report(record, self.store.clock(), uploader=asker), readers)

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
        table_id, of_table, _ = name.partition("-")
        pending = await self._pool.think(decisions, report.record)
        kept = await self._analyses.get(table_id)
        known = max(report.verdicts, kept.verdicts[: len(pending)] if kept else (), key=len)
        try:
            verdicts = await judge_more(self._pool, pending, known)
        except Unavailable:
            await self.change(name, lambda latest: replace(latest, failed=True))
            return
        if of_table:
            await self._analyses.keep(table_id, verdicts)
        if len(verdicts) < len(pending):
            percent, review = 100 * len(verdicts) // len(pending), None
        else:
            percent, review = 100, await self._pool.think(summarise, report.record, verdicts)
        await self.change(
            name, lambda latest: replace(latest, verdicts=verdicts, percent=percent, review=review)
        )
