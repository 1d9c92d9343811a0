"""Amounts in a message that amend the entry before them, and are no entries themselves."""

from dataclasses import replace
from decimal import Decimal

from lib.intents.changing import Details
from lib.language.senses import S
from lib.language.spans import Span, any_has, says

Told = tuple[Details, list[Span]]


def without_afterthoughts(told: list[Told]) -> list[Told]:
    """ "14, no wait, 16" is 16; "48 plus 9 tip" is 57; a list's "total 12" is already there."""
    kept = told[:1]
    for entry, part in told[1:]:
        last, last_part = kept[-1]
        so_far = sum((each.amount or 0 for each, _ in kept), Decimal(0))
        nameless = not any_has(part, S.TERM, S.KIND)
        if nameless and any_has(part, S.CORRECTION, S.MEANT):
            kept[-1] = (replace(last, amount=entry.amount), last_part)
        elif (
            nameless
            and says(part, "tip")
            and entry.currency in (None, last.currency or entry.currency)
        ):
            kept[-1] = (
                replace(last, amount=(last.amount or 0) + (entry.amount or Decimal(0))),
                last_part,
            )
        elif not (nameless and any_has(part, S.HINT) and entry.amount == so_far):
            kept.append((entry, part))
    return kept
