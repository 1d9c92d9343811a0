"""What a question is about, in words."""

from lib.translation import tr, tr_as, translatable
from lib.values.money import format_amount
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain
from lib.values.query import WEEKEND_DAYS, WORKING_DAYS, Field, Query, Selection, Terms
from lib.values.transactions import Kind
from lib.wording.dates import period_name
from lib.wording.names import grouping_name, on_category, term_name
from lib.wording.phrases import listed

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
        # Translators: spent by these people.
        form = tr("by {people}")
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
