"""A change to several rows in words, with each row before and after."""

from collections.abc import Sequence
from datetime import date

from lib.translation import tr, translatable
from lib.values.limits import LONGEST_NAME, LONGEST_NOTE
from lib.values.transactions import Kind, Transaction, was_cut
from lib.wording.dates import day_name
from lib.wording.names import category_name, kind_of
from lib.wording.phrases import and_more, row_line, shortened, shown_note
from lib.wording.shares import shares_of

ROWS_SHOWN = 8
_WHEN_EMPTY = {
    "home amount": translatable("no home amount"),
    "merchant": translatable("no merchant"),
    "note": translatable("no note"),
    "category": translatable("no category"),
    "tags": translatable("no tags"),
    "account": translatable("no account"),
    "payer": translatable("no payer"),
    "shares": translatable("not shared"),
    "description": translatable("no description"),
}


def cut_short() -> str:
    form = tr("I cut what was too long: names to {name_length} characters, notes to {note_length}.")
    return form.format(name_length=LONGEST_NAME, note_length=LONGEST_NOTE)


def what_was_cut(rows: Sequence[Transaction]) -> list[str]:
    """A line for the reply, if there is anything to say."""
    return [cut_short()] if any(map(was_cut, rows)) else []


def before_and_after(
    old: Sequence[Transaction], new: Sequence[Transaction], today: date, count: int = 0
) -> str:
    """A line for each row, paired by id. `count` is how many there are, if these are only some."""
    before, after = {row.id: row for row in old}, {row.id: row for row in new}
    ids = list(before | after)
    lines = [
        f"{place}. {compared(before.get(row_id), after.get(row_id), today)}"
        for place, row_id in enumerate(ids[:ROWS_SHOWN], 1)
    ]
    if more := (count or len(ids)) - len(lines):
        lines.append(and_more(more))
    return "\n".join(lines)


def compared(old: Transaction | None, new: Transaction | None, today: date) -> str:
    if not old or not new:
        line = row_line(old or new, today)  # type: ignore[arg-type]
        return (tr("{row} → deleted") if old else tr("not there → {row}")).format(row=line)
    was, becomes = _aspects(old, today), _aspects(new, today)
    # Left out of a row's line, unless they are what changes.
    quiet = {"account", "payer", "description", "home amount"}
    quiet |= {"kind"} if old.kind is Kind.EXPENSE else set()
    quiet |= set() if shown_note(old) else {"note"}
    parts = (
        ("" if name in quiet else shortened(was[name]))
        if was[name] == becomes[name]
        else " → ".join(shortened(each[name]) or tr(_WHEN_EMPTY[name]) for each in (was, becomes))
        for name in was
    )
    return " · ".join(filter(None, parts))


def _aspects(row: Transaction, today: date) -> dict[str, str]:
    return {
        "kind": kind_of(row),
        "amount": str(row.money),
        "home amount": str(row.stated or ""),
        "merchant": row.merchant,
        "note": row.note,
        "category": category_name(row.category),
        "tags": " ".join(f"#{tag}" for tag in row.tags),
        "account": row.account,
        "payer": row.payer,
        "description": row.original,
        "date": day_name(row.date, today),
        "shares": shares_of(row),
    }
