"""What the manual shows is what the bot says.

In a ```chat block, "> " starts a message, and the lines up to the next one are its whole reply,
without buttons. Each block starts afresh on the acceptance ledger. A message that starts with 🎤 is
a voice note, and the rest of its line is what was heard.
"""

import re

import pytest

from tests.bot.media.support import sound
from tests.conversations.player import SETS, ConversationSet
from tests.docs.pages import PAGES, README, ROOT, blocks, table
from workflows.features.registry import FEATURES
from workflows.steps.intent_parsing.media_readers import Readers
from workflows.turn import Workflow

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


@pytest.mark.parametrize("page", [README, WHAT_TO_SAY], ids=lambda page: page.name)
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
