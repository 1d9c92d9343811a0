"""Shares in SQL: their column, and the rows as a question counts them."""

import json

from lib.values.query import Counting, Field, Selection
from lib.values.shares import Share, Shares, stretches
from lib.values.transactions import Kind, Transaction

WHOLE_ROWS = "transactions"
_KEPT = (
    "ledger_id, t.id AS id, date, kind, currency, value_currency, merchant, category, tags,"
    " account, words, import_id, matched_by, line, mirrors"
)
_IS_THE_OWNERS = "json_extract(share.value, '$.person') = ''"


def to_column(row: Transaction) -> str | None:
    """Beside its weights, each share has its stretch of the amount, so SQL need not apportion."""
    if not row.shares:
        return None
    parts = row.parts
    paid, cost = stretches(each.paid for each in parts), stretches(each.cost for each in parts)
    return json.dumps(
        [
            {"person": share.person, "weights": (share.paid, share.cost), "of": row.money.minor}
            | {"paid": own_paid, "cost": own_cost}
            for share, own_paid, own_cost in zip(row.shares, paid, cost, strict=True)
        ]
    )


def from_column(stored: str | None) -> Shares:
    found = json.loads(stored) if stored else ()
    return tuple(Share(each["person"], *each["weights"]) for each in found)


def counted_rows(selection: Selection, *, by_person: bool = False) -> str:
    """A table like `transactions`, in which `value` is only the part that counts.

    If people are named, a shared row comes once for each person, who is then its `payer`.
    Otherwise it comes once: as the owner's part in a private chat, and whole in a group.
    """
    by_person = by_person or any(term.field is Field.PAYER for term in selection.terms)
    if selection.kind is Kind.TRANSFER or (selection.counting is Counting.WHOLE and not by_person):
        return WHOLE_ROWS
    side = "paid" if selection.counting is Counting.PAID else "cost"
    start, end, whole = (
        f"json_extract(share.value, '$.{path}')" for path in (f"{side}[0]", f"{side}[1]", "of")
    )
    # As `lib.values.shares.converted` does it.
    part = f"CAST(t.value * {end} / {whole} AS INT) - CAST(t.value * {start} / {whole} AS INT)"
    return (
        f"(SELECT {_KEPT}, coalesce({part}, t.value) AS value,"
        " coalesce(json_extract(share.value, '$.person'), payer) AS payer FROM transactions AS t"
        f" LEFT JOIN json_each(t.shares) AS share ON {1 if by_person else _IS_THE_OWNERS}"
        f" WHERE share.value IS NULL OR {end} > {start})"
    )
