"""Rows and imports as they were stored before overlaps and assumptions were recorded."""

import json

import pytest

from lib.store.sql import Sql
from tests.workflows.features.statements.test_overlaps import amounts, held_by, send, take_back


@pytest.fixture
def as_released(database):
    async def strip():
        shared = set(await database.execute(Sql("SELECT import_id, line FROM shared_lines")))
        parts = await database.execute(Sql("SELECT rowid, import_id, lines FROM statement_lines"))
        for rowid, import_id, packed in parts:
            lines = zip(*json.loads(packed), strict=True)
            own = [(e[0], e[1] // 10, *e[2:6]) for e in lines if (import_id, e[6]) not in shared]
            rewrite = "UPDATE statement_lines SET lines = ?, traced = 0 WHERE rowid = ?"
            await database.execute(Sql(rewrite, [json.dumps([*zip(*own, strict=True)]), rowid]))
        for text in (
            "DELETE FROM shared_lines",
            "UPDATE imports SET digest = ''",
            "UPDATE transactions SET identity = '', line = NULL, could_be = NULL, dated_at = NULL",
        ):
            await database.execute(Sql(text))

    return strip


async def test_the_overlap_is_read_from_the_kept_file(chat, as_released):
    await send(chat, "a.csv", "b.csv")
    await as_released()
    await take_back(chat, "a.csv")
    assert await amounts(chat) == held_by(["b.csv"])
    await send(chat, "c.csv")
    assert await amounts(chat) == held_by(["b.csv"])
    await take_back(chat, "b.csv")
    assert await amounts(chat) == held_by(["c.csv"])


async def test_a_file_that_was_not_kept_is_asked_for(chat, database, as_released):
    await send(chat, "a.csv", "b.csv")
    await as_released()
    await database.execute(Sql("DELETE FROM asset_contents"))
    assert "“b.csv” had too. Send that again" in (await take_back(chat, "a.csv")).text
    await send(chat, "b.csv")
    assert await amounts(chat) == held_by(["b.csv"])


async def test_a_new_file_holds_older_rows_that_were_merged_edited_or_split(chat, as_released):
    await chat.say("35.20 at Shell on March 13")
    await send(chat, "a.csv")
    for text in ("list Safeway this month", "20 of the first one was home"):
        await chat.say(text)
    await as_released()
    await send(chat, "b.csv")
    await take_back(chat, "a.csv")
    assert await amounts(chat) == ["20.00", "35.20", "4.00", "40.00"]
    await take_back(chat, "b.csv")
    assert await chat.ledger("amount", "original") == [("35.20", "")]


@pytest.mark.parametrize(("answer", "taxi"), [("yes", "GBP"), ("no", "USD")])
async def test_the_first_currency_asks_first(chat, as_released, answer, taxi):
    for text in ("taxi 10", "book $5", "tea 2 GBP"):
        await chat.say(text)
    await as_released()
    asked = await chat.say("/currency GBP")
    assert (asked.kind, "$10.00 → £10.00" in asked.text) == ("clarify", True)
    await chat.say(answer)
    assert await chat.ledger("currency") == [taxi, "USD", "GBP"]
    assert "GBP" in (await chat.say("/settings")).text
    await chat.say("undo")
    assert await chat.ledger("currency") == ["USD", "USD", "GBP"]


async def test_the_first_time_zone_asks_first(chat, as_released):
    chat.now = chat.now.replace(hour=2)
    for text in ("coffee 4.50", "taxi 9 on March 3"):
        await chat.say(text)
    await as_released()
    assert (await chat.say("/timezone Los Angeles")).kind == "clarify"
    await chat.say("yes")
    assert await chat.ledger("date") == ["2026-03-17", "2026-03-03"]


async def test_an_entry_with_no_known_time_is_told_of(chat, database, as_released):
    await chat.say("coffee 4.50")
    await as_released()
    await database.execute(Sql("DELETE FROM conversations"))
    assert "1 older entry" in (await chat.say("/timezone Los Angeles")).text


async def test_a_kept_file_tells_whether_it_named_its_currency(chat_anywhere, any_database):
    chat = chat_anywhere
    await chat.bank("2026-03-02,CVS,-8.00 USD")
    await chat.bank("2026-03-03,TESCO,-9.00")
    await any_database.execute(Sql("UPDATE transactions SET could_be = NULL"))
    await chat.say("/currency GBP")
    await chat.say("yes")
    assert await chat.ledger("currency") == ["USD", "GBP"]
