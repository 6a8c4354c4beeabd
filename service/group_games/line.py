"""A group's table at which the winner stays, and its line of people who wait to play."""

import hashlib
import hmac

from msgspec import Struct
from msgspec.structs import replace

from service.limits import HOUR, MINUTE
from service.tables.terms import Terms
from storage.documents import Document

CALLED_FOR = 2 * MINUTE
"""Whoever is called has this long to come."""
_STILL_THERE = 2 * MINUTE
"""Whoever was seen this lately need not be called."""
LINE_IDLE = HOUR
LONGEST_LINE_OF_PEOPLE = 30


class Waiter(Struct, frozen=True):
    person: str
    name: str
    request: str
    """Their latest tap, which seeds the dice."""
    seen: float
    """When they were last known to be there, by `Uptime`."""


class Streak(Struct, frozen=True):
    person: str = ""
    name: str = ""
    wins: int = 0


class Line(Document, frozen=True):
    address: str
    terms: Terms
    secret: str
    is_open: bool = True
    waiters: tuple[Waiter, ...] = ()
    """The first holds the table."""
    pair: tuple[str, ...] = ()
    """The two who are called, or are playing."""
    since: float = 0
    """When they were called, or else when it last had two people to call. By `Uptime`."""
    is_playing: bool = False
    passed_over: tuple[Waiter, ...] = ()
    """Those who did not come when called, since the last game ended."""
    games: int = 0
    """How many have ended."""
    streak: Streak = Streak()
    record: Streak = Streak()
    """The group's longest streak, which stays when the line closes."""
    raised: int = 0
    thread: int | None = None

    def __repr__(self) -> str:
        return f"Line({self.address})"

    @property
    def table_id(self) -> str:
        """Of the present game. It follows from the line, so no repeat can make a second one."""
        return hashlib.blake2b(f"table {self.dice_secret}".encode(), digest_size=10).hexdigest()

    @property
    def dice_secret(self) -> str:
        return hmac.digest(self.secret.encode(), str(self.games).encode(), "sha256").hex()

    @property
    def awaited(self) -> list[Waiter]:
        """Those of the pair who have yet to come."""
        called = (waiter for waiter in self.waiters if waiter.person in self.pair)
        return [] if self.is_playing else [w for w in called if w.seen < self.since - _STILL_THERE]

    @property
    def queue(self) -> list[str]:
        """Those who wait for the board: all but the two who play, or the one who holds it."""
        seated = self.pair if self.is_playing else [self.streak.person]
        return [waiter.person for waiter in self.waiters if waiter.person not in seated]

    def has(self, person: str) -> bool:
        return any(waiter.person == person for waiter in self.waiters)

    def without(self, *people: str) -> "Line":
        """A game that is being played goes on."""
        line = replace(
            self,
            waiters=tuple(w for w in self.waiters if w.person not in people),
            passed_over=tuple(w for w in self.passed_over if w.person not in people),
        )
        if self.streak.person in people:
            line = replace(line, streak=Streak())
        is_broken_up = not self.is_playing and not set(people).isdisjoint(self.pair)
        return replace(line, pair=()) if is_broken_up else line

    def passing_over(self) -> "Line":
        line = self.without(*(waiter.person for waiter in self.awaited))
        return replace(line, passed_over=(*self.passed_over, *self.awaited))

    def after_game(self, winner: str, now: float) -> "Line":
        line = replace(
            self, is_playing=False, pair=(), passed_over=(), games=self.games + 1, since=now
        )
        line = line.without(*(person for person in self.pair if person != winner))
        if not (holder := next((w for w in line.waiters if w.person == winner), None)):
            return line
        wins = self.streak.wins + 1 if self.streak.person == winner else 1
        streak = Streak(winner, holder.name, wins)
        # However short the game was, the next one is called, so that no clock starts unawares.
        others = (replace(waiter, seen=0) for waiter in line.waiters if waiter is not holder)
        return replace(
            line,
            waiters=(replace(holder, seen=now), *others),
            streak=streak,
            record=streak if wins > self.record.wins else self.record,
        )
