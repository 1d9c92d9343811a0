"""Answers to a question back."""

from dataclasses import replace

from lib.intents import Intent, Option, Role
from lib.intents.asking import NEVER_MIND, Clarify
from lib.intents.reading import Response
from lib.values.words import key_of


def picked_option(text: str, pending: Clarify | None) -> Option | None:
    """The option that `text` names, or whose number it is."""
    if not pending:
        return None
    said = key_of(text)
    for number, option in enumerate(pending.options, 1):
        if said == key_of(option.label) or text.strip(" #.") == str(number):
            return option
    return None


def settle(response: Response, pending: Clarify) -> Intent | None:
    """None if the response doesn't answer this question."""
    if response.amount is not None:
        if not (record := pending.awaiting_amount):
            return None
        entry = record.entries[0]
        entry = replace(entry, amount=response.amount, currency=response.currency or entry.currency)
        return replace(record, entries=(entry,))
    return pending.answer(Role.YES) if response.agrees else pending.answer(Role.NO) or NEVER_MIND
