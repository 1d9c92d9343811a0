"""Introduces the bot to Telegram: its token, its menu, and how it wants its updates."""

import asyncio
import hashlib
import hmac
import itertools
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.settings import Settings
from bot.telegram.client import make_bot, wait_after
from bot.telegram.menu import menu
from bot.telegram.updates import UPDATE_TYPES
from lib.translation import SOURCE_LANGUAGE

WEBHOOK_PATH = "/telegram"
WEBHOOK_NEEDS = "Telegram needs HTTPS with a valid certificate, on port 443, 80, 88 or 8443."

log = logging.getLogger(__name__)


class StartupError(Exception):
    """The bot can't run. The message is for whoever started it."""


def webhook_secret(token: str) -> str:
    """Derived, so that all replicas agree on it and it changes with the token."""
    return hmac.new(token.encode(), b"Outlay webhook", hashlib.sha256).hexdigest()


@asynccontextmanager
async def bot_for(settings: Settings) -> AsyncIterator[Bot]:
    """Whenever Telegram rejects the token, that leaves here as a StartupError."""
    if not settings.telegram_bot_token:
        raise StartupError(
            "TELEGRAM_BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram to get a token."
        )
    bot = make_bot(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url)
    try:
        yield bot
    except InvalidToken:  # whose message quotes the token
        raise StartupError(
            "Telegram rejected TELEGRAM_BOT_TOKEN. Check it against the one that @BotFather shows,"
            " and check any TELEGRAM_API_URL."
        ) from None
    finally:
        await bot.shutdown()


async def connect(bot: Bot, webhook_url: str | None) -> None:
    """Keep trying: on a machine that has just booted, the network may come up after the bot."""
    for tries in itertools.count(1):
        try:
            await bot.initialize()
            await (_set_webhook(bot, webhook_url) if webhook_url else _remove_webhook(bot))
            await _set_menu(bot)
        except InvalidToken:
            raise
        except TelegramError as error:
            wait = wait_after(error, tries)
            log.warning("Can't reach Telegram, so trying again in %.1f s: %s", wait, error)
            await asyncio.sleep(wait)
        else:
            return


async def _set_webhook(bot: Bot, url: str) -> None:
    try:
        await bot.set_webhook(
            url, allowed_updates=UPDATE_TYPES, secret_token=webhook_secret(bot.token)
        )
    except BadRequest as error:
        raise StartupError(
            f"Telegram refused the webhook {url}: {error.message}.\n"
            f"Check OUTLAY_PUBLIC_URL. {WEBHOOK_NEEDS}"
        ) from None


async def _remove_webhook(bot: Bot) -> None:
    """Telegram refuses polling while there is one."""
    if (await bot.get_webhook_info()).url:
        await bot.delete_webhook()
        log.warning("Removed the webhook: a process with --webhook gets nothing until it restarts")


async def _set_menu(bot: Bot) -> None:
    try:
        await bot.set_my_commands(menu(SOURCE_LANGUAGE))
    except TelegramError as error:  # the commands work without it
        log.warning("The command menu was not updated: %s", error)
