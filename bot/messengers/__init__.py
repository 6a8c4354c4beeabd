"""What is particular to one messenger: what it can do, and its calls, markup and links."""

from telegram import Bot

from bot.messengers.bale.messenger import Bale
from bot.messengers.messenger import Messenger
from bot.messengers.telegram import Telegram

__all__ = ["Bale", "Messenger", "Telegram", "as_messenger"]


def as_messenger(bot: Bot | Messenger) -> Messenger:
    """A bare bot is Telegram's."""
    return bot if isinstance(bot, Messenger) else Telegram(bot)
