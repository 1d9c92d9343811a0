"""A question's edits applied to a base query: what it names replaces, all the rest is kept."""

from dataclasses import replace

from lib.conversation.bases import base_for, needs_a_base
from lib.conversation.context import Context
from lib.conversation.operations import with_operation
from lib.conversation.selections import revised_selection
from lib.intents.reading import Cue, Question, Versus
from lib.values.limits import DAYS_AHEAD
from lib.values.operations import RANKINGS, Operation, Trait, operations_with
from lib.values.periods import Calendar, Grain, Period
from lib.values.query import Comparison, Field, Query, could_hold
from lib.values.transactions import UNSORTED, Kind
from lib.values.when import FIRST_DAY, NoPeriodInForceError

_TREND_MONTHS = 6
_OF_THE_PRESENT = operations_with(Trait.CURRENT)
_COMPARABLE = operations_with(Trait.COMPARABLE)


class LostThreadError(LookupError):
    """The question needs an earlier one that the conversation doesn't have."""


def merge(question: Question, context: Context, calendar: Calendar, *, follows_up: bool) -> Query:
    """Raises LostThreadError, or NoSuchPeriodError."""
    base = base_for(question, context.queries) if follows_up else None
    if base and base.selection.kind is Kind.INCOME and question.operation is Operation.BUDGET:
        base = None  # income has no budget
    alone = not (question.operation or question.when or Cue.POINTS_BACK in question.cues)
    if base is None and question.added and alone:
        question = replace(question, subject=question.added, added=())
    if base is None and needs_a_base(question):
        raise LostThreadError
    if base and Cue.BACK in question.cues and base is not context.query:
        question = replace(question, subject=(), narrowed=(), operation=None, kind=None)
    if base and Cue.THAT_UNIT in question.cues:
        base = _in_that_unit(base, question, context, calendar)
    if base and Cue.LIKEWISE in question.cues:
        question = _left_out_likewise(question, context.queries)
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


def _in_that_unit(base: Query, question: Question, context: Context, calendar: Calendar) -> Query:
    """A period of several months has no "that month", unless the answer singled one out."""
    period = context.singled_out or base.period
    unit = question.when.resolve(calendar, period) if question.when and period else None
    if unit and period and min(period.end, calendar.today) not in unit:
        raise LostThreadError
    ranked_units = context.singled_out and base.grouping
    return replace(base.doing(Operation.SUM) if ranked_units else base, period=period)


def _left_out_likewise(question: Question, queries: tuple[Query, ...]) -> Question:
    """Straight after an exclusion, what is counted already can only be meant to go too."""
    *earlier, current = (query.selection for query in queries)
    named = question.added + question.subject
    just_left_out = set(current.excluded) - set(earlier[-1].excluded if earlier else ())
    alike = all(
        could_hold(current.subject, term) and any(term.field is t.field for t in just_left_out)
        for term in named
    )
    if not alike or any(term.same_as(other) for term in named for other in current.excluded):
        return question
    return replace(question, subject=(), added=(), excluded=question.excluded + named)


def revise(base: Query, question: Question, calendar: Calendar) -> Query:
    selection = revised_selection(base.selection, question)
    period, named = base.period, base.period_named
    if question.when:
        period, named = question.when.resolve(calendar, base.period), True
        period = None if period == Period(FIRST_DAY, calendar.today) else period
    query = replace(base, selection=selection, period=period, period_named=named)
    query = with_operation(query, question)
    return replace(query, comparison=_kept_comparison(base, question)) if base.comparison else query


def _kept_comparison(base: Query, question: Question) -> Comparison | None:
    """Naming anew the very thing that was compared ends the comparison."""
    comparison = base.comparison
    if not comparison or question.operation not in (None, base.operation, Operation.EXPLANATION):
        return None
    renames = question.subject or Cue.EVERYTHING in question.cues
    ended = (
        (comparison.period and question.when)
        or (comparison.subject and renames)
        or (comparison.days and question.days)
    )
    return None if ended else comparison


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
        return Period.starting(calendar.today, Grain.DAY, DAYS_AHEAD)
    unsorted = query.operation is Operation.LIST and [t.name for t in selection.subject] == [
        UNSORTED
    ]
    if (
        tagged
        or unsorted
        or query.operation in (Operation.LATEST, Operation.EARLIEST, Operation.RECURRING)
    ):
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
