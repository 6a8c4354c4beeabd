"""Time zones by name, and a moment in words."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import jdatetime

from texts.catalogue import Language, Words, words
from texts.direction import left_to_right

USUAL_ZONES: dict[Language, str] = {"fa": "Asia/Tehran", "en": "UTC"}
"""Of a group that has chosen none."""
OFFERED_ZONES = (
    "Asia/Tehran",
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Istanbul",
    "Asia/Dubai",
    "Asia/Kabul",
    "America/Toronto",
    "America/Los_Angeles",
    "Australia/Sydney",
)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?(?:([+-])(0?\d|1[0-4])(?::([0-5]\d))?)?")


def zone_named(text: str) -> str | None:
    """The stored name of what was typed: `Europe/Berlin`, a city such as `berlin`, or `UTC+3`."""
    if (text := text.strip()) and (offset := _OFFSET.fullmatch(text.upper())):
        sign, hours, minutes = offset.groups()
        return f"UTC{sign}{int(hours)}{f':{minutes}' if minutes else ''}" if sign else "UTC"
    return _by_name().get(text.lower().replace(" ", "_"))


def zone_of(name: str) -> tzinfo:
    """Raises `ValueError` if there is no such zone."""
    if not (stored := zone_named(name)):
        raise ValueError(f"{name} is no time zone")
    if not (offset := _OFFSET.fullmatch(stored)):
        return ZoneInfo(stored)
    sign, hours, minutes = offset.groups("0")
    return timezone(timedelta(hours=int(hours), minutes=int(minutes)) * (-1 if sign == "-" else 1))


def zone_label(say: Words, name: str) -> str:
    city = name.rpartition("/")[2]
    message = f"zone-{city.lower().replace('_', '-')}"
    return say(message) if name in OFFERED_ZONES else left_to_right(city.replace("_", " "))


def in_words(say: Words, moment: float, zone: str) -> str:
    """With the weekday, and in Persian by the Solar Hijri calendar."""
    local = datetime.fromtimestamp(moment, zone_of(zone))
    day = jdatetime.date.fromgregorian(date=local.date()) if say.language == "fa" else local
    return say(
        "moment",
        weekday=say("weekdays").split()[local.weekday()],
        day=day.day,
        month=say("months").split()[day.month - 1],
        clock=f"{local:%H:%M}",
    )


@cache
def _by_name() -> dict[str, str]:
    places = sorted(name for name in available_timezones() if "/" in name and "Etc" not in name)
    cities = {name.rpartition("/")[2].lower(): name for name in places}
    in_persian = {zone_label(words("fa"), name): name for name in OFFERED_ZONES}
    return cities | in_persian | {name.lower(): name for name in places}


def next_week(moment: float, zone: str | None, after: float) -> float:
    """The first later time with the same weekday and hour, also across a change of the clocks."""
    local = datetime.fromtimestamp(moment, zone_of(zone or "UTC")) + timedelta(weeks=1)
    while local.timestamp() <= after:
        local += timedelta(weeks=1)
    return local.timestamp()
