"""What is remembered about a person who is not a guest."""

import hashlib

from msgspec.structs import replace

from service.tables.preferences import Preferences
from service.tables.table import Seat
from service.tables.visitor import Visitor
from storage.documents import Document, Documents
from storage.store import Store


class Person(Document, frozen=True):
    name: str
    confirm: bool = True
    address: str | None = None
    """Where a board can be shown to this person alone, while that is possible."""
    charm: str = ""
    """The mark of a word of their own choosing, which is mixed into their dice."""
    blocked: bool = False
    """Whether they have shut the bot out, as against never having let it in."""
    touch: bool | None = None
    """Whether their games start on the touch board. None until their app has shown that it can."""
    preferences: Preferences = Preferences()
    hears_news: bool = True
    """Whether they get the owners' announcements."""


def charm_of(word: str) -> str:
    return hashlib.sha256(word.encode()).hexdigest()[:16]


class People(Documents[Person]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "person", Person)

    async def update(self, visitor: Visitor, **changes: object) -> Person:
        """Note a person's present name, and any changed settings."""
        return await self.put(
            visitor.person,
            Person(visitor.name),
            lambda person: replace(person, name=visitor.name, **changes),
        )

    async def seat_for(self, visitor: Visitor, *, renames: bool = True) -> Seat:
        """Unless it `renames` them, the visitor's name is only the one for this table."""
        person = Person(visitor.name)
        if not visitor.guest:
            person = await (self.update(visitor) if renames else self.put(visitor.person, person))
        contribution = "-".join(filter(None, [person.charm, visitor.request]))
        now = self.store.clock()
        return Seat(
            visitor.person,
            visitor.name,
            contribution,
            now,
            visitor.guest,
            confirm=person.confirm,
            preferences=person.preferences,
        )
