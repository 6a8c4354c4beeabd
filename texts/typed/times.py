"""Reads when something is to start, as people write it in English or Persian.

The patterns here only find the phrases. dateparser says what a day or a wait means, and
jdatetime which day a Solar Hijri date is.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

import jdatetime

from texts.zones import zone_of

_UNITS = {
    "minutes": "m|mins?|minutes?|دقیقه ی|دقیقه",
    "hours": "h|hrs?|hours?|ساعت",
    "days": "d|days?|روز",
    "weeks": "w|weeks?|هفته ی|هفته",
}
_AMOUNT = rf"(\d+(?:\.\d+)?) ?({'|'.join(_UNITS.values())})(?![^\W\d])"
_AMOUNTS = rf"{_AMOUNT}(?: ?(?:and |و )?{_AMOUNT})*"
_WAIT = rf"\b(?:in|after) ?{_AMOUNTS}|(?<![\d.:]){_AMOUNTS} (?:دیگر|دیگه|بعد|later|from now)\b"
_FRACTIONS = (
    (r"\b(\d+) (?:and a half|و نیم) (hours?|ساعت|days?|روز)", r"\1.5 \2"),
    (r"\b(?:an?|یه) (?=hour|day|week|ساعت|روز|هفته)", "1 "),
    (r"\b(?:(\d+) ساعت و نیم|(\d+) hours? and a half)", r"\1\2.5 hours"),
    (r"\b(?:half 1 hour|نیم ?ساعت)", "30 minutes"),
    (r"\b(?:(?:a )?quarter of 1 hour|(?:1 |یه )?ربع(?: ساعت)?(?= (?:دیگ|بعد)))", "15 minutes"),
    (r"\b(\d+) و نیم\b|\bhalf past (\d+)", r"\1\2:30"),
    (r"\b(\d+) و ربع\b|\bquarter past (\d+)", r"\1\2:15"),
    (r"(?<=ساعت )(\d+) و (\d+) دقیقه", r"\1:\2"),
)
_PARTS = {
    "morning": "am|(?:in the |this )?morning|صبح|بامداد",
    "afternoon": "pm|(?:in the |this )?(?:afternoon|evening)|عصر|غروب|بعد ?از ?ظهر",
    "noon": "(?:at )?(?:noon|midday)|ظهر",
    "midnight": "(?:at )?midnight|نیمه ?شب|نصف ?شب",
    "night": "tonight|(?:at )?night|امشب|شب",
}
_PART = "|".join(_PARTS.values())
_HOUR = r"(?P<hour>\d{1,2})(?:[:.](?P<minute>\d{1,2}))?(?![\d:.])(?: o.?clock)?"
_OFFSET = r"(?P<zone> ?(?:(?:utc|gmt) ?)?[+-]\d{1,2}(?::\d\d)?\b| (?:utc|gmt)\b)?"
_TIMES = (
    rf"(?:\b(?:at|ساعت) ?|(?<![\d.:+-])(?=\d+:\d)){_HOUR}(?: ?(?P<part>{_PART})\b)?{_OFFSET}",
    rf"(?<![\d.:+-]){_HOUR} ?(?P<part>{_PART})\b{_OFFSET}",
    rf"\b(?P<part>{_PART}) {_HOUR}{_OFFSET}",
)
_SOLAR_MONTHS = [
    *(name.replace("آ", "ا") for name in jdatetime.date.j_months_fa),
    *(name.lower() for name in jdatetime.date.j_months_en),
]
_SOLAR_DATE = rf"\b(\d{{1,2}}) ?م? ({'|'.join(_SOLAR_MONTHS)})(?: ?ماه)?(?: (14\d\d))?\b"
_NUMERIC_DATE = r"\b(?:on )?(\d{4})[/-](\d{1,2})[/-](\d{1,2})\b"
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
    r"|ژانویه|فوریه|مارس|اوریل|مه|ژوین|ژوییه|اوت|سپتامبر|اکتبر|نوامبر|دسامبر"
)
_NTH = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = rf"\b(?:on )?(?:{_NTH} (?:of )?(?:{_MONTH})|(?:{_MONTH}) {_NTH})\b(?![:.])"
_DAY = (
    r"\b(?:on |this |روز )?(?P<next>next )?(?:the )?"
    r"(?P<day>day after tomorrow|پس ?فردا|today|tomorrow|امروز|فردا"
    r"|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?|جمعه|(?:[1-5] ?|یک|دو|سه|چهار|پنج)?شنبه)"
    r"(?P<coming> (?:ی )?(?:اینده|بعد))?\b"
)
_OPEN_END = "\0"
"""Stands where a phrase was that a number after it could belong to."""
_STRAY_NUMBER = rf"{_OPEN_END} +(\d+)\b(?! (?:points?|pt|امتیاز))"
_DAY_LONG, _WEEK_LONG = timedelta(days=1), timedelta(weeks=1)


class Start(NamedTuple):
    readings: list[datetime]
    """One, or each that can be meant. None of them is past."""
    phrase: str
    rest: str
    """The text without the phrase."""


class UnclearStartError(ValueError):
    def __init__(self, phrase: str, *, lacks_hour: bool = False) -> None:
        super().__init__(phrase)
        self.phrase, self.lacks_hour = phrase, lacks_hour


class _Text:
    """What is left of a text, as phrases are taken out of it."""

    def __init__(self, text: str) -> None:
        self.rest = text
        self.phrase = ""

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.rest):
            is_whole = any(found.groupdict().get(name) for name in ("minute", "part", "zone"))
            mark = " " if is_whole else f" {_OPEN_END} "
            self.rest = self.rest[: found.start()] + mark + self.rest[found.end() :]
            self.phrase = f"{self.phrase} {found[0]}".strip()
        return found


def read_start(words: str, now: datetime) -> Start | None:
    """`words` are as `in_plain_words` gives them. Raises `UnclearStartError`."""
    for pattern, plainly in _FRACTIONS:
        words = re.sub(pattern, plainly, words)
    text = _Text(words)
    try:
        wait, days = _take_wait(text, now), _take_days(text, now)
        hours, zone = _take_hours(text)
        readings = sorted(_moments(wait, days, hours, now.astimezone(zone) if zone else now))
    except (ValueError, OverflowError):
        raise UnclearStartError(text.phrase) from None
    if not text.phrase:
        return None
    if stray := re.search(_STRAY_NUMBER, text.rest):
        raise UnclearStartError(f"{text.phrase} {stray[1]}")
    if not readings:
        raise UnclearStartError(text.phrase, lacks_hour=bool(days and not hours))
    return Start(readings, text.phrase, text.rest.replace(_OPEN_END, " "))


def _moments(
    wait: datetime | None, days: list[date], hours: list[timedelta], now: datetime
) -> Iterator[datetime]:
    if wait and (days or (hours and (wait - now) % _DAY_LONG)):
        raise ValueError("two starts")
    if wait and not hours and wait > now:
        yield wait
    on = [wait.date()] if wait else days or [now.date() + n * _DAY_LONG for n in (-1, 0, 1)]
    are_all_meant = bool(days) and days[0] != now.date()
    for hour in hours:
        moments = (datetime.combine(day, time(), now.tzinfo) + hour for day in on)
        coming = [moment for moment in moments if moment > now]
        yield from coming if are_all_meant else coming[:1]


def _parsed(phrase: str, now: datetime) -> datetime:
    # It takes half a second to load, which only someone who names a day or a wait should cost.
    import dateparser

    base = now.replace(tzinfo=None)
    settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
    found: datetime | None = dateparser.parse(phrase, languages=["en", "fa"], settings=settings)
    if not found:
        raise ValueError(phrase)
    return now + (found.replace(tzinfo=None) - base)


def _take_wait(text: _Text, now: datetime) -> datetime | None:
    if not (found := text.take(_WAIT)):
        return None
    amounts = [
        f"{count} {next(name for name, names in _UNITS.items() if re.fullmatch(names, unit))}"
        for count, unit in re.findall(_AMOUNT, found[0])
    ]
    return _parsed(f"in {' '.join(amounts)}", now)


def _take_days(text: _Text, now: datetime) -> list[date]:
    """Today's weekday means today or else in a week. "Next Friday" is either of the next two."""
    dated, named = _take_date(text, now), text.take(_DAY)
    if not named:
        return [dated] if dated else []
    name = "day after tomorrow" if named["day"].startswith("پس") else named["day"]
    for number, word in enumerate(("یک", "دو", "سه", "چهار", "پنج"), 1):
        name = re.sub(f"{number} ?", word, name)
    day, is_next = _parsed(name, now).date(), named["next"] or named["coming"]
    if dated and dated.weekday() != day.weekday():
        raise ValueError("two days")
    if dated:
        return [dated]
    if day == now.date() + _WEEK_LONG:
        return [day] if is_next else [now.date(), day]
    return [day, day + _WEEK_LONG] if is_next else [day]


def _take_date(text: _Text, now: datetime) -> date | None:
    if found := text.take(_NUMERIC_DATE):
        year, month, day = map(int, found.groups())
        return _solar(year, month, day) if year < 1500 else date(year, month, day)
    if found := text.take(_SOLAR_DATE):
        month, day = _SOLAR_MONTHS.index(found[2]) % 12 + 1, int(found[1])
        today = jdatetime.date.fromgregorian(date=now.date())
        is_past = (month, day) < (today.month, today.day)
        return _solar(int(found[3] or today.year + is_past), month, day)
    if found := text.take(_DATE):
        # From yesterday, so that today's date is not next year's.
        return _parsed(found[0].removeprefix("on "), now - _DAY_LONG).date()
    return None


def _solar(year: int, month: int, day: int) -> date:
    gregorian: date = jdatetime.date(year, month, day).togregorian()
    return gregorian


def _take_hours(text: _Text) -> tuple[list[timedelta], tzinfo | None]:
    """The times of day that can be meant, each since midnight, and the zone if one is named."""
    found = next(filter(None, map(text.take, _TIMES)), None)
    apart = text.take(rf"\b(?P<part>{_PART})\b")
    parts = [_part_named(each["part"]) for each in (found, apart) if each and each["part"]]
    part = parts[0] if parts else None
    if not found:
        if part not in (None, "noon", "midnight"):
            raise ValueError("no hour")
        return [timedelta(hours=12 if part == "noon" else 24)] if part else [], None
    hour, minute = int(found["hour"]), found["minute"] or "00"
    if hour > 24 or int(minute) > 59 or (len(minute) < 2 and "." in found[0]):
        raise ValueError("no time of day")
    hours = _hours_meant(hour, part, is_padded=found["hour"].startswith("0"))
    if parts[1:] and _hours_meant(hour, parts[1], is_padded=False)[0] % 24 != hours[0] % 24:
        raise ValueError("two parts of the day")
    zone = zone_of(found["zone"]) if found["zone"] else None
    return [timedelta(hours=each, minutes=int(minute)) for each in hours], zone


def _part_named(word: str) -> str | None:
    return next((name for name, words in _PARTS.items() if re.fullmatch(words, word)), None)


def _hours_meant(hour: int, part: str | None, *, is_padded: bool) -> list[int]:
    match part:
        case "morning" if hour > 12:
            raise ValueError("no such morning")
        case _ if hour > 12:
            return [hour]
        case None:
            return [hour] if is_padded else [hour, hour + 12]
        case "morning":
            return [hour % 12]
        case "noon":
            return [hour if hour > 10 else hour + 12]
        case "afternoon":
            return [hour % 12 + 12]
    # «۱۲ شب» is midnight, and «۱ شب» an hour later.
    return [hour % 12 + (24 if hour % 12 < 5 else 12)]
