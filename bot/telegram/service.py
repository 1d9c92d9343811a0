"""Starts the bot, and stops it on a signal."""

import asyncio
import itertools
import logging
import signal
from collections.abc import Coroutine
from functools import partial
from socket import socket
from typing import Any

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.settings import Settings
from bot.telegram.access import INVITATION_HOURS, Access
from bot.telegram.client import make_bot, wait_after
from bot.telegram.flood import FloodLimits
from bot.telegram.pipeline import Pipeline
from bot.telegram.polling import poll
from bot.telegram.rights import TelegramRights
from bot.telegram.turns import Workflow
from bot.web.address import panel_address
from lib import panel
from lib.language.en.commands import MENU
from lib.store.sql import Database

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)

log = logging.getLogger(__name__)


class StartupError(Exception):
    """The bot can't run. The message is for whoever started it."""


async def serve(
    settings: Settings,
    database: Database,
    workflow: Workflow,
    *,
    listener: socket | None = None,
    flood_limits: bool = True,
) -> None:
    """Poll, and serve HTTP on any `listener`, until SIGTERM or SIGINT. Then finish the turns."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in STOP_SIGNALS:
        loop.add_signal_handler(number, stop.set)
    try:
        await serve_until(
            stop, settings, database, workflow, listener=listener, flood_limits=flood_limits
        )
    finally:
        for number in STOP_SIGNALS:
            loop.remove_signal_handler(number)


async def serve_until(
    stop: asyncio.Event,
    settings: Settings,
    database: Database,
    workflow: Workflow,
    *,
    listener: socket | None = None,
    flood_limits: bool = True,
) -> None:
    if not settings.telegram_bot_token:
        raise StartupError(
            "TELEGRAM_BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram to get a token."
        )
    bot = make_bot(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url)
    try:
        await _until(stop, _connect(bot))
        if stop.is_set():
            return
        access = Access(database, settings.outlay_allowed_users, bot.username)
        await _offer_ownership(access)
        pipeline = Pipeline(bot, database, workflow, access, FloodLimits(enabled=flood_limits))
        await _publish_panel(database, settings.outlay_public_url, listener)
        web = [_web(stop, listener, bot, database, workflow, access)] if listener else []
        log.info("Polling as @%s", bot.username)
        await _together(stop, *web, pipeline.run(stop), _until(stop, poll(bot, pipeline.intake)))
    except InvalidToken:  # whose message quotes the token
        raise StartupError(
            "Telegram rejected TELEGRAM_BOT_TOKEN. Check it against the one that @BotFather shows."
        ) from None
    finally:
        await bot.shutdown()


async def _connect(bot: Bot) -> None:
    """Keep trying: on a machine that has just booted, the network may come up after the bot."""
    for tries in itertools.count(1):
        try:
            await bot.initialize()
            await bot.delete_webhook()  # Telegram refuses polling while there is one
            await _set_menu(bot)
        except InvalidToken:
            raise
        except TelegramError as error:
            wait = wait_after(error, tries)
            log.warning("Can't reach Telegram, so trying again in %.1f s: %s", wait, error)
            await asyncio.sleep(wait)
        else:
            return


async def _set_menu(bot: Bot) -> None:
    try:
        await bot.set_my_commands(MENU)
    except TelegramError as error:  # the commands work without it
        log.warning("The command menu was not updated: %s", error)


async def _offer_ownership(access: Access) -> None:
    if link := await access.owner_link():
        print(
            "This bot has no owner yet. To become its owner, open this link within"
            f" {INVITATION_HOURS} hours. Then /invite lets others in.\n{link}",
            flush=True,
        )


async def _publish_panel(
    database: Database, public_url: str | None, listener: socket | None
) -> None:
    address = panel_address(public_url, listener)
    await panel.publish(database, address)
    if address and listener:
        log.info("Serving the panel at %s", address.url)
    elif address:
        log.warning("OUTLAY_PUBLIC_URL is set but PORT is not, so this process serves no panel")


async def _web(
    stop: asyncio.Event,
    listener: socket,
    bot: Bot,
    database: Database,
    workflow: Workflow,
    access: Access,
) -> None:
    # FastAPI is slow to import, and a bot with no PORT doesn't need it.
    from bot.web.app import make_app
    from bot.web.server import serve_http

    run_turn = partial(workflow.run, deliver=lambda _: ())  # the chat is sent nothing
    app = make_app(database, run_turn, bot.token, TelegramRights(bot, access))
    await serve_http(app, listener, stop)


async def _until(stop: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    """Do the work, but abandon it at `stop`."""
    working, stopped = asyncio.create_task(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([working, stopped], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            working.result()
    finally:
        working.cancel()
        stopped.cancel()


async def _together(stop: asyncio.Event, *parts: Coroutine[Any, Any, None]) -> None:
    """When one part ends, the others stop in good order before its error is raised."""
    tasks = [asyncio.create_task(part) for part in parts]
    for task in tasks:
        task.add_done_callback(lambda _: stop.set())
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
