"""The people and chats that the page starts with."""

from itertools import combinations
from typing import NamedTuple

from sandbox.conversations.directory import Directory

# Stored games name these ids, so they must never change.
PEOPLE = (
    (1001, "Emma", "en", "emma"),
    (1002, "Tom", "en", "tom"),
    (1003, "سارا", "fa", "sara"),
    (1004, "داریوش", "fa", "dariush"),
)
GROUP = 2001
FIRST_DIRECT = 3001


class Cast(NamedTuple):
    people: tuple[tuple[int, str, str, str], ...] = PEOPLE
    title: str = "Tea House"
    group: int = GROUP
    first_direct: int = FIRST_DIRECT


TELEGRAM_CAST = Cast()
BALE_CAST = Cast(
    ((1005, "نیما", "fa", "nima"), (1006, "Leila", "en", "leila")), "قهوه‌خانه", 2002, 3101
)


def add_cast(telegram: Directory, cast: Cast = TELEGRAM_CAST) -> None:
    # They count as having started the bot, so that their games go on after a restart.
    people = [
        telegram.person(name, language, username, started=True, number=number)
        for number, name, language, username in cast.people
        if number not in telegram.people
    ]
    if people:
        telegram.group(cast.title, *people, number=cast.group)
    for number, pair in enumerate(combinations(people, 2), cast.first_direct):
        telegram.direct(*pair, number=number)
