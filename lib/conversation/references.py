"""Which rows "it", "the second one" and "the Costco one" point at."""

from collections.abc import Callable, Collection

from lib.conversation.context import Context
from lib.intents.reading import Reference
from lib.values.operations import Operation
from lib.values.periods import Calendar
from lib.values.query import Field, Term, Terms
from lib.values.transactions import Transaction
from lib.values.words import searchable

_EXTREMES: dict[Operation, Callable[[Transaction], tuple[int, int]]] = {
    Operation.LARGEST: lambda row: (row.value.minor, 0),
    Operation.SMALLEST: lambda row: (-row.value.minor, 0),
    Operation.LATEST: lambda row: (row.date.toordinal(), row.id),
    Operation.EARLIEST: lambda row: (-row.date.toordinal(), -row.id),
}


class NoSuchRowError(LookupError):
    """A number that no row on show has."""


def candidates(reference: Reference, context: Context, calendar: Calendar) -> list[Transaction]:
    """The rows on show that fit; more than one may, and none."""
    if reference == Reference() and context.focus in context.shown:
        return [context.shown[context.focus]]
    period = reference.when.resolve(calendar, context.period) if reference.when else None
    terms, rows = reference.terms, context.shown.values()
    # "The boba and the Chipotle" are a thing and a shop, and two rows.
    is_a_list = reference.shown_first and _name_a_row_each(terms, rows)
    fitting = {
        number: row
        for number, row in context.shown.items()
        if (any(mentions(row, term) for term in terms) if is_a_list else _fits(row, terms))
        and reference.amount in (None, row.money.amount)
        and (period is None or row.date in period)
        and not (reference.other and number == context.focus)
    }
    if reference.extreme and fitting:
        if not _can_be_ranked(reference.extreme, context):
            return []
        return [max(fitting.values(), key=_EXTREMES[reference.extreme])]
    if not (reference.positions and fitting):
        return list(fitting.values())
    if reference.describes:  # "the second Uber" counts Ubers
        fitting = dict(enumerate(fitting.values(), 1))
    numbers = [n if n >= 0 else max(fitting) + 1 + n for n in reference.positions]
    priced = [row for row in fitting.values() if [row.money.amount] == numbers]
    if priced and numbers[0] not in fitting:  # "change 20 to 22"
        return priced
    if not fitting.keys() >= set(numbers):
        raise NoSuchRowError
    return [fitting[number] for number in dict.fromkeys(numbers)]


def _can_be_ranked(extreme: Operation, context: Context) -> bool:
    """A lone row is "the biggest" only if it was the answer to that, or "the latest" if new."""
    if len(context.shown) > 1:
        return True
    if context.shown_by_query and context.query:
        return context.query.operation is extreme
    return extreme is Operation.LATEST


def _name_a_row_each(terms: Terms, rows: Collection[Transaction]) -> bool:
    each_is_there = all(any(mentions(row, term) for row in rows) for term in terms)
    return each_is_there and not any(_fits(row, terms) for row in rows)


def _fits(row: Transaction, terms: Terms) -> bool:
    """As in a selection, terms of one field are alternatives."""
    fields = {term.field for term in terms}
    return fields == {term.field for term in terms if mentions(row, term)}


def mentions(row: Transaction, term: Term) -> bool:
    match term.field:
        case Field.WORD:
            return any(f" {value} " in searchable(row.merchant, row.note) for value in term.values)
        case Field.TAG:
            return any(tag in term.values for tag in row.tags)
        case field:
            return getattr(row, field.value) in term.values
