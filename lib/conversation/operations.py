"""How a question changes what is done with the rows."""

from dataclasses import replace

from lib.intents.reading import Cue, Question
from lib.values.operations import RANKINGS, Operation
from lib.values.periods import Grain
from lib.values.query import Field, Grouping, Query, Selection


def with_operation(query: Query, question: Question) -> Query:
    operation, grouping = _meant(query, question)
    if operation is None:
        limited = replace(query, limit=question.limit) if question.limit else query
        return _without_pointless_grouping(limited)
    changed = query.doing(operation, grouping)
    if question.per or question.limit:
        changed = replace(changed, per=question.per, limit=question.limit)
    if _is_of_everything(operation, query, question):
        return replace(changed, selection=Selection())
    if grouping and grouping.by is Field.CATEGORY and not question.subject:
        return _without_pointless_subject(changed)
    return changed


def _meant(query: Query, question: Question) -> tuple[Operation | None, Grouping | None]:
    """What the words mean after this query. No operation keeps the query's own."""
    operation, grouping, cues = question.operation, question.grouping, question.cues
    if query.operation in RANKINGS and Cue.THOSE_ROWS in cues:
        return None, None  # "how much was it?"
    if query.grouping and Cue.JUST_SHOW in cues:
        return None, None  # "show me last month"
    if query.grouping and query.limit and _asks_which(question):
        return None, None  # the top three are named already, and all the rows are not theirs
    if query.operation is Operation.RECURRING and question.per and not question.terms:
        return None, None  # its answer gives the cost a month and a year
    if query.grouping and _ranks_the_groups(query.grouping, question):
        return Operation.BREAKDOWN, replace(query.grouping, ranked_by=operation)
    if operation is Operation.BREAKDOWN and not grouping:
        grouping = _natural_grouping(query.selection)
    if query.operation is Operation.CASH_FLOW:
        if question.names_subject:
            return operation or Operation.SUM, grouping
        if grouping and isinstance(grouping.by, Grain) and not (question.kind or grouping.within):
            return Operation.CASH_FLOW, grouping
    return operation, grouping


def _asks_which(question: Question) -> bool:
    bare = not (question.terms or question.when or Cue.NAMES_ROWS in question.cues)
    return bare and question.operation is Operation.LIST and Cue.POINTS_BACK in question.cues


def _ranks_the_groups(in_force: Grouping, question: Question) -> bool:
    """ "Top 3" and "and the least?" do; "top 3 purchases" does not."""
    extreme = question.operation in (Operation.LARGEST, Operation.SMALLEST)
    of_groups = not question.grouping and Cue.NAMES_ROWS not in question.cues
    return extreme and of_groups and bool(question.limit or in_force.ranked_by)


def _is_of_everything(operation: Operation, query: Query, question: Question) -> bool:
    """ "Am I on track?" keeps a subject only when the talk is of that subject's budget."""
    if question.terms or operation not in (Operation.CASH_FLOW, Operation.PROJECTION):
        return False
    of_a_budget = query.operation in (Operation.BUDGET, operation)
    return operation is Operation.CASH_FLOW or not (of_a_budget or Cue.POINTS_BACK in question.cues)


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
