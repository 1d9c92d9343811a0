"""The two bots of the throughput benchmark, each run as `python -m tests.bench.bots NAME`."""

import functools
import os
import sys


def echo():
    """python-telegram-bot as it comes, at the concurrency that suits it best."""
    from telegram.ext import Application, MessageHandler

    async def repeat(update, _):
        await update.message.reply_text(update.message.text)

    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    bot = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").concurrent_updates(16).build()
    bot.add_handler(MessageHandler(None, repeat))
    bot.run_polling()


def outlay():
    """The real command, without flood limits."""
    from bot import cli, serving

    serving.serve_until = functools.partial(serving.serve_until, flood_limits=False)
    sys.argv[1:] = ["serve"]
    cli.main()


if __name__ == "__main__":
    {"echo": echo, "outlay": outlay}[sys.argv[1]]()
