"""Telegram's flood limits."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace

from sandbox.content.widgets import WidgetRequestError
from sandbox.refusals import too_many_requests

# Sums of clock readings are inexact, and a bot that keeps the limit exactly must pass.
_SLACK = 1e-6


@dataclass(frozen=True)
class Limits:
    group_per_minute: int = 20
    chat_per_second: float = 1
    chat_burst: int = 5
    total_per_second: int = 30
    second: float = 1
    """How long a second lasts on the sandbox's clock."""
    profile_per_hour: int = 30
    widget_requests_in_five_seconds: int = 5

    def scaled(self, speed: float) -> "Limits":
        """The same limits with time passing `speed` times as fast."""
        return replace(self, second=self.second / speed)


@dataclass(slots=True)
class Allowance:
    """What one chat, or one inline message, has used."""

    paid_until: float = -math.inf
    recent: deque[float] = field(default_factory=deque)


class FloodGate:
    def __init__(self) -> None:
        self._recent: deque[float] = deque()
        self._profile_changes: deque[float] = deque()
        self._widget_requests: defaultdict[int, deque[float]] = defaultdict(deque)

    def admit(self, limits: Limits, now: float, allowance: Allowance, *, group: bool) -> None:
        interval = limits.second / limits.chat_per_second
        wait = max(
            allowance.paid_until - now - (limits.chat_burst - 1) * interval,
            _wait(allowance.recent, limits.group_per_minute, 60 * limits.second, now),
            _wait(self._recent, limits.total_per_second, limits.second, now),
        )
        _refuse_if_early(wait)
        allowance.paid_until = max(allowance.paid_until, now) + interval
        self._recent.append(now)
        if group:
            allowance.recent.append(now)

    def admit_profile_change(self, limits: Limits, now: float) -> None:
        hour = 3600 * limits.second
        _refuse_if_early(_wait(self._profile_changes, limits.profile_per_hour, hour, now))
        self._profile_changes.append(now)

    def admit_widget_request(self, limits: Limits, now: float, person_id: int) -> None:
        sent = self._widget_requests[person_id]
        if _wait(sent, limits.widget_requests_in_five_seconds, 5 * limits.second, now) > _SLACK:
            raise WidgetRequestError("RATE_LIMITED")
        sent.append(now)


def _refuse_if_early(wait: float) -> None:
    if wait > _SLACK:
        raise too_many_requests(math.ceil(wait - _SLACK))


def _wait(sent: deque[float], limit: int, window: float, now: float) -> float:
    while sent and sent[0] + window <= now:
        sent.popleft()
    return sent[-limit] + window - now if len(sent) >= limit else 0
