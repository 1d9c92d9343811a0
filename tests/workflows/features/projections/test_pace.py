"""What a projection takes for a habit."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from tests.workflows.features.year import Row, as_file

NEW_YEAR = date(2026, 1, 1)


def march(day):
    return date(2026, 3, day)


def bought(day, amount, merchant, category, kind="expense"):
    return Row(day, kind, Decimal(amount), merchant, category)


def lunches(first, last):
    """Of 10 a day."""
    days = (first + timedelta(n) for n in range((last - first).days + 1))
    return [bought(day, 10, "Chipotle", "dining") for day in days]


def laptop(day, kind="expense"):
    return bought(day, 1200, "Best Buy", "shopping", kind)


async def having(chat, today, rows):
    chat.now = chat.now.replace(day=today)
    assert (await chat.send(as_file(rows))).kind == "imported"


FURNITURE = [bought(march(day), 900 - day, "Ikea", "home") for day in (1, 2, 3)]
TRIP = [bought(march(day), 400, f"Hotel {day}", "travel") for day in range(1, 7)]
EARLIER_LARGE = [laptop(date(2026, 1, 9)), bought(date(2026, 2, 6), 800, "Delta", "travel")]
# On Mondays, at prices too uneven for a recurring payment. The last two come to 420.
SHOPS = [
    bought(march(2) - timedelta(weeks=n), 140 + 70 * (n % 3), "Costco", "groceries")
    for n in (0, 2, 3, 4, 5, 6, 7, 8)
] + [bought(date(2026, 2, 23), 280, "Costco", "groceries")]


@pytest.mark.parametrize(
    ("today", "rows", "estimate"),
    [
        pytest.param(2, [laptop(march(2))], 1200, id="a laptop alone"),
        pytest.param(2, [laptop(march(1)), laptop(march(2))], 2400, id="two laptops"),
        pytest.param(3, [*lunches(march(1), march(3)), laptop(march(2))], 1510, id="few days"),
        pytest.param(2, [*lunches(NEW_YEAR, march(2)), laptop(march(2))], 1510, id="history"),
        pytest.param(18, [*lunches(NEW_YEAR, march(18)), laptop(march(2))], 1510, id="mid-month"),
        pytest.param(
            2, [*lunches(NEW_YEAR, march(2)), laptop(date(2026, 2, 27))], 310, id="last month's"
        ),
        pytest.param(
            9,
            [*lunches(NEW_YEAR, march(9)), laptop(march(2)), laptop(march(8), "refund")],
            310,
            id="returned",
        ),
        pytest.param(
            18,
            [*lunches(date(2025, 12, 1), march(18)), *EARLIER_LARGE, laptop(march(2))],
            1510,
            id="rare large purchases",
        ),
        pytest.param(3, FURNITURE, 2694, id="moving in"),
        pytest.param(6, [*lunches(NEW_YEAR, march(6)), *TRIP], 310 + 2400, id="a trip"),
        pytest.param(
            2,
            [*lunches(NEW_YEAR, march(2)), bought(march(1), 300, "Sakura", "dining")],
            610,
            id="a feast",
        ),
        pytest.param(
            2, [*lunches(NEW_YEAR, march(2)), *SHOPS], 310 + 140 + 29 * 30, id="a weekly shop"
        ),
        pytest.param(1, lunches(NEW_YEAR, date(2026, 2, 28)), Decimal("278.57"), id="nothing yet"),
        pytest.param(
            18,
            [*lunches(march(16), march(18)), bought(march(1), 1850, "Hillside", "rent")],
            1850 + 160,
            id="records begin late",
        ),
        pytest.param(
            3,
            [*lunches(NEW_YEAR, date(2026, 1, 31)), *lunches(march(1), march(3))],
            310,
            id="a gap in the records",
        ),
    ],
)
async def test_only_habits_set_the_pace(newcomer, today, rows, estimate):
    await having(newcomer, today, rows)
    assert await newcomer.figure("am I on track?") == estimate


async def test_over_a_year_rare_purchases_set_the_pace_too(newcomer):
    newcomer.now = newcomer.now.replace(month=7, day=19)  # the 200th day
    kinds = {2: ("Delta", "travel"), 4: ("Ikea", "home"), 7: ("Best Buy", "shopping")}
    rare = [bought(date(2026, month, 5), 1000, *kind) for month, kind in kinds.items()]
    await having(newcomer, 19, [*lunches(NEW_YEAR, newcomer.now.date()), *rare])
    assert await newcomer.figure("am I on track this month?") == 1000 + 310
    assert await newcomer.figure("am I on track this year?") == 365 * (10 + 15)


async def test_a_past_month_says_that_it_is_measured_against_todays_limit(chat):
    await chat.say("budget 400 for dining")
    assert "today's limit" in (await chat.say("how much was left for dining last month?")).note
    assert "today's limit" not in (await chat.say("how much is left for dining this month?")).note


async def test_a_budgets_estimate_counts_a_one_off_once(newcomer):
    await having(newcomer, 2, [*lunches(NEW_YEAR, march(2)), laptop(march(2))])
    await newcomer.say("budget 1500 for shopping")
    overall = await newcomer.say("am I on track overall?")
    assert "On track for shopping: an estimated $1,200" in overall.text
    assert "$1,200.00 that I don't count as a habit" in overall.text
    assert await newcomer.figure("am I on track for shopping?") == 1200


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ([bought(march(2), 150, "Costco", "groceries")], "Too early to tell"),
        ([laptop(march(1)), laptop(march(2))], "Over already"),
        (lunches(march(1), march(3)), "On track"),
    ],
)
async def test_a_few_days_give_no_false_comfort(newcomer, rows, verdict):
    await having(newcomer, 3, rows)
    await newcomer.say("budget 2000 overall")
    assert (await newcomer.say("am I on track?")).text.startswith(verdict)
