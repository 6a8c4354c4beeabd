"""Something that keeps failing, as the log, /healthz, the metrics and the owners are told."""

import logging
import math
import time

from service import metrics

_REPEAT = 60.0
"""The seconds between two lines in the log about the same trouble."""
_FORGOTTEN = 150.0
"""After this long without another failure, nothing is trying any more."""

log = logging.getLogger(__name__)


class Trouble:
    def __init__(self, name: str, tolerated: int = 0, *, is_logged: bool = True) -> None:
        """`tolerated` failures in a row are no trouble yet."""
        self.name, self._title = name, name[:1].upper() + name[1:]
        self._tolerated = tolerated
        self._is_logged = is_logged
        self._failures = 0
        self._cause = ""
        self._last = self._logged = -math.inf
        metrics.FAILING.labels(name).set_function(lambda: self.cause is not None)

    @property
    def cause(self) -> str | None:
        """Why it fails at present; None if it does not."""
        recent = time.monotonic() - self._last < _FORGOTTEN
        return self._cause if recent and self._failures > self._tolerated else None

    def failed(self, cause: str) -> None:
        metrics.FAILURES.labels(self.name).inc()
        self._failures, self._cause, self._last = self._failures + 1, cause, time.monotonic()
        if self._is_logged and self.cause is not None and self._last - self._logged > _REPEAT:
            self._logged = self._last
            log.warning("%s fails: %s. Still trying.", self._title, cause)

    def worked(self) -> None:
        if self._failures > self._tolerated:
            log.info("%s works again.", self._title)
        self._failures, self._logged = 0, -math.inf
