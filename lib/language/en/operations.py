"""Which operation a question's words ask for."""

from dataclasses import dataclass

from lib.language.en.parsing import is_amount, number_of
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, first_value, having, values
from lib.periods import Grain
from lib.query import RANKINGS, Field, Grouping, Operation

_SEVERAL, _RECENT = 5, 10
_STRONGEST_FIRST = (Operation.SHARE, Operation.AVERAGE, *RANKINGS, Operation.COUNT)


@dataclass(frozen=True, slots=True)
class Wanted:
    operation: Operation | None = None
    grouping: Grouping | None = None
    per: Grain | None = None
    limit: int | None = None
    used: tuple[Span, ...] = ()  # which would otherwise be left over


def wanted_by(spans: list[Span]) -> Wanted:
    named: list[Operation] = values(spans, S.OPERATION)
    hints: list[Operation] = values(spans, S.HINT)
    if grouped := _grouped(spans, named):
        return grouped
    if averaged := _averaged(spans, named, hints):
        return averaged
    if Operation.BREAKDOWN in named and Operation.SHARE not in named:
        return Wanted(Operation.BREAKDOWN)
    named += _ranked_by_other_words(spans)
    operation = next((each for each in _STRONGEST_FIRST if each in named), None)
    if operation is None and Operation.LATEST in hints:
        operation = Operation.LATEST
    if operation in RANKINGS:
        ordinals = tuple(span for span in having(spans, S.ORDINAL) if span[S.ORDINAL] == 1)
        return Wanted(operation, limit=_limit(spans, operation), used=ordinals + _counts(spans))
    return Wanted(operation or _hinted(spans, hints))


def _ranked_by_other_words(spans: list[Span]) -> list[Operation]:
    found = [most for most in values(spans, S.MOST) if most in RANKINGS]
    found += [Operation.EARLIEST] * (1 in values(spans, S.ORDINAL))
    return found + [Operation.LATEST] * any_has(spans, S.LAST, S.PREVIOUS)


def _counts(spans: list[Span]) -> tuple[Span, ...]:
    """The 3 of "which 3 shops" and of "3 of my biggest"."""
    return tuple(
        span
        for span, following in zip(spans, spans[1:], strict=False)
        if is_amount(span) and not span.has(S.MONEY, S.YEAR, S.ONE)
        if following.has(S.DIMENSION, S.ROWS, S.GRAIN) or following.word == "of"
    )


def _limit(spans: list[Span], operation: Operation | None) -> int | None:
    counts = [int(number_of(span)) for span in _counts(spans)]
    if limit := first_value(spans, S.LIMIT) or next(iter(counts), None):
        return int(limit)
    plural = any(span.word.endswith("s") for span in having(spans, S.ROWS, S.THINGS))
    return (_RECENT if operation is Operation.LATEST else _SEVERAL) if plural else None


def _grouped(spans: list[Span], named: list[Operation]) -> Wanted | None:
    ranked = [op for op in named if op in (Operation.LARGEST, Operation.SMALLEST)]
    ranked_by = first_value(spans, S.MOST) or next(iter(ranked), None)
    by, used = first_value(spans, S.GROUP), _counts(spans)
    if by is None and (noun := _what_is_ranked(spans, named, ranked_by)):
        by, used = noun.senses.get(S.DIMENSION) or noun[S.GRAIN], (noun, *used)
    if by is None and (any_has(spans, S.MOST) or not ranked):
        by = _implied_grouping(spans, named)
    if by is None or Operation.AVERAGE in named:
        return None
    if Operation.COUNT in named:
        ranked_by = Operation.COUNT
    counts = [int(number_of(span)) for span in _counts(spans)]
    limit = first_value(spans, S.LIMIT) or next(iter(counts), None)
    if ranked_by and isinstance(by, Grain) and ranked_by is not Operation.COUNT:
        limit = limit or 3
    return Wanted(Operation.BREAKDOWN, Grouping(by, ranked_by), limit=limit, used=used)


def _what_is_ranked(
    spans: list[Span], named: list[Operation], ranked_by: Operation | None
) -> Span | None:
    """The noun of "top 3 shops", "which month was worst" and "category breakdown"."""
    nouns = [
        span
        for span, following in zip(spans, [*spans[1:], spans[0]], strict=True)
        if span.has(S.DIMENSION, S.GRAIN)
        and not (span.has(S.TERMS, S.THINGS) and following.has(S.ROWS, S.THINGS, S.SPEND))
    ]
    for noun in nouns:
        after_a_name = (at := spans.index(noun)) and spans[at - 1].has(S.TERMS)
        singular_thing = noun.has(S.TERMS, S.THINGS) and not noun.word.endswith("s")
        if noun.has(S.THINGS) and (after_a_name or singular_thing):
            continue
        if ranked_by and (any_has(spans, S.MOST) or not singular_thing):
            return noun
        if not noun.has(S.TERMS) and not after_a_name and _asks_for_groups(spans, named, noun):
            return noun
    return None


def _asks_for_groups(spans: list[Span], named: list[Operation], noun: Span) -> bool:
    plural = noun.has(S.DIMENSION) and noun.word.endswith("s") and not any_has(spans, S.EXCLUDED)
    return Operation.BREAKDOWN in named or (plural and Operation.COUNT not in named)


def _implied_grouping(spans: list[Span], named: list[Operation]) -> Field | Grain | None:
    words = {span.word for span in spans}
    most = any_has(spans, S.MOST)
    if words & {"where", "wheres", "who", "whos"} and not set(named) & set(RANKINGS):
        if Operation.BREAKDOWN in named or not any_has(spans, S.SPEND, S.MOST, S.REFERS, S.ME, S.PLAIN) or any_has(spans, S.ROWS):
            return None
        of_a_subject = any_has(spans, S.TERMS, S.REFERS) or words & {"who", "whos"}
        goes = words & {"go", "goes", "going", "went", "gone"} and "money" in words
        return Field.MERCHANT if (most or of_a_subject) and not goes else Field.CATEGORY
    if most and words & {"when", "whens"}:
        return Grain.MONTH
    singly = any_has(spans, S.ONE, S.ROWS, S.THINGS) or words & {"single", "once"}
    on_what = bool(words & {"what", "whats"}) and not any_has(spans, S.TERMS)
    most_first = any(
        first.word in ("what", "whats", "is", "was") and second.has(S.MOST)
        for first, second in zip(spans, spans[1:], strict=False)
    )
    if most and on_what and not singly and not most_first:
        return Field.CATEGORY
    every = first_value(spans, S.EVERY) or first_value(spans, S.PER)
    return every if every and _wants_each(spans, named) else None


def _wants_each(spans: list[Span], named: list[Operation]) -> bool:
    """ "Monthly totals" are a breakdown; "monthly spend" and "what do I spend a month" an average."""
    words = {span.word for span in spans}
    if Operation.BREAKDOWN in named or Operation.COUNT in named:
        return True
    if words & {"totals", "figures", "numbers"} or Operation.LIST in values(spans, S.HINT):
        return True
    each = any(span.word.startswith(("each", "every")) for span in having(spans, S.EVERY))
    bare = all(span.has(S.EVERY, S.TERMS, S.WHEN, S.FILLER, S.LINK) for span in spans)
    return any_has(spans, S.EVERY) and (each or bare) and not any_has(spans, S.HABIT)


def _averaged(spans: list[Span], named: list[Operation], hints: list[Operation]) -> Wanted | None:
    habitual = any(span.word in ("usually", "normally", "typically") for span in spans)
    habitual = habitual and (Operation.SUM in hints or any_has(spans, S.SPEND))
    if Operation.AVERAGE not in named and not any_has(spans, S.PER, S.EVERY) and not habitual:
        return None
    grains = having(spans, S.PER, S.EVERY, S.GRAIN, S.GROUP)
    per = next(
        (
            grain
            for span in grains
            for sense in (S.PER, S.EVERY, S.GRAIN, S.GROUP)
            if isinstance(grain := span.senses.get(sense), Grain)
        ),
        None,
    )
    if any(isinstance(by, Field) for by in values(spans, S.GROUP)):
        return Wanted(Operation.AVERAGE, per=per)
    return Wanted(Operation.AVERAGE, per=per, used=tuple(grains))


def _hinted(spans: list[Span], hints: list[Operation]) -> Operation | None:
    if Operation.SUM in hints:
        return Operation.SUM
    if Operation.LIST in hints or _asks_what_it_was_on(spans):
        return Operation.LIST
    rows = [span for span in having(spans, S.ROWS) if not span.has(S.SPEND, S.ONE)]
    words = {span.word for span in spans}
    if any(span.word not in ("times", "things") for span in rows) and not _about_money(spans):
        narrows = any_has(spans, S.NARROW, S.NARROWED, S.EXCLUDED, S.ADDED, S.LOW, S.HIGH)
        return None if narrows and not any_has(spans, S.ASKS) else Operation.LIST
    if words & {"any", "anything"} and any_has(spans, S.LOW, S.HIGH, S.KIND):
        return Operation.LIST
    if "which" in words:
        return Operation.LIST
    only_links = all(span.has(S.LINK) for span in having(spans, S.ASKS))
    verbs = any_has(spans, S.SPEND, S.KIND, S.MAYBE_KIND)
    if verbs and any_has(spans, S.ASKS, S.ME) and not (only_links and not any_has(spans, S.ME)):
        return Operation.SUM
    asks_what = bool(words & {"what", "whats"}) and any_has(spans, S.MY, S.COPULA)
    if asks_what and any_has(spans, S.TERMS) and not any_has(spans, S.REFERS):
        return Operation.SUM
    return (
        Operation.SUM
        if any_has(spans, S.SPEND) and any_has(spans, S.WHEN) and not any_has(spans, S.LINK)
        else None
    )


def _about_money(spans: list[Span]) -> bool:
    """ "What did those orders cost?" wants a total, and "what orders did I buy?" the rows."""
    return any(not span.has(S.ROWS) and not span.word.startswith(("buy", "bought", "purch", "accr", "incur")) for span in having(spans, S.SPEND))


def _asks_what_it_was_on(spans: list[Span]) -> bool:
    """ "What was that on?", "what did I spend it on?", "on what?"."""
    words = [span.word for span in spans if not span.has(S.FILLER, S.WHEN)]
    asks_what = not {"what", "whats"}.isdisjoint(words)
    return asks_what and (
        words[-1] in ("on", "for")
        or words[-2:] in (["on", "what"], ["for", "what"], ["in", "there"])
    )
