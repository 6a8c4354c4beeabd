"""A group's rules, which hold wherever one of its games is started.

A group is known by the first ID that its chat had, so nothing here changes when that chat moves.
"""

from collections.abc import Awaitable, Callable
from typing import Literal

from msgspec.structs import replace

from service.address import Address
from service.ids import messenger_of
from service.refusals import Denial, RefusedError
from service.tables.tables import Tables
from service.tables.terms import Terms
from service.tables.visitor import Role, Visitor
from storage.documents import Document, Documents


class Group(Document, frozen=True):
    """What its admins have decided."""

    language_locked: bool = False
    terms_locked: bool = False
    terms: Terms = Terms()
    """A copy of the chat's usual terms. While they are locked, no others are played."""
    topic: int | None = None
    """The only topic in which games start; 0 is the general one."""
    admins_start_games: bool = False
    admins_start_tournaments: bool = False
    most_games: int = 0
    """How many may run at once; 0 for any number."""
    tidy: bool = False
    """Whether finished boards and closed cards are deleted after a while."""

    def check_terms(self, terms: Terms, *, against_robot: bool = False) -> None:
        if against_robot:
            terms = replace(
                self.terms, rule_set=terms.rule_set, length=terms.length, start=terms.start
            )
        if self.terms_locked and terms != self.terms:
            raise RefusedError(Denial.TERMS_LOCKED)

    @property
    def keeps_something_for_admins(self) -> bool:
        return self.language_locked or self.admins_start_games or self.admins_start_tournaments


class Groups(Documents[Group]):
    def __init__(self, tables: Tables) -> None:
        super().__init__(tables.store, "group", Group)
        self._tables = tables
        self.role_finders: dict[int | None, Callable[[str, str], Awaitable[Role]]] = {}
        """By messenger: asks it for a person's role in a group."""

    async def of(self, group: int | str) -> Group:
        return await self.get(str(group)) or Group()

    async def check_may_start(
        self, visitor: Visitor, at: Address, what: Literal["games", "tournaments"]
    ) -> None:
        """Refuses a start in the wrong topic, or by someone whom the group does not allow it."""
        group = await self.of(at.chat)
        if group.topic not in (None, at.topic or 0):
            raise RefusedError(Denial.WRONG_TOPIC)
        if group.admins_start_games if what == "games" else group.admins_start_tournaments:
            role = visitor.role or await self._find_role(str(at.chat), visitor.person)
            if role == "unknown":
                raise RefusedError(Denial.ROLE_UNKNOWN)
            if role != "admin":
                raise RefusedError(Denial(f"admins-start-{what}"))

    async def check_room(self, group: str | None) -> None:
        """Refuses one more game in a group that runs as many as its admins allow."""
        if group and (most := (await self.of(group)).most_games):
            tables = await self._tables.running(group)
            if sum(not table.tournament for table in tables) >= most:
                raise RefusedError(Denial.GROUP_FULL, count=most)

    async def _find_role(self, group: str, person: str) -> Role:
        messenger = messenger_of(group)
        if messenger_of(person) != messenger:
            return "member"
        find = self.role_finders.get(messenger)
        return await find(group, person) if find else "unknown"
