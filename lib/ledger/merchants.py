"""The merchants that a chat is likeliest to name."""

from datetime import date, timedelta

from lib.ledger.rows import visible_in
from lib.store.sql import Database, Sql

_RECENT = timedelta(days=90)


async def most_used(database: Database, ledger_id: int, today: date, limit: int) -> list[str]:
    visible = visible_in(ledger_id)
    text = (
        f"SELECT merchant FROM transactions WHERE {visible.text} AND date >= ? AND merchant != ''"
        " GROUP BY merchant ORDER BY count(*) DESC, merchant LIMIT ?"
    )
    found = await database.execute(Sql(text, [*visible.args, str(today - _RECENT), limit]))
    return [merchant for (merchant,) in found]
