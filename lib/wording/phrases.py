"""Selections, queries and rows in words."""

from collections.abc import Iterable, Sequence
from datetime import date
from string import capwords
from typing import Literal

from babel.lists import format_list

from lib.translation import SOURCE_LANGUAGE, current_locale, tr, tr_as, tr_count, translatable
from lib.values.limits import LONGEST_NAME
from lib.values.money import format_amount
from lib.values.numbers import number
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain
from lib.values.query import WEEKEND_DAYS, WORKING_DAYS, Field, Query, Selection, Terms
from lib.values.transactions import Kind, Transaction, capped
from lib.wording.dates import day_name, period_name
from lib.wording.names import category_name, grouping_name, kind_name, on_category, term_name
from lib.wording.shares import shares_of

_LONGEST_NAME = 60
_WITH_A_PREPOSITION = (Field.MERCHANT, Field.ACCOUNT, Field.PAYER)
_WEEKDAYS = (
    # Translators: every such day, as in "on Mondays and Fridays".
    translatable("Mondays"),
    translatable("Tuesdays"),
    translatable("Wednesdays"),
    translatable("Thursdays"),
    translatable("Fridays"),
    translatable("Saturdays"),
    translatable("Sundays"),
)


def transactions(count: int) -> str:
    return tr_count("{count} transaction", "{count} transactions", count).format(
        count=number(count)
    )


def tally(count: int, kind: Kind | None = None) -> str:
    """ "3 purchases", "1 refund"."""
    forms = {
        None: tr_count("{count} purchase", "{count} purchases", count),
        # Translators: income that was received.
        Kind.INCOME: tr_count("{count} payment", "{count} payments", count),
        Kind.REFUND: tr_count("{count} refund", "{count} refunds", count),
        Kind.TRANSFER: tr_count("{count} transfer", "{count} transfers", count),
    }
    return forms[kind].format(count=number(count))


def and_more(count: int) -> str:
    """The last line of a list that was cut short."""
    return tr("…and {count} more").format(count=number(count))


def listed(names: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    locale = current_locale()
    is_english = locale.language == SOURCE_LANGUAGE  # ours has no comma before "and"
    return format_list(list(names), style, "en_GB" if is_english else locale)


def quoted(text: str) -> str:
    return tr("“{text}”").format(text=shortened(text))


def shortened(text: str, length: int = _LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def names_of(terms: Terms) -> str:
    return listed(map(term_name, terms))


def on_days(days: tuple[int, ...]) -> str:
    known = {WEEKEND_DAYS: tr("on weekends"), WORKING_DAYS: tr("on weekdays")}
    weekdays = listed(tr(_WEEKDAYS[day]) for day in days)
    # Translators: {weekdays} is a list of the messages "Mondays", "Tuesdays"…
    return known[days] if days in known else tr("on {weekdays}").format(weekdays=weekdays)


def _adverbial(terms: Terms, kind: Kind | None) -> str:
    field = terms[0].field
    if field is Field.ACCOUNT:
        # Translators: paid with these accounts or cards.
        form = tr("with {accounts}")
    elif field is Field.PAYER:
        form = tr("paid by {people}")
    elif kind is Kind.TRANSFER:
        form = tr_as("money moved", "to {names}")
    elif kind:
        form = tr_as("money received", "from {names}")
    elif field is Field.MERCHANT:
        form = tr("at {merchants}")
    elif field is Field.CATEGORY and len(terms) == 1 and (whole := on_category(terms[0].name)):
        return whole
    else:
        # Translators: {names} are categories, things or tags, and are not inflected.
        form = tr_as("money spent", "on {names}")
    names = names_of(terms)
    return form.format(names=names, accounts=names, people=names, merchants=names)


def _bounds(selection: Selection, currency: str) -> list[str]:
    low, high = (
        bound and format_amount(bound.amount, currency) for bound in (selection.low, selection.high)
    )
    closed = [bool(bound and bound.inclusive) for bound in (selection.low, selection.high)]
    if all(closed):
        forms = [tr("(exactly {low})") if low == high else tr("({low} to {high} each)")]
    else:
        above = tr("({low} or more each)") if closed[0] else tr("(over {low} each)")
        below = tr("({high} or less each)") if closed[1] else tr("(under {high} each)")
        forms = [form for form, bound in ((above, low), (below, high)) if bound]
    return [form.format(low=low, high=high) for form in forms]


def _qualifiers(selection: Selection, currency: str) -> list[str]:
    parts = []
    for field in dict.fromkeys(term.field for term in selection.narrowing):
        terms = tuple(term for term in selection.narrowing if term.field is field)
        inside = field not in _WITH_A_PREPOSITION and selection.subject
        parts.append(f"({names_of(terms)})" if inside else _adverbial(terms, selection.kind))
    parts += _bounds(selection, currency)
    if selection.days:
        parts.append(on_days(selection.days))
    if selection.excluded:
        parts.append(tr("without {names}").format(names=names_of(selection.excluded)))
    return parts


def scope(selection: Selection, currency: str) -> str:
    """Whole adverbials, each after a space: " on dining at Chipotle". Empty for all spending."""
    parts = _qualifiers(selection, currency)
    if selection.subject:
        parts.insert(0, _adverbial(selection.subject, selection.kind))
    return "".join(f" {part}" for part in parts)


def topic(selection: Selection, currency: str) -> str:
    """As a label: "dining at Chipotle", "all spending", "income from Acme"."""
    if selection.kind:
        totals = {
            Kind.INCOME: tr("income{scope}"),
            Kind.REFUND: tr("refunds{scope}"),
            Kind.TRANSFER: tr("transfers{scope}"),
        }
        return totals[selection.kind].format(scope=scope(selection, currency))
    subject = names_of(selection.subject) if selection.subject else tr("all spending")
    return " ".join([subject, *_qualifiers(selection, currency)])


def operation_name(query: Query) -> str:
    if query.grouping:
        return grouping_name(query.grouping.by)
    if query.operation is Operation.AVERAGE:
        return {
            Grain.DAY: tr("average per day"),
            Grain.WEEK: tr("average per week"),
            Grain.MONTH: tr("average per month"),
            Grain.QUARTER: tr("average per quarter"),
            Grain.HALF: tr("average per half"),
            Grain.YEAR: tr("average per year"),
            None: tr("average per purchase"),
        }[query.per]
    return {
        Operation.SUM: tr_as("type of question", "total"),
        Operation.COUNT: tr_as("type of question", "count"),
        Operation.LIST: tr_as("type of question", "list"),
        Operation.LARGEST: tr_as("type of question", "largest"),
        Operation.SMALLEST: tr_as("type of question", "smallest"),
        Operation.LATEST: tr_as("type of question", "latest"),
        Operation.EARLIEST: tr_as("type of question", "earliest"),
        Operation.BREAKDOWN: tr_as("type of question", "breakdown"),
        Operation.SHARE: tr_as("type of question", "share"),
        Operation.PROJECTION: tr_as("type of question", "projection"),
        Operation.DUE: tr_as("type of question", "due"),
        Operation.RECURRING: tr_as("type of question", "recurring"),
        Operation.BUDGET: tr_as("type of question", "budget"),
        Operation.EXPLANATION: tr_as("type of question", "why"),
        Operation.CASH_FLOW: tr_as("type of question", "cash flow"),
    }.get(query.operation, query.operation.value)


def summary(query: Query, calendar: Calendar, currency: str) -> str:
    """The whole question, with no figure: "dining for last month"."""
    form, other = tr("{topic} for {period}"), ""
    if query.comparison:
        side = query.other_side()
        differs = side.selection != query.selection
        other = topic(side.selection, currency) if differs else period_name(side.period, calendar)
        form = tr("{topic} for {period} against {other}")
    period = period_name(query.period, calendar)
    text = form.format(topic=topic(query.selection, currency), period=period, other=other)
    return text if query.operation is Operation.SUM else f"{text} ({operation_name(query)})"


def row_name(row: Transaction) -> str:
    return shortened(row.merchant or row.note or category_name(row.category) or kind_name(row.kind))


def shown_note(row: Transaction) -> str:
    """Nothing, if it only repeats the category."""
    repeats = row.note.casefold() in (row.category, category_name(row.category).casefold())
    return "" if repeats else row.note


def account_label(name: str) -> str:
    return shortened(capwords(name) if name.islower() else name)


def accounts_of(row: Transaction) -> str:
    """ "Visa", or for a transfer "Checking → Savings"."""
    own, far = account_label(row.account), account_label(row.other_account)
    if row.kind is not Kind.TRANSFER or row.inward is None or not (own or far):
        return own
    return (f"{far} → {own}" if row.inward else f"{own} → {far}").strip()


def row_line(row: Transaction, today: date) -> str:
    parts = [
        str(row.money) if row.kind is Kind.EXPENSE else f"{kind_name(row.kind)} {row.money}",
        shortened(row.merchant),
        shortened(shown_note(row)),
        category_name(row.category),
        shortened(" ".join(f"#{tag}" for tag in row.tags), LONGEST_NAME),
        accounts_of(row),
        day_name(row.date, today),
        shares_of(row),
    ]
    return " · ".join(filter(None, parts))


def row_lines(rows: Sequence[Transaction], today: date, first: int = 1) -> str:
    return "\n".join(f"{n}. {row_line(row, today)}" for n, row in enumerate(rows, first))


def with_rows(
    one: str, several: str, rows: Sequence[Transaction], today: date, most: int = 15
) -> str:
    """`one` is a sentence with a blank {row}. `several` has a {count}, and heads a numbered list.

    They are two messages, since the singular of some languages also serves for 21.
    """
    if len(rows) == 1:
        return one.format(row=row_line(rows[0], today))
    more = [and_more(len(rows) - most)] if len(rows) > most else []
    heading = several.format(count=number(len(rows)))
    return "\n".join([heading, row_lines(rows[:most], today), *more])


def row_details(row: Transaction, today: date) -> str:
    row = capped(row)  # a longer text may be stored from before there were limits
    facts = {
        tr("Date"): capitalised(day_name(row.date, today)),
        # Translators: what a foreign amount is worth in the chat's currency.
        tr("Counts as"): row.home and str(row.home),
        tr("Category"): category_name(row.category),
        tr("Note"): row.note,
        tr("Tags"): " ".join(f"#{tag}" for tag in row.tags),
        tr("Account"): accounts_of(row) if row.other_account else row.account,
        tr("Paid by"): "" if row.shares else row.payer,
        tr("Shared"): shares_of(row),
        tr("On the statement"): row.original,
    }
    heading = " · ".join(filter(None, [f"{row.money} {kind_name(row.kind)}", row.merchant]))
    return "\n".join([heading, *(f"{name}: {fact}" for name, fact in facts.items() if fact)])
