"""The verdicts that are kept with a match, and the slices in which decisions are judged."""

import time
import zlib
from collections.abc import Sequence
from functools import partial

from msgspec import json
from msgspec.structs import replace

from engine.robot.review import Decision, Errors, Kind, Verdict, judge
from service.robot_pool import RobotPool, when_idle
from storage.documents import Document, Documents, Fields
from storage.store import Store, Work

ANALYSES = "analyses"
"""The queue of `TABLE`s that have ended, and may have decisions left to judge."""

SLICE = 3.0
"""The seconds after which progress is saved and other matches get their turn."""


class Analysis(Document, frozen=True):
    packed: bytes = b""
    """The verdicts' JSON, deflated. Plain, a long game's would pass 5 kB."""
    errors: tuple[dict[Kind, Errors], ...] = ()
    """By side, once the match is over and all of it is judged."""
    key: str = ""
    """The secret part of the link to the replay, once a player has asked for one."""
    wanted: bool = False
    """Whether someone waits for it, so that it is held back by no limit."""

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        if to == 3:
            # It used to expire by itself. Now it is deleted with its table.
            fields.pop("until", None)
        return fields

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Of the match's first so many decisions."""
        if not self.packed:
            return ()
        return json.decode(zlib.decompress(self.packed), type=tuple[Verdict, ...])


class Analyses(Documents[Analysis]):
    """Beside the table and under its ID, so that they never redraw a board. They name nobody."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "analysis", Analysis, announce=True)

    def work(self, name: str, old: Analysis | None, new: Analysis) -> list[Work]:
        return [Work(ANALYSES, name, self.store.clock())]

    async def keep(self, table_id: str, verdicts: tuple[Verdict, ...], **changes: object) -> None:
        def edit(old: Analysis) -> Analysis:
            if len(verdicts) > len(old.verdicts):
                old = replace(old, packed=zlib.compress(json.encode(verdicts)))
            return replace(old, **changes)

        await self.put(table_id, Analysis(), edit)


async def judge_more(
    pool: RobotPool,
    turn: str,
    pending: Sequence[Decision],
    known: Sequence[Verdict],
    *,
    unasked: bool = False,
) -> tuple[Verdict, ...]:
    """The known verdicts and one slice more. Raises `Unavailable` without bgsage.

    What is `unasked` gives way to all other work, in the pool and on the processor.
    """
    verdicts, until = list(known), time.monotonic() + SLICE
    while len(verdicts) < len(pending) and time.monotonic() < until:
        if unasked and not pool.has_room:
            break
        job = partial(judge, pending[len(verdicts)])
        verdicts.append(await pool.think(turn, partial(when_idle, job) if unasked else job))
    return tuple(verdicts)
