"""The people and chats that the page starts with."""

from itertools import combinations

from sandbox.directory import Directory

# Stored games name these ids, so they must never change.
PEOPLE = (
    (1001, "Emma", "en", "emma"),
    (1002, "Tom", "en", "tom"),
    (1003, "سارا", "fa", "sara"),
    (1004, "داریوش", "fa", "dariush"),
)
GROUP = 2001
FIRST_DIRECT = 3001


def add_cast(telegram: Directory) -> None:
    # They count as having started the bot, so that their games go on after a restart.
    people = [
        telegram.person(name, language, username, started=True, number=number)
        for number, name, language, username in PEOPLE
        if number not in telegram.people
    ]
    if people:
        telegram.group("Tea House", *people, number=GROUP)
    for number, pair in enumerate(combinations(people, 2), FIRST_DIRECT):
        telegram.direct(*pair, number=number)
