"""Generated ledgers of any size, each brought in through the real import."""

import itertools
import random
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
_ROWS_PER_FILE = 100_000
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


async def fill(chat, rows):
    """A file at a time, each ending with a whole day, so that none looks like another's repeat."""
    files = -(-len(rows) // _ROWS_PER_FILE)
    for _, part in itertools.groupby(
        rows, lambda row: (row.day - rows[0].day).days * files // TEN_YEARS
    ):
        lines = [
            f"{day},{kind},{cents / 100:.2f},USD,{merchant},{category},{note},"
            for day, kind, cents, merchant, category, note in part
        ]
        reply = await chat.send("\n".join([_HEADER, *lines]).encode())
        if reply.matched != len(lines):
            raise SystemExit(f"Expected {len(lines):,} new rows, and got: {reply.text}")
