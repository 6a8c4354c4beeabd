"""What is particular to one messenger: what it can do, and its calls, markup and links."""

from bot.messengers.bale.messenger import Bale
from bot.messengers.messenger import Messenger
from bot.messengers.telegram.messenger import Telegram

__all__ = ["Bale", "Messenger", "Telegram"]
