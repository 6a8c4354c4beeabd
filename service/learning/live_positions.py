"""Keeps the coach from judging what is on the board in a running rated match."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeGuard
from zlib import crc32

from engine.dice import Roll
from engine.match import Match
from engine.position import BAR, CHECKERS, OFF, START, Position
from engine.record import Game, Played
from engine.situation import Situation
from service.limits import MINUTE
from service.refusals import Denial, RefusedError
from service.tables.table import Running, Table
from service.tables.tables import Tables

_INDEX = "live-positions"
_START_KEPT = 10 * MINUTE

_BOOK = 4
"""With at most so many checkers moved from the start, many unrelated games have the same board."""
_OPENING = 10
"""With at most so many moved, some do."""
_ENDING = 5
"""With at most so many checkers left on each side, many do again."""
_RECENT = 3
"""So many of a game's latest boards give it away even if they are common ones."""
_NEAR = 2
"""A board that differs from the present one by so few checkers gives it away too."""
_SHORT_GAME = 12
"""A game of so few plays is only a way to ask about its positions."""


class Asked(NamedTuple):
    """A position that the coach is to judge."""

    position: Position
    roll: Roll | None
    is_picked: bool
    """Whether someone chose it, or else it came up in the course of a game."""

    @property
    def is_commonplace(self) -> bool:
        """Whether unrelated games pass through it, so that meeting it in two proves nothing."""
        return not self.is_picked and _is_common(self.position)


def asked_in(games: Iterable[Game]) -> list[Asked]:
    """What a review of an uploaded file's games would judge."""
    asked = []
    for game in games:
        plays = sum(isinstance(entry, Played) for entry in game.entries)
        is_picked = bool(game.setups) or plays <= _SHORT_GAME
        for entry, position in game.replay():
            roll = entry.roll if isinstance(entry, Played) else None
            asked.append(Asked(position, roll, is_picked))
    return asked


class LivePositions:
    """A board's mark stands for the points that the waiting side holds, which no play changes."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store

    async def index(self, table_id: str) -> None:
        table = await self._tables.get(table_id)
        match = table.match if isinstance(table, Running) else None
        await self._store.rank(_INDEX, table_id, _mark(match.position.opponent) if match else None)

    async def check_picked(self, person: str, situation: Situation) -> None:
        await self.check(person, [Asked(situation.position, situation.roll, is_picked=True)])

    async def check(self, person: str, asked: Sequence[Asked]) -> None:
        """Refuses if any of the positions would give a running rated match away.

        Hints, the tutor and reviews of our own games need no check: their positions come from
        our dice, which nobody can steer towards another game.
        """
        # The index runs a moment behind, which the person's own matches need not wait for.
        tables = [table for table in await self._tables.current(person) if _is_protected(table)]
        by_mark: dict[int, list[Asked]] = defaultdict(list)
        for each in asked:
            for side in each.position:
                by_mark[_mark(side)].append(each)
        sought = {
            mark
            for mark, found in by_mark.items()
            if any(a.is_picked or not _is_book(a.position) for a in found)
        }
        for table in [*tables, *await self._indexed(sought)]:
            if self._gives_away(table, person, by_mark):
                raise RefusedError(Denial.LIVE_POSITION)

    async def _indexed(self, marks: set[int]) -> list[Running]:
        index = await self._store.ranking(_INDEX) if marks else []
        names = [name for name, mark in index if mark in marks]
        tables = [await self._tables.get(name) for name in names]
        return [table for table in tables if _is_protected(table)]

    def _gives_away(self, table: Running, person: str, by_mark: dict[int, list[Asked]]) -> bool:
        match, is_own = table.match, person in table.people
        boards = _telling_boards(match)
        marks = {_mark(side) for board in boards for side in board}
        is_fresh = self._store.clock() < table.active + _START_KEPT

        def tells(asked: Asked) -> bool:
            position = asked.position
            if asked.is_commonplace:
                is_rare = not (_is_book(position) or _is_ending(position))
                return (is_own or is_rare) and _is_open_question(match, asked)
            if START in (position, match.position) and not is_own:
                # Some match is nearly always at its start, and others must be able to study it.
                return is_fresh and _is_open_question(match, asked)
            if position in boards or position.flipped() in boards:
                return True
            return not _is_common(match.position) and _distance(position, match.position) <= _NEAR

        return any(tells(asked) for mark in marks for asked in by_mark.get(mark, ()))


def _is_protected(table: Table | None) -> TypeGuard[Running]:
    return isinstance(table, Running) and table.is_kept_from_the_coach


def _boards_so_far(match: Match) -> list[Position]:
    """The present game's board before each play, and as it is now."""
    before = (board for entry, board in match.game.replay() if isinstance(entry, Played))
    return [*before, match.position]


def _telling_boards(match: Match) -> set[Position]:
    """Those of the present game so far, and all to which the present roll can lead."""
    so_far = _boards_so_far(match)
    boards = {match.position, match.stage.position}
    boards.update(board for board in so_far if not _is_common(board))
    boards.update(board for board in so_far[-_RECENT:] if board != START)
    if match.moving:
        boards.update(play.position for play in match.turn(match.moving.roll).plays())
    return boards


def _is_open_question(match: Match, asked: Asked) -> bool:
    roll = match.moving.roll if match.moving else ()
    return asked.position == match.position and set(asked.roll or ()) == set(roll)


def _is_book(position: Position) -> bool:
    return _distance(position, START) <= _BOOK


def _is_ending(position: Position) -> bool:
    return all(CHECKERS - side[OFF] <= _ENDING for side in position)


def _is_common(position: Position) -> bool:
    return _is_ending(position) or _distance(position, START) <= _OPENING


def _distance(first: Position, second: Position) -> int:
    """How many checkers stand elsewhere, whichever side is on roll."""
    counts = first.mover + first.opponent
    return min(
        sum(abs(a - b) for a, b in zip(counts, other.mover + other.opponent, strict=True)) // 2
        for other in (second, second.flipped())
    )


def _mark(side: bytes) -> int:
    return crc32(bytes(count if count > 1 else 0 for count in side[:BAR]))
