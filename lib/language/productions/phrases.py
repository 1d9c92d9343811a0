"""Names, limits and groupings: the phrases that keep a number or a word from being misread."""

from decimal import Decimal

from lib.language.productions.dates import is_whole
from lib.language.productions.numbers import Amount
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.operations import RANKINGS, Operation
from lib.values.periods import Grain
from lib.values.query import Bound, Field, Term

_MOST_ROWS = 100


def amount_of(said: Amount | Decimal) -> Decimal:
    return said[0] if isinstance(said, tuple) else said


@production
def which_dimension(count: Decimal | None, field: Field) -> Senses:
    return {S.GROUP: field, S.ASKS: "which", **({S.LIMIT: int(count)} if count else {})}


@production
def by_dimension(field: Field) -> Senses:
    return {S.GROUP: field}


@production
def by_grain(grain: Grain) -> Senses:
    return {S.GROUP: grain}


@production
def per_grain(grain: Grain) -> Senses:
    return {S.PER: grain}


@production
def every_grain(grain: Grain) -> Senses:
    return {S.EVERY: grain}


@production
def per_purchase() -> Senses:
    return {S.PER: None}


@production
def per_thing() -> Senses:
    return {S.PER: None}


@production
def name_in_a_names_place(term: Term) -> Senses | None:
    """A doubtful category waits longer: in "my trip to Lisbon" it is not the subject."""
    return None if term.field is Field.CATEGORY else {S.TERM: term}


@production
def name_of_the_chats_own(term: Term) -> Senses | None:
    return None if term.unseen or term.field is Field.WORD else {S.TERM: term}


@production
def above(inclusive: bool, amount: Amount | Decimal) -> Senses:
    return {S.LOW: Bound(amount_of(amount), inclusive)}


@production
def below(inclusive: bool, amount: Amount | Decimal) -> Senses:
    return {S.HIGH: Bound(amount_of(amount), inclusive)}


@production
def or_more(amount: Amount | Decimal) -> Senses:
    return above(True, amount)


@production
def or_less(amount: Amount | Decimal) -> Senses:
    return below(True, amount)


@production
def between_amounts(first: Amount | Decimal, second: Amount | Decimal) -> Senses:
    low, high = sorted(map(amount_of, (first, second)))
    return {S.LOW: Bound(low, inclusive=True), S.HIGH: Bound(high, inclusive=True)}


@production
def ranking_then_count(operation: Operation, count: Decimal) -> Senses | None:
    if operation not in RANKINGS or count == 1 or not is_whole(count, _MOST_ROWS):
        return None
    return {S.OPERATION: operation, S.LIMIT: int(count)}


@production
def count_then_ranking(count: Decimal, operation: Operation) -> Senses | None:
    return ranking_then_count(operation, count)


@production
def runner_up(place: int, operation: Operation) -> Senses | None:
    """ "The second biggest" is shown under the biggest."""
    return ranking_then_count(operation, Decimal(place))


@production
def last_few(count: Decimal | None) -> Senses | None:
    return ranking_then_count(Operation.LATEST, Decimal(5) if count is None else count)


@production
def first_few(count: Decimal) -> Senses | None:
    return ranking_then_count(Operation.EARLIEST, count)


@production
def bottom_few(count: Decimal) -> Senses | None:
    return ranking_then_count(Operation.SMALLEST, count)
