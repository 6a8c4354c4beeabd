"""Bringing people and their chats into being."""

import itertools
from collections.abc import Callable

from sandbox.content.entities import User
from sandbox.conversations.chats import Direct
from sandbox.conversations.groups import Group
from sandbox.conversations.people import Person
from sandbox.conversations.state import State


class Directory(State):
    def __init__(self, clock: Callable[[], float], *, keep_photos: bool) -> None:
        super().__init__(clock, keep_photos=keep_photos)
        self.people: dict[int, Person] = {}
        self._numbers = itertools.count(5_000_000_001)

    def person(
        self,
        name: str,
        language: str | None = "en",
        username: str | None = None,
        *,
        started: bool = False,
        number: int | None = None,
    ) -> Person:
        user = User(number or next(self._numbers), False, name, None, username, language)
        person = self.people[user.id] = Person(self, user, started=started)
        self.changes.show()
        return person

    def group(
        self,
        title: str,
        *members: Person,
        forum: bool = False,
        number: int | None = None,
        has_bot: bool = True,
    ) -> Group:
        group = Group(self, number or next(self._numbers), title, list(members), forum=forum)
        group.has_bot = has_bot
        self.changes.show()
        return group

    def direct(self, first: Person, second: Person, *, number: int | None = None) -> Direct:
        direct = Direct(self, number or next(self._numbers), first, second)
        self.changes.show()
        return direct
