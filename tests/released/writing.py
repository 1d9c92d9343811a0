"""Tells story.txt to the release. Only the release can run this: it relies on its insides."""

import asyncio
import json
import re
import socket
import sqlite3
import time
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

from bot.media import readers_for
from bot.service import serve_until
from bot.telegram import intake, scheduler
from lib.store.connect import open_database
from lib.store.sql import Sql
from tests.bot.media import support as media
from tests.bot.telegram.bot_api import BOT, BotApi
from tests.bot.telegram.harness import count, eventually, secret_in, settings_for, settled
from tests.bot.telegram.person import Person
from tests.lib.llm.model_server import ModelServer, sighting
from tests.released.people import FOLDER, HOME, LAST_MOMENT, Speaker, lines_of
from workflows.turn import Workflow

# Added to the wall clock, so that held files, contexts, tokens and invitations are never swept.
A_CENTURY = 100 * 365 * 24 * 3600
OF_PROPOSALS = ("Accept", "Decline")  # their buttons outlast the question


class Clock(datetime):
    """The story's time, for what the release times on arrival: presses and schedules."""

    moment = datetime(2026, 1, 1, tzinfo=UTC)

    @classmethod
    def now(cls, tz=None):
        return cls.moment


@contextmanager
def clocks():
    wall = time.time
    with (
        patch.object(time, "time", lambda: wall() + A_CENTURY),
        patch.object(intake, "datetime", Clock),
        patch.object(scheduler, "datetime", Clock),
        patch.object(scheduler, "LOOK_EVERY_SECONDS", 0.02),
    ):
        yield


class Telling:
    def __init__(self, api, model, database):
        self.api, self.model, self.database = api, model, database
        self.buttons = []  # all that were sent

    def person(self, speaker):
        date = int(Clock.moment.timestamp())
        return Person(self.api, user=speaker.user, chat=speaker.chat, date=date)

    @asynccontextmanager
    async def running(self, allowed):
        stop, polls = asyncio.Event(), len(self.api.calls_to("getUpdates"))
        with_model = media.settings_for(self.model)
        workflow = Workflow(self.database, with_model.model, readers=readers_for(with_model))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            arguments = stop, settings_for(self.api, allowed), self.database, workflow
            bot = asyncio.create_task(
                serve_until(*arguments, listener=listener, flood_limits=False)
            )
            await eventually(lambda: len(self.api.calls_to("getUpdates")) > polls)
            yield
            stop.set()
            await bot

    async def let_in(self, owner_link):
        ann, bob = self.person(Speaker("ann")), self.person(Speaker("bob"))
        await ann.ask(f"/start {secret_in(owner_link())}")
        await settled(self.api, self.database)
        ann = self.person(Speaker("ann"))
        await bob.ask(f"/start {secret_in((await ann.ask('/invite')).text)}")
        self.api.chats[HOME["id"]] = HOME
        self.api.push(
            my_chat_member={
                "chat": HOME,
                "from": ann.user,
                "date": ann.date,
                "old_chat_member": {"status": "left", "user": BOT},
                "new_chat_member": {"status": "member", "user": BOT},
            }
        )
        await settled(self.api, self.database)
        return {
            "invitation": secret_in((await ann.ask("/invite")).text),
            "panel_token": re.search(
                r"#token=(\w+)", (await self.person(Speaker("bob")).ask("/panel")).text
            )[1],
        }

    async def tell(self, moment, speaker, line):
        if moment != Clock.moment:
            Clock.moment = moment
            await asyncio.sleep(1)  # for the schedules that are now due
            await settled(self.api, self.database)
        person = self.person(speaker)
        before = len(person.received)
        update = self._send(person, line)
        await person.reply()
        await settled(self.api, self.database)
        for sent in person.received[before:]:
            self.buttons += [
                {"speaker": speaker.written, "after": line, "label": label, "data": data}
                for label, data in sent.buttons.items()
            ]
        return update

    def _send(self, person, line):
        if press := re.fullmatch(r"\[(.+)\]", line):
            sent = person.received[-1]
            return person.press(sent, next(own for own in sent.buttons if press[1] in own))
        if file := re.fullmatch(r"<(.+)> ?(.*)", line):
            content = (FOLDER / "files" / file[1]).read_bytes()
            return person.send_file(file[1], content, **({"caption": file[2]} if file[2] else {}))
        if line.startswith("🎤"):
            self.model.transcript = line[2:]
            return person.send_voice(media.sound())
        if line.startswith("📷"):
            self.model.answer = sighting(*line[2:].split(", "))
            return person.send_photo(media.picture())
        return person.send(line)

    async def leave_work_undone(self):
        """Max has a parked update. Then Telegram fails, so replies and updates wait."""
        Clock.moment = LAST_MOMENT
        person = self.person(Speaker("max"))
        await person.ask("/currency CHF")
        await person.ask("/timezone Zurich")
        person.send(document={"file_id": "lost", "file_unique_id": "lost"})
        await person.reply()
        logged = await person.ask("coffee 3")
        lunch = person.send("lunch 7")
        await person.reply()
        self.api.fail("sendMessage", 500, times=1000)
        person.send("taxi 11")
        person.send("/export")
        self.api.fail("getFile", 500, times=1000)
        statement = person.send_file("card.csv", (FOLDER / "files/card.csv").read_bytes())
        person.send("books 19")
        person.press(logged, "Undo")
        person.edit(lunch, text="lunch 8")
        await self.api.until(lambda: not self.api.unconfirmed)
        while await count(self.database, "inbox") > 4:
            await asyncio.sleep(0.01)
        return {"queued_file": statement["message"]["document"]["file_id"], "seen_update": lunch}

    async def one_button_of_each_kind(self):
        """The latest that still works, for each intent and each set of its fields."""
        contexts = await self.database.execute(Sql("SELECT value FROM cache"))
        last_replies = {json.loads(value).get("last_reply") for (value,) in contexts}
        states = dict(await self.database.execute(Sql("SELECT token, state FROM replies")))
        chosen = {}
        for button in self.buttons:
            token, _, index = button["data"].rpartition(":")
            state = json.loads(states[token])
            intent = state["buttons"][int(index)]["intent"]
            name = intent["intent"]
            if token in last_replies or not state.get("asks_back") or name in OF_PROPOSALS:
                variety = {"Undo": button["speaker"], "Accept": button["after"]}.get(name)
                chosen[name, variety, intent.get("same"), *intent] = {**button, "intent": name}
        return list(chosen.values())


async def write(path):
    """Returns what the release handed to people: buttons, links and the ids of messages."""
    database = await open_database(path.as_uri())
    story = lines_of((FOLDER / "story.txt").read_text("utf-8"))
    async with BotApi() as api, ModelServer() as model:
        telling = Telling(api, model, database)
        with clocks():
            with patch("builtins.print") as printed:
                async with telling.running(allowed=None):
                    handed_out = await telling.let_in(lambda: printed.call_args[0][0])
            async with telling.running(allowed="*"):
                for moment, speaker, line in story:
                    update = await telling.tell(moment, speaker, line)
                    if line == "groceries 54.20":
                        handed_out["entry"] = update
                    elif line == "show groceries this year":
                        handed_out["answer"] = api.sent[speaker.chat["id"]][-1].message
                handed_out |= await telling.leave_work_undone()
        handed_out["buttons"] = await telling.one_button_of_each_kind()
    await database.close()
    return handed_out


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        for queue in ("inbox", "outbox"):  # their waits go by the database's own clock
            connection.execute(f"UPDATE {queue} SET ready_at = 0")
        return "".join(f"{statement}\n" for statement in connection.iterdump())
