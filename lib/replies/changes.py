"""A change to several rows in words, with each row before and after."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from lib.intents.changing import Details
from lib.values.limits import LONGEST_NAME, LONGEST_NOTE
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction, was_cut
from lib.wording.dates import day_name
from lib.wording.phrases import listed, row_line, shortened

ROWS_SHOWN = 8
CUT_SHORT = f"I cut what was too long: names to {LONGEST_NAME} characters, notes to {LONGEST_NOTE}."


def what_was_cut(rows: Sequence[Transaction]) -> list[str]:
    """A line for the reply, if there is anything to say."""
    return [CUT_SHORT] if any(map(was_cut, rows)) else []


def proposal(
    old: Sequence[Transaction], new: Sequence[Transaction], details: Details, today: date
) -> str:
    deeds = [f"move them to {details.category}"] if details.category else []
    if details.tags:
        deeds.append(f"tag them {' '.join(f'#{tag}' for tag in details.tags)}")
    if details != Details(category=details.category, tags=details.tags):
        deeds = ["change them so"]
    shown = f"That is {len(old):,} entries:\n{before_and_after(old, new, today)}"
    return f"{shown}\nShould I {listed(deeds)}?{_spending_in(new)}"


def before_and_after(
    old: Sequence[Transaction], new: Sequence[Transaction], today: date, count: int = 0
) -> str:
    """A line for each row, paired by id. `count` is how many there are, if these are only some."""
    before, after = {row.id: row for row in old}, {row.id: row for row in new}
    ids = list(before | after)
    lines = [
        f"{number}. {compared(before.get(row_id), after.get(row_id), today)}"
        for number, row_id in enumerate(ids[:ROWS_SHOWN], 1)
    ]
    if more := (count or len(ids)) - len(lines):
        lines.append(f"…and {more:,} more")
    return "\n".join(lines)


def compared(old: Transaction | None, new: Transaction | None, today: date) -> str:
    if not old or not new:
        line = row_line(old or new, today)  # type: ignore[arg-type]
        return f"{line} → deleted" if old else f"not there → {line}"
    was, becomes = _aspects(old, today), _aspects(new, today)
    # Left out of a row's line, unless they are what changes.
    quiet = {"account", "payer", "description", "home amount"}
    quiet |= {"kind"} if old.kind is Kind.EXPENSE else set()
    quiet |= {"note"} if old.note.casefold() == old.category else set()
    parts = (
        ("" if name in quiet else shortened(was[name]))
        if was[name] == becomes[name]
        else " → ".join(shortened(each[name]) or f"no {name}" for each in (was, becomes))
        for name in was
    )
    return " · ".join(filter(None, parts))


def _aspects(row: Transaction, today: date) -> dict[str, str]:
    return {
        "kind": row.kind.value,
        "amount": str(row.money),
        "home amount": str(row.stated or ""),
        "merchant": row.merchant,
        "note": row.note,
        "category": row.category,
        "tags": " ".join(f"#{tag}" for tag in row.tags),
        "account": row.account,
        "payer": row.payer,
        "description": row.original,
        "date": day_name(row.date, today),
    }


def _spending_in(rows: Sequence[Transaction]) -> str:
    spent: Counter[str] = Counter()
    for row in rows:
        sign = {Kind.EXPENSE: 1, Kind.REFUND: -1}.get(row.kind, 0)
        spent[row.value.currency] += sign * row.value.minor
    amounts = [str(Money(minor, currency)) for currency, minor in spent.items() if minor]
    return f" They come to {listed(amounts)} of spending." if amounts else ""
