"""A clock that stands still while players cannot move, so that an outage forfeits no game."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import NoReturn

from msgspec.structs import replace

from service.ids import messenger_of, per_messenger
from service.limits import ADJOURNED_AFTER
from service.tables.table import Running, Table
from service.troubles import Trouble
from storage.documents import Document, Documents
from storage.store import Store, StoreDownError

_BEAT = 3.0
_FIRST = "pulse"


class Pulse(Document, frozen=True):
    last: float
    down: float = 0
    """The seconds of all outages so far."""
    resumed: float = 0
    """When the latest outage ended that was long enough for players to leave."""


class Uptime:
    """Each messenger has one, and so have the browser's guests. A club is handed messenger 0's."""

    def __init__(self, store: Store, *, first: "Uptime | None" = None, name: str = _FIRST) -> None:
        self._store = store
        self._pulses = Documents(store, "store", Pulse)
        self._first, self._name = first or self, name
        self._all = {name: self}
        self._down = 0.0
        self.resumed = 0.0
        """When the latest long outage ended, by the store's clock."""
        self._heard: float | None = None
        self.longest_silence = 10.0
        """If no process has been heard of for longer than this, the bot was down."""
        self.reachable = True
        """Cleared by a front end while players' moves cannot get through to this process."""
        self.saving: Trouble = first.saving if first else Trouble("saving")

    def of(self, person: str) -> "Uptime":
        """The one that a person's time runs by. A chat will do as well."""
        return self.of_messenger(messenger_of(person))

    def of_messenger(self, messenger: int | None) -> "Uptime":
        name = f"{_FIRST}-guests" if messenger is None else per_messenger(_FIRST, messenger)
        if not (found := self._first._all.get(name)):
            found = self._first._all[name] = Uptime(self._store, first=self._first, name=name)
            found.reachable = messenger is None
        return found

    def on_turn(self, table: Running) -> "Uptime":
        """The one that a table's open question is timed by."""
        return self.of(table.on_turn.person)

    def hear(self) -> None:
        """Players' moves get through right now. From then on, time runs only up to such a call.

        A connection that hangs looks like a quiet one, so its outage has to count from its start.
        """
        self._heard, self.reachable = time.monotonic(), True

    def at(self, time: float) -> float:
        """A time of the store's clock on this one."""
        return time - self._down

    def now(self) -> float:
        """Until the next beat this may run ahead, which only gives a new turn more time."""
        return self.at(self._store.clock())

    async def beat(self) -> float | None:
        """Tell the store that the bot is up, and return until when it surely was. None if down."""
        now = self._store.clock() - (time.monotonic() - self._heard if self._heard else 0)

        def beaten(pulse: Pulse) -> Pulse:
            if not self.reachable or (silence := now - pulse.last) < _BEAT / 2:
                return pulse
            if silence <= self._first.longest_silence:
                return replace(pulse, last=now)
            resumed = now if silence > ADJOURNED_AFTER else pulse.resumed
            return Pulse(now, pulse.down + silence, resumed)

        try:
            if not (pulse := await self._pulses.change(self._name, beaten)):
                # Format 1 had one for everybody.
                earlier = await self._pulses.get(_FIRST)
                pulse = await self._pulses.put(self._name, earlier or Pulse(now), beaten)
        except StoreDownError as error:
            self.saving.failed(str(error))
            raise
        self.saving.worked()
        self._down, self.resumed = pulse.down, pulse.resumed
        # The host's clock may have been set back while no process was running.
        self._store.catch_up(pulse.last)
        return self.at(now) if self.reachable else None

    async def note_outage(self) -> None:
        """Have everything wait for its players, as it does after a long outage."""
        await self._pulses.change(self._name, partial(replace, resumed=self._store.clock()))

    async def beat_all(self) -> None:
        self.of_messenger(None)
        for uptime in list(self._first._all.values()):
            await uptime.beat()

    async def run(self) -> NoReturn:
        while True:
            with suppress(StoreDownError):
                await self.beat_all()
            await asyncio.sleep(_BEAT)

    def asking(self, table: Running) -> Running:
        """A table whose open question is put now."""
        return replace(table, asked=self.on_turn(table).now())

    def asking_anew(self, table: Running) -> Running:
        """A table whose turn has all of its time again, from when its board is next shown."""
        restarted = replace(
            table, restarts=table.restarts + 1, awaits_receipt=True, reminded=False, last_look=False
        )
        return self.asking(restarted)

    def without_screens(self, table: Table, *addresses: str) -> Table:
        """A table that can no longer be shown in some places, through no act of a player's own."""
        screens = {where: seen for where, seen in table.screens.items() if where not in addresses}
        after = replace(table, screens=screens)
        if isinstance(after, Running):
            mover = after.on_turn.person
            if table.screens_for(mover) and not after.screens_for(mover):
                return self.asking_anew(replace(after, called=False))
        return after
