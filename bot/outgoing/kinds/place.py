"""What a kind of message is given."""

from typing import NamedTuple

from bot.chats import Chat, Chats
from bot.messengers.links import Links
from bot.outgoing.budget import SendingLimits
from bot.outgoing.displays import Display, Displays
from bot.outgoing.placement import Placement
from bot.outgoing.sender import Sender
from service.address import Address
from service.club import Club


class Parts(NamedTuple):
    club: Club
    chats: Chats
    displays: Displays
    links: Links
    placement: Placement
    sender: Sender
    limits: SendingLimits


class Place(NamedTuple):
    """One message in one chat."""

    subject: str
    address: Address
    chat: Chat
    old: Display | None
    """What is on show there, if anything."""
    now: float

    @property
    def where(self) -> str:
        return str(self.address)

    @property
    def may_be_buried(self) -> bool:
        return bool(self.old and self.old.may_be_buried(self.chat, self.now))
