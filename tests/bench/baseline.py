"""A bot that only answers taps: `baseline.py stock` or `baseline.py floor`."""

import os
import sys

from telegram.ext import Application, CallbackQueryHandler


async def answer(update, _context):
    await update.callback_query.answer("Your vote: blue heart.")


def main(kind):
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").concurrent_updates(16)
    if kind == "floor":
        from bot.chat.telegram.transport import AiohttpRequest

        builder.request(AiohttpRequest()).get_updates_request(AiohttpRequest())
    application = builder.build()
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()


if __name__ == "__main__":
    main(sys.argv[1])
