"""Telling an order from the chat around it: "We got a dog! Budget 80 for pets"."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lib.language.clauses import Role, clauses_of
from lib.language.senses import S
from lib.language.spans import Span, any_has

_OPENERS = ("so", "and", "lets", "please")
_CHATTY = (S.UNKNOWN, S.OPINION, S.EXCLAIMS, S.SOMEONE, S.COPULA)
_QUALIFYING = (S.WHEN, S.DAYS, S.ORDINAL, S.CLOCK, S.UNREAL, S.FORBIDS, S.EXCLUDE, S.EXCLUDED)


class Order(NamedTuple):
    clauses: list[list[Span]]
    asides: list[Span]


def order_in(spans: list[Span], belongs: Callable[[Span], bool]) -> Order:
    """`belongs` marks what no aside holds. With nothing so marked, there are no asides."""
    clauses = clauses_of(spans)
    first = next((each for each in clauses if any(map(belongs, each.spans))), None)
    if first is None:
        return Order([each.spans for each in clauses], [])
    order, at = Order([], []), clauses.index(first)
    chatty = {
        each.sentence
        for each in clauses
        if each.sentence < first.sentence and any_has(each.spans, *_CHATTY, S.ME, S.PLAIN)
    }
    for index, clause in enumerate(clauses):
        words, remark = clause.spans, clause.role is Role.REMARK
        if index < at:
            length = len(words) * (
                remark or clause.sentence in chatty or first.spans[0].word == "so"
            )
        elif index == at:
            length = max(_preambles(words, belongs), default=0)
        else:
            chats = remark and not (any_has(words, *_QUALIFYING) or any(map(belongs, words)))
            length = len(words) * chats
        order.asides.extend(words[:length])
        if words[length:]:
            order.clauses.append(words[length:])
    return order


def _preambles(words: list[Span], belongs: Callable[[Span], bool]) -> Iterator[int]:
    """Dictation has no full stop in "we eat out too much so budget 300 for dining"."""
    for index, span in enumerate(words):
        if belongs(span):
            return
        opens = span.word in _OPENERS or span.senses.get(S.ASKS) == "favour"
        # "Gym and sauna 40" is one name, so after "and" a verb must come.
        joins = span.word == "and" and not any_has(words[index + 1 :][:1], S.VERB, S.LOG, S.ASKS)
        reasons = span.word == "so" and any_has(words[:index], S.ME)
        if reasons or (opens and not joins and any_has(words[:index], *_CHATTY, S.PAID)):
            yield index
