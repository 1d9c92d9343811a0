"""Asking before something uncertain is written."""

from collections.abc import Sequence
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Amend, Details, Verb
from lib.replies.changes import compared
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import quoted, row_line, row_lines, row_name, rows_after

_MOST_SHOWN = 50
_GUIDE = "docs/voice-and-receipts.md"
_SWITCH = f"whoever runs me installs Outlay's “local” extra, or sets OPENAI_API_KEY ({_GUIDE})."
CANNOT_LISTEN = (
    f"I can't listen to voice notes yet, so please type that. To switch it on, {_SWITCH}"
)
CANNOT_LOOK = f"I can't read receipts from pictures yet. To switch that on, {_SWITCH}"
NOT_UNDERSTOOD = (
    "I didn't understand that. Try “lunch 12.50” or “how much on dining this month?”, or /help."
)
ANOTHER_LANGUAGE = "That doesn't look like English, which is all that I read, so I changed nothing."
MOST_CANDIDATES = 8
CANNOT_BE_UNDONE = "That can't be undone, so tap Yes or type it."
WHICH_IS_MEANT = "I can read that in more than one way. What should I do?"
DIRECTIONS = {
    Kind.EXPENSE: "Spent",
    Kind.INCOME: "Income",
    Kind.REFUND: "Refund",
    Kind.TRANSFER: "Transfer",
}


def should_i(verb: str, rows: Sequence[Transaction], today: date) -> str:
    return rows_after(f"Should I {verb}", rows, today, _MOST_SHOWN) + "?" * (len(rows) == 1)


def is_it_one_of(draft: Transaction, alike: Sequence[Transaction], today: date) -> str:
    read = f"The receipt says {row_line(draft, today)}."
    if len(alike) == 1:
        return f"{read}\nYou already have {row_line(alike[0], today)}. Should I attach it to that?"
    return f"{read}\nIs it for one of these?\n{row_lines(alike, today)}"


def not_understood(words: str) -> str:
    return f"I didn't understand {quoted(words)}, so I changed nothing."


def should_i_change(old: Sequence[Transaction], new: Sequence[Transaction], today: date) -> str:
    if not (old and new):
        return should_i("enter" if new else "delete", new or old, today)
    if len(old) == len(new) == 1:
        return f"Should I change {compared(old[0], new[0], today)}?"
    return should_i("make it", new, today)


def which_one(rows: Sequence[Transaction], verb: Verb, details: Details, today: date) -> Clarify:
    shown = tuple(rows[:MOST_CANDIDATES])
    options = tuple(
        Option(f"{number}. {row_name(row)} {row.money}", Amend((row.id,), verb, details))
        for number, row in enumerate(shown, 1)
    )
    more = "\n…or describe another." if len(rows) > len(shown) else ""
    return Clarify(f"Which one should I {verb}?\n{row_lines(shown, today)}{more}", options, shown)


def should_i_go_ahead(report: str) -> str:
    """`report` is what the reply would be, were it done."""
    return f"Should I go ahead? I would then say:\n“{report}”"
