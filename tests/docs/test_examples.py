"""What the manual shows is what the bot says.

In a ```chat block, "> " starts a message, and the lines up to the next one are its whole reply,
without buttons. Each block starts afresh on the acceptance ledger. A message that starts with 🎤 is
a voice note, and the rest of its line is what was heard.

The first-day guide is one conversation in a new chat. There, 📎 sends the page's ```csv block under
the name that follows.
"""

import re
from datetime import UTC, datetime

import pytest

from tests.bot.media.support import sound
from tests.conversations.player import SETS, ConversationSet
from tests.docs.pages import PAGES, README, ROOT, blocks, table
from tests.support import Chat
from workflows.features.registry import FEATURES
from workflows.steps.intent_parsing.media_readers import Readers
from workflows.turn import Workflow

FIRST_DAY = ROOT / "docs/first-day.md"
WHAT_TO_SAY = ROOT / "docs/what-to-say.md"


def messages(conversation):
    return re.findall(r"^> (.*)", conversation, re.MULTILINE)


class Dictation:
    words = ""

    async def transcribe(self, recording):
        return self.words


@pytest.fixture
def dictation():
    return Dictation()


@pytest.fixture
async def chat(database, dictation):
    workflow = Workflow(database, readers=Readers(voice=dictation))
    return await ConversationSet(SETS / "acceptance").open_chat(workflow)


@pytest.mark.parametrize(
    "printed",
    [
        pytest.param(block, id=f"{page.name}: {messages(block)[0]}")
        for page in PAGES
        if page != FIRST_DAY
        for block in blocks(page, "chat")
    ],
)
async def test_a_printed_conversation_is_real(chat, dictation, printed):
    real = ""
    for text in messages(printed):
        dictation.words = text.removeprefix("🎤 ")
        spoken = dictation.words != text
        reply = await (chat.send(sound(), "voice.wav") if spoken else chat.say(text))
        real += f"> {text}\n{reply.full_text}\n"
    assert real == printed


async def test_the_first_day_goes_as_printed(database):
    chat = Chat(Workflow(database), 1, datetime(2026, 3, 18, 12, tzinfo=UTC))
    for text in ("/start", "/currency USD", "/timezone UTC"):
        await chat.say(text)
    [statement] = blocks(FIRST_DAY, "csv")
    printed, real = "".join(blocks(FIRST_DAY, "chat")), ""
    for text in messages(printed):
        name = text.removeprefix("📎 ")
        reply = await (chat.send(statement.encode(), name) if name != text else chat.say(text))
        real += f"> {text}\n{reply.full_text}\n"
    assert real == printed


@pytest.mark.parametrize("page", [README, FIRST_DAY, WHAT_TO_SAY], ids=lambda page: page.name)
def test_the_page_has_conversations_to_check(page):
    assert blocks(page, "chat")


async def test_each_period_has_the_dates_that_the_table_gives(chat):
    rows = table(WHAT_TO_SAY, "Periods")
    printed = {phrase: dates for phrases, dates, _ in rows for phrase in phrases.split("; ")}
    real = {}
    for phrase in printed:
        await chat.say("/clear")
        real[phrase] = (await chat.say(f"dining {phrase}")).note.partition(" · ")[0]
    assert real == printed


def test_every_command_is_in_the_reference():
    rows = table(WHAT_TO_SAY, "Commands") + table(WHAT_TO_SAY, "Settings")
    printed = {name for commands, *_ in rows for name in re.findall(r"`/(\w+)", commands)}
    assert printed == {*FEATURES.parser.commands, "invite", "revoke"}
