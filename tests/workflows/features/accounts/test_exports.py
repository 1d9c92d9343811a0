import io
import random
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal

import pytest
from beancount import loader
from beancount.core.data import Balance, Transaction
from python_calamine import CalamineWorkbook

HEADER = "date,kind,amount,currency,merchant,category,note,tags,account,id"
HEADER += ",other_account,direction,mirrors"
NAMES = {"Checking": "Assets", "Savings": "Assets", "Visa": "Liabilities"}


async def live(chat, seed):
    """Two months of rows, some transfers with both banks' lines. Returns the true balances."""
    draw, held, lines = (
        random.Random(seed),
        Counter(Checking=5000, Savings=900, Visa=-430),
        [HEADER],
    )
    await chat.says("/currency USD", "my checking balance was 5000 on January 1")
    await chat.says("my savings balance was 900 on January 1", "I owed 430 on my Visa on January 1")
    for number in range(120):
        day, amount = (
            date(2026, 1, 2) + timedelta(number // 2),
            Decimal(draw.randrange(1, 9999)) / 100,
        )
        kind, (own, far) = (
            draw.choice(["expense", "refund", "income", "transfer"]),
            draw.sample([*NAMES], 2),
        )
        name = "a-" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
        held[own] += amount if kind in ("refund", "income") else -amount
        if kind != "transfer":
            lines.append(f'{day},{kind},{amount},USD,"A ""B"" \\",еда,,café,{own},{name},,,')
            continue
        held[far] += amount
        lines.append(f"{day},{kind},{amount},USD,,,,,{own},{name},{far},out,")
        if draw.random() < 0.5:
            lines.append(
                f"{day + timedelta(2)},{kind},{amount},USD,,,,,{far},{name}z,{own},in,{name}"
            )
    await chat.send("\n".join(lines).encode())
    return {"net worth": held.total(), **held}


def in_beancount(content):
    entries, errors, _ = loader.load_string(content.decode())
    assert not errors
    assert any(isinstance(each, Balance) for each in entries)
    sums = Counter()
    for entry in entries:
        for posting in entry.postings if isinstance(entry, Transaction) else ():
            sums[posting.account] += posting.units.number
    return sums


@pytest.mark.parametrize("seed", range(3))
async def test_beancount_and_the_bot_agree_with_the_true_balances(chat, seed):
    truth = await live(chat, seed)
    assert await chat.balances() == truth
    sums = in_beancount(await chat.export("/export beancount"))
    assert {name: sums[f"{root}:{name}"] for name, root in NAMES.items()}.items() <= truth.items()


async def test_beancount_takes_gaps_and_other_currencies(chat):
    await chat.says("/currency USD", "1 EUR = 1.25 USD", "I have 100 euros in my revolut")
    await chat.says("dinner 25.01 with revolut", "lunch 4", "I have 70 euros in my revolut")
    await chat.says("lunch 5 with revolut", "withdrew 10 euros from revolut")
    sums = in_beancount(await chat.export("/export beancount"))
    assert sums["Assets:Revolut"] == await chat.figure("revolut balance") == 56
    assert sums["Equity:Unexplained"] == Decimal("9.99")


@pytest.mark.parametrize("request_", ["/export", "/export xlsx"])
async def test_an_export_rebuilds_the_balances_and_says_what_it_lacks(chat, request_):
    await live(chat, 1)
    await chat.says("I have 40 in cash", "withdrew 60 from checking", "my savings balance is 77")
    other = chat.another()
    assert "no settings, budgets" in (await other.send(await chat.export(request_))).text
    assert await other.balances() == await chat.balances()
    assert await other.figure("transfers this year") == await chat.figure("transfers this year")


async def test_a_year_goes_to_excel(chat):
    await chat.says("lunch 5 on December 30", "lunch 7")
    book = CalamineWorkbook.from_filelike(io.BytesIO(await chat.export("Export 2026 to excel")))
    assert [row[2] for row in book.get_sheet_by_index(0).to_python()] == ["amount", 7]
