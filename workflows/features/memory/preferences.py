"""Which answers and entries a preference bears on."""

from lib.intents.effects import Filing
from lib.values.query import Field, Query, Term, could_hold
from lib.values.words import key_of, searchable

_WAYS_OF_PAYING = (Field.ACCOUNT, Field.PAYER)


def touches(term: Term, query: Query) -> bool:
    """Not if the question names it, a part of it, or nothing that could hold it."""
    selection = query.selection
    if selection.kind is not term.kind and not (selection.kind and term.field is Field.TAG):
        return False
    compared = query.comparison.subject if query.comparison else ()
    asked = selection.subject + selection.narrowing + compared
    if any(_within(each, term) for each in asked + selection.included + selection.excluded):
        return False
    named = tuple(each for each in asked if each.field not in _WAYS_OF_PAYING)
    if term.field is Field.CATEGORY and any(each.field is not Field.CATEGORY for each in named):
        return False  # whoever names a shop, a thing or a tag wants it, wherever it is filed
    return could_hold(named, term)


def _within(part: Term, whole: Term) -> bool:
    return part.field is whole.field and (
        part.name == whole.name or set(part.values) <= set(whole.values)
    )


def is_about(rule: Filing, merchant: str, note: str = "") -> bool:
    if rule.subject.field is Field.MERCHANT:
        return key_of(merchant) in map(key_of, rule.subject.values)
    words = searchable(merchant, note)
    return any(f" {value} " in words for value in rule.subject.values)
