"""A stock python-telegram-bot program that only answers each tap and uploads one ready-made board.

With the argument `own-transport` it makes its calls as Takhteh does, and is otherwise the same.
"""

import os
import sys

from telegram import InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes

from bot.messengers.api.transport import Transport
from engine.position import START
from rendering.picture import jpeg
from rendering.scene import Scene

BOARD = jpeg(Scene(START))


async def answer(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.callback_query
    await update.callback_query.answer()
    await update.callback_query.edit_message_media(InputMediaPhoto(BOARD))


def main() -> None:
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").concurrent_updates(True)
    if "own-transport" in sys.argv:
        builder.request(Transport()).get_updates_request(Transport())
    else:
        # Under this load the stock time-outs would drop taps, which would flatter Takhteh.
        builder.pool_timeout(60).connect_timeout(60).read_timeout(60).media_write_timeout(60)
    application = builder.build()
    application.add_handler(CallbackQueryHandler(answer))
    print("ready", flush=True)
    application.run_polling()


if __name__ == "__main__":
    main()
