"""A message cut into clauses of at most one price, each with the frame that it fits."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lib.language.parsing import Parsed, is_amount
from lib.language.readers.entries import run_ons
from lib.language.readers.entries.clauses import UNFITTED, Clause
from lib.language.readers.entries.marks import HEDGES, Mark, Number
from lib.language.readers.entries.numbers import (
    is_bare,
    is_small,
    only_counts,
    outranked,
    with_roles,
)
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having
from lib.language.traits import Trait, with_traits

_LONGEST_CLAUSE = 30
_LONGEST_LINK = 3  # spans that lead to a part: "of which"
# A frame may not look inside these: the "to" of "going to" is no preposition.
_SEALED = (
    *(*AMOUNTS, S.TERM, S.WHEN, S.CLOCK, S.ACCOUNT, S.LOW, S.HIGH, S.LIMIT, S.PER),
    *(S.UNREAL, S.NOT, S.OPINION, S.FORBIDS, S.FOREIGN, S.HABIT),
)
_NO_MERE_FILLER = (
    *(S.BREAK, S.NOT, Trait.KNOWN, Trait.NAME_LIKE),
    *(Mark.HEDGE, Mark.RETRACTS, Mark.NEW_CLAUSE, Mark.OTHER_LANGUAGE),
)


def clauses_in(parsed: Parsed) -> list[Clause]:
    spans = [_sealed(span) for span in with_traits(parsed.spans, parsed) if _is_kept(span)]
    pieces = list(_pieces(spans))
    clauses: list[Clause] = []
    for (before, piece, end), following in pairwise([*pieces, ([], [], spans[-1])]):
        # "2 coffee, 11 dollars": the first number was a count after all.
        elsewhere = _is_only_a_price(following[1]) and not any_has(following[0], Mark.RETRACTS)
        denial = _denial(piece, spans) if any_has(before, Mark.RETRACTS) else []
        own = with_roles([s for s in piece if s not in denial], price_elsewhere=elsewhere)
        if elsewhere and _is_the_price_of(own, *following[:2]):
            own = outranked(own)
        first, *rest = _fitted(before, own, end, parsed)
        clauses += [replace(first, denied=frozenset(span.word for span in denial[1:])), *rest]
    return clauses


def _denial(piece: list[Span], message: list[Span]) -> list[Span]:
    """The "not Boots" of "sorry, not Boots, Superdrug", if Boots was said and more is."""
    said = {span.word for span in message if span.start < piece[0].start}
    for denies, name in pairwise(piece):
        if denies.has(S.NOT) and name.has(Trait.OPEN, S.WHEN) and name.word in said and piece[2:]:
            return [denies, name]
    return []


def _is_the_price_of(spans: list[Span], between: list[Span], following: list[Span]) -> bool:
    """An amount of money that stands alone, after a clause whose one number has no currency."""
    prices = having(spans, Number.PRICE)
    stands_alone = len(following) == 1 and following[0].has(S.MONEY)
    is_listed = any(span.has(S.AND) or span.word in "\n(" for span in between)
    return stands_alone and not is_listed and len(prices) == 1 and is_bare(prices[0])


def _is_kept(span: Span) -> bool:
    is_idle = span.has(S.FILLER) and not span.has(*_NO_MERE_FILLER)
    return not (is_idle or span.has(Mark.ABBREVIATES, Mark.INTERJECTS))


def _sealed(span: Span) -> Span:
    return replace(span, parts=()) if span.has(*_SEALED) and not span.has(S.TERM) else span


def _parts_clauses(span: Span) -> bool:
    is_a_break = span.has(S.BREAK) and not span.has(S.PREPOSITION, Number.COUNT)
    return is_a_break or span.has(Mark.RETRACTS, Mark.NEW_CLAUSE)


def _pieces(spans: list[Span]) -> Iterator[tuple[list[Span], list[Span], Span]]:
    before: list[Span] = []
    piece: list[Span] = []
    for span in spans:
        if not _parts_clauses(span):
            piece.append(span)
            continue
        if piece:
            yield before, piece, span
            before, piece = [], []
        before.append(span)


def _is_only_a_price(piece: list[Span]) -> bool:
    return any(map(is_amount, piece)) and not any_has(piece, Trait.OPEN, Number.EXTRA)


def _fitted(before: list[Span], spans: list[Span], end: Span, parsed: Parsed) -> list[Clause]:
    """Whole if a frame fits; else cut where it joins clauses, between prices, or at a comment."""
    whole = _clause(before, spans, end, parsed)
    if whole.frame:
        return [whole]
    joints = [at for at, span in enumerate(spans) if span.has(S.AND) and 0 < at < len(spans) - 1]
    if joints:
        cuts = pairwise([-1, *joints, len(spans)])
        return [
            clause
            for start, stop in cuts
            if (piece := spans[start + 1 : stop])
            for clause in _fitted(
                [spans[start]] if start > 0 else before, piece, [*spans, end][stop], parsed
            )
        ]
    for starts in filter(None, _ways_to_cut(spans)):
        parts = [
            _clause([] if start else before, spans[start:stop], [*spans, end][stop], parsed)
            for start, stop in pairwise([0, *starts, len(spans)])
        ]
        if all(part.frame and part.prices for part in parts):
            is_one = len(parts) == 2 and not parts[1].names_something
            return (_by_its_currency(whole, parsed) if is_one else None) or parts
    if whole.prices[1:]:
        return _with_its_part(whole, parsed) or _by_its_currency(whole, parsed) or [whole]
    if not whole.prices or len(spans) > _LONGEST_CLAUSE:
        return [whole]
    if only_counts(whole.prices[0]) and not (whole.names_something or whole.has_a_verb):
        return [replace(whole, spans=outranked(spans), match=UNFITTED)]
    ways = (_before_a_comment, _after_a_comment, _after_a_reason, _before_a_hedged_comment)
    return next(filter(None, (cut(whole, parsed) for cut in ways)), [whole])


def _with_its_part(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    """As in "Costco 200 of which 45 was gas"."""
    spans = whole.spans
    first, second = (spans.index(price) for price in whole.prices[:2])
    for at in range(max(first + 1, second - _LONGEST_LINK), second + 1):
        part = _clause([], spans[at:], whole.end, parsed)
        if part.frame == "part":
            return [_clause(whole.before, spans[:at], spans[at], parsed), part]
    return None


def _by_its_currency(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    """One amount of money is the price, if the bare numbers come before it: "bus 42 to town £2"."""
    spans = outranked(whole.spans)
    prices = having(spans, Number.PRICE)
    clause = _clause(whole.before, spans, whole.end, parsed)
    follows_at_once = whole.spans[-2:] == whole.prices[-2:]  # "vitamin d3 12.99"
    is_money = any_has(prices, S.MONEY) or follows_at_once
    return [clause] if clause.frame and is_money and prices == whole.prices[-1:] else None


def _before_a_comment(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    spans, price = whole.spans, whole.prices[0]
    for at in dict.fromkeys(run_ons.ends_of_an_entry(spans, price)):
        tags = having(spans[at:], S.HASHTAG)
        entry = _clause(whole.before, [*spans[:at], *tags], spans[at], parsed)
        pays = entry.match.has("tells") or (entry.has_a_verb and entry.names_something)
        pays |= entry.retracts or price.has(Number.EXTRA)
        if entry.frame and run_ons.may_be_a_comment(
            spans[at:], entry.spans, price, tells_of_paying=pays
        ):
            return [entry, Clause([], spans[at:], None, UNFITTED, whole.end, is_a_comment=True)]
    return None


def _before_a_hedged_comment(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    """A plan or a doubt in a comment doesn't deny the entry before it. At worst it is offered."""
    spans, price = whole.spans, whole.prices[0]
    at = run_ons.start_of_a_plain_comment(spans, price)
    if at is None or not any_has(whole.strays, *HEDGES) or run_ons.denies_paying(spans[at:]):
        return None
    entry = _clause(whole.before, spans[:at], spans[at], parsed)
    is_backed = entry.match.has("tells") or entry.names_something or not is_bare(price)
    if not (entry.frame and is_backed):
        return None
    comment = Clause([], spans[at:], None, UNFITTED, whole.end, is_a_comment=True)
    return [entry, replace(comment, unsettles=True)]


def _after_a_comment(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    spans = whole.spans
    for at in run_ons.starts_of_an_entry(spans, whole.prices[0]):
        entry = _clause([], spans[at:], whole.end, parsed)
        if entry.frame and (entry.match.has("tells") or not spans[at].has(S.ME)):
            comment = Clause(whole.before, spans[:at], None, UNFITTED, spans[at])
            return [comment, entry]
    return None


def _after_a_reason(whole: Clause, parsed: Parsed) -> list[Clause] | None:
    """The price is that of the clause before: "taxi because I missed the bus 14"."""
    *reason, price = whole.spans
    if not (reason and any_has(whole.before, S.REASON) and price.has(Number.PRICE)):
        return None
    if is_small(price) or reason[-1].has(S.PREPOSITION, S.COPULA, S.DETERMINER, S.PAID, S.SPEND):
        return None
    comment = Clause([], reason, None, UNFITTED, price, is_a_comment=True)
    return [comment, _clause(whole.before, [price], whole.end, parsed)]


def _ways_to_cut(spans: list[Span]) -> Iterator[list[int]]:
    """Dictation runs entries together: "I paid 4 I spent 12", "tea 4 bun 3", "4 tea 3 bun"."""
    yield [at for at, span in enumerate(spans) if at and span.has(S.ME)]
    places = [at for at, span in enumerate(spans) if span.has(Number.PRICE)]
    names_first = places and any_has(spans[: places[0]], Trait.OPEN)
    yield [at + 1 for at in places[:-1]] if names_first else places[1:]


def _clause(before: list[Span], spans: list[Span], end: Span, parsed: Parsed) -> Clause:
    if len(spans) > _LONGEST_CLAUSE or len(having(spans, Number.PRICE)) > 1:
        return Clause(before, spans, None, UNFITTED, end)
    frame, match = next(parsed.language.frames("entries").fitting(spans))
    return Clause(before, spans, None if frame == "no_fit" else frame, match, end)
