"""A question's edits applied to a base query: what it names replaces, all the rest is kept."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.conversation.selections import revised_selection, with_terms
from lib.periods import Calendar, Grain, Period
from lib.query import RANKINGS, Comparison, Field, Grouping, Operation, Query, Selection
from lib.reading import Cue, Question, Versus
from lib.when import FIRST_DAY, NoPeriodInForceError

_TREND_MONTHS = 6
_DAYS_AHEAD = 30
_OF_THE_PRESENT = (Operation.BUDGET, Operation.PROJECTION, Operation.RECURRING, Operation.DUE)
_COMPARABLE = (
    Operation.SUM,
    Operation.COUNT,
    Operation.AVERAGE,
    Operation.EXPLANATION,
    Operation.CASH_FLOW,
)


class LostThreadError(LookupError):
    """The question needs an earlier one that the conversation doesn't have."""


def merge(question: Question, context: Context, calendar: Calendar, *, follows_up: bool) -> Query:
    """Raises LostThreadError, or NoSuchPeriodError."""
    base = _base(question, context) if follows_up else None
    alone = not (question.operation or question.when or Cue.POINTS_BACK in question.cues)
    if base is None and question.added and alone:
        question = replace(question, subject=question.added, added=())
    if base is None and _needs_a_base(question):
        raise LostThreadError
    if base and Cue.BACK in question.cues and base is not context.query:
        question = replace(question, subject=(), narrowed=(), operation=None, kind=None)
    try:
        query = revise(base or Query(), question, calendar)
        if not question.when:
            query = _with_default_period(query, base, context, calendar)
        unexplained = query.operation is Operation.EXPLANATION and not query.comparison
        repeats = query.comparison and question.versus == Versus()
        if (question.versus and not repeats) or unexplained:
            query = _compared(query, question.versus or Versus(), calendar)
        return replace(query, chart=True) if question.chart else query
    except NoPeriodInForceError as error:
        raise LostThreadError from error


def revise(base: Query, question: Question, calendar: Calendar) -> Query:
    query = replace(base, selection=revised_selection(base.selection, question))
    if question.when:
        period = question.when.resolve(calendar, base.period)
        all_time = period == Period(FIRST_DAY, calendar.today)
        query = replace(query, period=None if all_time else period, period_named=True)
    return replace(_with_operation(query, question), comparison=_kept_comparison(base, question))


def _needs_a_base(question: Question) -> bool:
    stands_alone = question.names_subject or question.when
    if Cue.POINTS_BACK in question.cues:
        return not (question.names_subject or (question.versus and question.versus.subject))
    if question.versus:
        return not (stands_alone or question.operation or question.days)
    needy = {Cue.BOTH, Cue.BACK, Cue.NEXT_PAGE}
    return not stands_alone and bool(
        question.cues & needy or not (question.operation or question.chart)
    )


def _base(question: Question, context: Context) -> Query | None:
    *earlier, current = context.queries
    if Cue.FIRST_QUESTION in question.cues:
        return context.queries[0]
    if Cue.BACK in question.cues:
        named = (query for query in reversed(earlier) if _is_about(query, question))
        asks_anew = question.terms or question.when or question.operation
        return next(named, current if asks_anew else None)
    if Cue.BOTH in question.cues and question.versus == Versus():
        return current if current.comparison else _against_the_one_before(current, earlier)
    if Cue.BOTH in question.cues and not (current.shows_rows and question.operation):
        return _both_together(current, earlier) or (current if question.operation else None)
    return current


def _against_the_one_before(current: Query, earlier: list[Query]) -> Query:
    """ "How do the two compare?"."""
    before = earlier[-1] if earlier else current
    subject = before.selection.subject
    comparison = Comparison(
        before.period if before.period != current.period else None,
        subject if subject != current.selection.subject else (),
    )
    return current if comparison == Comparison() else replace(current, comparison=comparison)


def _is_about(query: Query, question: Question) -> bool:
    own = query.selection.subject + query.selection.narrowing
    wanted = question.subject + question.narrowed
    if wanted or question.names_subject:
        same_kind = bool(wanted) or query.selection.kind is question.kind
        return same_kind and all(any(term.same_as(other) for other in own) for term in wanted)
    if question.when:
        return False
    return question.operation in (None, query.operation)


def _both_together(current: Query, earlier: list[Query]) -> Query | None:
    selection = current.selection
    if current.comparison and current.comparison.subject:
        other = current.comparison.subject
    else:
        differing = (q.selection for q in reversed(earlier) if q.selection != selection)
        before = next(differing, Selection())
        other = before.narrowing if before.subject == selection.subject else before.subject
    if not other:
        return current if len(selection.subject) > 1 else None
    return replace(current, selection=with_terms(selection, other), comparison=None)


def _with_operation(query: Query, question: Question) -> Query:
    operation, grouping = question.operation, question.grouping
    if query.operation in RANKINGS and Cue.THOSE_ROWS in question.cues:
        operation = None
    of_groups = not grouping and Cue.NAMES_ROWS not in question.cues
    extreme = operation in (Operation.LARGEST, Operation.SMALLEST)
    if query.grouping and of_groups and extreme and (question.limit or query.grouping.ranked_by):
        operation, grouping = Operation.BREAKDOWN, replace(query.grouping, ranked_by=operation)
    if query.grouping and Cue.JUST_SHOW in question.cues:
        operation = None
    if operation is None and query.operation is Operation.CASH_FLOW and question.names_subject:
        operation = Operation.SUM
    if operation is None:
        return _without_pointless_grouping(replace(query, limit=question.limit or query.limit))
    if operation is Operation.BREAKDOWN and not grouping:
        grouping = _natural_grouping(query.selection)
    by_time = grouping and isinstance(grouping.by, Grain) and not question.names_subject
    if query.operation is Operation.CASH_FLOW and by_time and not question.kind:
        operation = Operation.CASH_FLOW
    changed = query.doing(operation, grouping)
    if operation in (Operation.CASH_FLOW, Operation.PROJECTION) and not question.terms:
        about_a_budget = (
            query.operation in (Operation.BUDGET, operation) or Cue.POINTS_BACK in question.cues
        )
        if operation is Operation.CASH_FLOW or not about_a_budget:
            changed = replace(changed, selection=Selection())
    if grouping and grouping.by is Field.CATEGORY and not question.subject:
        changed = _without_pointless_subject(changed)
    return replace(changed, per=question.per, limit=question.limit)


def _natural_grouping(selection: Selection) -> Grouping:
    fields = {term.field for term in selection.subject + selection.narrowing}
    if Field.MERCHANT in fields:
        return Grouping(Field.MERCHANT if selection.subject[1:] else Grain.MONTH)
    return Grouping(Field.MERCHANT if _is_one_category(selection) else Field.CATEGORY)


def _is_one_category(selection: Selection) -> bool:
    subject = selection.subject
    return len(subject) == 1 and subject[0].field is Field.CATEGORY and len(subject[0].values) == 1


def _without_pointless_subject(query: Query) -> Query:
    """Asking "by category" of one category means all of them."""
    if not _is_one_category(query.selection):
        return query
    return replace(query, selection=replace(query.selection, subject=()))


def _without_pointless_grouping(query: Query) -> Query:
    """Naming one category after a breakdown by category asks for that category's total."""
    by_category = query.grouping and query.grouping.by is Field.CATEGORY
    return (
        query.doing(Operation.SUM) if by_category and _is_one_category(query.selection) else query
    )


def _kept_comparison(base: Query, question: Question) -> Comparison | None:
    comparison = base.comparison
    if (
        not comparison
        or (question.when and comparison.period)
        or question.operation not in (None, base.operation, Operation.EXPLANATION)
    ):
        return None
    if comparison.subject and (question.subject or Cue.EVERYTHING in question.cues):
        return None
    return None if comparison.days and question.days else comparison


def _with_default_period(
    query: Query, base: Query | None, context: Context, calendar: Calendar
) -> Query:
    """For a question that names no period."""
    own = _period_of_its_own(query, calendar)
    if query.operation in _OF_THE_PRESENT and not (base and base.operation is query.operation):
        return replace(query, period=own, period_named=False)
    if base and (base.period_named or own == _period_of_its_own(base, calendar)):
        monthly = Grain.MONTH in (query.per, query.grouping and query.grouping.by)
        if not (monthly and query.period and query.period.whole_months <= 1):
            return query
    elif base and own == calendar.unit(Grain.MONTH) and base.operation not in RANKINGS:
        return query
    in_force = context.query
    if own == calendar.unit(Grain.MONTH) and in_force and in_force.period_named:
        return replace(query, period=in_force.period, period_named=True)
    return replace(query, period=own, period_named=False)


def _period_of_its_own(query: Query, calendar: Calendar) -> Period | None:
    selection = query.selection
    tagged = any(term.field is Field.TAG for term in selection.subject + selection.narrowing)
    if query.operation is Operation.DUE:
        return Period.starting(calendar.today, Grain.DAY, _DAYS_AHEAD)
    if tagged or query.operation in (Operation.LATEST, Operation.EARLIEST, Operation.RECURRING):
        return None
    if query.grouping and query.grouping.by is Grain.YEAR:
        return None
    if query.grouping and query.grouping.by in (Grain.MONTH, Grain.QUARTER):
        return calendar.recent_months(_TREND_MONTHS, with_this_one=True)
    if query.per and query.per.months:
        return calendar.recent_months(max(_TREND_MONTHS, query.per.months), with_this_one=False)
    return calendar.unit(Grain.MONTH)


def _compared(query: Query, versus: Versus, calendar: Calendar) -> Query:
    if query.operation not in _COMPARABLE:
        query = query.doing(Operation.SUM)
    period = versus.when.resolve(calendar, query.period) if versus.when else None
    if period and not query.period_named and period.grain and period.end < calendar.today:
        query = replace(query, period=calendar.unit(period.grain))
    if not (period or versus.subject or versus.days):
        if query.period is None:
            raise LostThreadError
        period = query.period.stepped(-1)
    return replace(query, comparison=Comparison(period, versus.subject, versus.days))
