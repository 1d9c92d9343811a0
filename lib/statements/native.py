"""Outlay's own export format."""

import csv
import io
import re
from collections.abc import Iterable

from lib.transactions import Transaction

COLUMNS = (
    "date", "kind", "amount", "currency", "merchant", "category", "note", "tags",
    "account", "payer", "original",
)  # fmt: skip
REQUIRED_COLUMNS = COLUMNS[:8]

# Text that already looks guarded is guarded again, so that unguarding is exact.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")


def guard(text: str) -> str:
    """The text with an apostrophe before it, if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def as_record(transaction: Transaction) -> dict[str, str]:
    """The transaction's text under each of `COLUMNS`, unguarded."""
    cells = (
        transaction.date.isoformat(),
        transaction.kind.value,
        f"{transaction.money.amount:f}",
        transaction.money.currency,
        transaction.merchant,
        transaction.category,
        transaction.note,
        " ".join(transaction.tags),
        transaction.account,
        transaction.payer,
        transaction.original,
    )
    return dict(zip(COLUMNS, cells, strict=True))


def write_csv(transactions: Iterable[Transaction]) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    writer.writerows(map(guard, as_record(each).values()) for each in transactions)
    # Without the byte-order mark, Excel takes UTF-8 for the system's code page.
    return output.getvalue().encode("utf-8-sig")
