"""A tournament: a card that people join, then a draw with a call to each of its matches."""

import hashlib
import hmac
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from engine.tournaments import progress
from engine.tournaments.draw import MOST, Draw, Format, Pairing
from service.limits import DAY, MINUTE
from service.refusals import Denial, RefusedError
from service.tables.terms import Terms
from storage.documents import Document
from texts.direction import told_apart

READY_WITHIN = 5 * MINUTE
REMINDER_BEFORE = 2 * MINUTE
EXTENSION = 10 * MINUTE
CARD_LIFE = 7 * DAY
LATEST_START = 30 * DAY
REMINDED_BEFORE_THE_START = 30 * MINUTE
WEEKS_WITHOUT_PLAYERS = 3
"""After so many in a row a weekly tournament is not offered again."""
AT_ONCE = 3
"""In one group."""


class Plan(Struct, frozen=True):
    terms: Terms
    format: Format = "knockout"
    final: int = 0
    """The length of a knockout's final, if that is longer than the other matches."""
    starts: float | None = None
    zone: str | None = None
    """The group's, in which the start is told."""
    name: str = ""
    cap: int = 0
    """The most players, if that is fewer than the format takes."""
    rounds: int = 0
    """A Swiss's, if not as many as a knockout would have."""
    weekly: float | None = None
    """A start that it repeats every week, by the group's own time."""

    @property
    def most(self) -> int:
        return min(self.cap or MOST[self.format], MOST[self.format])

    @property
    def longer_final(self) -> int | None:
        return self.final if self.format == "knockout" and self.final > self.terms.length else None


class Entrant(Struct, frozen=True):
    """One who has asked to be forgotten is blank."""

    person: str = ""
    name: str = ""
    address: str = ""
    """Where their matches are shown."""
    request: str = ""
    """The one by which they joined. It seeds the dice where no tap on Ready does."""
    is_outsider: bool = False
    """Whether they came by a shared invitation, and so may be a stranger to the group."""


class Call(Struct, frozen=True):
    """Two players are wanted for a match. It lasts until that match is over."""

    deadline: float
    """By `Uptime`."""
    notice: float = READY_WITHIN
    """The seconds that were left when they were last told."""
    ready: tuple[tuple[int, str], ...] = ()
    """Each player who is ready, and by which request. They are seated in this order."""
    restart: bool = False
    """Whether the time of the match's present turn is to start anew."""
    adjourned: bool = False
    """Since an outage it has no deadline, and its match begins with the clocks standing."""

    @property
    def players(self) -> list[int]:
        return [player for player, _ in self.ready]

    @property
    def is_answered(self) -> bool:
        return len(self.ready) == 2

    @property
    def has_deadline(self) -> bool:
        return not self.is_answered and not self.adjourned

    @property
    def due(self) -> float:
        """Of the reminder, and after that of the no-show."""
        return self.deadline - (REMINDER_BEFORE if self.notice > REMINDER_BEFORE else 0)

    def as_paired(self, pairing: Pairing, by_side: tuple[int, int]) -> tuple[int, int]:
        """Two figures of the match, in the order of the pairing's players."""
        return by_side if self.players[0] == pairing.players[0] else (by_side[1], by_side[0])


class Ruling(Struct, frozen=True):
    """What the organiser or an admin has done to a match, for all to see."""

    what: Literal["extended", "awarded", "corrected", "replayed", "removed"]
    players: tuple[int, ...]
    """Whoever is awarded the match comes first."""


class Order(NamedTuple):
    what: Literal["extend", "award", "replay", "remove"]
    key: str = "0-0"
    """Of the pairing."""
    seed: int = 0
    """Who is awarded the match, or is removed."""


class Proposal(Struct, frozen=True):
    """An order in its author's own favour, which waits for a second person."""

    order: Order
    stamp: str
    """That of the effects which its author was shown."""
    author: str
    asked: tuple[str, ...]
    """The own chats of the players who can agree to it."""


class Tournament(Document, frozen=True):
    id: str
    group_id: str = field(name="circle")
    address: str
    organiser: Entrant
    plan: Plan
    secret: str
    created: float
    thread: int | None = None
    started: float | None = None
    """When the organiser started it by hand."""
    unfolded: bool = False
    """Whether its card shows the choice of terms."""
    raised: int = 0
    """Goes up each time that it is to be shown afresh."""
    revision: int = 0
    """Goes up with each change to the card, whose author waits to see it."""
    entrants: tuple[Entrant, ...] = ()
    """By seed, once there is a draw."""
    draw: Draw | None = None
    calls: dict[str, Call] = {}
    """By the key of the pairing."""
    rulings: tuple[Ruling, ...] = ()
    closed: Literal["cancelled", "too-few", "expired"] | None = None
    ended: float | None = None
    requests: tuple[str, ...] = ()
    """The latest requests that were applied."""
    interrupted: float = 0
    """When the latest long outage ended that it has allowed for."""
    away: frozenset[int] = frozenset()
    """The seeds who have not played a match to its end since that outage."""
    postponed: float | None = None
    """When it was found too late to start by itself."""
    is_reminded: bool = False
    """Whether its entrants have been told that it is about to start."""
    misses: int = 0
    """How many weeks in a row before it had too few players."""
    admits_latecomers: bool = False
    removed: frozenset[str] = frozenset()
    """The people whom the organiser has taken off its card."""
    ruled: int = 0
    """How many rulings there have been."""
    proposal: Proposal | None = None
    era: int = 0
    """Goes up with each correction, so that a match which is made anew gets a table of its own."""
    origins: dict[str, str] = {}
    """By key, for the pairings from before the latest correction: what their tables follow from."""
    voided: tuple[str, ...] = ()
    """The tables that no longer count, until they have been told so."""

    def __repr__(self) -> str:
        return f"Tournament({self.id})"

    @property
    def is_open(self) -> bool:
        return not self.draw and not self.ended

    def entrant(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    @property
    def names(self) -> tuple[str, ...]:
        """The entrants', in their order, with equal ones told apart."""
        return _told_apart(self.entrants)

    @property
    def next_id(self) -> str:
        """Of next week's."""
        return hashlib.blake2b(f"{self.id} next".encode(), digest_size=10).hexdigest()

    @property
    def repeats(self) -> bool:
        is_deserted = self.closed and self.misses + 1 >= WEEKS_WITHOUT_PLAYERS
        return bool(self.plan.weekly) and self.closed != "cancelled" and not is_deserted

    def origin(self, key: str) -> str:
        return self.origins.get(key) or (f"{key}/{self.era}" if self.era else key)

    def seed_of(self, person: str) -> int | None:
        return next((n for n, e in enumerate(self.entrants, 1) if e.person == person), None)

    def table_id(self, key: str) -> str:
        """It follows from the pairing, so no repeat can make a second match."""
        return hashlib.blake2b(f"{self.id} {self.origin(key)}".encode(), digest_size=10).hexdigest()

    def secret_for(self, key: str) -> str:
        """Of a match's dice. It is fixed, and can be sealed, before the players add their part."""
        return hmac.digest(self.secret.encode(), self.origin(key).encode(), "sha256").hex()

    def terms_for(self, pairing: Pairing) -> Terms:
        final = self.draw and self.draw.is_final(pairing.round) and self.plan.longer_final
        return replace(self.plan.terms, length=final or self.plan.terms.length)

    def called(self) -> Iterator[tuple[Pairing, Call]]:
        """The matches that are awaited or being played."""
        for pairing in self.draw.open if self.draw and not self.ended else ():
            yield pairing, self.calls[pairing.key]

    def need_call(self, key: str) -> tuple[Draw, Pairing, Call]:
        for pairing, call in self.called():
            if self.draw and pairing.key == key:
                return self.draw, pairing, call
        raise RefusedError(Denial.TOURNAMENT_OVER if self.ended else Denial.MATCH_DECIDED)

    def latest_pairings(self) -> dict[int, Pairing]:
        """For each seed, the match that they are called to, or else their last."""
        pairings = self.draw.pairings if self.draw else ()
        in_order = sorted(pairings, key=lambda pairing: not pairing.result)
        return {player: pairing for pairing in in_order for player in pairing.players}

    def with_call(self, key: str, call: Call | None) -> "Tournament":
        others = {other: kept for other, kept in self.calls.items() if other != key}
        return replace(self, calls={**others, key: call} if call else others)

    def with_draw(self, draw: Draw, now: float, uptime: float) -> "Tournament":
        """Call the new pairings. By correspondence nobody need be ready."""
        calls = {key: call for key, call in self.calls.items() if call.is_answered}
        for pairing in draw.open:
            unasked = () if self.plan.terms.is_live else pairing.players
            ready = tuple((player, self.entrant(player).request) for player in unasked)
            adjourned = not ready and not self.away.isdisjoint(pairing.players)
            new = Call(uptime + READY_WITHIN, ready=ready, adjourned=adjourned)
            calls[pairing.key] = self.calls.get(pairing.key, new)
        return replace(self, draw=draw, calls=calls, ended=None if draw.open else self.ended or now)

    def after_outage(self, resumed: float, uptime: float) -> "Tournament":
        """Its players have left meanwhile. They are called again, and waited for."""
        calls = {
            key: call if call.is_answered else Call(uptime, adjourned=True)
            for key, call in self.calls.items()
        }
        everyone = frozenset(range(1, len(self.entrants) + 1))
        return replace(self, calls=calls, away=everyone, interrupted=resumed)

    def after_deadlines(self, now: float, uptime: float) -> "Tournament":
        """A reminder that is late still leaves its whole notice."""
        for pairing, call in self.called():
            if self.draw and call.has_deadline and uptime >= call.due:
                if call.due < call.deadline:
                    reminder = Call(uptime + REMINDER_BEFORE, REMINDER_BEFORE, call.ready)
                    return self.with_call(pairing.key, reminder).after_deadlines(now, uptime)
                absent = set(pairing.players).difference(call.players)
                draw = progress.with_no_show(self.draw, pairing, absent)
                return self.with_draw(draw, now, uptime).after_deadlines(now, uptime)
        return self


@lru_cache(maxsize=16)
def _told_apart(entrants: tuple[Entrant, ...]) -> tuple[str, ...]:
    apart = told_apart({entrant.person: entrant.name for entrant in entrants})
    return tuple(apart[entrant.person] for entrant in entrants)
