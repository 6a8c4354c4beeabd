"""The time by which a store keeps due times, leases, expiries and allowances."""

import math
import threading
from collections.abc import Callable


class ForwardClock:
    """Follows a wall clock, but when that is set back it goes on from where it was."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._last_wall = self._now = -math.inf
        self._ahead = 0.0
        self._lock = threading.Lock()

    def __call__(self) -> float:
        return self.catch_up(-math.inf)

    def catch_up(self, time: float) -> float:
        """Move on to `time`, unless that is past already. Returns the present."""
        with self._lock:
            wall = self._wall()
            # A leap over most of the gap is the wall clock being set right, not time passing.
            if wall - self._last_wall > self._ahead / 2:
                self._ahead = 0
            self._now = max(self._now, time, wall + self._ahead)
            self._last_wall, self._ahead = wall, self._now - wall
            return self._now
