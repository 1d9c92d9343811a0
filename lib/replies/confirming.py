"""Asking before something uncertain is written."""

from collections.abc import Sequence
from datetime import date

from lib.intents import Intent
from lib.intents.asking import Answer, Clarify, Say
from lib.intents.budgets import SetBudgets
from lib.intents.changing import Amend, AmendMatching, Record
from lib.intents.housekeeping import Erase
from lib.intents.memory import Keep
from lib.intents.schedules import Schedule, ScheduleEntry
from lib.ledger.budgets import Budget
from lib.ledger.journal import Change
from lib.replies.budgets import terms_of
from lib.replies.changes import compared
from lib.replies.schedules import described
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import listed, quoted, row_line, row_lines, rows_after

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
WHICH_IS_MEANT = "I can read that in more than one way. What should I do?"
DIRECTIONS = {
    Kind.EXPENSE: "Spent",
    Kind.INCOME: "Income",
    Kind.REFUND: "Refund",
    Kind.TRANSFER: "Transfer",
}
_DEEDS: dict[type[Intent], str] = {
    Record: "Log it",
    Answer: "Look it up",
    Amend: "Change an entry",
    AmendMatching: "Change an entry",
    SetBudgets: "Set a budget",
    ScheduleEntry: "Log it each time",
    Keep: "Remember it",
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


def kind_of_deed(intent: Intent) -> str:
    """A button's label. Empty for what does nothing."""
    return "" if isinstance(intent, Say | Clarify) else _DEEDS.get(type(intent), "Something else")


def before_doing(wish: Intent, change: Change | None, report: str, today: date) -> str:
    """`report` is what the reply would be, were it done."""
    if isinstance(wish, Erase):
        return "That can't be undone, so tap Yes or type it."
    if change and (question := _about(change, today)):
        return question
    return f"Should I go ahead? I would then say:\n“{report}”"


def _about(change: Change, today: date) -> str:
    """Empty unless it is a change to one kind of record that has words of its own."""
    if len(change.kinds) > 1:
        return ""
    if entries := change.of(Transaction):
        return _about_entries(*entries, today)
    if budgets := change.of(Budget):
        verb = "budget" if budgets.after else "remove the budget of"
        return f"Should I {verb} {listed(map(terms_of, budgets.after or budgets.before))}?"
    match change.of(Schedule).after:
        case [schedule] if schedule.entry:
            return f"Should I log {described(schedule, today)}?"
    return ""


def _about_entries(old: Sequence[Transaction], new: Sequence[Transaction], today: date) -> str:
    if not (old and new):
        return should_i("enter" if new else "delete", new or old, today)
    if len(old) == len(new) == 1:
        return f"Should I change {compared(old[0], new[0], today)}?"
    return should_i("make it", new, today)
