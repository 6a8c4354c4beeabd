"""Whether a turn's board has reached its player, which is when the turn's time starts to run."""

from msgspec.structs import replace

from service import queues
from service.ids import messenger_of
from service.limits import DAY, TURN_TIMES
from service.members.people import People
from service.tables.table import Begun, Finished, Running
from service.timing.uptime import Uptime
from storage.documents import Document, Documents
from storage.store import Work

_KEPT = max(TURN_TIMES) + 2 * DAY
"""If an outage outlasts it, the board is delivered again and the turn's time starts anew."""
_PROMPT = 3


class Receipt(Document, frozen=True):
    question: int
    at: float
    """By `Uptime`."""
    allowed: float = min(TURN_TIMES)
    messenger: int | None = 0
    """Whose `Uptime` that is."""
    restarts: int = 0
    last_look: bool = False
    """Whether the board was still there when the time had run out."""

    @property
    def turn(self) -> tuple[int, int]:
        return self.question, self.restarts


class Receipts(Documents[Receipt]):
    """Apart from the table, whose every change has all its screens shown again."""

    kept_for = _KEPT

    def __init__(self, people: People, uptime: Uptime) -> None:
        super().__init__(people.store, "receipt", Receipt)
        self._people = people
        self._uptime = uptime

    def work(self, name: str, old: Receipt | None, new: Receipt) -> list[Work]:
        delivered = self.store.clock() - (self._uptime.of_messenger(new.messenger).now() - new.at)
        return [Work(queues.CLOCKS, name, delivered + min(*TURN_TIMES, new.allowed) / 2)]

    async def note(self, table: Running, person: str | None, at: float | None = None) -> None:
        """A front end has shown the table, as it stands, to one person or else to both players.

        `at` is when, by `Uptime`, unless that is now.
        """
        seat = table.on_turn
        if seat.level or person not in (None, seat.person):
            return
        new = Receipt(
            table.match.question,
            at or self._uptime.on_turn(table).now(),
            table.allowed,
            messenger_of(seat.person),
            table.restarts,
            table.last_look,
        )

        def merged(old: Receipt) -> Receipt:
            if old.turn == new.turn:
                return replace(old, last_look=old.last_look or new.last_look)
            return max(old, new, key=lambda receipt: receipt.turn)

        await self.put(table.id, new, merged)

    async def of_turn(self, table: Running) -> Receipt | None:
        """The one for the table's present turn, if its board has been shown."""
        receipt = await self.get(table.id)
        return receipt if receipt and receipt.turn == table.turn else None

    async def taken(self, table: Begun) -> float:
        """The seconds that the present turn has taken so far."""
        if isinstance(table, Finished):
            return 0
        start = await self.turn_start(table)
        return 0 if start is None else self._uptime.on_turn(table).now() - start

    async def deadline(self, table: Begun) -> float | None:
        """By the host's clock, and never later than the true one. None if nobody is pressed.

        A prompt delivery is left out, so that a board shown again does not differ by it.
        """
        if isinstance(table, Finished) or table.on_turn.level or table.adjourned:
            return None
        if table.against_robot and not table.terms.clock:
            return None
        waited = self._uptime.on_turn(table).now() - table.asked
        if waited > _PROMPT and (taken := await self.taken(table)) < waited - _PROMPT:
            waited = taken
        return self.store.wall_clock() + table.allowed - waited

    async def turn_start(self, table: Running) -> float | None:
        """When the present turn's time began, by `Uptime`. None while the clock waits."""
        if table.adjourned:
            return None
        seat = table.on_turn
        if seat.level or not table.awaits_receipt:
            return table.asked
        if receipt := await self.of_turn(table):
            return receipt.at
        if table.screens_for(seat.person):
            return None
        # Whoever has closed their page or blocked the bot cannot stop their clock by that.
        person = await self._people.get(seat.person)
        if table.in_browser or not person or (person.blocked and table.is_played_in_own_chats):
            return table.asked
        return None
