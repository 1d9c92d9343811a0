"""A question's limits on amounts, and the kind of transaction that it is about."""

from dataclasses import replace

from lib.intents.reading import Question
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed
from lib.language.readers.questions.cues import speaks_of_the_user
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import AMOUNTS, NAMES, S
from lib.language.spans import Span, any_has, first_value, having, neighbours, values
from lib.values.operations import Operation
from lib.values.query import Bound
from lib.values.transactions import Kind


def with_bounds(
    question: Question, spans: list[Span], parsed: Parsed
) -> tuple[Question, list[Span]]:
    """The question, and the amounts that it has now accounted for."""
    amounts = [span for span in having(spans, *AMOUNTS) if not span.has(S.YEAR, S.ONE)]
    low, high = first_value(spans, S.LOW), first_value(spans, S.HIGH)
    if not (low or high or amounts):
        return question, []
    of_rows = any_has(spans, S.ROWS, S.THINGS, S.LOG, Q.ANY_ROW)
    if _wants_yes_or_no(spans) and not of_rows:
        # "Did I spend more than 500?" is answered by the total.
        return replace(question, operation=question.operation or Operation.SUM), amounts
    exact = [span for span in amounts if span.has(S.MONEY) or "." in span.word]
    of_money = of_rows or any_has(spans, S.SPEND, S.TERMS)
    looks_for_it = any_has(spans, S.ASKS, S.HINT, Q.KNOWN_AMOUNT)
    if len(exact) == 1 and not (low or high) and of_money and looks_for_it:
        # "The 45.60 at Costco" looks for that very amount.
        bound = Bound(parsed.money(exact[0])[0], inclusive=True)
        operation = None if question.operation is Operation.SUM else question.operation
        return replace(
            question, low=bound, high=bound, operation=operation or Operation.LIST
        ), exact
    return replace(question, low=low, high=high), []


def _wants_yes_or_no(spans: list[Span]) -> bool:
    asks = set(values(spans, S.ASKS))
    if asks - {Asks.WHETHER, Asks.REQUEST, Asks.FAVOUR} or any_has(spans, S.OPERATION, S.MEANT):
        return False
    words = [span for span in spans if not is_idle(span) and not span.has(S.LINK)]
    of_a_verb = any(
        before.has(S.SPEND, S.KIND) and not before.has(S.ROWS) and span.has(S.LOW, S.HIGH)
        for before, span, _ in neighbours(words)
    )
    inverted = Asks.WHETHER in asks or any_has(words[:1], S.COPULA)
    return inverted or (of_a_verb and any_has(spans, S.ME) and not any_has(spans, S.HINT))


def kind_of(spans: list[Span]) -> Kind | None:
    """EXPENSE if the question speaks of spending, which a follow-up to one on income must."""
    if kinds := values(spans, S.KIND):
        return Kind.REFUND if Kind.REFUND in kinds else Kind(kinds[-1])
    makes_something = any_has(spans, S.ROWS, S.THINGS, S.SPEND, S.REFERS, S.ONE)
    counts = Operation.COUNT in values(spans, S.OPERATION)
    maybe = first_value(spans, S.MAYBE_KIND)
    if maybe and speaks_of_the_user(spans) and not (makes_something or counts):
        return Kind(maybe)
    return Kind.EXPENSE if any_has(spans, S.SPEND) else None


def as_cash_flow(spans: list[Span]) -> list[Span]:
    """Income set against spending, in whatever words, asks for the cash flow."""
    if Kind.INCOME not in values(spans, S.KIND):
        return spans
    income = [span for span in having(spans, S.KIND) if span[S.KIND] is Kind.INCOME]
    spending = [span for span in having(spans, S.SPEND) if not span.has(S.KIND)]
    if not spending or any_has(spans, *NAMES):
        return spans
    first, last = sorted((spans.index(income[0]), spans.index(spending[0])))
    if not any_has(spans[first:last], S.VERSUS, S.COMPARATIVE, S.EXCLUDE, S.AND):
        return spans
    whole = spans[first].meaning({S.OPERATION: Operation.CASH_FLOW})
    before = [span for span in spans[:first] if not span.has(S.VERSUS, S.COMPARATIVE)]
    return [*before, whole, *having(spans[first:last], S.WHEN), *spans[last + 1 :]]
