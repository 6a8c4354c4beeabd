"""A clock that stands still while players cannot move, so that an outage forfeits no game."""

import asyncio
import time
from contextlib import suppress
from typing import NoReturn

from service.troubles import Trouble
from storage.documents import Document, Documents
from storage.store import Store, StoreDownError

_BEAT = 3.0


class Pulse(Document, frozen=True):
    last: float
    down: float = 0
    """The seconds of all outages so far."""


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pulses = Documents(store, "store", Pulse)
        self._down = 0.0
        self._heard: float | None = None
        self.longest_silence = 10.0
        """If no process has been heard of for longer than this, the bot was down."""
        self.reachable = True
        """Cleared by a front end while players' moves cannot get through to this process."""
        self.saving = Trouble("saving")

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
        if not self.reachable:
            return None
        now = self._store.clock() - (time.monotonic() - self._heard if self._heard else 0)

        def beaten(pulse: Pulse) -> Pulse:
            if (silence := now - pulse.last) < _BEAT / 2:
                return pulse
            return Pulse(now, pulse.down + (silence if silence > self.longest_silence else 0))

        try:
            pulse = await self._pulses.put("pulse", Pulse(now), beaten)
        except StoreDownError as error:
            self.saving.failed(str(error))
            raise
        self.saving.worked()
        self._down = pulse.down
        # The host's clock may have been set back while no process was running.
        self._store.catch_up(pulse.last)
        return self.at(now)

    async def run(self) -> NoReturn:
        while True:
            with suppress(StoreDownError):
                await self.beat()
            await asyncio.sleep(_BEAT)
