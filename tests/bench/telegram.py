"""Updates a second through the Bot API test server, and calls to a libSQL server in a turn."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from lib.store.connect import open_database
from tests.bench.dialogues import Dialogues
from tests.bench.ledgers import fill, generated
from tests.support import Chat
from tests.telegram.bot_api import TOKEN, BotApi
from tests.telegram.calls import calls_by_turn
from tests.telegram.person import Person
from workflows.turn import Workflow

CHATS = 200
UPDATES_A_CHAT = 10
ROWS_A_CHAT = 300
ROUNDS = 5


async def throughput():
    rows, draw = generated(ROWS_A_CHAT, merchants=40, days=365), random.Random(1)
    dialogues = Dialogues(rows, draw)

    def questions():
        while True:
            yield from (text for text, _ in dialogues.about_a_week_or_month())

    def entries():
        while True:
            yield f"{draw.randrange(100, 9000) / 100:.2f} at {draw.choice(rows).merchant}"

    loads = [("echo", questions), ("outlay", questions), ("outlay", entries)]
    rates = {load: [] for load in loads}
    with tempfile.TemporaryDirectory() as folder:
        async with BotApi() as api:
            people = [Person(api) for _ in range(CHATS)]
            database = await open_database(Path(folder, "outlay.db").as_uri())
            for person in people:
                await fill(Chat(Workflow(database), person.id), rows)
            await database.close()
            for bot, texts in loads * ROUNDS:
                async with _running(bot, api, folder):
                    await _rate(api, people, texts, 1)  # to warm up
                    rates[bot, texts].append(await _rate(api, people, texts, UPDATES_A_CHAT))
    print(f"Updates a second from {CHATS} chats, median of {ROUNDS} rounds")
    echo = statistics.median(rates[loads[0]])
    for (bot, texts), found in rates.items():
        rate = statistics.median(found)
        print(f"  {bot:7}{texts.__name__:10}{rate:5.0f}  {rate / echo:4.0%} of the echo bot's")


async def _rate(api, people, texts, each):
    api.sent.clear()
    api.calls.clear()
    sending = [(person, texts()) for person in people]
    for _ in range(each):
        for person, own in sending:
            person.send(next(own))
    started, wanted = time.perf_counter(), each * len(people)
    while sum(map(len, api.sent.values())) < wanted:
        await asyncio.sleep(0.01)
    elapsed = time.perf_counter() - started
    if failed := [each.text for sent in api.sent.values() for each in sent if "Sorry" in each.text]:
        raise SystemExit(f"{len(failed)} turns failed: {failed[0]}")
    return wanted / elapsed


@asynccontextmanager
async def _running(bot, api, folder):
    settings = {
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": api.url,
        "LIBSQL_URL": "file:outlay.db",
        "OUTLAY_ALLOWED_USERS": "*",
    }
    with Path(folder, "log.txt").open("w") as log:
        command = (sys.executable, "-m", "tests.bench.bots", bot)
        child = await asyncio.create_subprocess_exec(*command, cwd=folder, env=settings, stderr=log)
    try:
        yield
    finally:
        child.terminate()
        await child.wait()


async def calls():
    with tempfile.TemporaryDirectory() as folder:
        counts = await calls_by_turn(Path(folder))
    print("Calls to a libSQL server, besides storing the update and recording the reply")
    for text, count in counts:
        print(f"  {count}  {text}")
