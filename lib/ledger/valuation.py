"""Keeping each row's home amount true as rows, rates and the chat's currency change."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from lib.ledger.ledgers import Ledger
from lib.rates.conversion import LIFE_IN_DAYS, Rates, StatedRate
from lib.store.sql import Database, Sql
from lib.values.transactions import Transaction


@dataclass(frozen=True, slots=True)
class KeptRate:
    turn: int  # that stated it
    rate: StatedRate


async def stated_rates(database: Database, ledger_id: int) -> dict[int, StatedRate]:
    """By the turn that stated each, oldest first."""
    text = "SELECT turn, date, currency, home, rate FROM rates WHERE ledger_id = ? ORDER BY turn"
    return {
        turn: StatedRate(date.fromisoformat(day), currency, home, Fraction(rate))
        for turn, day, currency, home, rate in await database.execute(Sql(text, [ledger_id]))
    }


async def rates_of(database: Database, ledger_id: int, home: str) -> Rates:
    return Rates(home, (await stated_rates(database, ledger_id)).values())


async def valued(
    database: Database, ledger: Ledger, rows: Sequence[Transaction]
) -> list[Transaction]:
    """With their home amounts. Rows in the chat's own currency cost no call."""
    home = ledger.settings.currency
    if all(row.money.currency == home for row in rows):
        return [replace(row, home=None) if row.home else row for row in rows]
    rates = await rates_of(database, ledger.id, home)
    return await asyncio.to_thread(lambda: [at_rates(row, rates) for row in rows])


def at_rates(row: Transaction, rates: Rates) -> Transaction:
    return replace(row, home=rates.home_amount(row.money, row.date, row.stated))


async def stating(database: Database, ledger: Ledger, kept: KeptRate) -> list[Sql]:
    turn, rate = kept.turn, kept.rate
    stated = await stated_rates(database, ledger.id) | {turn: rate}
    rates = Rates(ledger.settings.currency, (stated[each] for each in sorted(stated)))
    save = Sql(
        "INSERT INTO rates (ledger_id, turn, date, currency, home, rate) VALUES (?, ?, ?, ?, ?, ?)",
        [ledger.id, turn, str(rate.day), rate.currency, rate.home, str(rate.rate)],
    )
    return [save, *await revaluing(database, ledger.id, rates, _within_reach(rate))]


async def retracting(database: Database, ledger: Ledger, turn: int) -> list[Sql]:
    """Take back the rate that was stated in that turn."""
    stated = await stated_rates(database, ledger.id)
    reach = _within_reach(stated.pop(turn))
    rates = Rates(ledger.settings.currency, stated.values())
    forget = Sql("DELETE FROM rates WHERE ledger_id = ? AND turn = ?", [ledger.id, turn])
    return [forget, *await revaluing(database, ledger.id, rates, reach)]


async def of_rows_without_a_rate(database: Database, ledger: Ledger) -> list[Sql]:
    home = ledger.settings.currency
    waiting = Sql("value_currency <> ?", [home])
    one = f"SELECT 1 FROM transactions WHERE ledger_id = ? AND {waiting.text} LIMIT 1"
    if not await database.execute(Sql(one, [ledger.id, home])):
        return []
    return await revaluing(database, ledger.id, await rates_of(database, ledger.id, home), waiting)


def _within_reach(rate: StatedRate) -> Sql:
    life = timedelta(LIFE_IN_DAYS)
    return Sql(
        "currency IN (?, ?) AND date BETWEEN ? AND ?",
        [rate.currency, rate.home, str(rate.day - life), str(rate.day + life)],
    )


async def revaluing(database: Database, ledger_id: int, rates: Rates, scope: Sql) -> list[Sql]:
    """Value the rows in `scope` afresh: a statement for each day and currency, not for each row."""
    home, where = rates.home, f"WHERE ledger_id = ? AND {scope.text}"

    def setting(value: Sql, condition: Sql) -> Sql:
        return Sql(
            f"UPDATE transactions SET {value.text} {where} AND {condition.text}",
            [*value.args, ledger_id, *scope.args, *condition.args],
        )

    def converting(day: str, currency: str) -> Sql | None:
        if not (factor := rates.factor(currency, date.fromisoformat(day))):
            return None
        over, under = factor.as_integer_ratio()
        rounded = "value = CAST((2 * amount * ? + ?) / ? AS INTEGER), value_currency = ?"
        return setting(
            Sql(rounded, [over, under, 2 * under, home]),
            Sql("date = ? AND currency = ?", [day, currency]),
        )

    foreign = await database.execute(
        Sql(
            f"SELECT DISTINCT date, currency FROM transactions {where} AND currency <> ?",
            [ledger_id, *scope.args, home],
        )
    )
    at_days_rates = await asyncio.to_thread(lambda: [converting(*each) for each in foreign])
    return [
        setting(
            Sql("value = amount, value_currency = currency"), Sql("value_currency <> currency")
        ),
        *filter(None, at_days_rates),
        setting(
            Sql("value = stated, value_currency = stated_currency"),
            Sql("stated_currency = ? AND currency <> stated_currency", [home]),
        ),
    ]
