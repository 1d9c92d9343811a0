"""A year of made-up spending, in a database that lasts for one conversation."""

import calendar
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.local import InputError, LocalChats, now, open_chats
from bot.settings import Settings
from lib.replies.reply import ReplyKind
from lib.statements.native import write_csv
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from workflows.state.message import Attachment, Message


class _Habit(NamedTuple):
    category: str
    merchants: tuple[str, ...]
    dollars: tuple[float, float]  # the least and the most
    days: tuple[int, ...] = ()  # of the month, on which it always happens
    per_month: float = 0  # how often it happens on other days
    notes: tuple[str, ...] = ("",)
    kind: Kind = Kind.EXPENSE


# Whatever a newcomer asks about first happens on the 1st, so that no month starts out empty.
_HABITS = (
    _Habit("salary", ("Northwind",), (2650, 2650), (1, 15), kind=Kind.INCOME),
    _Habit("rent", ("Maple Court",), (1650, 1650), (1,)),
    _Habit("bills", ("City Power",), (85, 170), (1,), notes=("electricity",)),
    _Habit("bills", ("Comcast",), (70, 70), (1,), notes=("internet",)),
    _Habit("bills", ("Verizon",), (65, 65), (8,), notes=("phone",)),
    _Habit("bills", ("Geico",), (128, 128), (12,), notes=("car insurance",)),
    _Habit("subscriptions", ("Netflix",), (15.49, 15.49), (1,)),
    _Habit("subscriptions", ("Spotify",), (11.99, 11.99), (19,)),
    _Habit("health", ("Planet Fitness",), (25, 25), (3,), notes=("gym",)),
    _Habit("groceries", ("Trader Joe's", "Safeway", "Costco"), (22, 125), (1,), 6),
    _Habit("dining", ("Chipotle", "Sweetgreen"), (11, 19), (1,), 5, ("lunch",)),
    _Habit("dining", ("Luigi's", "Thai Basil", "Sakura"), (32, 88), (), 4, ("dinner",)),
    _Habit("coffee", ("Starbucks", "Corner Cafe"), (3.5, 7.5), (1,), 11),
    _Habit("transport", ("Uber", "Lyft"), (9, 34), (1,), 3),
    _Habit("fuel", ("Shell", "Chevron"), (34, 58), (6, 21)),
    _Habit("shopping", ("Amazon", "Target", "Uniqlo"), (12, 120), (), 3),
    _Habit("shopping", ("Amazon",), (12, 40), (), 0.3, kind=Kind.REFUND),
    _Habit("entertainment", ("AMC",), (14, 38), (), 1.5, ("movie",)),
    _Habit("health", ("CVS", "Walgreens"), (7, 42), (), 1),
    _Habit("home", ("IKEA", "Home Depot"), (15, 140), (), 0.7),
    _Habit("pets", ("Chewy",), (38, 62), (10,), notes=("dog food",)),
    _Habit("gifts", ("Etsy",), (20, 75), (), 0.5),
    _Habit("travel", ("Delta", "Airbnb"), (180, 520), (), 0.35),
)
_PAID_FROM_CHECKING = ("salary", "rent", "bills")
_SAVED_MONTHLY = Money(60_000, "USD")
_OPENING_BALANCES = ("checking balance was 3200", "savings balance was 8000", "visa balance was 0")
_SET_UP = (
    "budget 450 for dining",
    "budget 650 for groceries",
    "budget 80 for coffee",
    "dinner 96 at Sakura on visa split with Sam",
    "/clear",
)


def demo_transactions(today: date) -> Iterator[Transaction]:
    """Twelve whole months, and this one up to today."""
    day = date(today.year - 1, today.month, 1)
    while day <= today:
        yield from _transactions_of(day)
        day += timedelta(days=1)


def _transactions_of(day: date) -> Iterator[Transaction]:
    dice = Random(day.toordinal())  # so a day is the same whenever the demo runs
    _, month_length = calendar.monthrange(day.year, day.month)
    for habit in _HABITS:
        if day.day in habit.days or dice.random() < habit.per_month / month_length:
            money = Money(round(100 * dice.uniform(*habit.dollars)), "USD")
            merchant, note = dice.choice(habit.merchants), dice.choice(habit.notes)
            yield Transaction(day, habit.kind, money, merchant, habit.category, note)


def _with_accounts(rows: Iterator[Transaction]) -> Iterator[Transaction]:
    """As a month starts, the card is paid off and something is put by."""
    owed = 0
    for _, grouped in groupby(rows, lambda row: row.date.month):
        month = list(grouped)
        for account, money in ("Visa", Money(owed, "USD")), ("Savings", _SAVED_MONTHLY):
            if money.minor:
                yield Transaction(
                    month[0].date,
                    Kind.TRANSFER,
                    money,
                    account="Checking",
                    other_account=account,
                    inward=False,
                )
        owed = 0
        for row in month:
            on_card = row.category not in _PAID_FROM_CHECKING
            owed += on_card * row.money.minor * (-1 if row.kind is Kind.REFUND else 1)
            yield replace(row, account="Visa" if on_card else "Checking")


@contextmanager
def open_demo(chat_id: int) -> Iterator[LocalChats]:
    with (
        tempfile.TemporaryDirectory(prefix="outlay-demo-") as folder,
        open_chats(Settings.model_construct(libsql_url=Path(folder, "demo.db").as_uri())) as chats,
    ):
        rows = list(_with_accounts(demo_transactions(now().date())))
        for balance in _OPENING_BALANCES:
            chats.send(Message(chat_id, now(), f"{balance} on {rows[0].date - timedelta(days=1)}"))
        ledger = Attachment("demo.csv", write_csv(rows))
        reply = chats.send(Message(chat_id, now(), attachment=ledger))
        if reply.kind is not ReplyKind.IMPORTED:
            raise InputError(f"The demo data did not load: {reply.text}")
        for text in _SET_UP:
            chats.send(Message(chat_id, now(), text))
        yield chats
