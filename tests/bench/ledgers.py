"""Generated ledgers and statements of any size."""

import random
import string
from datetime import date, timedelta
from typing import NamedTuple

from tests.support import NOW

TEN_YEARS = 3653
CATEGORIES = {  # and how many merchants in a hundred are of each
    "dining": 24,
    "groceries": 18,
    "shopping": 15,
    "coffee": 10,
    "transport": 10,
    "entertainment": 6,
    "health": 5,
    "fuel": 4,
    "travel": 3,
    "bills": 2,
    "other": 3,
}
_SYLLABLES = [start + end for start in "bdfgklmnprstvz" for end in ("a", "el", "in", "o", "ur")]
_TRADES = ["", "", " Market", " Kitchen", " Supply", " Brothers", " Express", " House"]
_NOTES = ["birthday", "with Sam", "office party", "weekly shop", "for Robin"]
_CHAINS = ["STARBUCKS STORE", "SAFEWAY", "SHELL OIL", "AMZN Mktp US*", "UBER *TRIP", "TARGET"]
_TOWNS = ["OAKLAND CA", "SAN JOSE CA", "RENO NV"]
_ACCOUNTS = ("Checking", "Visa")
_HEADER = "date,kind,amount,currency,merchant,category,note,tags"


class Row(NamedTuple):
    day: date
    kind: str
    cents: int
    merchant: str
    category: str
    note: str


def generated(size, merchants, days=TEN_YEARS, seed=1):
    """Evenly over the days up to today. The nth merchant is used 1/n as often as the first."""
    draw = random.Random(seed)
    names = {}
    while len(names) < merchants:
        name = "".join(draw.sample(_SYLLABLES, 3)).title() + draw.choice(_TRADES)
        (names[name],) = draw.choices([*CATEGORIES], CATEGORIES.values())
    weights = [1 / rank for rank in range(1, merchants + 1)]
    used = [*names, *draw.choices([*names], weights, k=size - merchants)]
    draw.shuffle(used)
    return [
        Row(
            NOW.date() - timedelta((size - 1 - number) * days // size),
            "refund" if draw.random() < 0.02 else "expense",
            draw.randrange(100, 20_000),
            merchant,
            names[merchant],
            draw.choice(_NOTES) if draw.random() < 0.05 else "",
        )
        for number, merchant in enumerate(used)
    ]


def as_export(rows):
    lines = [
        f"{day},{kind},{cents / 100:.2f},USD,{merchant},{category},{note},,{_ACCOUNTS[cents % 2]}"
        for day, kind, cents, merchant, category, note in rows
    ]
    return "\n".join([f"{_HEADER},account", *lines]).encode()


def bank_statement(size, shops=500):
    """Ten years in which nearly every description differs, as its reference does."""
    draw = random.Random(1)
    names = ["".join(draw.choices(string.ascii_uppercase, k=8)) for _ in range(shops)]
    lines = ["Date,Description,Amount"]
    for row in range(size):
        day = date(2016, 1, 1) + timedelta(row * 3650 // size)
        shop = draw.choice(_CHAINS) if row % 2 else f"SQ *{draw.choice(names)}"
        text = f"{shop} {draw.randrange(10**6):06} {draw.choice(_TOWNS)}"
        lines.append(f"{day:%m/%d/%Y},{text},-{draw.randrange(100, 20000) / 100:.2f}")
    return "\n".join(lines).encode()
