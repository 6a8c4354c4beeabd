"""A position that is sent to any chat by typing the bot's name and its ID."""

from contextlib import suppress

from bot.handlers.request import Request
from bot.messengers.delivery import (
    FloodError,
    LineError,
    NotYetError,
    RejectedError,
    SendOptions,
    UndeliverableError,
)
from bot.posts import Post
from bot.views.coach import shared_position
from engine.identifiers import holds_identifier, read_identifier
from service.address import Address
from service.limits import MINUTE
from storage.store import Rate

_PICTURES = Rate(10, MINUTE)


def position_in(request: Request, text: str) -> Post | None:
    with suppress(ValueError):
        if holds_identifier(text):
            return shared_position(request.say, read_identifier(text), text)
    return None


async def picture_of(request: Request, post: Post) -> str | None:
    """An inline result cannot take an upload, so the picture passes through the person's chat."""
    sender, name = request.services.sender, request.visitor.person
    person = await request.club.people.get(name)
    if (
        person
        and person.address
        and not await request.club.store.spend(f"shared:{name}", [_PICTURES])
    ):
        own_chat = Address.parse(person.address)
        with suppress(NotYetError, UndeliverableError, RejectedError, FloodError, LineError):
            sent = await sender.deliver(own_chat, post, None, SendOptions(urgent=False))
            await sender.remove(own_chat, sent)
            return sent.file_id
    return None
