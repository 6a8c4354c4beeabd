"""A table: the people at it, and the places where it is shown.

It begins as a `Challenge`, is `Running` from the opening roll, and ends `Finished`.
"""

import hashlib
import secrets
from typing import Any, ClassVar, Literal, Self, TypeGuard

from msgspec import Struct, field
from msgspec.structs import replace

from engine.dice import FairDice, commitment
from engine.match import Match, Over
from service.limits import AWAY_AFTER, CHALLENGE_LIFE, CLOCK_WARNING, LIVE_SEARCH_LIFE
from service.refusals import Denial, RefusedError
from service.tables import table_formats
from service.tables.preferences import Preferences
from service.tables.screen import Screen
from service.tables.terms import Terms
from service.tables.time_control import Clock
from service.tables.visitor import Visitor
from storage.documents import Document, Fields

ROBOT = "robot"
NOBODY = ""
"""The person of a seat whose player asked to be forgotten."""

Way = Literal["group", "link", "inline", "random", "robot", "team"]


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
    preferences: Preferences = Preferences()
    """These two are copies of the person's settings, which saves every tap a read."""


class Invitation(Struct, frozen=True):
    """Who the second seat is kept for, by person or else by username."""

    name: str
    person: str | None = None
    username: str | None = None
    is_unheard: bool = False
    """They have blocked the challenger. It looks as usual, but nothing tells them of it."""

    @property
    def alias(self) -> str:
        return self.person or f"@{self.username}".lower()

    def admits(self, visitor: Visitor) -> bool:
        return self.alias in visitor.aliases


class LeagueChanges(Struct, frozen=True):
    """What a match has added to each side's points in its group."""

    season: int
    all_time: tuple[float, float]
    this_season: tuple[float, float]


class Archived(Struct, frozen=True):
    """Where a stored table's earlier games are. See `table_documents`."""

    id: str
    games: int


class AnyTable(Document, frozen=True, kw_only=True, tag_field="stage"):
    """What a table has at every stage."""

    id: str
    way: Way
    terms: Terms
    secret: str
    created: float
    seats: tuple[Seat, ...] = ()
    """By side."""
    group_id: str | None = field(default=None, name="circle")
    """The group that it belongs to."""
    tournament: str | None = None
    """The one that it is a match of."""
    screens: dict[str, Screen] = {}
    """By address."""
    requests: tuple[str, ...] = ()
    """The latest requests that were applied."""
    is_rematch: bool = False
    in_browser: bool = False
    """Whether it was opened there. A chat's challenge is only for those in that chat."""
    in_line: bool = False
    """Whether it is a game of its group's table at which the winner stays."""
    ruling: Literal["awarded", "withdrawn", "banned", "void"] | None = None
    """Its tournament or the owners have ended it, or its tournament no longer counts it."""
    strangers: bool = False
    """Whether a tournament has paired two people who share no group."""

    @classmethod
    def decoded_as(cls) -> Any:
        return Table

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        return table_formats.migrate(fields, to)

    def __repr__(self) -> str:
        """Without the secret of its dice, which must reach no log."""
        return f"{type(self).__name__}({self.id})"

    @property
    def is_rated(self) -> bool:
        unknown = (seat.guest or seat.level or seat.person == NOBODY for seat in self.seats)
        return self.terms.rated and not any(unknown)

    @property
    def is_private(self) -> bool:
        return False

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
    def is_between_strangers(self) -> bool:
        return self.strangers or self.way == "random"

    @property
    def is_team_game(self) -> bool:
        """A whole group has the first seat, under its chat's ID."""
        return bool(self.seats) and self.seats[0].person.startswith("-")

    @property
    def is_kept_from_the_coach(self) -> bool:
        return self.is_rated or self.is_team_game

    @property
    def against_robot(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats if not seat.level and seat.person != NOBODY]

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
        """The only way in which the secret may leave the service: once the match is over."""
        return None

    @property
    def active(self) -> float:
        """When a person last did anything at it."""
        return max([self.created, *(seat.active for seat in self.seats)])

    def is_turn_of(self, person: str | None) -> bool:
        return False

    def side_of(self, person: str | None) -> int | None:
        return next((side for side, seat in enumerate(self.seats) if seat.person == person), None)

    def screens_for(self, person: str) -> list[Screen]:
        """Those on which a player can see the board."""
        return [s for s in self.screens.values() if s.viewer in (person, None) and not s.moved]

    @property
    def is_played_in_own_chats(self) -> bool:
        """Whether its boards stand where only their own players can take them away."""
        return self.way not in ("group", "inline") or self.tournament is not None

    def has_applied(self, visitor: Visitor) -> bool:
        # Format 1 noted a request by its name alone.
        return visitor.mark in self.requests or visitor.request in self.requests

    def with_seat(self, side: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:side], seat, *self.seats[side + 1 :]))

    def with_screen(self, address: str, screen: Screen | None) -> Self:
        others = {key: value for key, value in self.screens.items() if key != address}
        return replace(self, screens={**others, address: screen} if screen else others)

    def noting(self, request: str) -> Self:
        return replace(self, requests=(*self.requests[-23:], request))

    def _lasting_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in AnyTable.__struct_fields__}


class Challenge(AnyTable, frozen=True, kw_only=True, tag="challenge"):
    invited: Invitation | None = None
    revision: int = 0
    """How often its terms have been changed. Whoever accepts says which they were shown."""
    closed: Literal["cancelled", "declined", "expired"] | None = None
    ended: float | None = None
    """When it was closed."""
    counted: bool = False
    """Whether, being closed, it has been taken off its owners' current tables."""

    @property
    def is_adjustable(self) -> bool:
        return self.way != "random" and not self.is_rematch

    @property
    def invitation_code(self) -> str:
        """What a link carries: which challenge, and which of its terms were sent."""
        return f"{self.id}-{self.revision}" if self.revision else self.id

    @property
    def lapses(self) -> float:
        """When it expires as a challenge. Nobody sits ready for a stranger all day."""
        is_brief = self.way == "random" and self.terms.is_live
        return self.created + (LIVE_SEARCH_LIFE if is_brief else CHALLENGE_LIFE)

    @property
    def named(self) -> list[str]:
        """The aliases of those whom it names although it is not among their tables."""
        if self.invited:
            return [self.invited.alias]
        return self.people if self.way == "inline" else []

    def is_revised_for(self, visitor: Visitor, shown: int) -> bool:
        """Whether someone could take the seat, but for having been shown other terms."""
        is_admitted = not self.invited or self.invited.admits(visitor)
        return shown != self.revision and is_admitted and self.side_of(visitor.person) is None

    def is_beginning_at(self, address: str) -> bool:
        """Whether it needs an opponent from the group at this address."""
        is_offered = self.way == "group" and bool(self.seats) and not self.closed
        return is_offered and address in self.screens

    def begun(self, match: Match) -> "Running":
        return Running(**self._lasting_fields(), match=match)


class _Played(AnyTable, frozen=True, kw_only=True):
    match: Match
    reserves: tuple[float, float] | None = None
    """What was left on each side's clock at the latest question. None while both are full."""
    archived: Archived | None = None
    """Set only in the stored form, which leaves those games out of `match`."""

    @property
    def is_private(self) -> bool:
        """Its ID opens nothing: it was in the invitation, which anyone may have seen.

        A group's match is for its members, and a browser's for whoever was given its address.
        """
        return not (self.group_id or self.tournament or self.in_browser)

    @property
    def without_board(self) -> list[str]:
        """The players who can see it nowhere."""
        return [person for person in self.people if not self.screens_for(person)]

    def seated(self, person: str) -> int:
        """A player's side. Refuses anyone else."""
        if (side := self.side_of(person)) is not None:
            return side
        if self.is_private:
            raise RefusedError(Denial.PRIVATE_MATCH)
        raise RefusedError(Denial.NOT_SEATED, *((seat.name, seat.level) for seat in self.seats))

    def has_played(self, side: int) -> bool:
        games = self.match.games
        return len(games) > 1 or any(entry.side == side for entry in games[0].entries)

    def clock_of(self, side: int) -> Clock:
        """As it stood when the latest question was put."""
        full = self.terms.full_clock
        return Clock(full.delay, self.reserves[side]) if self.reserves else full


class Running(_Played, frozen=True, kw_only=True, tag="running"):
    asked: float = 0
    """When the present question was put, by the `Uptime` of the player on turn."""
    awaits_receipt: bool = True
    """Whether the turn's time starts when its board has been shown, rather than at `asked`."""
    called: bool = False
    """Whether the player on turn has been notified of it."""
    reminded: bool = False
    restarts: int = 0
    """How often a turn's time has been started anew, so that an earlier receipt does not count."""
    last_look: bool = False
    """The turn's time is up, and the board is shown once more to see that it is still there."""
    adjourned: float | None = None
    """Since when the clocks stand still, until both players are back at the same time."""

    ended: ClassVar[None] = None
    counted: ClassVar[bool] = False

    @property
    def side_on_turn(self) -> int:
        side = self.match.waiting_for
        assert side is not None, "a match that is over is a `Finished` one"
        return side

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.side_on_turn]

    @property
    def turn(self) -> tuple[int, int]:
        """Changes whenever the time for a decision starts anew."""
        return self.match.question, self.restarts

    @property
    def allowed(self) -> float:
        """The seconds in which the present question has to be answered."""
        return self.clock_of(self.side_on_turn).allowed

    @property
    def warned_at(self) -> float:
        """The seconds that are left when its player is warned."""
        return min(self.allowed / 2, CLOCK_WARNING) if self.terms.clock else self.allowed / 2

    def is_turn_of(self, person: str | None) -> bool:
        return self.on_turn.person == person

    def reserves_after(self, seconds: float) -> tuple[float, float]:
        """Each side's, when the present question has taken this long."""
        first, second = (
            self.clock_of(side).after(seconds if side == self.side_on_turn else 0).reserve
            for side in (0, 1)
        )
        return first, second

    def are_all_back(self, now: float) -> bool:
        """Whether each player of an adjourned match has acted since, and is still there."""
        since = max(self.adjourned or 0, now - AWAY_AFTER)
        return all(seat.level or seat.active > since for seat in self.seats)

    def is_beginning_at(self, address: str) -> bool:
        """Whether it has moved away from a group, where a player has yet to be called to it."""
        screen = self.screens.get(address)
        return bool(screen and screen.moved and self.without_board)

    def finished(self, match: Match, now: float) -> "Finished":
        return Finished(**self._lasting_fields(), match=match, reserves=self.reserves, ended=now)


class Finished(_Played, frozen=True, kw_only=True, tag="finished"):
    ended: float
    unplayed: bool = False
    """Whether it was given up too early to say anything about its players."""
    rating_changes: tuple[float, float] | None = None
    ratings: tuple[float, float] | None = None
    """The players' ratings after the match."""
    league_changes: LeagueChanges | None = None
    counted: bool = False
    """Whether it has been entered in its players' records."""
    rematch: str | None = None
    """The table at which its players meet again."""
    kept_until: float | None = None
    """When it is erased, if it ended while that was promised of every match."""

    @property
    def winner(self) -> int:
        assert isinstance(self.match.phase, Over), "a match that goes on is a `Running` one"
        return self.match.phase.winner

    @property
    def revealed_secret(self) -> str:
        return self.secret

    def is_beginning_at(self, address: str) -> bool:
        return False


Begun = Running | Finished
Table = Challenge | Running | Finished


def is_open(table: Table | None) -> TypeGuard[Challenge]:
    """Whether it is a challenge that can still be accepted."""
    return isinstance(table, Challenge) and not table.closed


def as_begun(table: Table) -> Begun:
    """Refuses a challenge: only a stale or forged request takes one for a match."""
    if isinstance(table, Challenge):
        raise RefusedError(Denial.STALE)
    return table
