"""Typed tournaments whose start can be read in several ways, until one of them is chosen."""

from service.limits import MINUTE
from service.tournaments.tournament import Plan
from storage.documents import Document, Documents
from storage.store import Store

_KEPT = 15 * MINUTE


class Readings(Document, frozen=True):
    plans: tuple[Plan, ...]


class Undecided(Documents[Readings]):
    """Each is named `ASKER/TOURNAMENT`."""

    kept_for = _KEPT

    def __init__(self, store: Store) -> None:
        super().__init__(store, "undecided", Readings)
