"""Takes and times turns, a JSON object a line. It uses only what earlier releases have too."""

import asyncio
import gc
import importlib
import json
import sys
import time
from pathlib import Path

from bot.cli import OBJECTS_BETWEEN_COLLECTIONS
from lib.store.connect import open_database
from tests.support import Chat
from workflows.turn import Workflow

SERVING = ("bot.commands", "bot.serving", "bot.web.app", "bot.web.server")


async def take(workflow, text="", file=None, chat=1, beside=None):
    """`beside` is what another chat keeps asking meanwhile."""
    sender, content = Chat(workflow, chat), file and await asyncio.to_thread(Path(file).read_bytes)
    started, worked, longest_wait = time.perf_counter(), time.process_time(), 0
    turn = asyncio.create_task(sender.send(content) if file else sender.say(text))
    while beside and not turn.done():
        asked = time.perf_counter()
        await asyncio.sleep(0.05)
        await sender.another().say(beside)
        longest_wait = max(longest_wait, time.perf_counter() - asked - 0.05)
    reply = await turn
    cpu, elapsed = time.process_time() - worked, time.perf_counter() - started
    given = reply.figures[0].value if reply.figures else sum(r.value.amount for r in reply.rows)
    figure = str(given if reply.matched is None else reply.matched)
    return dict(cpu=cpu, elapsed=elapsed, wait=longest_wait, kind=reply.kind, figure=figure)  # noqa: C408


async def serve(url):
    for module in SERVING:
        importlib.import_module(module)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the program does
    database = await open_database(url)
    workflow = Workflow(database)
    for line in sys.stdin:
        asked = json.loads(line)
        if path := asked.get("get"):  # which earlier releases are never asked
            screens = importlib.import_module("tests.bench.screens")
            done = await screens.get(database, workflow, path)
        else:
            done = await take(workflow, **asked)
        print(json.dumps(done), flush=True)
    await database.close()


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1]))
