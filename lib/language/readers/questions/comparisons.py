"""Parting a question that compares into its own side and the other."""

from itertools import pairwise

from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.values.operations import Operation, Trait, operations_with
from lib.values.query import Field
from lib.values.when import Between

_SIDES = (S.WHEN, S.TERMS, S.DAYS)
_NEVER_COMPARED = operations_with(Trait.CURRENT)


def sides_of(spans: list[Span]) -> tuple[list[Span], list[Span] | None]:
    """The spans of the own side, and of the other: None if nothing is compared."""
    if not _compares(spans):
        return [_as_a_ranking(span, spans) for span in spans], None
    spans = _unjoined([span for span in spans if not span.has(Q.PICKS_ONE)])
    pivot = _pivot(spans)
    before, after = spans[:pivot], spans[pivot:]
    other = _second_of_each_pair(before, after) or _lone_side(before, after)
    return [span for span in spans if span not in other], other


def _has_a_pair(spans: list[Span]) -> bool:
    return any(len(having(spans, sense)) > 1 for sense in _SIDES)


def _compares(spans: list[Span]) -> bool:
    if set(values(spans, S.OPERATION)) & set(_NEVER_COMPARED):
        return False
    if any_has(spans, S.VERSUS):
        return True
    if any_has(spans, S.OR) and _has_a_pair(spans):
        # "How much at Uber or Lyft?" adds them up.
        return any_has(spans, S.COMPARATIVE, S.MOST) or not any_has(spans, S.HINT, S.OPERATION)
    of_two = any(len(terms) == 2 for terms in values(spans, S.TERMS))
    if of_two and any_has(spans, Q.PICKS_ONE) and any_has(spans, S.COMPARATIVE):
        return True
    asks = any_has(spans, S.ASKS, S.COPULA, S.AUXILIARY)
    plain = [span for span in having(spans, S.COMPARATIVE) if not span.has(S.SIZE)]
    comparative = plain or (any_has(spans, S.COMPARATIVE) and not any_has(spans, S.ONE))
    return bool(comparative) and asks and not _ranks(spans)


def _as_a_ranking(span: Span, spans: list[Span]) -> Span:
    """With nothing to compare, "which category did I spend more on?" means the most."""
    if not (span.has(S.COMPARATIVE) and _ranks(spans)) or any_has(spans, S.CHART):
        return span
    least = any_has(spans, Q.LESSER)
    return span.meaning({S.MOST: Operation.SMALLEST if least else Operation.LARGEST})


def _ranks(spans: list[Span]) -> bool:
    return any_has(spans, S.GROUP) or not {Asks.WHERE, Asks.WHICH, Asks.WHO}.isdisjoint(
        values(spans, S.ASKS)
    )


def _unjoined(spans: list[Span]) -> list[Span]:
    """In "compare March to April" and "compare Uber and Lyft", what looked like one is two."""
    named = having(spans, *_SIDES)
    opener = having(spans, S.VERSUS, S.COMPARATIVE)[:1]
    names_both = not any_has(opener, Q.BEFORE_ONE_SIDE)
    if _has_a_pair(spans) or any_has(spans, S.REFERS) or not names_both:
        return spans
    for span in reversed(named):
        at = spans.index(span)
        if any_has(spans[at + 1 :], S.VERSUS) and any_has(spans[at + 1 :], *_SIDES):
            continue
        if halves := _halves(span):
            pivot = Span(span.start, span.end, "", {S.VERSUS: True})
            return [*spans[:at], halves[0], pivot, halves[1], *spans[at + 1 :]]
    return spans


def _halves(span: Span) -> list[Span]:
    if isinstance(when := span.senses.get(S.WHEN), Between):
        return [span.meaning({S.WHEN: end}) for end in (when.first, when.last)]
    terms = span.senses.get(S.TERMS, ())
    return [span.meaning({S.TERMS: (term,)}) for term in terms] if len(terms) == 2 else []


def _pivot(spans: list[Span]) -> int:
    """Where the other side starts: between two of a kind if there are, else at the last "vs"."""
    for sense in _SIDES:
        for first, second in pairwise(at for at, span in enumerate(spans) if span.has(sense)):
            between = range(first + 1, second)
            strong = [at for at in between if spans[at].has(S.VERSUS, S.OR)]
            if pivots := strong or [at for at in between if spans[at].has(Q.MAY_PART_SIDES)]:
                return pivots[-1]
    marks = [at for at, span in enumerate(spans) if span.has(S.VERSUS)]
    if not marks:
        return len(spans)
    later = (at for at in range(marks[-1], len(spans)) if spans[at].has(Q.MAY_PART_SIDES))
    return next(later, marks[-1]) if spans[marks[-1]].has(Q.COMPARES) else marks[-1]


def _second_of_each_pair(before: list[Span], after: list[Span]) -> list[Span]:
    other = []
    for sense in _SIDES:
        earlier, later = having(before, sense), having(after, sense)
        if earlier and later:
            other.append(later[0])
        elif len(later) > 1 and _are_alternatives(later):
            other.append(later[-1])
    return other


def _are_alternatives(spans: list[Span]) -> bool:
    """ "Coffee at Costa" is one thing, said with two names."""
    fields: set[Field] = {terms[0].field for terms in values(spans, S.TERMS)}
    return len(fields) <= 1


def _lone_side(before: list[Span], after: list[Span]) -> list[Span]:
    """Only one side is named: the other is the question in force, or the period before."""
    refers = any_has(before + after, S.REFERS)
    if any_has(after[:1], Q.AGAINST_THE_USUAL):
        return []
    if named := having(after, *_SIDES):
        if after[0].has(Q.ORDERS_A_COMPARISON) and not refers:
            return named if len(named) == 1 else []
        # "Compared to last month, how is dining?": the subject belongs to both sides.
        # So it does in "did I spend more than last month on dining?".
        goes_on = any_has(after[after.index(named[0]) :], S.ASKS)
        shared = goes_on or (named[0].has(S.WHEN) and any_has(before, S.SPEND) and not refers)
        return named[:1] if shared else named
    # "How does January compare?", "was it more in January?"
    named = having(before, *_SIDES)
    compares_it = any_has(after[:1], Q.COMPARES)
    is_other = refers or compares_it or not any_has(before, S.TERMS)
    lone = len(named) == 1 and not named[0].has(Q.RUNNING_PERIOD)
    explains = Operation.EXPLANATION in values(before, S.OPERATION)  # "why was July higher?"
    return named if lone and is_other and not explains else []
