"""The work that follows from a change to a table, and is saved together with it."""

import math
from collections.abc import Iterator

from engine.match import Match
from service import queues
from service.address import Address
from service.lanes import Priority, outdated
from service.limits import TURN_TIMES
from service.tables.analyses import ANALYSES
from service.tables.screen import Screen
from service.tables.table import Challenge, Finished, Running, Table
from storage.store import Work

PAUSE = 0.6
"""How long a picture waits if a tap, the robot or the new ratings are about to outdate it."""
_ONLOOKERS_PAUSE = 2.0
"""How long the opponent's board waits after a tap within a turn. An edit of it that was still
under way would hold up the one that hands them the turn."""


def work_after(old: Table | None, new: Table, now: float) -> list[Work]:
    return [*_messages(old, new, now), *_jobs(old, new, now)]


def _messages(old: Table | None, new: Table, now: float) -> Iterator[Work]:
    before = old.screens if old else {}
    will_change = _awaits_robot(new) or _awaits_counting(new)
    if isinstance(old, Running) and isinstance(new, Running):
        will_change |= _can_tap_on(old.match, new.match)
    due = now + PAUSE if will_change else now
    is_news = _question(old) != _question(new)
    for address in before.keys() - new.screens.keys():
        yield outdated("table", new.id, address, Priority.REPLY, now)
    for address, screen in new.screens.items():
        is_changed = screen != before.get(address)
        # A game long over must not turn up again just because its table was touched.
        if old and old.counted and not (is_changed or screen.is_inline):
            continue
        # Where a game has moved away, the taps within a turn change nothing.
        if screen.moved and before == new.screens and not (is_news or new.ended):
            continue
        priority = _priority(new, screen, is_news or is_changed)
        only_looks_on = priority is Priority.STEP and _only_looks_on(old, new, screen)
        shown = now + _ONLOOKERS_PAUSE if only_looks_on else due
        yield outdated("table", new.id, address, priority, shown)
        if screen.moved:
            yield outdated("scoreboard", "scoreboard", address, Priority.REPLY, due)
        if is_changed and new.is_beginning_at(address) and Address.parse(address).is_group:
            yield outdated("shared-card", "shared-card", address, Priority.CARD, due)


def _only_looks_on(old: Table | None, new: Table, screen: Screen) -> bool:
    """Whether it is the waiting player's own screen, and the change is a tap of the other's."""
    if not (isinstance(old, Running) and isinstance(new, Running) and screen.viewer):
        return False
    # An inline message borrows the picture of a player's own board.
    is_lent = any(other.is_inline for other in new.screens.values())
    is_a_tap = old.match.phase != new.match.phase
    return is_a_tap and not is_lent and not new.is_turn_of(screen.viewer)


def _priority(table: Table, screen: Screen, is_news: bool) -> Priority:
    if isinstance(table, Challenge) or screen.moved:
        return Priority.CARD
    return Priority.TURN if is_news else Priority.STEP


def _jobs(old: Table | None, new: Table, now: float) -> Iterator[Work]:
    # A clock that wakes early works out when to look again, so taps need not touch it.
    if isinstance(old, Running) and isinstance(new, Running) and old.restarts != new.restarts:
        yield Work(queues.CLOCKS, new.id, now)
    elif old is None or _timed_from(old) != _timed_from(new):
        allowed = new.allowed if isinstance(new, Running) else math.inf
        yield Work(queues.CLOCKS, new.id, now + min(*TURN_TIMES, allowed) / 2)
    if _question(old) != _question(new):
        if new.is_kept_from_the_coach:
            yield Work(queues.POSITIONS, new.id, now)
        if new.tournament or (new.group_id and len(new.screens) > 1):
            yield Work(queues.WATCHERS, new.id, now)
    if type(old) is not type(new) and not isinstance(new, Challenge):
        event = "ended" if isinstance(old, Running) else "begun"
        yield Work(queues.CENSUS, f"{new.id}/{event}", now)
    if _awaits_robot(new):
        yield Work(queues.ROBOTS, new.id, now)
    if _awaits_counting(new):
        yield Work(queues.RESULTS, new.id, now)
    if isinstance(new, Finished) and new.counted and not (old and old.counted):
        yield Work(queues.TEAM_VERDICTS if new.is_team_game else ANALYSES, new.id, now)
        if new.in_line and new.group_id:
            yield Work(queues.LINES, new.group_id, now)


def _question(table: Table | None) -> int | None:
    return table.match.question if isinstance(table, Running | Finished) else None


def _timed_from(table: Table) -> float | None:
    return table.asked if isinstance(table, Running) else table.ended


def _awaits_robot(table: Table) -> bool:
    return isinstance(table, Running) and bool(table.on_turn.level)


def _awaits_counting(table: Table) -> bool:
    return bool(table.ended and not table.counted)


def _can_tap_on(old: Match, new: Match) -> bool:
    """Whether a change is a tap within a turn, after which the same keyboard is still of use."""
    if old.question != new.question or old.phase == new.phase:
        return False
    moves = new.moves
    return not moves or not moves.keys().isdisjoint(old.moves)
