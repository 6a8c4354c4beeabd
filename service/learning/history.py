"""A person's past matches, with what their analyses found, and the links that replay them."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.matfile import MatchRecord
from engine.robot.review import Errors, Kind, Mistake, Verdict, decisions, mistake_in, total
from service.ids import ID_PATTERN, new_id
from service.learning.reviews import Reviews
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.tables.analyses import Analyses, Analysis
from service.tables.records import finished_games
from service.tables.table import Begun, Finished, Running
from service.tables.tables import Tables
from storage.documents import UnreadableError

LINK_PATTERN = f"{ID_PATTERN}(?:_{ID_PATTERN})?"
"""The name of an uploaded file's report, or a table's ID and the key of its analysis."""

_SEARCHED_FOR_MISTAKES = 20


class PastMatch(NamedTuple):
    table: Finished
    side: int
    analysis: Analysis

    @property
    def errors(self) -> dict[Kind, Errors]:
        """Empty until all of it is judged."""
        return self.analysis.errors[self.side] if self.analysis.errors else {}

    @property
    def pr(self) -> float | None:
        return total(self.errors.values()).pr


class PastMistake(NamedTuple):
    key: str
    side: int
    mistake: Mistake


class Replay(NamedTuple):
    record: MatchRecord
    levels: tuple[int, ...]
    verdicts: tuple[Verdict, ...]
    """As many as there are so far."""


class History:
    def __init__(self, tables: Tables, reviews: Reviews, pool: RobotPool) -> None:
        self._tables = tables
        self._reviews = reviews
        self._analyses = Analyses(tables.store)
        self._pool = pool

    async def matches(self, person: str, count: int, skip: int = 0) -> list[PastMatch]:
        """The latest first."""
        found = []
        for table_id in (await self._tables.past(person, skip + count))[skip:]:
            with suppress(RefusedError, UnreadableError):
                found.append(await self.match(person, table_id))
        return found

    async def match(self, person: str, table_id: str) -> PastMatch:
        """Refuses all but its players."""
        table = await self._tables.need_match(table_id)
        side, match = table.seated(person), table.match
        if not isinstance(table, Finished) or not match.games[0].result:
            raise RefusedError(Denial.NOTHING_TO_REVIEW)
        return PastMatch(table, side, await self._analyses.get(table_id) or Analysis())

    async def mistakes(self, person: str) -> list[PastMistake]:
        """The latest match's first, and within a match the costliest."""
        found = []
        for table, side, analysis in await self.matches(person, _SEARCHED_FOR_MISTAKES):
            if analysis.packed:
                replay = _replay_of(table, analysis)
                found += await self._pool.think(person, _mistakes, table.id, replay, side)
        return found

    async def link(self, past: PastMatch) -> str:
        """A table's ID is no secret: it is in the invitation. So only players learn the key."""
        analysis = await self._analyses.put(
            past.table.id, Analysis(), lambda old: replace(old, key=old.key or new_id())
        )
        return f"{past.table.id}_{analysis.key}"

    async def replay(self, link: str) -> Replay | None:
        """What a link leads to. Whatever is not yet judged of it will now be."""
        name, _, key = link.partition("_")
        if not key:
            report = await self._reviews.get(name)
            return Replay(report.record, report.levels, report.verdicts) if report else None
        analysis, table = await self._analyses.get(name), await self._tables.get(name)
        if not isinstance(table, Running | Finished) or not analysis:
            return None
        if not secrets.compare_digest(key, analysis.key):
            return None
        if not analysis.errors:
            await self._analyses.keep(name, (), wanted=True)
        return _replay_of(table, analysis)


def _replay_of(table: Begun, analysis: Analysis) -> Replay:
    return Replay(finished_games(table), tuple(s.level for s in table.seats), analysis.verdicts)


def _mistakes(table_id: str, replay: Replay, side: int) -> list[PastMistake]:
    judged = enumerate(zip(decisions(replay.record), replay.verdicts, strict=False))
    found = [
        PastMistake(f"{table_id}-{number}", side, mistake)
        for number, (decision, verdict) in judged
        if decision.side == side and (mistake := mistake_in(decision, verdict))
    ]
    return sorted(found, key=lambda past: -past.mistake.loss)
