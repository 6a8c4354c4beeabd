"""One person's one message or tap, with all that a handler needs to answer it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Concatenate, NamedTuple, Self

import msgspec

from bot.asking import Asking
from bot.chats import Chats
from bot.events import Quoted
from bot.messengers import Messenger
from bot.messengers.links import Links
from bot.outgoing.placement import Placement
from bot.outgoing.responder import Responder
from bot.outgoing.sender import Sender
from bot.responses import Alert, RefusalError, Response
from service.club import Club
from texts.catalogue import Language, words

Handler = Callable[Concatenate["Request", ...], Awaitable[Response]]


class Services(NamedTuple):
    """The parts of the bot that handlers work with."""

    club: Club
    chats: Chats
    links: Links
    placement: Placement
    responder: Responder
    sender: Sender


@dataclass(frozen=True)
class Request(Asking):
    services: Services

    @property
    def club(self) -> Club:
        return self.services.club

    @property
    def messenger(self) -> Messenger:
        return self.services.links.messenger

    @property
    def is_owner(self) -> bool:
        """Whether one of the bot's owners asks, in their own chat."""
        return self.address.is_private and self.visitor.person in self.club.operator.owners

    @property
    def quoted(self) -> Quoted | None:
        return self.message.quoted if self.message else None

    def speaking(self, language: Language | None) -> Self:
        """To be answered in this language whatever the chat's is, as are taps on that answer."""
        return replace(self, say=words(language)) if language else self

    async def remembering(self, **changes: object) -> Self:
        """Save changes to the chat. Returns the request with the chat as it is then."""
        chat = await self.services.chats.put(
            str(self.home.chat), self.chat, lambda old: msgspec.structs.replace(old, **changes)
        )
        return replace(self, chat=chat)

    def must_be(self, owner: str) -> None:
        if owner != self.visitor.person:
            raise RefusalError(self.say("not-your-button"))

    def must_be_admin(self, refusal: str = "admins-only") -> None:
        """Only for a route that has the dispatcher find out the asker's role."""
        if self.visitor.role == "unknown":
            raise RefusalError(Alert(self.say("refused-role-unknown")))
        if self.visitor.role != "admin":
            raise RefusalError(Alert(self.say(refusal)))

    async def claim_group_message(self) -> None:
        """Before anything that makes a group show something: no member may spend its budget."""
        if not await self.services.responder.admits(self):
            raise RefusalError(self.say("group-busy"))
