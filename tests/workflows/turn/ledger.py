"""A ledger small enough to add up by eye, and ways to look behind a chat."""

from contextlib import asynccontextmanager

from lib.store.sql import Sql
from tests.support import Chat, scratch_database
from workflows.turn import Workflow

HEADER = "date,kind,amount,currency,merchant,category,note,tags\n"
LEDGER = f"""{HEADER}\
2026-02-03,expense,400.00,USD,City Power,bills,electricity,
2026-02-07,expense,150.00,USD,Sakura,dining,,
2026-02-20,expense,80.00,USD,Costco,groceries,,
2026-02-25,expense,250.00,USD,Trattoria Roma,dining,pizza,lisbon
2026-03-01,income,2900.00,USD,Acme Corp,salary,,
2026-03-02,expense,450.00,USD,City Power,bills,electricity,
2026-03-06,expense,200.00,USD,Sakura,dining,,
2026-03-09,expense,60.00,USD,Costco,groceries,,
2026-03-15,expense,120.00,USD,Trattoria Roma,dining,pizza,
2026-03-16,expense,5.00,USD,Blue Bottle,coffee,,
""".encode()


@asynccontextmanager
async def scratch_chat():
    async with scratch_database() as database:
        chat = Chat(Workflow(database))
        await chat.send(LEDGER)
        yield chat


async def contents(database):
    """The rows of every table that has any, by its name."""
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sqlite_%'"
    names = [name for (name,) in await database.execute(Sql(listing))]
    tables = await database.read([Sql(f"SELECT * FROM {name}") for name in names])
    return {name: rows for name, rows in zip(names, tables, strict=True) if rows}
