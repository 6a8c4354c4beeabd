"""A table: a challenge, then a match, with the people at it and the places where it is shown."""

import hashlib
import re
import secrets
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import FairDice, commitment
from engine.match import Match, Over
from engine.rules import RuleSet
from service.limits import AWAY_AFTER, CHALLENGE_LIFE, DAY, LIVE_SEARCH_LIFE
from service.refusals import Denial, RefusedError
from service.timing.time_control import CLOCKS, Clock, ClockName
from storage.documents import Document, Fields
from texts.catalogue import Language

ROBOT = "robot"
NOBODY = ""
"""The person of a seat whose player asked to be forgotten."""

ID_PATTERN = "[0-9a-f]{20}"

Role = Literal["admin", "member", "unknown"]
Way = Literal["group", "link", "inline", "random", "robot"]


def new_id() -> str:
    """Knowing an ID is what lets one accept a link or watch a match, so it cannot be guessed."""
    return secrets.token_hex(10)


class Visitor(Struct, frozen=True):
    """Someone asking for something, once."""

    person: str
    name: str
    request: str
    """Letters and digits that identify the request, so that a repeat of it changes nothing."""
    username: str | None = None
    guest: bool = False
    arrived: float | None = None
    """When the request reached the bot, if it has had to wait since."""
    role: Role | None = None
    """In the group where they ask, if their front end has found that out."""

    @property
    def mark(self) -> str:
        """Tells this request from anyone else's of the same name, without saying whose it is."""
        return hashlib.blake2b(f"{self.person} {self.request}".encode(), digest_size=8).hexdigest()

    @property
    def aliases(self) -> list[str]:
        """All that an invitation may know them by."""
        return [self.person, *([f"@{self.username}".lower()] if self.username else [])]


class Terms(Struct, frozen=True):
    rule_set: RuleSet = "simple"
    length: int = 1
    turn_seconds: int = DAY
    clock: ClockName | None = None
    """Takes the place of `turn_seconds`."""
    rated: bool = True

    @property
    def is_live(self) -> bool:
        """Whether both players have to be there throughout."""
        return bool(self.clock) or self.turn_seconds < DAY

    @property
    def full_clock(self) -> Clock:
        if not self.clock:
            return Clock(self.turn_seconds)
        delay, each_point = CLOCKS[self.clock]
        return Clock(delay, each_point * self.length)


class Seat(Struct, frozen=True):
    person: str
    name: str
    contribution: str
    """This player's part of the seed of the dice."""
    active: float = 0
    guest: bool = False
    level: int = 0
    """The robot's level; 0 for a person."""
    confirm: bool = True
    """A copy of the person's setting, which saves every tap a read."""


class Invitation(Struct, frozen=True):
    """Who the second seat is kept for, by person or else by username."""

    name: str
    person: str | None = None
    username: str | None = None

    @property
    def alias(self) -> str:
        return self.person or f"@{self.username}".lower()

    def admits(self, visitor: Visitor) -> bool:
        return self.alias in visitor.aliases


class Screen(Struct, frozen=True):
    """A place where the table is shown. Its address means something only to whoever shows it."""

    viewer: str | None = None
    """The person who alone sees it."""
    pinned: bool = False
    """It can only be changed in place, never shown afresh."""
    raised: int = 0
    """Goes up each time that it is to be shown afresh, where it catches the eye."""
    loud: bool = False
    """Whether its latest raising should notify."""
    moved: bool = False
    """The game is played on each player's own screen, and this one only tells of it."""
    thread: int | None = None
    """The thread of comments within its address."""
    touch: bool | None = None
    """Whether it shows the touch board. None leaves that to its viewer's setting."""
    touch_refused: bool = False
    """The messenger would not show the touch board here."""
    resigning: tuple[int, int] | None = None
    """The side that has asked how to give up, and at which question. Only an inline message
    asks that on the board itself, since it is in no chat where a reply could go."""

    def raising(self, *, loud: bool) -> "Screen":
        return self if self.pinned else replace(self, raised=self.raised + 1, loud=loud)


class LeagueChanges(Struct, frozen=True):
    """What a match has added to each side's points in its group."""

    season: int
    all_time: tuple[float, float]
    this_season: tuple[float, float]


class Table(Document, frozen=True):
    id: str
    way: Way
    terms: Terms
    secret: str
    created: float
    seats: tuple[Seat, ...] = ()
    """By side."""
    invited: Invitation | None = None
    circle: str | None = None
    """The group that it belongs to."""
    screens: dict[str, Screen] = {}
    closed: Literal["cancelled", "declined", "expired"] | None = None
    match: Match | None = None
    asked: float = 0
    """When the match's present question was put, by the `Uptime` of the player on turn."""
    reminded: bool = False
    requests: tuple[str, ...] = ()
    """The latest requests that were applied."""
    ended: float | None = None
    rating_changes: tuple[float, float] | None = None
    league_changes: LeagueChanges | None = None
    counted: bool = False
    rematch: str | None = None
    """The table at which its players meet again."""
    is_rematch: bool = False
    in_browser: bool = False
    """Whether it was opened there. A chat's challenge is only for those in that chat."""
    awaits_receipt: bool = False
    """Whether the turn's time starts when its board has been shown, rather than at `asked`."""
    called: bool = False
    """Whether the player on turn has been notified of it."""
    reserves: tuple[float, float] | None = None
    """What was left on each side's clock at `asked`. None while both are full."""
    ratings: tuple[float, float] | None = None
    """The players' ratings after the match."""
    unplayed: bool = False
    """Whether it was given up too early to say anything about its players."""
    revision: int = 0
    """How often its terms have been changed. Whoever accepts says which they were shown."""
    unfolded: bool = False
    """Whether its card shows the choice of terms."""
    earlier: str | None = None
    """The table whose inline message this rematch has taken over."""
    language: Language | None = None
    """That message's language."""
    tournament: str | None = None
    """The one that it is a match of."""
    kept_until: float | None = None
    """When it is erased, if it ended while that was promised of every match."""
    restarts: int = 0
    """How often a turn's time has been started anew, so that an earlier receipt does not count."""
    last_look: bool = False
    """The turn's time is up, and the board is shown once more to see that it is still there."""
    adjourned: float | None = None
    """Since when the clocks stand still, until both players are back at the same time."""

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        if to == 2 and (seats := fields.get("seats")):
            # In format 1 it showed only in the form of the request that opened the table.
            fields["in_browser"] = bool(re.search(r"w[0-9a-f]{32}\Z", seats[0]["contribution"]))
        if to == 3 and fields.get("match") and (ended := fields.get("ended")):
            has_guest = any(seat.get("guest") for seat in fields["seats"])
            fields["kept_until"] = ended + (7 if has_guest else 90) * DAY
        return fields

    def __repr__(self) -> str:
        return f"Table({self.id})"

    @property
    def is_open(self) -> bool:
        return self.match is None and self.closed is None

    @property
    def is_adjustable(self) -> bool:
        return self.way != "random" and not self.is_rematch

    @property
    def invitation_code(self) -> str:
        """What a link carries: which challenge, and which of its terms were sent."""
        return f"{self.id}-{self.revision}" if self.revision else self.id

    @property
    def is_running(self) -> bool:
        return self.match is not None and self.ended is None

    @property
    def is_rated(self) -> bool:
        unknown = (seat.guest or seat.level or seat.person == NOBODY for seat in self.seats)
        return self.terms.rated and not any(unknown)

    @property
    def is_private(self) -> bool:
        """Its ID opens nothing: it was in the invitation, which anyone may have seen.

        A group's match is for its members, and a browser's for whoever was given its address.
        """
        return bool(self.match) and not (self.circle or self.tournament or self.in_browser)

    @property
    def viewing_key(self) -> str:
        """What a player adds to a link, to let someone else see a private match."""
        return hashlib.sha256(f"viewing {self.secret}".encode()).hexdigest()[:20]

    def is_visible_to(self, person: str | None, *, at: str = "", key: str = "") -> bool:
        """`at` is the address from which they ask."""
        if not self.is_private or person in self.people or at in self.screens:
            return True
        return secrets.compare_digest(key.encode(), self.viewing_key.encode())

    def check_visible_to(self, person: str | None, *, at: str = "", key: str = "") -> None:
        if not self.is_visible_to(person, at=at, key=key):
            raise RefusedError(Denial.PRIVATE_MATCH)

    @property
    def against_robot(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats if not seat.level and seat.person != NOBODY]

    @property
    def named(self) -> list[str]:
        """The aliases of those whom a challenge names although it is not among their tables."""
        if self.match:
            return []
        if self.invited:
            return [self.invited.alias]
        return self.people if self.way == "inline" else []

    @property
    def on_turn(self) -> Seat | None:
        side = self.match.waiting_for if self.match else None
        return None if side is None else self.seats[side]

    @property
    def turn(self) -> tuple[int, int] | None:
        """Changes whenever the time for a decision starts anew."""
        return (self.match.question, self.restarts) if self.match else None

    @property
    def winner(self) -> int | None:
        phase = self.match and self.match.phase
        return phase.winner if isinstance(phase, Over) else None

    @property
    def dice(self) -> FairDice:
        return FairDice(self.secret, self.seed)

    @property
    def seed(self) -> str:
        return "+".join(seat.contribution for seat in self.seats)

    @property
    def commitment(self) -> str:
        return commitment(self.secret)

    @property
    def revealed_secret(self) -> str | None:
        """The only way in which the secret may leave the service."""
        return None if self.winner is None else self.secret

    @property
    def lapses(self) -> float:
        """When it expires as a challenge. Nobody sits ready for a stranger all day."""
        is_brief = self.way == "random" and self.terms.is_live
        return self.created + (LIVE_SEARCH_LIFE if is_brief else CHALLENGE_LIFE)

    @property
    def active(self) -> float:
        """When a person last did anything at it."""
        return max([self.created, *(seat.active for seat in self.seats)])

    @property
    def allowed(self) -> float:
        """The seconds in which the present question has to be answered."""
        return self.clock_of((self.match and self.match.waiting_for) or 0).allowed

    def clock_of(self, side: int) -> Clock:
        """As it stood when the present question was put."""
        full = self.terms.full_clock
        return Clock(full.delay, self.reserves[side]) if self.reserves else full

    def reserves_after(self, seconds: float) -> tuple[float, float]:
        """Each side's, when the present question has taken this long."""
        on_turn = self.match.waiting_for if self.match else None
        first, second = (self.clock_of(s).after(seconds if s == on_turn else 0) for s in (0, 1))
        return first.reserve, second.reserve

    def side_of(self, person: str | None) -> int | None:
        return next((side for side, seat in enumerate(self.seats) if seat.person == person), None)

    def seated(self, person: str) -> tuple[int, Match]:
        """A player's side and match. Refuses anyone else."""
        if self.match is None:
            raise RefusedError(Denial.STALE)
        if (side := self.side_of(person)) is None:
            if self.is_private:
                raise RefusedError(Denial.PRIVATE_MATCH)
            raise RefusedError(Denial.NOT_SEATED, *((s.name, s.level) for s in self.seats))
        return side, self.match

    def screens_for(self, person: str) -> list[Screen]:
        """Those on which a player can see the board."""
        return [s for s in self.screens.values() if s.viewer in (person, None) and not s.moved]

    @property
    def is_played_in_own_chats(self) -> bool:
        """Whether its boards stand where only their own players can take them away."""
        return self.way not in ("group", "inline") or self.tournament is not None

    def are_all_back(self, now: float) -> bool:
        """Whether each player of an adjourned match has acted since, and is still there."""
        since = max(self.adjourned or 0, now - AWAY_AFTER)
        return all(seat.level or seat.active > since for seat in self.seats)

    @property
    def without_board(self) -> list[str]:
        """The players of a match who can see it nowhere."""
        return [person for person in self.people if self.match and not self.screens_for(person)]

    def is_beginning_at(self, address: str) -> bool:
        """Whether it needs an opponent from a group, or a player who is to be called there."""
        if not (screen := self.screens.get(address)) or self.ended:
            return False
        if self.is_open:
            return self.way == "group" and bool(self.seats)
        return screen.moved and bool(self.without_board)

    def has_applied(self, visitor: Visitor) -> bool:
        # Format 1 noted a request by its name alone.
        return visitor.mark in self.requests or visitor.request in self.requests

    def with_seat(self, side: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:side], seat, *self.seats[side + 1 :]))

    def with_screen(self, address: str, screen: Screen | None) -> "Table":
        others = {key: value for key, value in self.screens.items() if key != address}
        return replace(self, screens={**others, address: screen} if screen else others)

    def noting(self, request: str) -> "Table":
        return replace(self, requests=(*self.requests[-23:], request))
