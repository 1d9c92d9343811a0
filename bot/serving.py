"""`outlay serve`: opens what the bot needs, and runs it until a signal."""

import asyncio
import signal
import socket
from contextlib import AsyncExitStack

from bot.local import InputError, start_workflow
from bot.metrics import Metrics
from bot.service import serve_until
from bot.settings import Settings
from bot.telegram.connecting import StartupError
from lib.store.connect import open_database
from workflows.features.rates import keep_rates_fresh


async def serve(settings: Settings, host: str, *, webhook: bool) -> None:
    stop, metrics = asyncio.Event(), Metrics()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(host, settings.port)) if settings.port else None
        database = await open_database(*settings.database)
        stack.push_async_callback(database.close)
        stack.callback(asyncio.create_task(keep_rates_fresh(database)).cancel)
        workflow = await start_workflow(database, settings, metrics.observe)
        for number in (signal.SIGTERM, signal.SIGINT):  # from here on, finish work before exiting
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        try:
            await serve_until(
                stop,
                settings,
                database,
                workflow,
                listener=listener,
                webhook=webhook,
                metrics=metrics,
            )
        except StartupError as error:
            raise InputError(str(error)) from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Can't listen on PORT {port} at {host}: {error.strerror}.") from None
