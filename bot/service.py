"""Runs the bot's parts together: the pipeline, what feeds it, and the web server."""

import asyncio
import logging
from collections.abc import Coroutine
from socket import socket
from typing import Any

from bot.metrics import Metrics
from bot.settings import Settings
from bot.telegram.access import INVITATION_HOURS, Access
from bot.telegram.answering import TurnRunner
from bot.telegram.connecting import (
    WEBHOOK_PATH,
    StartupError,
    bot_for,
    connect,
)
from bot.telegram.flood import FloodLimits
from bot.telegram.pipeline import Pipeline
from bot.telegram.polling import poll
from bot.telegram.rights import TelegramRights
from bot.web.address import panel_address
from lib.store.sql import Database
from workflows.features.panel import publish

log = logging.getLogger(__name__)


async def serve_until(
    stop: asyncio.Event,
    settings: Settings,
    database: Database,
    workflow: TurnRunner,
    *,
    listener: socket | None = None,
    webhook: bool = False,
    metrics: Metrics | None = None,
    flood_limits: bool = True,
) -> None:
    """Take updates, and serve HTTP on any `listener`, until `stop`. Then finish the turns."""
    webhook_url = _webhook_url(settings, listener) if webhook else None
    async with bot_for(settings) as bot:
        await _until(stop, connect(bot, webhook_url))
        if stop.is_set():
            return
        access = Access(database, settings.outlay_allowed_users, bot.username)
        await _offer_ownership(access)
        await _publish_panel(database, settings.outlay_public_url, listener)
        pipeline = Pipeline(bot, database, workflow, access, FloodLimits(enabled=flood_limits))
        parts = [pipeline.run(stop), _until(stop, pipeline.watch_the_token())]
        if listener:
            # FastAPI is slow to import, and a bot with no PORT doesn't need it.
            from bot.web.app import make_app
            from bot.web.server import serve_http

            rights = TelegramRights(bot, access, database)
            intake = pipeline.intake if webhook else None
            app = make_app(settings, bot.token, database, workflow, rights, intake, metrics)
            parts.append(serve_http(app, listener, stop))
        if webhook:
            log.info("Taking updates for @%s at %s", bot.username, webhook_url)
        else:
            log.info("Polling as @%s", bot.username)
            parts.append(_until(stop, poll(bot, pipeline.intake)))
        await _together(stop, *parts)


def _webhook_url(settings: Settings, listener: socket | None) -> str:
    if not (listener and settings.outlay_public_url):
        raise StartupError(
            "--webhook needs PORT, and OUTLAY_PUBLIC_URL: the HTTPS address that leads to it."
            " With no public address, leave --webhook out."
        )
    return settings.outlay_public_url + WEBHOOK_PATH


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
    await publish(database, address)
    if address and listener:
        log.info("Serving the panel at %s", address.url)
    elif address:
        log.warning("OUTLAY_PUBLIC_URL is set but PORT is not, so this process serves no panel")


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
