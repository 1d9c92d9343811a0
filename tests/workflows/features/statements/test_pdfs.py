import io
import logging
from pathlib import Path

import pytest
from PIL import Image

from tests.bot.telegram.harness import everything_stored
from tests.lib.statements.pdf.printing import paper

pytestmark = pytest.mark.usefixtures("no_child_process")

LOCKED = (Path(__file__).parents[3] / "lib/statements/pdf/locked.pdf").read_bytes()
PASSWORD = "ALEX 0412x"
TOP = "1 March 2026 to 15 March 2026", "Date|Description|Debit|Credit|Balance"


def statement(closing="55.50"):
    rows = "1 Mar|Opening balance|||100.00", "2 Mar|STARBUCKS|4.00", "3 Mar|SHELL|40.00"
    ending = "4 Mar|UBER|0.50", "|Total|44.50", f"|Closing balance|||{closing}"
    return paper("Account statement", *TOP, *rows, *ending)


async def test_a_statement_is_imported_once(chat):
    assert "Imported 3 transactions" in (await chat.send(statement(), "march.pdf")).text
    await chat.send(statement(), "again.pdf")
    assert len(await chat.ledger("date")) == 3


@pytest.mark.parametrize("answer", ["Yes", "No"])
async def test_rows_that_miss_the_balance_are_shown_and_asked_about(chat, answer):
    asked = await chat.send(statement("45.25"), "march.pdf")
    assert "by $10.25" in asked.text
    assert "$40.00 out · SHELL" in asked.text
    await chat.press(answer)
    assert ("$44.50" in (await chat.say("spent this month")).text) == (answer == "Yes")


async def test_a_hotels_bill_is_a_receipt(chat):
    nights = (f"{day} Mar 2026|Room|90.00||{90 * day}.00" for day in range(1, 5))
    reply = await chat.send(paper("Invoice", TOP[1], *nights, "|Total|360.00"), "hotel.pdf")
    assert "$360.00" in reply.text
    assert "Imported" not in reply.text


async def test_a_scan_is_refused(chat):
    scan = io.BytesIO()
    Image.new("L", (200, 300), "white").save(scan, "PDF")
    assert "This PDF is a scan" in (await chat.send(scan.getvalue(), "march.pdf")).text


async def test_a_password_is_asked_for_until_it_is_right_and_kept_nowhere(chat, database, caplog):
    caplog.set_level(logging.DEBUG)
    assert "password" in (await chat.send(LOCKED, "march.pdf")).text
    for wrong in ("lunch 9041", "/x9041"):
        assert "isn't the PDF's password" in (await chat.say(wrong)).text
        assert wrong not in repr(await everything_stored(database))
    assert "Imported 3 transactions" in (await chat.say(PASSWORD)).text
    stored = await everything_stored(database)
    assert "0412x" not in repr(stored) + caplog.text
    assert len(await chat.ledger("date")) == 3


@pytest.mark.parametrize("way_out", ["cancel", "no", "never mind", "/help"])
async def test_the_question_for_a_password_can_be_left(chat, way_out):
    await chat.send(LOCKED, "march.pdf")
    assert "isn't the PDF's password" not in (await chat.say(way_out)).text
    assert "$12.00" in (await chat.say("lunch 12")).text


async def test_no_unlocked_copy_outlasts_the_import(chat, database):
    await chat.send(LOCKED, "march.pdf")
    await chat.say(PASSWORD)
    assert (await everything_stored(database))["held_files"] == []
