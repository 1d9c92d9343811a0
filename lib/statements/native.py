"""Outlay's own export format."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from lib.statements.share_cells import share_cells
from lib.values.money import Money
from lib.values.transactions import Transaction

COLUMNS = (
    "date", "kind", "amount", "currency", "merchant", "category", "note", "tags",
    "account", "payer", "original", "home", "id",
    "other_account", "direction", "mirrors", "balance", "other_balance", "paid_by", "shares",
)  # fmt: skip
REQUIRED_COLUMNS = COLUMNS[:8]
DIRECTIONS = {None: "", True: "in", False: "out"}

ClosingBalances = Mapping[tuple[int, str], Money]  # by a row's id and the name of one of its ends

# Text that already looks guarded is guarded again, so that unguarding is exact.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")
# A spreadsheet that splits on semicolons or tabs alone ignores quotes, and starts a cell there.
_INNER_START = r"(?<=[;\t\r\n])"
_INNER_FORMULA = r"""(?='*[ "]*[=+\-@])"""
_UNGUARDED_WITHIN = re.compile(f"{_INNER_START}{_INNER_FORMULA}")
_GUARDED_WITHIN = re.compile(f"{_INNER_START}'{_INNER_FORMULA}")
_OTHER_SEPARATOR = re.compile(r"[;\t]")


def guard(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet could see a formula start."""
    return _UNGUARDED_WITHIN.sub("'", _guard_start(text))


def _guard_start(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return unguard_start(_GUARDED_WITHIN.sub("", cell))


def unguard_start(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def as_record(transaction: Transaction) -> dict[str, str]:
    """Its text under each of `COLUMNS`, unguarded. Those that need other rows are empty."""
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
        _with_currency(transaction.stated or transaction.home),
        transaction.identity,
        transaction.other_account,
        DIRECTIONS[transaction.inward],
        *("", "", ""),
        *share_cells(transaction),
    )
    return dict(zip(COLUMNS, cells, strict=True))


def as_records(
    transactions: Sequence[Transaction], balances: ClosingBalances | None
) -> Iterator[dict[str, str]]:
    """Under all of `COLUMNS`."""
    identities, known = {row.id: row.identity for row in transactions}, balances or {}
    for row in transactions:
        yield as_record(row) | {
            "mirrors": "" if row.mirrors is None else identities.get(row.mirrors, ""),
            "balance": _with_currency(known.get((row.id, row.account))),
            "other_balance": _with_currency(known.get((row.id, row.other_account))),
        }


def _with_currency(money: Money | None) -> str:
    """A debt is in brackets, since a spreadsheet takes a leading minus for a formula."""
    if not money:
        return ""
    text = f"{abs(money.amount):f} {money.currency}"
    return f"({text})" if money.minor < 0 else text


def write_csv(
    transactions: Sequence[Transaction], balances: ClosingBalances | None = None
) -> bytes:
    output = io.StringIO()
    plain, quoting = csv.writer(output), csv.writer(output, quoting=csv.QUOTE_ALL)
    plain.writerow(COLUMNS)
    for record in as_records(transactions, balances):
        cells = list(map(guard, record.values()))
        # Many spreadsheets split on commas, semicolons and tabs at once, except within quotes.
        (quoting if _OTHER_SEPARATOR.search("".join(cells)) else plain).writerow(cells)
    # Without the byte-order mark, Excel takes UTF-8 for the system's code page.
    return output.getvalue().encode("utf-8-sig")


def guard_text_cell(text: str) -> str:
    """A text cell is never a formula, so only what `unguard` would change needs a guard."""
    return _GUARDED_WITHIN.sub("''", _guard_start(text) if text.startswith("'") else text)
