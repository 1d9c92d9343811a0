"""What a question does with its names: lists, and leaving out, narrowing and widening."""

from decimal import Decimal

from lib.intents.reading import Cue
from lib.language.productions.numbers import Amount
from lib.language.productions.phrases import between_amounts
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.query import WEEKEND_DAYS, WORKING_DAYS, Bound, Field, Terms


@production
def range_of_amounts(first: Amount | Decimal, second: Amount | Decimal) -> Senses:
    return between_amounts(first, second)


@production
def joined_names(first: Terms, second: Terms) -> Senses:
    return {S.TERMS: first + second}


@production
def names_with_commas(first: Terms, second: Terms) -> Senses | None:
    return joined_names(first, second) if first[-1].field is second[0].field else None


@production
def names_in_a_row(first: Terms, second: Terms) -> Senses | None:
    """No row has two merchants or two categories, so side by side they can only be a list."""
    both_merchants = first[-1].field is second[0].field is Field.MERCHANT
    return joined_names(first, second) if both_merchants else None


@production
def left_out(terms: Terms) -> Senses:
    return {S.EXCLUDED: terms}


@production
def left_out_or_meant(terms: Terms) -> Senses:
    """ "No rent" leaves rent out of a total; "no coffee", after dining, corrects the subject."""
    return {S.EXCLUDED: terms, S.CUE: Cue.OR_MEANT}


@production
def negated(terms: Terms) -> Senses:
    return {S.EXCLUDED: terms, S.NOT: True}


@production
def left_out_as_well(first: Terms, second: Terms) -> Senses:
    return left_out(first + second)


@production
def other_days(days: tuple[int, ...]) -> Senses:
    return {S.DAYS: tuple(day for day in WORKING_DAYS + WEEKEND_DAYS if day not in days)}


@production
def not_above(bound: Bound) -> Senses:
    return {S.HIGH: Bound(bound.amount, not bound.inclusive)}


@production
def not_below(bound: Bound) -> Senses:
    return {S.LOW: Bound(bound.amount, not bound.inclusive)}


@production
def added(terms: Terms) -> Senses:
    return {S.ADDED: terms}


@production
def narrowed(terms: Terms) -> Senses:
    return {S.NARROWED: terms}


@production
def narrowing_something_else() -> Senses:
    """ "Only in March" links a follow-up, but narrows no subject."""
    return {S.WEAK_LINK: True, S.PLAIN: True, S.NARROWED: ()}
