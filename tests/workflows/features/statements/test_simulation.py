"""Whatever the order in which a year is told, every total and balance comes out true."""

from datetime import UTC, date, datetime
from random import Random

import pytest

from lib.store.sql import Sql
from lib.values.codec import decode
from tests.workflows.features.statements.household import OPENING, YEAR, Household, dollars
from tests.workflows.features.statements.support import NOW
from workflows.features.pairs import SettlePair
from workflows.features.pairs.table import NotedPair

QUICK = [(1, 12)]
SOAK = [pytest.param(seed, 12, marks=pytest.mark.soak) for seed in range(2, 42)]


def payments_of(row, household):
    """Those that the row may tell of. A bank's rows for two equal coffees can't be told apart."""
    if row.tags:
        return {int(row.tags[0].removeprefix("p"))}
    return {
        line.payment
        for line in household.lines
        if row.account.lower().startswith(line.account.lower())
        and (row.date in (line.day, line.posted) and row.money.minor == abs(line.cents))
    }


async def answer_truthfully(chat, database, household):
    while yes := [e.intent for e in chat.last.buttons if isinstance(e.intent, SettlePair)][:-1]:
        key = [yes[0].entry_id, yes[0].row_id]
        [(state,)] = await database.execute(
            Sql("SELECT state FROM pairs WHERE entry_id = ? AND row_id = ?", key)
        )
        pair = decode(NotedPair, state)
        same = payments_of(pair.entries[0], household) & payments_of(pair.row, household)
        await chat.press("Yes" if same else "No")


async def tell(chat, told):
    if isinstance(told, str):
        if (await chat.say(told)).kind == "clarify":
            await chat.press("Yes")
        assert chat.last.kind == "logged", told
        return
    account, content = told
    reply = await chat.send(content.encode(), caption=f"my {account}")
    assert reply.kind == "imported", reply.text


@pytest.mark.parametrize(("seed", "months"), QUICK + SOAK)
async def test_a_year_in_any_order_adds_up(chat, database, seed, months):
    chance = Random(seed)
    household = Household(chance, months)
    chat.now = datetime(YEAR, 1, 1, 12, tzinfo=UTC)
    for account, cents in OPENING.items():
        await chat.say(f"my {account} balance is {dollars(cents)}")
    chat.now = NOW

    story = [*household.entries, *household.statements()]
    chance.shuffle(story)
    for told in story:
        await tell(chat, told)
        if chance.random() < 0.5:
            await answer_truthfully(chat, database, household)
    await chat.say("/duplicates")
    await answer_truthfully(chat, database, household)

    for month, cents in household.spent.items():
        reply = await chat.say(f"how much did I spend in {date(YEAR, month, 1):%B %Y}?")
        assert (month, reply.figures[0].value) == (month, dollars(cents))
        assert "twice" not in reply.text
    moved = sum(
        line.cents for line in household.lines if line.cents > 0 and "ACME" not in line.text
    )
    assert await chat.spent(f"how much were my transfers in {YEAR}?") == {
        "USD": str(dollars(moved))
    }
    for account in OPENING:
        reply = await chat.say(f"what's my {account} balance?")
        assert (account, reply.figures[0].value) == (account, dollars(household.balance(account)))
