"""Fetching the ECB's newer rates, and converting the rows that were waiting for them."""

import asyncio
import logging
from contextlib import suppress

from currency_converter import ECB_URL

from lib.ledger import ledgers, valuation
from lib.rates import ecb
from lib.store.sql import ConflictError, Database
from workflows.state.report import log_failure

log = logging.getLogger(__name__)

_LOOK_EVERY = 60
_FETCH_EVERY = 6 * 3600
_TIMEOUT = 60


async def keep_rates_fresh(database: Database, url: str = ECB_URL) -> None:
    """Runs until cancelled. It fetches nothing before some chat has a foreign amount."""
    import aiohttp  # slow to import, and only a server fetches

    await asyncio.sleep(_LOOK_EVERY)
    while True:
        try:
            await fill_gaps(database)
            while not ecb.HISTORY.in_use:  # noqa: ASYNC110 - it is loaded on another thread
                await asyncio.sleep(_LOOK_EVERY)
            await refresh(database, url)
        except (aiohttp.ClientError, TimeoutError) as error:
            log.info("no newer exchange rates (%s)", type(error).__name__)
        except Exception as error:  # noqa: BLE001 - the bot goes on with the rates that it has
            log_failure(log, error)
        await asyncio.sleep(_FETCH_EVERY)


async def refresh(database: Database, url: str) -> None:
    import aiohttp

    session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT), raise_for_status=True)
    async with session, session.get(url) as response:
        archive = await response.read()
    await asyncio.to_thread(ecb.HISTORY.update, archive)
    await fill_gaps(database)


async def fill_gaps(database: Database) -> None:
    """Rows that have a home amount keep it, so that no total shifts by itself."""
    for ledger in await ledgers.every(database):
        if writes := await valuation.of_rows_without_a_rate(database, ledger):
            with suppress(ConflictError):  # its chat is busy: the next round will do
                await database.batch([ledgers.unchanged(ledger), *writes])
