"""The command menus and the bot's description, in both languages."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from bot.incoming.routes import COMMANDS
from texts.catalogue import LANGUAGES, Language, words


def introductions(bot: Bot, default: Language) -> Iterator[Callable[[], Awaitable[bool]]]:
    """The calls that tell Telegram what the bot can do."""
    scopes = {"private": BotCommandScopeDefault(), "group": BotCommandScopeAllGroupChats()}
    for code in None, *LANGUAGES:
        say = words(code or default)
        for kind, scope in scopes.items():
            names = [name for name, c in COMMANDS.items() if c.menu in ("everywhere", kind)]
            menu = [(name, say(f"command-{name}")) for name in names]
            yield partial(bot.set_my_commands, menu, scope, code)
        yield partial(bot.set_my_description, say("bot-description"), code)
        yield partial(bot.set_my_short_description, say("bot-summary"), code)
