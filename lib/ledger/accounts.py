"""Accounts and their stated balances, to and from their tables."""

from lib.ledger.rows import visible_in
from lib.store.sql import Database, Row, Sql
from lib.values.accounts import Account, StatedBalance
from lib.values.codec import decode, encode


def find(ledger: Sql) -> Sql:
    return Sql(f"SELECT state FROM accounts WHERE ledger_id = {ledger.text}", ledger.args)


def from_rows(found: list[Row]) -> list[Account]:
    return [decode(Account, state) for (state,) in found]


def save(ledger_id: int, account: Account) -> Sql:
    text = "INSERT OR REPLACE INTO accounts (ledger_id, name, state) VALUES (?, ?, ?)"
    return Sql(text, [ledger_id, account.name, encode(account)])


def delete(ledger_id: int, account: Account) -> Sql:
    return Sql("DELETE FROM accounts WHERE ledger_id = ? AND name = ?", [ledger_id, account.name])


async def stated_balances(database: Database, ledger_id: int) -> list[StatedBalance]:
    """The oldest first. A statement's stand as long as its import does."""
    visible = visible_in(ledger_id)
    text = f"SELECT state FROM stated_balances WHERE {visible.text} ORDER BY date, last_row"
    found = await database.execute(Sql(text, visible.args))
    return [decode(StatedBalance, state) for (state,) in found]


def save_balance(ledger_id: int, stated: StatedBalance) -> Sql:
    day, last_row = stated.moment
    return Sql(
        "INSERT OR REPLACE INTO stated_balances"
        " (ledger_id, account, date, last_row, import_id, state) VALUES (?, ?, ?, ?, ?, ?)",
        [ledger_id, stated.account, str(day), last_row, stated.import_id, encode(stated)],
    )


def delete_balance(ledger_id: int, stated: StatedBalance) -> Sql:
    day, last_row = stated.moment
    return Sql(
        "DELETE FROM stated_balances"
        " WHERE ledger_id = ? AND account = ? AND date = ? AND last_row = ?",
        [ledger_id, stated.account, str(day), last_row],
    )
