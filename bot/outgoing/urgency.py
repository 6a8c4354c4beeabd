"""Which of a group's messages goes first.

No process sees all that wait, so each message works out by itself how much of the group's burst it
may use up. That share grows with its wait, and whoever has the largest gets through first.
"""

from enum import Enum

_HALF_WAY = 3.0
"""The seconds of waiting after which a share has grown half of its way."""


class Urgency(Enum):
    """The share at first, and the one that it nears."""

    TURN = 0.99, 1.0
    """A board that hands over the turn. No other message takes the last of the burst."""
    PROGRESS = 0.73, 0.94
    """A board within a turn. It soon passes any card, so that at most one goes before it."""
    BEGINNING = 0.821, 0.825
    """What a game needs in order to begin. With less, a game whose players wait for every picture
    would leave it no room; with more, they would wait over 7 seconds for one."""
    CARD = 0.67, 0.82
    """Any other card, or a change to one."""
    REPLY = 0.5, 0.81

    def share(self, waited: float) -> float:
        first, last = self.value
        return last - (last - first) * _HALF_WAY / (_HALF_WAY + max(waited, 0))
