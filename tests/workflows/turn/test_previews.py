"""A change to several rows asks first, and shows each before and after."""

from datetime import date
from decimal import Decimal

import pytest

from lib.intents.changing import Amend, Details, Verb
from lib.values.transactions import Kind
from tests.support import Chat
from workflows.turn import Workflow


@pytest.mark.parametrize(
    ("details", "shown"),
    [
        (Details(category="home"), "1. $50.00 · Costco · groceries → home · today"),
        (Details(merchant="Aldi"), "Safeway → Aldi"),
        (Details(amount=Decimal(7)), "$20.00 → $7.00"),
        (Details(currency="EUR"), "$20.00 → €20.00"),
        (Details(date=date(2026, 3, 17)), "today → yesterday"),
        (Details(kind=Kind.REFUND), "expense → refund"),
        (Details(note="party"), "no note → party"),
        (Details(account="Visa"), "no account → Visa"),
        (Details(tags=("trip",)), "no tags → #trip"),
    ],
)
async def test_every_kind_of_edit(database, details, shown):
    chat = Chat(Workflow(database))
    ids = tuple([(await chat.say(text)).rows[0].id for text in ("costco 50", "safeway 20")])
    before = await chat.export()
    asked = await chat.say(intent=Amend(ids, Verb.EDIT, details))
    assert asked.kind == "clarify"
    assert shown in asked.text
    assert await chat.export() == before


async def test_merging_categories(database):
    chat = Chat(Workflow(database))
    for text in ("4 at Starbucks", "5 at Starbucks"):
        await chat.say(text)
    assert (
        "$4.00 · Starbucks · coffee → dining" in (await chat.say("merge coffee into dining")).text
    )
