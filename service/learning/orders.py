"""The reviews that each person has ordered. They count against a limit, by their moves."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from service.limits import PEOPLE_PER_ADDRESS, REVIEWING, REVIEWS_KEPT, SMALLEST_REVIEW
from service.refusals import Denial, RefusedError
from storage.documents import Document, Documents
from storage.store import Store


class Asker(NamedTuple):
    """Whoever wants something of the coach."""

    person: str
    network: str | None = None
    """Stands for where a guest connects from."""

    @property
    def turn(self) -> str:
        """Whose turn at the coach it takes. A new cookie must not give a guest another turn."""
        return self.network or self.person


class Order(Struct, frozen=True):
    at: float
    moves: int


class Ordered(Document, frozen=True):
    orders: dict[str, Order] = {}
    """By the name of the report."""


class Orders(Documents[Ordered]):
    kept_for = REVIEWS_KEPT

    def __init__(self, store: Store) -> None:
        super().__init__(store, "orders", Ordered)

    async def place(self, asker: Asker, report: str, moves: int) -> None:
        """Refuses what would pass a limit. Ordering a report again replaces the earlier order."""
        order = Order(self.store.clock(), max(moves, SMALLEST_REVIEW))
        # In this order, someone who is over their own limit takes nothing from their neighbours.
        await self.put(asker.person, Ordered(), partial(_with, report, order, REVIEWING.times))
        if asker.network:
            shared = REVIEWING.times * PEOPLE_PER_ADDRESS
            await self.put(asker.network, Ordered(), partial(_with, report, order, shared))

    async def share(self, person: str, report: str) -> None:
        """Note a report that exists already, and so costs nothing."""
        free = {report: Order(self.store.clock(), 0)}
        await self.put(person, Ordered(), lambda old: Ordered(free | old.orders))


def _with(report: str, new: Order, most: int, old: Ordered) -> Ordered:
    orders = {name: order for name, order in old.orders.items() if order.at > new.at - REVIEWS_KEPT}
    orders[report] = new
    counted = (order for order in orders.values() if order.at > new.at - REVIEWING.seconds)
    if sum(order.moves for order in counted) > most:
        raise RefusedError(Denial.TOO_MANY_REVIEWS)
    return Ordered(orders)
