"""The role of each number in a clause: a price, or something else."""

from decimal import Decimal
from math import inf

from lib.language.parsing import is_a_sum, is_amount, number_of
from lib.language.readers.entries.marks import Number
from lib.language.senses import S
from lib.language.spans import Span, any_has, having

_MOST_OF_A_THING = 12
_NO_PRICE = (
    *(Number.HOUR, Number.LABEL, Number.HEADS, Number.COUNT, Number.MULTIPLIER, Number.TENDERED),
    *(Number.CHANGE, Number.REJECTED, Number.DISCOUNT, Number.INCLUDED),
)


def is_bare(span: Span) -> bool:
    """A whole number with no currency, which might be anything."""
    return not span.has(S.MONEY, S.PAIR) and "." not in str(number_of(span))


def is_small(span: Span) -> bool:
    """It could as well be a count or an hour."""
    return is_bare(span) and number_of(span) <= _MOST_OF_A_THING


def with_roles(spans: list[Span], *, price_elsewhere: bool = False) -> list[Span]:
    """Each number that no mark accounts for is a PRICE, a COUNT or HEADS."""
    paying = any_has(spans, S.PAID, S.LOG) or (any_has(spans, S.KIND) and any_has(spans, S.ME))
    free = [span for span in spans if _is_free(span, spans) and (paying or not span.has(S.YEAR))]
    roles, joints = {}, having(spans, S.AND)
    for span in list(free):
        others = [other for other in free if other is not span]
        # Neither first number counts in "coffee for 4 and lunch for 12", "20 gas and 15 tea".
        looks_like_a_count = is_small(span) or span.has(Number.BEFORE_A_PLURAL)
        if span.has(Number.MAY_BE_HEADS) or not looks_like_a_count:
            joint = next((each.start for each in joints if each.start > span.start), inf)
            others = [other for other in others if other.start < joint]
        if span.has(Number.SMALL_PRICE):  # "gas 75 and a coffee for 3"
            joint = max((each.start for each in joints if each.start < span.start), default=0)
            others = [other for other in others if other.start >= joint]
        roles[span] = _role(span, others, price_elsewhere=price_elsewhere)
        if roles[span] is not Number.PRICE:
            free.remove(span)
    return [_as(roles[span], span) if span in roles else span for span in spans]


def outranked(spans: list[Span]) -> list[Span]:
    """With each bare price as a mere label: "Glendronach 12, £42"."""

    def labelled(span: Span) -> Span:
        senses = {sense: each for sense, each in span.senses.items() if sense != Number.PRICE}
        return span.meaning({**senses, Number.LABEL: True, Number.OUTRANKED: True})

    return [labelled(span) if span.has(Number.PRICE) and is_bare(span) else span for span in spans]


def only_counts(price: Span) -> bool:
    """In a clause that fits no frame: "24 pages for nothing", "there are three of them"."""
    is_a_count = price.has(Number.BEFORE_A_PLURAL) or (price.has(S.SPELLED) and is_small(price))
    return is_a_count and is_bare(price) and not price.has(Number.AFTER_A_THING)


def count_in(spans: list[Span]) -> Decimal | None:
    counts = (span for span in having(spans, Number.COUNT, Number.MULTIPLIER) if is_amount(span))
    return next((number_of(span) for span in counts if not span.has(S.MONEY, Number.PRICE)), None)


def _is_free(span: Span, spans: list[Span]) -> bool:
    """In "3 x 4" either number could be the multiplier: the second is the price."""
    if not is_a_sum(span):
        return False
    factors = [each for each in having(spans, Number.MULTIPLIER) if is_amount(each)]
    is_a_rate = span.has(Number.MAY_BE_A_UNIT_PRICE) and any_has(spans, S.BUYS)
    is_on_top = span.has(Number.PERCENTAGE) and span.has(Number.EXTRA)
    no_price = span.has(Number.INCLUDED) if is_on_top else span.has(*_NO_PRICE)
    return not no_price or span in factors[1:2] or is_a_rate


def _role(span: Span, others: list[Span], *, price_elsewhere: bool) -> Number:
    if not is_bare(span):
        return Number.PRICE
    dearer = any(not is_bare(other) or number_of(other) > number_of(span) for other in others)
    if span.has(Number.MAY_BE_HEADS) and (dearer or price_elsewhere):
        return Number.HEADS
    if span.has(Number.AFTER_A_THING) or not span.has(Number.BEFORE_A_NOUN):
        return Number.PRICE
    later = [other for other in others if other.start > span.start]
    plural = span.has(Number.BEFORE_A_PLURAL)
    # The 2 of "2 coffee 9", but not the 4 of "4 tea 3 bun".
    priced = any(not other.has(Number.BEFORE_A_NOUN) for other in (others if plural else later))
    counts = priced or price_elsewhere or (plural and is_small(span))
    return Number.COUNT if counts else Number.PRICE


def _as(role: Number, span: Span) -> Span:
    return span.meaning({**span.senses, role: True})
