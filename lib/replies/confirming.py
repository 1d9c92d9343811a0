"""Asking before something uncertain is written."""

from collections.abc import Sequence
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Amend, Details, Verb
from lib.translation import tr, translatable
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import quoted, row_lines, row_name

MOST_SHOWN = 50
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
    "That doesn't look like English, so I changed nothing. /language shows what I can read."
)
MOST_CANDIDATES = 8
WHICH_IS_MEANT = translatable("I can read that in more than one way. What should I do?")
DIRECTIONS = {
    Kind.EXPENSE: translatable("Spent"),
    Kind.INCOME: translatable("Income"),
    Kind.REFUND: translatable("Refund"),
    Kind.TRANSFER: translatable("Transfer"),
}


def not_understood(words: str) -> str:
    return tr("I didn't understand {words}, so I changed nothing.").format(words=quoted(words))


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
