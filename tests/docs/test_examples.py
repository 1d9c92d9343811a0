"""What the manual shows is what the bot says.

In a ```chat block, "> " starts a message, and the lines up to the next one are its whole reply,
without buttons. Each block starts afresh on the acceptance ledger.
"""

import re

import pytest

from lib.language.en.commands import COMMANDS
from tests.conversations.player import SETS, ConversationSet
from tests.docs.pages import PAGES, README, ROOT, blocks, table
from workflows.turn import Workflow

WHAT_TO_SAY = ROOT / "docs/what-to-say.md"


def messages(conversation):
    return re.findall(r"^> (.*)", conversation, re.MULTILINE)


@pytest.fixture
async def chat(database):
    return await ConversationSet(SETS / "acceptance").open_chat(Workflow(database))


@pytest.mark.parametrize(
    "printed",
    [
        pytest.param(block, id=f"{page.name}: {messages(block)[0]}")
        for page in PAGES
        for block in blocks(page, "chat")
    ],
)
async def test_a_printed_conversation_is_real(chat, printed):
    real = [f"> {text}\n{(await chat.say(text)).full_text}\n" for text in messages(printed)]
    assert "".join(real) == printed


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
    assert printed == {*COMMANDS, "invite", "revoke"}
