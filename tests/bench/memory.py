"""The resident memory of a process that serves many chats."""

import asyncio
import importlib
import os
import random
import subprocess
from concurrent.futures import ProcessPoolExecutor

from tests.bench.dialogues import Dialogues, check
from tests.bench.ledgers import fill, generated
from tests.support import Chat, scratch_database
from workflows.turn import Workflow

CHATS = 10_000
ROWS, MERCHANTS, DAYS = 40, 20, 60
LIMIT_IN_MB = 200
SERVING = ("bot.commands", "bot.serving", "bot.web.app", "bot.web.server")


async def memory():
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # a new one, and not a fork
        idle, busy = pool.submit(_in_a_new_process).result()
    print(f"Resident memory in MB, with what `outlay serve` imports for a PORT\n  idle {idle:.0f}")
    verdict = "meets" if busy < LIMIT_IN_MB else "MISSES"
    print(f"  after {CHATS:,} chats of {ROWS} rows {busy:.0f}  {verdict} {LIMIT_IN_MB}")


def _in_a_new_process():
    for module in SERVING:
        importlib.import_module(module)
    return _resident(), asyncio.run(_serve())


async def _serve():
    async with scratch_database() as database:
        workflow = Workflow(database)
        for number in range(1, CHATS + 1):
            await _be_active(Chat(workflow, number))
        return _resident()


async def _be_active(chat):
    """Each has merchants of its own. The clock stands still, so no context expires."""
    rows = generated(ROWS, MERCHANTS, DAYS, seed=chat.number)
    await fill(chat, rows)
    for text, figure in Dialogues(rows, random.Random(chat.number)).about_a_week_or_month():
        check(text, await chat.say(text), figure)


def _resident():
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024
