"""Selections, queries and rows in words."""

from collections.abc import Iterable, Sequence
from datetime import date

from lib.values.limits import LONGEST_NAME
from lib.values.money import format_amount
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain
from lib.values.query import WEEKEND_DAYS, WORKING_DAYS, Field, Query, Selection, Term, Terms
from lib.values.transactions import Kind, Transaction, capped
from lib.wording.dates import WEEKDAYS, day_name, period_name

ROW_NOUNS = {
    None: "purchase",
    Kind.INCOME: "payment",
    Kind.REFUND: "refund",
    Kind.TRANSFER: "transfer",
}
_TOTAL_NOUNS = {Kind.INCOME: "income", Kind.REFUND: "refunds", Kind.TRANSFER: "transfers"}
_PREPOSITIONS = {Field.MERCHANT: "at", Field.ACCOUNT: "with", Field.PAYER: "paid by"}
_LONGEST_NAME = 60


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def shortened(text: str, length: int = _LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def names_of(terms: Terms) -> str:
    return listed(f"#{term.name}" if term.field is Field.TAG else term.name for term in terms)


def days_name(days: tuple[int, ...]) -> str:
    known: dict[tuple[int, ...], str] = {WEEKEND_DAYS: "weekends", WORKING_DAYS: "weekdays"}
    return known.get(days) or listed(f"{WEEKDAYS[day]}s" for day in days)


def _preposition(term: Term, kind: Kind | None) -> str:
    if kind and term.field not in (Field.ACCOUNT, Field.PAYER):
        return "to" if kind is Kind.TRANSFER else "from"
    return _PREPOSITIONS.get(term.field, "on")


def _bounds(selection: Selection, currency: str) -> list[str]:
    low, high = (
        bound and format_amount(bound.amount, currency) for bound in (selection.low, selection.high)
    )
    closed = [bool(bound and bound.inclusive) for bound in (selection.low, selection.high)]
    if all(closed):
        return [f"(exactly {low})" if low == high else f"({low} to {high} each)"]
    above = [f"({low} or more each)" if closed[0] else f"(over {low} each)"] if low else []
    below = [f"({high} or less each)" if closed[1] else f"(under {high} each)"] if high else []
    return above + below


def _qualifiers(selection: Selection, currency: str) -> list[str]:
    parts = []
    for field in dict.fromkeys(term.field for term in selection.narrowing):
        terms = tuple(term for term in selection.narrowing if term.field is field)
        inside = field not in _PREPOSITIONS and selection.subject
        names = names_of(terms)
        parts.append(
            f"({names})" if inside else f"{_preposition(terms[0], selection.kind)} {names}"
        )
    parts += _bounds(selection, currency)
    if selection.days:
        parts.append(f"on {days_name(selection.days)}")
    if selection.excluded:
        parts.append(f"without {names_of(selection.excluded)}")
    return parts


def scope(selection: Selection, currency: str) -> str:
    """To follow an amount or a noun: " on dining at Chipotle". Empty for all spending."""
    parts = _qualifiers(selection, currency)
    if subject := selection.subject:
        parts.insert(0, f"{_preposition(subject[0], selection.kind)} {names_of(subject)}")
    return "".join(f" {part}" for part in parts)


def topic(selection: Selection, currency: str) -> str:
    """As a noun: "dining at Chipotle", "all spending", "income from Acme"."""
    if selection.kind:
        return _TOTAL_NOUNS[selection.kind] + scope(selection, currency)
    subject = names_of(selection.subject) if selection.subject else "all spending"
    return " ".join([subject, *_qualifiers(selection, currency)])


def operation_name(query: Query) -> str:
    if query.grouping:
        return f"by {query.grouping.by}"
    if query.operation is Operation.AVERAGE:
        return f"average per {query.per or 'purchase'}"
    return "total" if query.operation is Operation.SUM else query.operation.value


def summary(query: Query, calendar: Calendar, currency: str) -> str:
    """The whole question, with no figure: "dining for last month"."""
    text = f"{topic(query.selection, currency)} for {period_name(query.period, calendar)}"
    if query.comparison:
        other = query.other_side()
        differs = other.selection != query.selection
        name = topic(other.selection, currency) if differs else period_name(other.period, calendar)
        text += f" against {name}"
    return text if query.operation is Operation.SUM else f"{text} ({operation_name(query)})"


def per_name(per: Grain | None, kind: Kind | None) -> str:
    return f"a {per or ROW_NOUNS[kind]}"


def row_name(row: Transaction) -> str:
    return shortened(row.merchant or row.note or row.category or row.kind)


def row_line(row: Transaction, today: date) -> str:
    parts = [
        f"{'' if row.kind is Kind.EXPENSE else f'{row.kind} '}{row.money}",
        shortened(row.merchant),
        shortened(row.note if row.note.casefold() != row.category else ""),
        row.category,
        shortened(" ".join(f"#{tag}" for tag in row.tags), LONGEST_NAME),
        day_name(row.date, today),
    ]
    return " · ".join(filter(None, parts))


def row_lines(rows: Sequence[Transaction], today: date, first: int = 1) -> str:
    return "\n".join(f"{n}. {row_line(row, today)}" for n, row in enumerate(rows, first))


def rows_after(heading: str, rows: Sequence[Transaction], today: date, most: int = 15) -> str:
    """ "Logged $4.00 · coffee · today", or the heading over a numbered list."""
    if len(rows) == 1:
        return f"{heading} {row_line(rows[0], today)}"
    more = f"\n…and {len(rows) - most:,} more" if len(rows) > most else ""
    return f"{heading} {len(rows):,} entries:\n{row_lines(rows[:most], today)}{more}"


def row_details(row: Transaction, today: date) -> str:
    row = capped(row)  # a longer text may be stored from before there were limits
    facts = {
        "Date": capitalised(day_name(row.date, today)),
        "Counts as": row.home and str(row.home),
        "Category": row.category,
        "Note": row.note,
        "Tags": " ".join(f"#{tag}" for tag in row.tags),
        "Account": row.account,
        "Paid by": row.payer,
        "On the statement": row.original,
    }
    heading = " · ".join(filter(None, [f"{row.money} {row.kind}", row.merchant]))
    return "\n".join([heading, *(f"{name}: {fact}" for name, fact in facts.items() if fact)])
