"""What could be undone before the journal held every kind of record still can.

In `before_one_journal.sql`, each chat said these, on the day of `tests.support.NOW`:

  1  Costco is always groceries; Costco is always home; /clear
  2  start a kitchen project; end the kitchen project; /clear
  3  rent 1850 every month on the 1st; rent 1900 every month on the 1st; /clear
  4  lunch 12.50; its receipt, with the caption "Room For two"; /clear
  5  taxi 10 euros; 1 EUR = 2 USD
  6  coffee 4; budget 50 for coffee; merge coffee into dining
  7  lunch 9; /digest weekly
  8  lunch 9; turn off recall
  9  lunch 9; I've decided to cook more
 10  lunch 9; https://example.org/lease
 11  Netflix 15 every month on the 20th; rename subscriptions to streaming
-12  a group's member 3: lunch 9; always leave out rent
"""

import json
import shutil
from pathlib import Path

import pytest

from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.memory.assets import ASSETS
from lib.store.connect import connected
from lib.store.migrate import MIGRATIONS, migrate
from lib.store.sql import Sql
from tests.workflows.features.undo.support import Chat
from workflows.state.message import Sender

ROWS = Path(__file__).with_name("before_one_journal.sql").read_text("utf-8").splitlines()[1:]


@pytest.fixture
async def upgraded(location, tmp_path):
    earlier = tmp_path / "migrations"
    earlier.mkdir()
    for script in sorted(MIGRATIONS.glob("*.sql"))[:11]:
        shutil.copy(script, earlier)
    async with connected(*location) as database:
        await migrate(database, earlier)
        await database.batch([*map(Sql, ROWS)])
        await migrate(database)
        yield database


async def pressing_the_latest_undo(chat):
    own = f"FROM replies WHERE ledger_id = {LEDGER_OF_CHAT} ORDER BY turn DESC LIMIT 1"
    ((token, state),) = await chat.database.execute(
        Sql(f"SELECT token, state {own}", [chat.number])
    )
    labels = [button["label"] for button in json.loads(state)["buttons"]]
    reply = await chat.say(press=f"{token}:{labels.index('Undo')}")
    assert reply.kind == "undone", reply.text
    return chat


async def test_undo_buttons_work_and_can_be_redone(upgraded):
    for number, question, undone, redone in [
        (1, "/memories", "under groceries", "under home"),
        (2, "/memories", "is tagged #kitchen", "has ended"),
        (3, "what's scheduled?", "$1,850.00", "$1,900.00"),
        (5, "how much today?", "$11.", "$20.00"),
        (6, "/budgets", "Coffee: $4.00 of $50.00", "Dining: $4.00 of $50.00"),
    ]:
        chat = await pressing_the_latest_undo(Chat(upgraded, number))
        text = (await chat.say(question)).text
        assert (undone in text, redone in text) == (True, False), text
        text = (await chat.says("redo", question)).text
        assert (undone in text, redone in text) == (False, True), text


async def test_a_receipts_button_detaches_it(upgraded):
    await pressing_the_latest_undo(Chat(upgraded, 4))
    (receipt,) = await ASSETS.all(upgraded, 4)
    assert (receipt.entry_id, receipt.summary) == (None, "Room For two")


async def test_typed_undo_takes_the_change_that_a_context_held_and_then_asks(upgraded):
    for chat, undone in [
        (Chat(upgraded, 7), "removed the weekly digest"),
        (Chat(upgraded, 8), "recall to on"),
        (Chat(upgraded, 9), "removed the decision"),
        (Chat(upgraded, 10), "removed the link"),
        (Chat(upgraded, -12, sender=Sender(3, "M3"), in_group=True), "leave out rent"),
    ]:
        assert undone in (await chat.say("undo")).text
        assert (await chat.say("undo")).kind == "clarify"  # the entry's age is not known
        assert "$9.00" in (await chat.say("yes")).text


async def test_a_schedule_logs_under_the_name_that_its_category_has_now(upgraded):
    chat = Chat(upgraded, 11)
    chat.wait(days=3)
    assert await chat.figure("how much on streaming?") == 15
