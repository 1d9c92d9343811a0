import asyncio
import inspect

from tests.bot.telegram.bot_api import PATIENCE_SECONDS


async def until(condition, seconds=PATIENCE_SECONDS):
    """The condition may be async. It is tried seldom, because these tests wait for long."""
    async with asyncio.timeout(seconds):
        while not (await met if inspect.isawaitable(met := condition()) else met):
            await asyncio.sleep(0.1)
