"""A made-up year of spending, and sums over it in plain Python."""

import random
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from tests.support import NOW

TODAY = NOW.date()
MARCH = (date(2026, 3, 1), TODAY)
FEBRUARY = (date(2026, 2, 1), date(2026, 2, 28))
NOVEMBER = (date(2025, 11, 1), date(2025, 11, 30))
OCTOBER = (date(2025, 10, 1), date(2025, 10, 31))
_SHOPS = {
    "dining": ["Sakura", "Chipotle"],
    "groceries": ["Costco", "Safeway"],
    "coffee": ["Blue Bottle"],
    "shopping": ["Target"],
    "fuel": ["Shell"],
    "pets": ["Petco"],
    "transport": ["Lyft"],
}


class Row(NamedTuple):
    date: date
    kind: str
    amount: Decimal
    merchant: str
    category: str
    currency: str = "USD"
    note: str = ""
    tags: str = ""


def _rows():
    dice, day = random.Random(6), date(2025, 4, 1)
    while day <= TODAY:
        for category in dice.sample(sorted(_SHOPS), 3):
            amount = Decimal(dice.randrange(300, 4000)) / 100
            yield Row(day, "expense", amount, dice.choice(_SHOPS[category]), category)
        if day.day == 1:
            yield Row(day, "expense", Decimal(1850), "Hillside Apartments", "rent")
        if day.day == 5:
            yield Row(day, "expense", Decimal(45), "Iron Gym", "health")
        if day.day == 10:
            yield Row(day, "income", Decimal(5000), "Acme", "salary")
            yield Row(day, "transfer", Decimal(500), "Savings", "")
            yield Row(day, "refund", Decimal("12.34"), "Sakura", "dining")
        if day.day == 25:
            yield Row(day, "expense", Decimal("15.49"), "Netflix", "subscriptions")
        day += timedelta(1)
    yield Row(date(2025, 11, 28), "expense", Decimal(1299), "Best Buy", "shopping")


ROWS = list(_rows())


def as_file(rows):
    return "\n".join([",".join(Row._fields), *(",".join(map(str, row)) for row in rows)]).encode()


def total(days, signs, *categories, merchant=None):
    first, last = days
    return sum(
        row.amount * signs.get(row.kind, 0)
        for row in ROWS
        if first <= row.date <= last
        if row.category in (categories or [row.category]) and merchant in (None, row.merchant)
    )


def spent(days, *categories, merchant=None):
    return total(days, {"expense": 1, "refund": -1}, *categories, merchant=merchant)


def earned(days):
    return total(days, {"income": 1})


def values(reply):
    return [figure.value for figure in reply.figures]
