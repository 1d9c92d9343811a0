"""Projections, causes and cash flow."""

from datetime import date
from decimal import ROUND_HALF_UP, Decimal

import pytest

from lib.intents.asking import Answer
from lib.values.operations import Operation
from lib.values.periods import Grain, Period
from lib.values.query import Comparison, Query
from tests.workflows.features.year import FEBRUARY, MARCH, NOVEMBER, OCTOBER, earned, spent, values


def rounded(number, like="0.01"):
    return number.quantize(Decimal(like), ROUND_HALF_UP)


async def test_a_projection_counts_rent_and_the_gym_once_and_adds_what_is_due(chat):
    await chat.say("budget 4000 overall")
    everyday, netflix = spent(MARCH) - 1850 - 45, Decimal("15.49")
    reply = await chat.say("am I on track?")
    estimate = spent(MARCH) + netflix + rounded(everyday / 18 * 13)
    assert values(reply) == [estimate, spent(MARCH), netflix, 4000]
    assert reply.text.startswith("On track: an estimated")
    await chat.say("budget 3500 overall")
    assert (await chat.say("am I on track?")).text.startswith("Not on track")


async def test_a_projection_of_a_category_and_of_each_budget(chat):
    dining = rounded(spent(MARCH, "dining") / 18 * 31)
    await chat.say("budget 400 for dining")
    assert await chat.figure("am I on track for dining?") == dining
    await chat.say("/clear")
    assert f"for dining: an estimated ${dining:.0f}" in (await chat.say("am I on track?")).text


async def test_why_names_the_causes_and_they_add_up(chat):
    reply = await chat.say("why was November so high?")
    own, other, difference, *parts = reply.figures
    assert (own.value, other.value) == (spent(NOVEMBER), spent(OCTOBER))
    assert sum(part.value for part in parts) == difference.value == own.value - other.value
    assert parts[0].label == "shopping"
    assert parts[-1].label == "everything else"
    for part in parts[:-1]:
        assert part.value == spent(NOVEMBER, part.label) - spent(OCTOBER, part.label)
    assert "one purchase of $1,299.00 (Best Buy, Fri 28 Nov 2025)" in reply.text
    assert "Hillside" not in reply.text


@pytest.mark.parametrize("by_button", [False, True])
async def test_why_within_a_category_goes_by_merchant(chat, by_button):
    await chat.say("dining this month vs last month")
    reply = await (chat.press("Why?") if by_button else chat.say("why?"))
    assert {part.label: part.value for part in reply.figures[3:]} == {
        name: spent(MARCH, merchant=name) - spent(FEBRUARY, merchant=name)
        for name in ("Sakura", "Chipotle")
    }
    assert "Up to the same day" in reply.text


async def test_why_between_two_subjects(chat):
    await chat.say("dining vs groceries last month")
    dining, groceries, _, *parts = values(await chat.say("why?"))
    assert (dining, groceries) == (spent(FEBRUARY, "dining"), spent(FEBRUARY, "groceries"))
    assert sum(parts) == dining - groceries


async def test_why_leaves_out_what_has_no_rate(newcomer):
    assert values(await newcomer.say("why is this month so high?")) == [0, 0, 0]
    await newcomer.say("lunch 10")
    await newcomer.say("taxi 9000 KES")
    assert values(await newcomer.say("why is this month so high?")) == [10, 0, 10, 10]
    assert "USD only" in newcomer.last.text


@pytest.mark.parametrize(
    ("period", "days"),
    [
        ("last month", FEBRUARY),
        ("in November", NOVEMBER),
        ("last year", (date(2025, 1, 1), date(2025, 12, 31))),
    ],
)
async def test_cash_flow(chat, period, days):
    net = earned(days) - spent(days)
    expected = [net, earned(days), spent(days), rounded(100 * net / earned(days), "0.1")]
    assert values(await chat.say(f"cash flow {period}")) == expected


async def test_cash_flow_takes_follow_ups_and_never_a_category(chat):
    await chat.say("dining last month")
    assert await chat.figure("and my cash flow?") == earned(FEBRUARY) - spent(FEBRUARY)
    assert await chat.figure("what about October?") == earned(OCTOBER) - spent(OCTOBER)


async def test_cash_flow_against_another_period(chat):
    own, other = (Period(*days, Grain.MONTH) for days in (NOVEMBER, OCTOBER))
    query = Query(Operation.CASH_FLOW, period=own, comparison=Comparison(other))
    reply = await chat.say(intent=Answer(query))
    assert reply.figures[0].value == earned(NOVEMBER) - spent(NOVEMBER)
    assert f"October 2025: ${earned(OCTOBER) - spent(OCTOBER):,}" in reply.text


async def test_cash_flow_with_no_income_has_no_rate_and_keeps_currencies_apart(newcomer):
    await newcomer.say("lunch 10")
    await newcomer.say("taxi 900 KES")
    reply = await newcomer.say("cash flow this month")
    assert values(reply) == [-10, 0, 10, -900, 0, 900]
    assert "no savings rate" in reply.text


async def test_a_ranking_of_several_rows_gives_their_total(newcomer):
    for entry in ("lunch 12", "coffee 4.50", "groceries 30"):
        await newcomer.say(entry)
    assert await newcomer.figure("my 2 biggest purchases") == 42
    assert "come to $42.00:" in newcomer.last.text


async def test_an_average_of_nothing_is_no_figure(newcomer):
    await newcomer.say("lunch 12")
    reply = await newcomer.say("average pets purchase this month")
    assert (reply.figures, reply.text.startswith("No purchases on pets")) == ((), True)


async def test_a_projection_reads_the_database_as_often_as_a_total(chat, database, monkeypatch):
    reads, read = [], database.read
    await chat.say("dining this month")
    monkeypatch.setattr(database, "read", lambda batch: reads.append(batch) or read(batch))
    await chat.say("groceries this month")
    for_a_total = len(reads)
    await chat.say("am I on track?")
    assert len(reads) == 2 * for_a_total > 0
