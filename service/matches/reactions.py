"""Ready phrases that the two players of a table can send each other. Nobody types anything."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from service.limits import DAY, HOUR, MINUTE
from service.tables.table import Begun
from service.tables.visitor import Visitor
from storage.documents import Document, Documents
from storage.store import Rate, Store

Phrase = Literal[
    "hello",
    "well-played",
    "what-a-roll",
    "ouch",
    "laugh",
    "thinking",
    "thanks",
    "good-game",
    "double-six",
    "blot",
    "gammon",
    "proverb",
]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
"""Their words are the messages `reaction-PHRASE`."""

RATES = (Rate(4, MINUTE), Rate(40, HOUR))
"""For one player at one table."""
_KEPT = 8
_TALK_LIFE = 90 * DAY


class Reaction(Struct, frozen=True):
    number: int
    side: int
    phrase: Phrase
    request: str


class TableTalk(Document, frozen=True):
    latest: tuple[Reaction, ...] = ()
    muted: frozenset[int] = frozenset()
    """The sides that do not want to hear their opponent."""

    @property
    def count(self) -> int:
        return self.latest[-1].number if self.latest else 0

    def heard_by(self, side: int | None, after: int) -> list[Reaction]:
        """What a player, or with None a watcher, is to be shown since `count` was `after`."""
        return [
            reaction
            for reaction in self.latest
            if reaction.number > after and (reaction.side == side or side not in self.muted)
        ]


class Reactions(Documents[TableTalk]):
    """Kept beside the table and under its ID, so that a reaction never redraws a board."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, "talk", TableTalk, announce=True)

    def expires(self, new: TableTalk) -> float:
        return self.store.clock() + _TALK_LIFE

    async def at(self, table_id: str) -> TableTalk:
        return await self.get(table_id) or TableTalk()

    async def send(self, visitor: Visitor, table: Begun, phrase: Phrase) -> TableTalk | None:
        """None if the player has sent too many. Refuses anyone who has no seat."""
        side = table.seated(visitor.person)

        def add(talk: TableTalk) -> TableTalk:
            if any((side, visitor.request) == (old.side, old.request) for old in talk.latest):
                return talk
            reaction = Reaction(talk.count + 1, side, phrase, visitor.request)
            return replace(talk, latest=(*talk.latest, reaction)[-_KEPT:])

        if await self.store.spend(f"reactions:{table.id}/{side}", RATES, visitor.request):
            return None
        return await self.put(table.id, TableTalk(), add)

    async def mute(self, person: str, table: Begun, *, muted: bool) -> TableTalk:
        """The opponent is not told."""
        side = table.seated(person)

        def switch(talk: TableTalk) -> TableTalk:
            return replace(talk, muted=talk.muted | {side} if muted else talk.muted - {side})

        return await self.put(table.id, TableTalk(), switch)
