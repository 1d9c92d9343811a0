"""Asking before something uncertain is written."""

from collections.abc import Sequence
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Amend, Details, Verb
from lib.replies.changes import compared
from lib.translation import tr, tr_count, translatable
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import quoted, row_line, row_lines, row_name, with_rows

_MOST_SHOWN = 50
CANNOT_LISTEN = translatable(
    "I can't listen to voice notes yet, so please type that. To switch it on, whoever runs me"
    " installs Outlay's “local” extra, or sets OPENAI_API_KEY (docs/voice-and-receipts.md)."
)
CANNOT_LOOK = translatable(
    "I can't read receipts from pictures yet. To switch that on, whoever runs me"
    " installs Outlay's “local” extra, or sets OPENAI_API_KEY (docs/voice-and-receipts.md)."
)
NOT_UNDERSTOOD = translatable(
    "I didn't understand that. Try “lunch 12.50” or “how much on dining this month?”, or /help."
)
# Translators: name your own language in place of English.
ANOTHER_LANGUAGE = translatable(
    "That doesn't look like English, which is all that I read, so I changed nothing."
)
MOST_CANDIDATES = 8
CANNOT_BE_UNDONE = translatable("That can't be undone, so tap Yes or type it.")
WHICH_IS_MEANT = translatable("I can read that in more than one way. What should I do?")
DIRECTIONS = {
    Kind.EXPENSE: translatable("Spent"),
    Kind.INCOME: translatable("Income"),
    Kind.REFUND: translatable("Refund"),
    Kind.TRANSFER: translatable("Transfer"),
}


def should_i_log(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count("Should I log {count} entry:", "Should I log {count} entries:", len(rows))
    return with_rows(tr("Should I log {row}?"), several, rows, today, _MOST_SHOWN)


def should_i_delete(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I delete {count} entry:", "Should I delete {count} entries:", len(rows)
    )
    return with_rows(tr("Should I delete {row}?"), several, rows, today, _MOST_SHOWN)


def _should_i_enter(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I enter {count} entry:", "Should I enter {count} entries:", len(rows)
    )
    return with_rows(tr("Should I enter {row}?"), several, rows, today, _MOST_SHOWN)


def _should_i_make_it(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I make it {count} entry:", "Should I make it {count} entries:", len(rows)
    )
    return with_rows(tr("Should I make it {row}?"), several, rows, today, _MOST_SHOWN)


def is_it_one_of(draft: Transaction, alike: Sequence[Transaction], today: date) -> str:
    read = tr("The receipt says {row}.").format(row=row_line(draft, today))
    if len(alike) == 1:
        question = tr("You already have {row}. Should I attach it to that?")
        return f"{read}\n{question.format(row=row_line(alike[0], today))}"
    return "\n".join([read, tr("Is it for one of these?"), row_lines(alike, today)])


def not_understood(words: str) -> str:
    return tr("I didn't understand {words}, so I changed nothing.").format(words=quoted(words))


def should_i_change(old: Sequence[Transaction], new: Sequence[Transaction], today: date) -> str:
    if not (old and new):
        return _should_i_enter(new, today) if new else should_i_delete(old, today)
    if len(old) == len(new) == 1:
        return tr("Should I change {row}?").format(row=compared(old[0], new[0], today))
    return _should_i_make_it(new, today)


def which_one(rows: Sequence[Transaction], verb: Verb, details: Details, today: date) -> Clarify:
    shown = tuple(rows[:MOST_CANDIDATES])
    options = tuple(
        Option(f"{number}. {row_name(row)} {row.money}", Amend((row.id,), verb, details))
        for number, row in enumerate(shown, 1)
    )
    question = {
        Verb.SHOW: tr("Which one should I show?"),
        Verb.EDIT: tr("Which one should I edit?"),
        Verb.DELETE: tr("Which one should I delete?"),
        Verb.SPLIT: tr("Which one should I split?"),
    }[verb]
    more = [tr("…or describe another.")] if len(rows) > len(shown) else []
    return Clarify("\n".join([question, row_lines(shown, today), *more]), options, shown)


def should_i_go_ahead(report: str) -> str:
    """`report` is what the reply would be, were it done."""
    return tr("Should I go ahead? I would then say:\n“{report}”").format(report=report)
