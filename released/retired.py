"""What a release offered and nothing uses any more."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from telegram import Bot

from bot.incoming.menus import menu
from bot.messengers import Telegram
from service.matches.table import Table
from texts.catalogue import Language

WEBHOOK_PATH = "/telegram"


def introductions(bot: Bot, default: Language) -> Iterator[Callable[[], Awaitable[bool]]]:
    calls = Telegram(bot).profile_calls(default, menu)
    return (partial(bot.do_api_request, *call) for call in calls)


def opened_in_browser(table: Table) -> bool:
    return table.in_browser
