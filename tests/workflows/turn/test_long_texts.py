from decimal import Decimal

import pytest

from lib.intents.changing import Amend, Details, Record, Verb
from lib.store.sql import Sql
from tests.support import Chat
from tests.workflows.features.statements.support import bank_file
from workflows.state.message import Sender
from workflows.turn import Workflow

LONG = "ab " * 400
TEXTS = Details(merchant=LONG, note=LONG, account=LONG, tags=("x" * 900,))
COLUMNS = ("merchant", "note", "account", "tags")


@pytest.fixture
def chat(database):
    return Chat(Workflow(database))


async def lengths(chat, *columns):
    return [[*map(len, row)] for row in await chat.ledger(*columns)]


async def test_an_entry_and_an_edit_are_cut_and_say_so(chat):
    entry = Record((Details(Decimal(5), merchant=LONG),))
    logged = await chat.say(intent=entry, sender=Sender(1, LONG), in_group=True)
    edited = await chat.say(intent=Amend((logged.rows[0].id,), Verb.EDIT, TEXTS))
    assert all("200 characters" in reply.text for reply in (logged, edited))
    assert await lengths(chat, *COLUMNS, "payer") == [[200, 500, 200, 200, 200]]


@pytest.mark.parametrize(
    "file",
    [
        bank_file(f"2026-03-02,{LONG},-5.00,{LONG}", header="Date,Payee,Amount,Notes"),
        bank_file(
            f"2026-03-02,expense,5.00,USD,{LONG},other,{LONG},",
            header="date,kind,amount,currency,merchant,category,note,tags",
        ),
    ],
    ids=["bank", "export"],
)
async def test_a_file_is_cut_says_so_and_stays_known(chat, file):
    assert "200 characters" in (await chat.send(file)).text
    assert (await chat.send(file)).matched == 0
    [(merchant, note, original)] = await lengths(chat, "merchant", "note", "original")
    assert (merchant <= 200, note, original <= 500) == (True, 500, True)


async def test_a_longer_name_that_is_already_stored_stays_whole(chat, database):
    huge = " ".join(f"w{number}x" for number in range(17_000))
    await chat.say("12 at Chipotle")
    await database.execute(Sql("UPDATE transactions SET merchant = ?", [huge]))
    chat = Chat(Workflow(database))
    for text in ("list this month", "change the first one to 13", "show the first one"):
        assert len((await chat.say(text)).text) < 1000
    assert await chat.ledger("merchant", "amount") == [(huge, "13.00")]
    assert (await chat.send(await chat.export())).matched == 0
    await chat.say("/erase")
    assert (await chat.say("yes")).erased
