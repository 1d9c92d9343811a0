"""Which earlier query a follow-up edits."""

from dataclasses import replace

from lib.conversation.selections import with_terms
from lib.intents.reading import Cue, Question, Versus
from lib.values.operations import Operation
from lib.values.periods import ONE_DAY, Period
from lib.values.query import Comparison, Query, Selection


def base_for(question: Question, queries: tuple[Query, ...]) -> Query | None:
    """The one in force, unless the question says otherwise. None if that one isn't there."""
    *earlier, current = queries
    if Cue.FIRST_QUESTION in question.cues:
        return queries[0]
    if Cue.BACK in question.cues:
        named = (query for query in reversed(earlier) if _is_about(query, question))
        asks_anew = question.terms or question.when or question.operation
        return next(named, current if asks_anew else None)
    if Cue.BOTH in question.cues and question.versus == Versus():
        return current if current.comparison else _against_the_one_before(current, earlier)
    if Cue.BOTH in question.cues and not (current.shows_rows and question.operation):
        if Cue.ALL_THREE in question.cues:
            return _three_together(current, earlier)
        return _two_together(current, earlier, or_alone=bool(question.operation))
    totals = [query for query in queries[-2:] if query.operation is Operation.SUM]
    if Cue.ADDS_UP in question.cues and (current.comparison or totals[1:]):
        return _two_together(current, earlier, or_alone=True)
    return current


def needs_a_base(question: Question) -> bool:
    """Whether it means nothing without an earlier question: "which ones?"."""
    if Cue.POINTS_BACK in question.cues:
        return not (question.names_subject or (question.versus and question.versus.subject))
    if question.names_subject or question.when:
        return False
    if question.versus:
        return not (question.operation or question.days)
    moves_on = not question.cues.isdisjoint([Cue.BOTH, Cue.BACK, Cue.NEXT_PAGE])
    all_but = bool(question.excluded) and (Cue.EVERYTHING in question.cues or bool(question.kind))
    return moves_on or not (question.operation or question.chart or all_but)


def _is_about(query: Query, question: Question) -> bool:
    own = query.selection.subject + query.selection.narrowing
    wanted = question.subject + question.narrowed
    if wanted or question.names_subject:
        same_kind = bool(wanted) or query.selection.kind is question.kind
        return same_kind and all(any(term.same_as(other) for other in own) for term in wanted)
    if question.when:
        return False
    return question.operation in (None, query.operation)


def _against_the_one_before(current: Query, earlier: list[Query]) -> Query:
    """ "How do the two compare?"."""
    before = earlier[-1] if earlier else current
    subject = before.selection.subject
    comparison = Comparison(
        before.period if before.period != current.period else None,
        subject if subject != current.selection.subject else (),
    )
    return current if comparison == Comparison() else replace(current, comparison=comparison)


def _two_together(current: Query, earlier: list[Query], *, or_alone: bool) -> Query | None:
    if other := _other_period(current, earlier):
        return _over_both_periods(current, other)
    return _both_subjects(current, earlier) or (current if or_alone else None)


def _three_together(current: Query, earlier: list[Query]) -> Query | None:
    """None unless the last three questions differ in their periods alone, or their subjects."""
    if len(current.selection.subject) > 2 or current.limit or current.shows_rows:
        return current
    three = [*earlier[-2:], current]
    periods = sorted({query.period for query in three if query.period}, key=lambda p: p.start)
    selections = {query.selection for query in three}
    if len(periods) == len(three) > 2 and len(selections) == 1:
        two = _over_both_periods(replace(current, period=periods[0]), periods[1])
        return two and _over_both_periods(two, periods[2])
    terms = tuple(dict.fromkeys(term for query in three for term in query.selection.subject))
    if len(terms) <= 2 or periods[1:]:
        return None
    return replace(current, selection=with_terms(current.selection, terms), comparison=None)


def _other_period(current: Query, earlier: list[Query]) -> Period | None:
    """If "the two" are periods, as nothing else differs between them."""
    if current.comparison:
        return None if current.comparison.subject else current.comparison.period
    same_rows = earlier and earlier[-1].selection == current.selection
    return earlier[-1].period if same_rows and earlier[-1].period != current.period else None


def _over_both_periods(current: Query, other: Period) -> Query | None:
    """None if there is a gap between them, which no one period can leave out."""
    if current.period is None:
        return None
    early, late = sorted((current.period, other), key=lambda period: period.start)
    if late.start > early.end + ONE_DAY:
        return None
    both = Period(early.start, max(early.end, late.end))
    return replace(current, period=both, period_named=True, comparison=None)


def _both_subjects(current: Query, earlier: list[Query]) -> Query | None:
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
