"""Plays a set's conversations to the real workflow."""

import csv
import json
from datetime import datetime
from pathlib import Path

from tests.conversations.referee import WRITES, Referee
from tests.conversations.scorecard import Scorecard
from tests.conversations.script import content_lines, read_script
from tests.support import Chat, labels

SETS = Path(__file__).parent / "sets"


class ConversationSet:
    def __init__(self, folder):
        self.folder = folder
        self.scripts = sorted(folder.glob("conversations/*.txt"))

    def known_misses(self):
        """The reason for each, by its conversation's title."""
        path = self.folder / "known_misses.txt"
        lines = content_lines(path) if path.exists() else ()
        return dict(line.split(" | ", 1) for line in lines)

    def records(self):
        with (self.folder / "ledger.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    async def open_chat(self, workflow, number=1):
        setup = json.loads((self.folder / "setup.json").read_text("utf-8-sig"))
        chat = Chat(workflow, number, datetime.fromisoformat(setup["now"]))
        for text in setup["messages"]:
            await chat.say(text)
        reply = await chat.send((self.folder / "ledger.csv").read_bytes())
        if reply.kind != "imported":
            raise ValueError(f"the ledger was not imported: {reply.text}")
        return chat

    async def play(self, workflow, scripts):
        """Conversations share a chat, and so an import: what one of them writes is undone."""
        card, records, chat = Scorecard(), self.records(), None
        conversations = [each for script in scripts for each in read_script(script)]
        for number, conversation in enumerate(conversations, 1):
            chat = chat or await self.open_chat(workflow, number)
            from_the_start = Chat(workflow, chat.number, chat.now)
            wrote = await _converse(from_the_start, conversation, Referee(records), card)
            if wrote and not await _undone_up_to_the_import(from_the_start):
                chat = None
        return card


async def _converse(chat, conversation, referee, card):
    """Play up to the first miss. Returns whether anything was written."""
    await chat.say("/clear")
    said, wrote = [], False
    for turn in conversation.turns:
        chat.wait(minutes=turn.minutes_before, seconds=5)
        reply = await _take(chat, turn.text)
        said.append(turn.text)
        wrote |= reply.kind in WRITES or any(each.verb == "set" for each in turn.options)
        today = chat.now.date()
        met = next((each for each in turn.options if referee.accepts(reply, each, today)), None)
        card.add(conversation.title, said, met or turn.options[0], reply, right=bool(met))
        if not met:
            break
        referee.follow(reply, met)
    return wrote


async def _undone_up_to_the_import(chat):
    """Undo asks before it takes back an import."""
    while (await chat.say("/undo")).kind == "undone":
        pass
    return chat.last.kind == "clarify"


async def _take(chat, text):
    """Pressing a button that isn't there is pressing a stale one."""
    if not (text.startswith("[") and text.endswith("]")):
        return await chat.say(text)
    alike = [label for label in labels(chat.last) if label.casefold() == text[1:-1].casefold()]
    return await (chat.press(alike[0]) if alike else chat.say(press=""))
