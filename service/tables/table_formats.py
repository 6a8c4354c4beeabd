"""What earlier formats stored of a table, as the present one stores it."""

import re

from service.limits import DAY
from storage.documents import Fields

_ONLY_AT = {
    "challenge": {"invited", "revision", "closed", "ended", "counted"},
    "running": {
        "match",
        "reserves",
        "archived",
        "asked",
        "awaits_receipt",
        "called",
        "reminded",
    },
    "finished": {
        "match",
        "reserves",
        "archived",
        "ended",
        "counted",
        "unplayed",
        "rating_changes",
        "ratings",
        "rematch",
    },
}
"""Up to format 2 a table had all of these fields at every stage."""
_OF_A_SCREEN = "unfolded", "earlier", "language"


def migrate(fields: Fields, to: int) -> Fields:
    if to == 2:
        # In format 1 it showed only in the form of the request that opened the table.
        opener = fields["seats"][0]["contribution"] if fields.get("seats") else ""
        fields["in_browser"] = bool(re.search(r"w[0-9a-f]{32}\Z", opener))
    return _in_its_stage(fields) if to == 3 else fields


def _in_its_stage(fields: Fields) -> Fields:
    ended = fields.get("ended")
    stage = "challenge" if not fields.get("match") else "finished" if ended else "running"
    fields.setdefault("awaits_receipt", False)
    if ended and stage == "finished":
        has_guest = any(seat.get("guest") for seat in fields["seats"])
        fields["kept_until"] = ended + (7 if has_guest else 90) * DAY
    unfolded, earlier, language = (fields.pop(name, None) for name in _OF_A_SCREEN)
    for screen in fields.get("screens", {}).values():
        screen["unfolded"] = bool(unfolded)
        if screen.get("pinned"):
            screen |= {"earlier": earlier, "language": language}
    foreign = set().union(*_ONLY_AT.values()) - _ONLY_AT[stage]
    return {name: value for name, value in fields.items() if name not in foreign} | {"stage": stage}
