"""A position that is sent to any chat by typing the bot's name and its ID."""

from contextlib import suppress

from bot.address import Address
from bot.handlers.request import Request
from bot.messengers.delivery import SendOptions, UnreachableError
from bot.outgoing.pacing import NotYetError
from bot.posts import Post
from bot.views.coach import shared_position
from engine.identifiers import holds_identifier, read_identifier
from service.limits import MINUTE
from storage.store import Rate
from storage.worker import GiveUpError

_PICTURES = Rate(10, MINUTE)


def position_in(request: Request, text: str) -> Post | None:
    with suppress(ValueError):
        if holds_identifier(text):
            return shared_position(request.say, read_identifier(text), text)
    return None


async def picture_of(request: Request, post: Post) -> str | None:
    """An inline result cannot take an upload, so the picture passes through the person's chat."""
    sender, name = request.services.outbox.sender, request.visitor.person
    person = await request.club.people.get(name)
    if (
        person
        and person.address
        and not await request.club.store.spend(f"shared:{name}", [_PICTURES])
    ):
        own_chat = Address.parse(person.address)
        with suppress(NotYetError, UnreachableError, GiveUpError):
            sent = await sender.deliver(own_chat, post, None, SendOptions(urgent=False))
            await sender.remove(own_chat, sent)
            return sent.file_id
    return None
