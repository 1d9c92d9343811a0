"""The account of every word in a question: which leftovers could change the answer."""

from collections.abc import Collection
from itertools import takewhile

from lib.language.clauses import is_idle
from lib.language.senses import AMOUNTS, NAMES, S
from lib.language.spans import Span, any_has, having, neighbours
from lib.operations import Operation
from lib.reading import Question
from lib.transactions import Kind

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


def leftovers(spans: list[Span], used: Collection[Span], question: Question) -> list[Span]:
    """The first run of spans that blocks the answer; empty if none does."""
    words = [span for span in spans if not is_idle(span) or span.has(S.FOREIGN)]
    for index, (before, span, after) in enumerate(neighbours(words)):
        if span not in used and _blocks(before, span, after, question):
            return [span, *takewhile(lambda each: each.has(S.UNKNOWN), words[index + 1 :])]
    return []


def second_question(spans: list[Span], question: Question) -> list[Span]:
    """What would take another answer: a second limit, a second subject with its own period…"""
    names, whens = having(spans, S.TERMS), having(spans, S.WHEN)
    kinds = [span for span in having(spans, S.KIND) if span[S.KIND] is not Kind.REFUND]
    joined = any_has(spans[1:], S.VERSUS, S.AND, S.OR, S.COMPARATIVE)
    spends = any(span.word.startswith(("spen", "expen")) for span in spans)
    shares = question.operation is Operation.SHARE
    if kinds and ((joined and spends) or (shares and names and not names[0][S.TERMS][0].kind)):
        return kinds[:1]  # "income vs spending", "what part of my income is rent"
    if names[1:] and (shares or (whens[1:] and joined)):
        return names[1:2]
    return having(spans, S.LOW)[1:] + having(spans, S.HIGH)[1:]


def _blocks(before: Span, span: Span, after: Span, question: Question) -> bool:
    if span.word in ("part", "bit") and before.has(S.OPERATION):
        return False  # "the priciest part"
    if span.word == "year" and before.has(S.WHEN) and before.word.isdigit():
        return False
    if span.has(S.UNKNOWN):
        return not _is_an_idle_verb(before, after, question)
    if span.has(S.NOT) and not span.has(S.EXCLUDED):
        opens = not before.senses or before.has(S.CORRECTION, S.LINK)
        return not (span.has(S.CORRECTION) and opens)
    if span.has(S.OPERATION) and _is_misapplied(span, after, question):
        return True
    if span.has(S.FOREIGN) and not span.has(S.THINGS):
        return not (span.has(S.ASPECT) and question.terms)  # "the price of the gym"
    if span.has(S.CURRENCY) and before.has(S.PREPOSITION, S.NARROW):
        return not span.has(S.PLAIN)
    if span.has(S.SIZE) and (question.low or question.high or before.has(S.MOST)):
        return False
    if span.word in ("a", "an") and before.word == "is" and after.has(S.TERMS):
        return question.operation is Operation.SUM  # "how much is a latte?" asks a price
    if span.word in ("a", "an") and before.has(S.ME) and after.has(S.TERMS):
        return not (question.operation or question.when or question.chart)  # "find me a taxi"
    if span.word in ("day", "date") and before.has(S.ASKS) and question.operation in _BY_DATE:
        return False
    if span.word == "list" and before.has(S.MY):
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


def _is_an_idle_verb(before: Span, after: Span, question: Question) -> bool:
    """ "How much did I fritter on coffee?" is clear; "how much did I donate?" is not."""
    if after.has(*NAMES):
        return False
    if before.has(S.ME) or before.senses.get(S.ASKS) == "whether":
        return bool(question.terms)
    an_order = before.word == "lets" or before.senses.get(S.ASKS) == "favour"
    takes_an_object = after.word in ("it", "that") or (an_order and after.has(S.ME, S.DETERMINER))
    return (
        takes_an_object
        and not before.has(S.PREPOSITION, S.DETERMINER)
        and bool(question.when or question.grouping)
    )
