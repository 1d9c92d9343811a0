"""Whether any row has all the names that a question puts together."""

from collections.abc import Collection

from lib.values.query import Field, Term, Terms
from lib.values.transactions import Usage
from lib.values.words import key_of

_OF_WHAT_WAS_BOUGHT = (Field.CATEGORY, Field.MERCHANT, Field.WORD)


def never_meet(subject: Terms, narrowed: Terms, usages: Collection[Usage]) -> bool:
    """Whether each has rows, but no row has them all, so that any period would total nothing."""
    by_field = (tuple(t for t in narrowed if t.field is field) for field in _OF_WHAT_WAS_BOUGHT)
    narrowings = [terms for terms in by_field if terms]
    if not (subject and narrowings):
        return False
    rows = [
        {usage for usage in usages if any(_names(term, usage) for term in terms)}
        for terms in (subject, *narrowings)
    ]
    return all(rows) and not set.intersection(*rows)


def _names(term: Term, usage: Usage) -> bool:
    if term.field is Field.WORD:
        text = f" {key_of(usage.merchant)} {key_of(usage.note)} "
        return any(f" {key_of(word)} " in text for word in term.values)
    name = {Field.CATEGORY: usage.category, Field.MERCHANT: usage.merchant}.get(term.field)
    return name in term.values
