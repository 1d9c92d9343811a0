"""Asking before what was heard, or read from a receipt, is written."""

from collections.abc import Sequence
from datetime import date

from lib.ledger.budgets import Budget
from lib.ledger.journal import Change
from lib.replies.budgets import terms_of
from lib.transactions import Transaction
from lib.wording.phrases import listed, row_line, row_lines, rows_after

_MOST_SHOWN = 50
_GUIDE = "docs/voice-and-receipts.md"
_SWITCH = f"whoever runs me installs Outlay's “local” extra, or sets OPENAI_API_KEY ({_GUIDE})."
CANNOT_LISTEN = (
    f"I can't listen to voice notes yet, so please type that. To switch it on, {_SWITCH}"
)
CANNOT_LOOK = f"I can't read receipts from pictures yet. To switch that on, {_SWITCH}"


def should_i(verb: str, rows: Sequence[Transaction], today: date) -> str:
    return rows_after(f"Should I {verb}", rows, today, _MOST_SHOWN) + "?" * (len(rows) == 1)


def is_it_one_of(draft: Transaction, alike: Sequence[Transaction], today: date) -> str:
    read = f"The receipt says {row_line(draft, today)}."
    if len(alike) == 1:
        return f"{read}\nYou already have {row_line(alike[0], today)}. Should I attach it to that?"
    return f"{read}\nIs it for one of these?\n{row_lines(alike, today)}"


def before_doing(change: Change | None, report: str, today: date) -> str:
    """`report` is what the reply would be, were it done."""
    if change and change.kinds == [Transaction]:
        old, new = change.of(Transaction)
        if new:
            return should_i("make it" if old else "enter", new, today)
        return should_i("delete", old, today)
    if change and change.kinds == [Budget]:
        had, has = change.of(Budget)
        if has:
            return f"Should I budget {listed(map(terms_of, has))}?"
        return f"Should I remove the budget of {listed(map(terms_of, had))}?"
    return f"Should I go ahead? I would then say:\n“{report}”"
