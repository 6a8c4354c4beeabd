"""What a team has proposed and voted for, a document for each decision, and who is in the team."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from engine.situation import Situation
from engine.steps import Stage, Step
from service import queues
from service.lanes import Priority, outdated
from service.limits import DAY
from storage.documents import Document, Documents
from storage.store import Store, Work

Option = tuple[Step, ...] | str
"""A whole play, or the name of a decision about the cube."""

_BALLOTS_KEPT = 180 * DAY
TEAMS_KEPT = 40 * DAY
"""After its last turn. That is longer than a game waits for a vote."""


class Ballot(Document, frozen=True):
    """It names nobody: a voter is their number in the `Roster`."""

    side: int
    situation: Situation
    address: str
    closes: float
    """By `Uptime`."""
    expected: frozenset[int] = frozenset()
    """Those who voted last time."""
    options: tuple[Option, ...] = ()
    votes: dict[int, int] = {}
    """The index of each voter's option."""
    is_closed: bool = False

    @property
    def counts(self) -> list[int]:
        votes = Counter(self.votes.values())
        return [votes[index] for index in range(len(self.options))]

    @property
    def leader(self) -> Option:
        """Of equals, the one that was proposed first."""
        return self.options[self.counts.index(max(self.counts))]

    @property
    def is_complete(self) -> bool:
        return bool(self.expected) and self.expected <= self.votes.keys()

    def outcome(self, option: Option) -> object:
        """Two orders of the same steps are one play."""
        if isinstance(option, str) or not (roll := self.situation.roll):
            return option
        return Stage(self.situation.position, roll.dice).after(*option).position

    def with_vote(self, voter: int, option: Option) -> "Ballot":
        """A voter's later vote takes the place of their earlier one."""
        outcomes = list(map(self.outcome, self.options))
        if self.outcome(option) in outcomes:
            return replace(self, votes={**self.votes, voter: outcomes.index(self.outcome(option))})
        return replace(
            self, options=(*self.options, option), votes={**self.votes, voter: len(outcomes)}
        )


class Ballots(Documents[Ballot]):
    """Each is named `TABLE/QUESTION`."""

    kept_for = _BALLOTS_KEPT

    def __init__(self, store: Store) -> None:
        super().__init__(store, "ballot", Ballot)

    def work(self, name: str, old: Ballot | None, new: Ballot) -> list[Work]:
        now, table_id = self.store.clock(), name.partition("/")[0]
        work = [Work(queues.BALLOTS, name, now)] if not old or new.is_complete else []
        return [*work, outdated("table", table_id, new.address, Priority.CARD, now)]


class Voter(Struct, frozen=True, array_like=True):
    person: str
    name: str
    side: int


class Merit(Struct, frozen=True, array_like=True):
    voter: int
    votes: int
    best: int
    """How many of them were for a play as good as the best."""
    loss: float
    """The mean."""


class Roster(Document, frozen=True):
    voters: tuple[Voter, ...] = ()
    """By their numbers. One who has asked to be forgotten is blank."""
    decided: tuple[int, ...] = ()
    """The questions that have been voted on."""
    last_voters: tuple[frozenset[int], frozenset[int]] = frozenset(), frozenset()
    """By side."""
    starter: str = ""
    merits: tuple[Merit, ...] | None = None
    """The best voters first, once the coach has judged."""

    def number_of(self, person: str) -> int | None:
        return next((n for n, voter in enumerate(self.voters) if voter.person == person), None)


class Rosters(Documents[Roster]):
    """Each is named by its table."""

    kept_for = TEAMS_KEPT

    def __init__(self, store: Store) -> None:
        super().__init__(store, "roster", Roster, announce=True)

    async def of(self, table_id: str) -> Roster:
        return await self.get(table_id) or Roster()
