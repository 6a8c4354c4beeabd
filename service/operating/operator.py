"""What the operator has set that players or owners get to see."""

from typing import NamedTuple


class Operator(NamedTuple):
    owners: frozenset[str] = frozenset()
    messengers: frozenset[int] = frozenset()
    """Those on which the bot runs."""
    support: str = ""
    """A contact for players."""
    matches_kept: int | None = None
    """The seconds after which an ended match is erased, if ever."""
    backup_days: int = 0
    """How long the bot keeps the backups that it makes by itself."""
