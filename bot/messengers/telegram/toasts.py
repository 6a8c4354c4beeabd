"""The answer to a tap, on a button or in a widget."""

from contextlib import suppress

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from bot.posts import Alert, Opening, clipped

_TIMEOUT = 6


async def show_toast(bot: Bot, tap_id: str, text: str) -> None:
    fields = {
        "callback_query_id": tap_id,
        "text": clipped(text, CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH) or None,
        "show_alert": isinstance(text, Alert),
        "url": text.url if isinstance(text, Opening) else None,
    }
    # What was done stands, whether or not its toast is still in time.
    with suppress(TelegramError):
        await bot.do_api_request("answerCallbackQuery", fields, read_timeout=_TIMEOUT)


async def answer_widget(bot: Bot, query_id: str, data: str) -> None:
    # A widget whose answer is lost asks again.
    with suppress(TelegramError):
        fields = {"widget_query_id": query_id, "data": data}
        await bot.do_api_request("answerWidgetQuery", fields, read_timeout=_TIMEOUT)
