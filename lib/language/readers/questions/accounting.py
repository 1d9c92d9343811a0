"""The account of every word in a question: which leftovers could change the answer."""

from collections.abc import Collection

from lib.intents.reading import Question
from lib.language.clauses import is_idle
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import AMOUNTS, NAMES, S
from lib.language.spans import Span, any_has, having, neighbours
from lib.values.operations import Operation
from lib.values.transactions import Kind

_NEVER_IGNORED = (
    *(*AMOUNTS, S.ORDINAL, S.SUFFIX, S.ABOVE, S.BELOW, S.SIZE, S.MOST, S.GROUP, S.EXCLUDE),
    *(S.CLOCK, S.VAGUE_TIME, S.HOLIDAY, S.SLASHED, S.GRAIN, S.NEXT, S.SINCE),
    *(S.SOMEONE, S.UNREAL, S.VERB),
)
_BY_DATE = (Operation.LATEST, Operation.EARLIEST)
# A span with one of these has a harmless use, whatever else it may mean.
_HARMLESS = (
    *(*NAMES, S.PLAIN, S.FILLER, S.PREPOSITION, S.AUXILIARY, S.DETERMINER, S.ONE, S.CORRECTION),
    *(S.SPEND, S.THINGS, S.ROWS, S.KIND, S.MAYBE_KIND, S.DIMENSION, S.LOG, S.SWITCH, S.MEANT),
    *(
        S.ASKS,
        S.LINK,
        S.OPERATION,
        S.HINT,
        S.CUE,
        S.VERSUS,
        S.COMPARATIVE,
        S.WIDEN,
        S.NARROW,
        S.CHART,
    ),
)


def leftovers(spans: list[Span], used: Collection[Span], question: Question) -> list[list[Span]]:
    """Each run of spans that blocks the answer."""
    words = [span for span in spans if not is_idle(span) or span.has(S.FOREIGN)]
    runs: list[list[Span]] = []
    for before, span, after in neighbours(words):
        if runs and runs[-1][-1] is before and span.has(S.UNKNOWN):
            runs[-1].append(span)
        elif span not in used and _blocks(before, span, after, question):
            runs.append([span])
    return runs


def second_question(spans: list[Span], question: Question) -> list[Span]:
    """What would take another answer: a second limit, a second subject with its own period…"""
    names, whens = having(spans, S.TERMS), having(spans, S.WHEN)
    kinds = [span for span in having(spans, S.KIND) if span[S.KIND] is not Kind.REFUND]
    joined = any_has(spans[1:], S.VERSUS, S.AND, S.OR, S.COMPARATIVE)
    spends = any_has(spans, Q.OUTGOINGS)
    shares = question.operation is Operation.SHARE
    if kinds and ((joined and spends) or (shares and names and not names[0][S.TERMS][0].kind)):
        return kinds[:1]  # "income vs spending", "what part of my income is rent"
    if names[1:] and (shares or (whens[1:] and joined)):
        return names[1:2]
    return having(spans, S.LOW)[1:] + having(spans, S.HIGH)[1:]


def _blocks(before: Span, span: Span, after: Span, question: Question) -> bool:
    if span.has(Q.ADDS_NOTHING):
        return False
    if span.has(S.UNKNOWN):
        return not _is_an_idle_verb(before, span, after, question)
    if span.has(S.NOT) and not span.has(S.EXCLUDED):
        opens = not before.senses or before.has(S.CORRECTION, S.LINK)
        # Where "no" also means "don't", it negates a request that follows "and".
        forbids = before.has(S.AND) and after.has(S.ASKS)
        return forbids or not (span.has(S.CORRECTION) and opens)
    if span.has(S.OPERATION) and _is_misapplied(span, after, question):
        return True
    if span.has(S.FOREIGN) and not span.has(S.THINGS):
        return not (span.has(S.ASPECT) and question.terms)  # "the price of the gym"
    if span.has(S.CURRENCY) and before.has(S.PREPOSITION, S.NARROW):
        return not span.has(S.PLAIN)
    if span.has(S.SIZE) and (question.low or question.high or before.has(S.MOST)):
        return False
    if span.has(Q.NAMES_A_DATE) and question.operation in _BY_DATE:
        return False
    if span.has(Q.OUTSIDE_THE_LEDGER):
        return True
    return span.has(*_NEVER_IGNORED) and not span.has(*_HARMLESS)


def _is_misapplied(span: Span, after: Span, question: Question) -> bool:
    """ "How much did I save on coffee?" and "why is coffee so dear?" are not for a ledger."""
    if span[S.OPERATION] is Operation.CASH_FLOW:
        return bool(question.terms)
    in_general = after.senses.get(S.COPULA) == "present" and not after.has(S.REFERS)
    rhetorical = (
        in_general and question.subject and not (question.when or question.kind or question.versus)
    )
    return span[S.OPERATION] is Operation.EXPLANATION and bool(rhetorical)


def _is_an_idle_verb(before: Span, span: Span, after: Span, question: Question) -> bool:
    """ "How much did I fritter on coffee?" is clear; "how much did I donate?" is not."""
    if after.has(*NAMES):
        return False
    if before.has(S.ME) or before.senses.get(S.ASKS) == Asks.WHETHER:
        return bool(question.terms) and not after.has(S.MY, S.DETERMINER)
    return span.has(Q.VERB_OF_AN_ORDER) and bool(question.when or question.grouping)
