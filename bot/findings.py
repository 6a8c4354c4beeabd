"""What `takhteh check --live` and a running bot tell each other, through the store."""

import asyncio
import re
from contextlib import suppress
from typing import NoReturn

from msgspec.structs import replace

from bot import buttons
from bot.events import Message, Tap
from bot.messengers.messenger import Ability, Messenger
from service.ids import ID_PATTERN, per_messenger
from service.limits import MINUTE
from storage.documents import Document, Documents
from storage.store import Store, StoreDownError

_START = re.compile(f"/start check-({ID_PATTERN})")
_BETWEEN_LOOKS = 30.0


class Lacks(Document, frozen=True):
    abilities: frozenset[Ability] = frozenset()


class Findings(Documents[Lacks]):
    """What a messenger's server has turned out to lack."""

    def __init__(self, store: Store, messenger: Messenger) -> None:
        super().__init__(store, "store", Lacks)
        self._messenger = messenger
        self._name = per_messenger("lacks", messenger.number)
        self._applied = Lacks()

    async def note(self, ability: Ability, *, works: bool) -> None:
        def edit(old: Lacks) -> Lacks:
            return Lacks(old.abilities - {ability} if works else old.abilities | {ability})

        await self.put(self._name, Lacks(), edit)

    async def apply(self) -> None:
        if (found := await self.get(self._name) or Lacks()) != self._applied:
            self._messenger.do_without(found.abilities)
            self._applied = found

    async def follow(self) -> NoReturn:
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS)
            with suppress(StoreDownError):
                await self.apply()


class Seen(Document, frozen=True):
    """What has been done with one of the check's messages."""

    tap: str = ""
    """The ID of the tap on its button."""
    person: int = 0
    has_followed_link: bool = False


class Sightings(Documents[Seen]):
    kept_for = 10 * MINUTE

    def __init__(self, store: Store) -> None:
        super().__init__(store, "store", Seen)

    async def note(self, event: Tap | Message) -> None:
        def edit(old: Seen) -> Seen:
            if isinstance(event, Tap):
                return replace(old, tap=old.tap or event.id, person=event.user.id)
            return replace(old, has_followed_link=True)

        await self.put(f"seen-{is_for_the_check(event)}", Seen(), edit)

    async def of(self, name: str) -> Seen:
        return await self.get(f"seen-{name}") or Seen()


def is_for_the_check(event: Tap | Message) -> str | None:
    """The name of the check's message that it answers, if any."""
    if isinstance(event, Tap):
        found = buttons.CHECK.pattern.fullmatch(event.data)
    else:
        found = _START.fullmatch(event.text)
    return found[1] if found else None
