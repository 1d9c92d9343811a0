"""The bot in the test's own process, on a workflow that the test scripts."""

import asyncio
import re
from contextlib import asynccontextmanager

from bot.service import serve_until
from bot.settings import Settings
from lib.replies.reply import Reply, ReplyKind
from lib.store.sql import Sql, StoreError
from tests.bot.telegram.bot_api import PATIENCE_SECONDS, TOKEN


def say(text, **fields):
    return Reply(ReplyKind.INFO, text, **fields)


class ScriptedWorkflow:
    """Echoes, unless `script` has a reply, or a coroutine function, for the text or the press."""

    def __init__(self, database):
        self.database = database
        self.script = {}
        self.started = []
        self.committed = []
        self.sweeps = 0

    async def run(self, message, deliver):
        self.started.append(message)
        reply = self.script.get(message.press or message.text, say(f"echo {message.text}"))
        if callable(reply):
            reply = await reply()
        await self.database.batch(deliver(reply))
        self.committed.append(message)
        return reply

    async def sweep(self):
        self.sweeps += 1

    def hold(self, text):
        """Make the turn for this text wait for the event that is returned."""
        go = asyncio.Event()

        async def held():
            await go.wait()
            return say(f"echo {text}")

        self.script[text] = held
        return go


class FlakyDatabase:
    """The real database, behind a link that a test can cut."""

    def __init__(self, database):
        self._database = database
        self.is_remote = database.is_remote
        self.down = False
        self.refused = 0

    def __getattr__(self, name):
        async def call(*args, **options):
            if self.down:
                self.refused += 1
                raise StoreError("the database is away")
            return await getattr(self._database, name)(*args, **options)

        return call


def settings_for(api, allowed="*", token=TOKEN):
    return Settings(
        _env_file=None,
        telegram_bot_token=token,
        telegram_api_url=api.url,
        outlay_allowed_users=allowed,
    )


@asynccontextmanager
async def running(api, database, workflow, allowed="*", *, flood_limits=False):
    """Yields, once the bot is polling, the event that stops it."""
    stop = asyncio.Event()
    polls = len(api.calls_to("getUpdates"))
    settings = settings_for(api, allowed)
    task = asyncio.create_task(
        serve_until(stop, settings, database, workflow, flood_limits=flood_limits)
    )
    try:
        await eventually(lambda: task.done() or len(api.calls_to("getUpdates")) > polls)
        yield stop
    finally:
        stop.set()
        await task


async def eventually(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.005)


async def count(database, table):
    [(rows,)] = await database.execute(Sql(f"SELECT count(*) FROM {table}"))
    return rows


async def settled(api, database):
    """Wait until every update has been dealt with and every reply sent."""
    await api.until(lambda: not api.unconfirmed)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while await count(database, "inbox") or await count(database, "outbox"):
            await asyncio.sleep(0.005)


async def everything_stored(database):
    """Each table's rows, by its name."""
    tables = await database.execute(Sql("SELECT name FROM sqlite_schema WHERE type = 'table'"))
    return {name: await database.execute(Sql(f"SELECT * FROM {name}")) for (name,) in tables}


def secret_in(text):
    return re.search(r"https://t\.me/outlay_test_bot\?start=([\w-]{1,64})$", text, re.MULTILINE)[1]
