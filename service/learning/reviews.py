"""Reviews of finished games, worked off in slices, with the people who ordered them in turn."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.matfile import MatchRecord, read_match
from engine.record import Game
from engine.robot import Unavailable, available
from engine.robot.review import Review, Verdict, decisions, summarise
from service import queues
from service.lanes import Priority, outdated
from service.learning.live_positions import LivePositions, asked_in
from service.learning.orders import Asker, Orders
from service.limits import REVIEWED_MOVES, REVIEWS_KEPT
from service.refusals import Denial, RefusedError
from service.robot_pool import HOUSE, RobotPool
from service.tables.analyses import SLICE, Analyses, judge_more
from service.tables.records import finished_games
from service.tables.table import Challenge, Finished, Table
from service.tables.tables import Tables
from storage.documents import Document, Documents
from storage.store import Work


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
    turn: str = HOUSE
    """Whose turn at the coach it takes."""
    sides: dict[str, int] = {}
    """By address: the side of the player who last asked there, whose mistake it opens on."""


class Reviews(Documents[Report]):
    def __init__(self, tables: Tables, pool: RobotPool) -> None:
        super().__init__(tables.store, "review", Report, announce=True)
        self._pool = pool
        self._analyses = Analyses(tables.store)
        self._orders = Orders(tables.store)
        self._live_positions = LivePositions(tables)
        self._turns_in_hand: set[str] = set()

    def work(self, name: str, old: Report | None, new: Report) -> list[Work]:
        now = self.store.clock()
        work = [outdated("review", name, address, Priority.REPLY, now) for address in new.readers]
        return work if new.review or new.failed else [*work, Work(queues.REVIEWS, name, now)]

    def expires(self, new: Report) -> float:
        return new.created + REVIEWS_KEPT

    async def of_table(self, asker: Asker, table: Table, readers: dict[str, str]) -> str:
        """Have a table's finished games reviewed, and return the name of the report."""
        if isinstance(table, Challenge) or not (record := finished_games(table)).games:
            raise RefusedError(Denial.NOTHING_TO_REVIEW)
        name, levels = f"{table.id}-{len(record.games)}", tuple(s.level for s in table.seats)
        await self._admit(asker, name, _moves_in(record.games))
        side = table.side_of(asker.person)
        sides = {} if side is None else dict.fromkeys(readers, side)
        report = Report(record, self.store.clock(), levels, turn=asker.turn, sides=sides)
        await self._order(name, report, readers)
        return name

    async def of_file(
        self, asker: Asker, name: str, data: bytes, readers: dict[str, str], number: int = 0
    ) -> None:
        """Raises `MatchFileError` if the file does not replay, or needs a match's `number`."""
        await self._admit(asker, name, 0)
        record = await self._pool.think(asker.turn, read_match, data, REVIEWED_MOVES, number)
        asked = await self._pool.think(asker.turn, asked_in, record.games)
        await self._live_positions.check(asker.person, asked)
        await self._admit(asker, name, _moves_in(record.games))
        report = Report(record, self.store.clock(), uploader=asker.person, turn=asker.turn)
        await self._order(name, report, readers)

    async def forget(self, person: str) -> None:
        """Drop the reviews that a person has uploaded or was shown."""
        ordered = await self._orders.get(person)
        for name in ordered.orders if ordered else ():
            await self.delete(name)
        await self._orders.delete(person)

    async def erase(self, table: Finished) -> None:
        """Drop a table's reviews, which hold its players' names."""
        for games in range(len(table.match.games)):
            await self.delete(f"{table.id}-{games + 1}")

    async def _admit(self, asker: Asker, name: str, moves: int) -> None:
        if not available():
            raise RefusedError(Denial.NO_COACH)
        if await self.get(name):
            await self._orders.share(asker.person, name)
        else:
            await self._orders.place(asker, name, moves)

    async def _order(self, name: str, new: Report, readers: dict[str, str]) -> None:
        await self.put(
            name,
            new,
            lambda old: replace(
                old, readers=old.readers | readers, sides=old.sides | new.sides, failed=False
            ),
        )

    async def advance(self, name: str) -> float | None:
        """One person's reviews take one place among those in hand, however many they are."""
        if not (report := await self.get(name)) or report.review:
            return None
        if report.turn in self._turns_in_hand:
            return self.store.clock() + SLICE
        self._turns_in_hand.add(report.turn)
        try:
            await self._judge_slice(name, report)
        finally:
            self._turns_in_hand.remove(report.turn)
        return None

    async def _judge_slice(self, name: str, report: Report) -> None:
        """Saving the verdicts schedules the next slice."""
        table_id, of_table, _ = name.partition("-")
        pending = await self._pool.think(report.turn, decisions, report.record)
        kept = await self._analyses.get(table_id)
        known = max(report.verdicts, kept.verdicts[: len(pending)] if kept else (), key=len)
        try:
            verdicts = await judge_more(self._pool, report.turn, pending, known)
        except Unavailable:
            await self.change(name, lambda latest: replace(latest, failed=True))
            return
        if of_table:
            await self._analyses.keep(table_id, verdicts)
        if len(verdicts) < len(pending):
            percent, review = 100 * len(verdicts) // len(pending), None
        else:
            percent = 100
            review = await self._pool.think(report.turn, summarise, report.record, verdicts)
        await self.change(
            name, lambda latest: replace(latest, verdicts=verdicts, percent=percent, review=review)
        )


def _moves_in(games: Iterable[Game]) -> int:
    return sum(len(game.entries) for game in games)
