import io
import zipfile
from datetime import UTC, datetime
from decimal import Decimal

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from lib.intents.changing import Details, Record
from lib.rates import ecb
from workflows.features.rates.refreshing import refresh


def archive(*lines):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as file:
        file.writestr("history.csv", "\n".join(["Date,USD,JPY,GBP", *lines]))
    return content.getvalue()


@pytest.fixture
def own_history(monkeypatch):
    monkeypatch.setattr(ecb, "HISTORY", ecb.History())


async def refresh_from(database, body, status=200):
    async def serve(_):
        return web.Response(body=body, status=status)

    app = web.Application()
    app.router.add_get("/", serve)
    async with TestServer(app) as server:
        await refresh(database, str(server.make_url("/")))


async def test_an_entry_gets_that_days_rate_and_the_total_says_so(chat):
    chat.now = datetime(2014, 3, 30, 12, tzinfo=UTC)  # a Sunday; on Friday a euro cost $1.3759
    await chat.say("dinner 100 euros")
    assert await chat.spent() == {"USD": "137.59"}
    assert "1 converted" in chat.last.note
    assert await chat.ledger("amount", "currency", "home") == [("100.00", "EUR", "137.59 USD")]
    await chat.say("list this month")
    await chat.say("make it 200")
    assert await chat.spent() == {"USD": "275.18"}


async def test_the_history_is_not_loaded_without_a_foreign_amount(chat, own_history):
    await chat.say("lunch 12")
    await chat.bank("2026-03-13,SAFEWAY,-60.00")
    assert await chat.spent() == {"USD": "72.00"}
    assert not ecb.HISTORY.in_use


async def test_a_stated_rate_converts_for_seven_days_and_can_be_undone(chat_anywhere):
    chat = chat_anywhere
    await chat.say("dinner 1.235 KWD")
    assert await chat.spent() == {"KWD": "1.235"}
    assert "no rate for KWD" in chat.last.note
    stated = await chat.say("1 KWD = 3.30 USD")
    assert await chat.spent() == {"USD": "4.08"}
    for day in (25, 26):
        chat.now = chat.now.replace(day=day)
        await chat.say("lunch 2 KWD")
    assert await chat.spent() == {"USD": "10.68", "KWD": "2.000"}
    await chat.press("Undo", stated)
    assert await chat.spent() == {"KWD": "5.235"}


@pytest.mark.parametrize(
    "rate", ["1 USD = 125 JPY", "100 yen = $0.80", "the yen is 0.008 dollars on March 16"]
)
async def test_a_stated_rate_beats_the_banks_and_survives_an_export(chat, rate):
    await chat.say(rate)
    await chat.say("lunch 1000 yen")
    other = chat.another()
    await other.send(await chat.export())
    assert await chat.spent() == await other.spent() == {"USD": "8.00"}


@pytest.mark.parametrize("text", ["dinner was 40 euros", "1 euro coffee and 2 dollars tip"])
async def test_an_entry_is_not_taken_for_a_rate(chat, text):
    assert "days after" not in (await chat.say(text)).text


async def test_a_stated_home_amount_outlasts_rates_and_changes_of_currency(chat_anywhere):
    chat = chat_anywhere
    await chat.say("/currency USD")
    await chat.say(intent=Record((Details(Decimal(40), "EUR", home=Decimal(44)),)))
    await chat.say("1 EUR = 2 USD")
    assert await chat.spent() == {"USD": "44.00"}
    await chat.say("lunch 10")
    await chat.say("/currency EUR")
    assert await chat.spent() == {"EUR": "45.00"}
    await chat.say("/currency USD")
    assert await chat.spent() == {"USD": "54.00"}


async def test_undo_works_across_a_change_of_currency(chat):
    for text in ("/currency USD", "1 EUR = 2 USD", "lunch 10", "make it 20"):
        edited = await chat.say(text)
    await chat.say("/currency EUR")
    await chat.press("Undo", edited)
    assert await chat.spent() == {"EUR": "5.00"}


async def test_a_foreign_statement_is_converted(chat):
    await chat.say("1 EUR = 1.10 USD on March 12")
    await chat.bank("2026-03-13,ALDI,-10.00,EUR", header="Date,Description,Amount,Currency")
    assert await chat.spent() == {"USD": "11.00"}


async def test_the_banks_charge_becomes_a_foreign_entrys_home_amount(chat):
    await chat.say("1 EUR = 1.10 USD on March 12")
    await chat.say("40 euros at Aldi on March 12")
    await chat.bank("2026-03-14,ALDI 123,-45.10")
    await chat.press("Yes")
    assert await chat.ledger("amount", "home") == [("40.00", "45.10 USD")]


async def test_newer_rates_fill_the_gaps_and_bad_ones_change_nothing(chat, database, own_history):
    chat.now = datetime(2090, 3, 18, 12, tzinfo=UTC)
    await chat.say("dinner 100 euros")
    await chat.say("lunch 50 euros on March 2")
    assert await chat.spent() == {"EUR": "150.00"}
    with pytest.raises(aiohttp.ClientError):
        await refresh_from(database, b"", status=503)
    with pytest.raises(zipfile.BadZipFile):
        await refresh_from(database, b"<html>")
    await refresh_from(database, archive("2090-03-11,1.25,160,0.8", "2090-02-22,1.5,160,0.8"))
    assert await chat.spent() == {"USD": "125.00", "EUR": "50.00"}
    await refresh_from(database, archive("2020-01-02,9,9,9"))
    await chat.say("coffee 4 euros")
    assert await chat.spent() == {"USD": "130.00", "EUR": "50.00"}
