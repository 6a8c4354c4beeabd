"""What a release offered and nothing uses any more."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from telegram import Bot

from bot.incoming.menus import profile_calls
from texts.catalogue import Language


def introductions(bot: Bot, default: Language) -> Iterator[Callable[[], Awaitable[bool]]]:
    return (partial(bot.do_api_request, *call) for call in profile_calls(default))
