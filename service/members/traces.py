"""What the machinery keeps of a forgotten person: displays, marks, allowances and freed pages."""

from service import queues
from service.lanes import LANES
from service.limits import MINUTE
from service.members.people import People
from service.tables.tables import naming
from service.tables.visitor import Visitor
from storage.documents import Document, Documents
from storage.store import Work
from storage.worker import SetAsideItems
from texts.direction import isolated

TRACES = "traces"
"""A queue: `of-PERSON`, who has been forgotten, or `files`, which are to be wiped."""

_OF = "of-"
"""An item named by the bare ID would be among what `store.erase` deletes, in mid-run."""
_FILES = "files"
"""An item of its own, because the one before it names the person until it is gone."""
_SETTLED = 1.0
_LANES = queues.EVENTS, queues.SLOW_EVENTS, LANES


class Order(Document, frozen=True):
    """While it lasts, the person's queues are waited for."""

    at: float


class Traces(Documents[Order]):
    def __init__(self, people: People) -> None:
        super().__init__(people.store, "forgetting", Order)
        self._people = people

    def work(self, name: str, old: Order | None, new: Order) -> list[Work]:
        return [Work(TRACES, name, new.at + _SETTLED)]

    def expires(self, new: Order) -> float:
        return new.at + MINUTE

    async def erase(self, visitor: Visitor) -> None:
        """The rest follows once they have had their answer, which leaves traces too."""
        person, name = visitor.person, isolated(visitor.name)
        for text in person, name:
            for found in await self.store.search("aside", text):
                await SetAsideItems(self.store).delete(found)
        await self._order(_OF + person)

    async def remove(self, name: str) -> float | None:
        now, person = self.store.clock(), name.removeprefix(_OF)
        if name == _FILES:
            return None if await self.store.compact() else now + MINUTE
        lanes = [queues.serving(lane, person) for lane in _LANES]
        if await self.get(name) and any([await self.store.peek(lane, person) for lane in lanes]):
            return now + _SETTLED
        # Someone who has come back already would lose their new games.
        if not await self._people.get(person):
            await self.store.erase({person, naming(person), f"inline-{person}"})
        await self.delete(name)
        await self._order(_FILES)
        return None

    async def _order(self, name: str) -> None:
        order = Order(self.store.clock())
        await self.put(name, order, lambda _: order)
