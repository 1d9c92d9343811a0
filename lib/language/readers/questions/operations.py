"""Which operation a question's words ask for."""

from dataclasses import dataclass

from lib.language.readers.questions.cues import speaks_of_the_user
from lib.language.readers.questions.groupings import grouping_of, limit_of
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import S
from lib.language.spans import Span, any_has, first_value, having, neighbours, values
from lib.values.operations import INSIGHTS, RANKINGS, Operation
from lib.values.periods import Grain
from lib.values.query import Field, Grouping

_SEVERAL, _RECENT, _WORST_FEW = 5, 10, 3
_STRONGEST_FIRST = (Operation.SHARE, *RANKINGS, Operation.COUNT)


@dataclass(frozen=True, slots=True)
class Wanted:
    operation: Operation | None = None
    grouping: Grouping | None = None
    per: Grain | None = None
    limit: int | None = None
    used: tuple[Span, ...] = ()  # which would otherwise be left over


def wanted_by(spans: list[Span]) -> Wanted:
    named = values(spans, S.OPERATION)
    insight = next((each for each in INSIGHTS if each in named), None)
    if insight and not (insight is Operation.EXPLANATION and any_has(spans, S.GROUP)):
        by = first_value(spans, S.GROUP) if insight is Operation.CASH_FLOW else None
        if isinstance(by, Grain) or by is Field.CATEGORY:
            return Wanted(insight, Grouping(by), used=tuple(having(spans, S.GROUP)))
        return Wanted(
            insight,
            used=tuple(
                having(spans, S.PER, S.SIZE, S.UNREAL, S.NEXT, S.GRAIN, S.VERB, S.MOST, S.ASPECT)
            ),
        )
    if Operation.AVERAGE not in named and (grouped := grouping_of(spans)):
        grouping, used = grouped
        ranks_time = grouping.ranked_by in RANKINGS and isinstance(grouping.by, Grain)
        limit = limit_of(spans) or (_WORST_FEW if ranks_time else None)
        return Wanted(
            Operation.BREAKDOWN,
            grouping,
            limit=limit,
            used=(*used, *having(spans, Q.HOW_MANY_SHOWN)),
        )
    if Operation.SHARE not in named and _asks_for_an_average(spans):
        return _average(spans)
    if Operation.SHARE not in named and Operation.BREAKDOWN in named:
        return Wanted(Operation.BREAKDOWN)
    named += _rankings_in_other_words(spans)
    operation = next((each for each in _STRONGEST_FIRST if each in named), None) or _hinted(spans)
    if operation is Operation.LATEST and _totals_an_occasion(spans):
        return Wanted(Operation.SUM)
    return _ranking(operation, spans) if operation in RANKINGS else Wanted(operation)


def _totals_an_occasion(spans: list[Span]) -> bool:
    """ "How much was #goa last time?" means the trip, and not its last row."""
    is_tagged = any(terms[0].field is Field.TAG for terms in values(spans, S.TERMS))
    of_rows = any_has(spans, S.ROWS, S.THINGS, S.ONE, S.LIMIT) or having(spans, S.TERMS)[1:]
    return is_tagged and Operation.SUM in values(spans, S.HINT) and not of_rows


def _asks_for_an_average(spans: list[Span]) -> bool:
    habitual = any_has(spans, S.USUALLY) and any_has(spans, S.SPEND, S.HINT)
    named = Operation.AVERAGE in values(spans, S.OPERATION)
    return named or habitual or any_has(spans, S.PER, S.EVERY)


def _average(spans: list[Span]) -> Wanted:
    senses = (S.PER, S.EVERY, S.GRAIN, S.GROUP)
    units = [
        span for span in having(spans, *senses) if not isinstance(span.senses.get(S.GROUP), Field)
    ]
    per = next((grain for sense in senses for grain in values(units, sense) if grain), None)
    of_a_category = any(terms[0].field is Field.CATEGORY for terms in values(spans, S.TERMS))
    if not units and any_has(spans, S.USUALLY) and of_a_category and not any_has(spans, S.THINGS):
        per = Grain.MONTH  # "what do I usually spend on groceries?"
    return Wanted(Operation.AVERAGE, per=per, used=tuple(units))


def _rankings_in_other_words(spans: list[Span]) -> list[Operation]:
    found = [most for most in values(spans, S.MOST) if most in RANKINGS]
    found += [Operation.EARLIEST] * (1 in values(spans, S.ORDINAL))
    return found + [Operation.LATEST] * any_has(spans, S.LAST, S.PREVIOUS)


def _ranking(operation: Operation, spans: list[Span]) -> Wanted:
    plural, sorts = any_has(having(spans, S.ROWS, S.THINGS), Q.MANY), any_has(spans, Q.SORTS)
    few = _RECENT if operation is Operation.LATEST or sorts else _SEVERAL
    first = (span for span in having(spans, S.ORDINAL) if span[S.ORDINAL] == 1)
    used = (*first, *having(spans, Q.HOW_MANY_SHOWN), *having(spans, S.MOST))
    return Wanted(operation, limit=limit_of(spans) or (few if plural or sorts else None), used=used)


def _hinted(spans: list[Span]) -> Operation | None:
    """None leaves a follow-up with the operation that it had."""
    hints = values(spans, S.HINT)
    if any_has(spans, S.VERSUS) and Operation.SUM not in hints and not any_has(spans, S.SPEND):
        return None
    if any_has(spans, S.CHART):
        return None if Operation.SUM not in hints else Operation.SUM
    for operation in (Operation.LATEST, Operation.SUM, Operation.LIST):
        if operation in hints:
            return operation
    if _asks_for_rows(spans):
        return Operation.LIST
    return Operation.SUM if _asks_for_a_total(spans) else None


def _asks_for_rows(spans: list[Span]) -> bool:
    asks = values(spans, S.ASKS)
    about_money = any(not span.has(S.BUYS, S.ROWS) for span in having(spans, S.SPEND))
    if any_has(spans, Q.ROW_NOUN) and not about_money:
        # "Only purchases over 50" narrows whatever was being asked.
        return bool(asks) or not any_has(spans, S.NARROW, S.NARROWED, S.EXCLUDED, S.ADDED)
    if any_has(spans, Q.ANY_ROW) and any_has(spans, S.LOW, S.HIGH, S.KIND):
        return True
    return Asks.WHICH in asks or (Asks.WHAT in asks and any_has(spans, Q.ASKS_FOR_ROWS, S.BUYS))


def _asks_for_a_total(spans: list[Span]) -> bool:
    asks = set(values(spans, S.ASKS)) - {Asks.ABOUT}
    switches = any(
        span.has(S.SWITCH) and after.has(S.REFERS) for _, span, after in neighbours(spans)
    )
    of_money = (S.SPEND, S.KIND) if switches else (S.SPEND, S.KIND, S.MAYBE_KIND)  # "make it May"
    if any_has(spans, *of_money) and (asks or speaks_of_the_user(spans)):
        return True
    if any_has(spans, S.TERMS) and (Asks.WHETHER in asks or any_has(spans[:1], S.AUXILIARY)):
        return True
    what_is = Asks.WHAT in asks and any_has(spans, S.MY, S.COPULA)
    if what_is and any_has(spans, S.TERMS) and not any_has(spans, S.REFERS):
        return True
    return any_has(spans, S.SPEND) and any_has(spans, S.WHEN) and not any_has(spans, S.LINK)
