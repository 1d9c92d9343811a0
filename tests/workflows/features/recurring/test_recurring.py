"""Today is Wednesday 18 March 2026."""

from decimal import Decimal

import pytest

from tests.workflows.features.support import charges, export, on_days, statement

LEDGER = export(
    *charges("Hillside", "rent", "2025-10-01", ["1850"] * 6),
    *charges("Netflix", "subscriptions", "2025-09-20", ["15.49"] * 4 + ["17.99"] * 2),
    *charges("PG&E", "bills", "2025-11-25", ["80", "110", "140", "95"]),
    *charges("Sparkle", "home", "2026-02-06", ["60"] * 6, weeks=1),
    *charges("Hover", "subscriptions", "2024-06-02", ["24", "24"], years=1),
    *charges("Hulu", "subscriptions", "2025-07-09", ["7.99"] * 5),
    *charges("Blue Bottle", "coffee", "2026-01-01", ["4.50"] * 70, days=1),
    *charges("Safeway", "groceries", "2026-01-03", [f"{60 + 7 * n}" for n in range(11)], weeks=1),
)
POWER = Decimal(110 + 140 + 95) / 3


@pytest.fixture
async def chat(chat):
    await chat.send(LEDGER)
    return chat


def line_of(reply, name):
    (line,) = (line for line in reply.text.splitlines() if name in line)
    return line


@pytest.mark.parametrize("question", ["/subscriptions", "what subscriptions do I have?"])
async def test_the_payments_that_repeat_and_their_yearly_cost(chat, question):
    reply = await chat.say(question)
    yearly = 12 * (1850 + Decimal("17.99") + POWER) + 52 * 60 + 24
    assert [figure.value for figure in reply.figures] == [round(yearly / 12, 2), yearly]
    assert "next Wed 1 Apr" in line_of(reply, "Hillside")
    assert "up from $15.49 on 20 Jan" in line_of(reply, "Netflix")
    assert "about $115.00" in line_of(reply, "PG&E")
    assert "every year · next Tue 2 Jun" in line_of(reply, "Hover")
    assert reply.text.endswith("Stopped:\nHulu $7.99 every month · last on 9 Nov 2025")
    assert "Blue Bottle" not in reply.text
    assert "Safeway" not in reply.text


async def test_what_is_due_takes_follow_ups(chat):
    assert await chat.figure("what's due this week?") == Decimal("17.99") + 60
    assert await chat.figure("and next week?") == POWER + 60
    assert await chat.figure("just bills") == POWER


async def test_a_schedule_stands_for_the_payment_that_the_ledger_shows(chat):
    before = await chat.figure("/subscriptions")
    await chat.say("rent 1900 every month on the 1st")
    assert await chat.figure("/subscriptions") == before + 50
    assert "logs itself" in line_of(chat.last, "Rent")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param(
            on_days("Geico", "bills", "2025-12-01", 128, [0, 32, 63, 91]),
            ["Geico $128.00 every month"],
            id="moved by weekends",
        ),
        pytest.param(
            on_days("Gym", "health", "2025-10-05", 25, [0, 31, 92, 123, 124, 151]),
            ["Gym $25.00 every month"],
            id="one missed and one made twice",
        ),
        pytest.param(
            charges("Apple", "subscriptions", "2025-12-03", ["2.99"] * 4)
            + charges("Apple", "subscriptions", "2025-12-14", ["10.99"] * 4),
            ["Apple $10.99 every month", "Apple $2.99 every month"],
            id="two at one merchant",
        ),
        pytest.param(
            charges("Amazon", "shopping", "2025-12-08", ["14.99"] * 4)
            + charges("Amazon", "shopping", "2025-12-01", map(str, range(20, 32)), days=9),
            ["Amazon $14.99 every month"],
            id="among purchases",
        ),
        pytest.param(
            charges("Dentist", "health", "2026-01-10", ["90", "210", "45"]), [], id="by chance"
        ),
        pytest.param(
            charges("Cafe", "coffee", "2026-01-03", ["4.50"] * 11, weeks=1), [], id="a habit"
        ),
    ],
)
async def test_what_counts_as_recurring(chat, rows, expected):
    other = chat.another()
    await other.send(export(*rows))
    lines = (await other.say("/subscriptions")).text.splitlines()
    assert [line.split(" · ")[0] for line in lines if " · " in line] == expected


async def test_a_payment_has_not_stopped_just_because_no_statement_has_come(chat):
    other = chat.another()
    await other.send(statement(*(f"2025-{month}-20,SPOTIFY,-11.99" for month in (10, 11, 12))))
    assert await other.figure("/subscriptions") == Decimal("11.99")


async def test_an_import_points_out_a_double_charge_once(chat):
    other = chat.another()
    rows = [
        *("2026-03-07,NETFLIX.COM,-15.49", "2026-03-08,NETFLIX.COM,-15.49"),
        *("2026-03-09,STARBUCKS,-4.50", "2026-03-10,STARBUCKS,-4.50"),
        *("2026-03-02,TARGET,-30.00", "2026-03-02,TARGET,-30.00", "2026-03-05,TARGET REFUND,30.00"),
        "2026-03-11,BEST BUY,-199.00",
    ]
    reply = await other.send(statement(*rows))
    assert line_of(reply, "double").endswith("Netflix took $15.49 twice, on 7 Mar and 8 Mar.")
    reply = await other.send(statement(*rows, "2026-03-12,BEST BUY,-199.00"))
    assert "Best Buy took $199.00 twice" in line_of(reply, "double")
