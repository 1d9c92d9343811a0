"""Counts the requests that a libSQL server gets for each update, from arrival to recorded reply."""

from unittest.mock import patch

from bot.telegram import dispatcher, pipeline, scheduler
from lib.store.connect import open_database
from lib.store.server import ServerClient
from lib.store.sql import Sql
from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import eventually, running
from tests.bot.telegram.person import Person
from tests.libsql_server import empty_server
from workflows.turn import Workflow

STORING_AND_RECORDING = 2
WARMING_UP = ["budget dining 300", "lunch 12.50 at Chipotle", "taxi 20", "dining?"]
TEXTS = [
    "how much on dining this month?",
    "and last week?",
    "compared to last month?",
    "what did I buy this month?",
    "lunch 9 at Chipotle",
    "make it 15",
    "how much on dining this month?",
    "14 at Bluebird Books",
    "how much at Bluebird Books?",
    "undo",
    "where did my money go?",
    "how much of my dining budget is left?",
    "why is this month higher?",
]
_NEVER = 3600


async def calls_by_turn(folder):
    """As an invited member, the default. The timers are stopped: they run with no update too."""
    requests, post = [], ServerClient._post

    async def counted(client, body):
        answer = await post(client, body)
        requests.append(repr(body))
        return answer

    async def calls_for(person, text):
        requests.clear()
        await person.ask(text)
        await eventually(lambda: "UPDATE replies SET message_id" in requests[-1])
        return len(requests) - STORING_AND_RECORDING

    with (
        patch.object(ServerClient, "_post", counted),
        patch.object(dispatcher, "TICK_SECONDS", _NEVER),
        patch.object(scheduler, "LOOK_EVERY_SECONDS", _NEVER),
        patch.object(pipeline, "SWEEP_SECONDS", _NEVER),
    ):
        async with BotApi() as api, empty_server(folder) as server:
            database, person = await open_database(*server), Person(api)
            await database.execute(Sql("INSERT INTO members VALUES (?, 'Ann', 1)", [person.id]))
            async with running(api, database, Workflow(database), allowed=None):
                for text in WARMING_UP:
                    await person.ask(text)
                await calls_for(person, "thanks")
                counts = [(text, await calls_for(person, text)) for text in TEXTS]
            await database.close()
    return counts
