"""What the entries of one message share: a total that they split, a merchant, a direction."""

from dataclasses import replace
from decimal import Decimal
from itertools import dropwhile, takewhile

from lib.intents.changing import Details
from lib.intents.reading import Doubt, Matter
from lib.language.details import details_of
from lib.language.merchants import merchant_in
from lib.language.parsing import Parsed
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.dates import with_shared_dates
from lib.language.readers.entries.drafts import Draft
from lib.language.readers.entries.marks import Mark, Number
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.language.traits import Trait
from lib.values.query import Field


def without_totals(drafts: list[Draft], parsed: Parsed) -> list[Draft]:
    """A stated total is no entry beside its parts, which take over its merchant and its day."""
    first, *rest = drafts
    if rest and rest[-1].statement.main.frame == "total":
        parts = drafts[:-1]
        return parts if _sum(parts) == _sum(rest[-1:]) else _doubted(parts)
    if not rest:
        return drafts
    called = list(takewhile(_is_called_a_part, rest))
    if called and called != rest and _sum([first]) != _sum(rest):
        # Those that follow may be further parts, or entries of their own.
        return _doubted([*without_totals([first, *called], parsed), *rest[len(called) :]])
    if not _is_the_total(first, rest):
        stands_out = first.entry.merchant or _is_set_off(first) or _order_differs(first, rest)
        return _doubted(drafts) if stands_out and _adds_up(first, rest) else drafts
    parts = [_as_part_of(first, part, part.statement.spans) for part in rest]
    left = _sum([first]) - _sum(rest)
    if left <= 0:
        return _doubted(parts) if left else parts
    remainder = replace(first, entry=replace(first.entry, amount=left, home=None))
    if clause := rest[-1].statement.rest:
        named = replace(details_of(clause.spans, parsed, terse=False), amount=left)
        return [*parts, _as_part_of(first, replace(first, entry=named), clause.spans)]
    return [remainder, *(parts if called else _doubted(parts))]


def shared_out(drafts: list[Draft], parsed: Parsed) -> tuple[Details, ...]:
    statements = [draft.statement for draft in drafts]
    entries = with_shared_dates([draft.entry for draft in drafts], statements)
    for at, statement in enumerate(statements[1:], 1):
        if statement.continues and any_has(statement.spans, Mark.SOURCE):
            entries[at] = replace(entries[at], kind=entries[at].kind or entries[at - 1].kind)
    named = [draft for draft in drafts if draft.entry.merchant]
    if len(named) == 1 and _is_for_all(named[0], drafts, parsed):
        entries = [replace(entry, merchant=named[0].entry.merchant) for entry in entries]
    if account := _account_of_all(drafts):
        entries = [
            each if each.account or each.kind else replace(each, account=account)
            for each in entries
        ]
    return tuple(entries)


def _account_of_all(drafts: list[Draft]) -> str | None:
    """As in "coffee 4, lunch 12, all in cash"."""
    last = drafts[-1]
    closings = (each.spans for each in last.statement.others if any_has(each.spans, S.ALL_ROWS))
    governed = (*closings, *map(_said_of_all, last.statement.clauses))
    is_said = any(any_has(spans, S.ACCOUNT) for spans in governed)
    return last.entry.account if is_said and not last.entry.kind else None


def _is_for_all(draft: Draft, drafts: list[Draft], parsed: Parsed) -> bool:
    """As in "at Target, 20 on socks, 15 on snacks" and "bagel 3, tea 4, both at Starbucks"."""
    first, *later = (min(each.statement.spans, key=lambda span: span.start) for each in drafts)
    # In "at Aldi 40, at the chemist 12" each place has its own amount.
    is_of_a_thing = bool(draft.entry.note) or draft.entry.category_is_named
    leads = draft is drafts[0] and first.has(S.PREPOSITION) and is_of_a_thing
    if leads and all(each.word != first.word for each in later):
        return True
    governed = (_said_of_all(clause) for clause in draft.statement.clauses)
    return any(merchant_in(each, parsed, terse=True)[0] for each in governed)


def _said_of_all(clause: Clause) -> list[Span]:
    """What "both" governs: the words after it, or its whole clause if that has no price."""
    from_it_on = list(dropwhile(lambda span: not span.has(Mark.FOR_ALL), clause.spans))
    return clause.spans if from_it_on and not clause.prices else from_it_on


def _is_the_total(first: Draft, rest: list[Draft]) -> bool:
    """Equal sums alone prove nothing: "lunch 10, coffee 4, bus 6" is three entries."""
    main = first.statement.main
    if main.frame == "total" or _is_called_a_part(rest[0]):
        return True
    if any(part.entry.merchant for part in rest):
        return False
    is_a_breakdown = _is_set_off(first) or (_order_differs(first, rest) and _may_hold(first, rest))
    return main.end.word == ":" or (_adds_up(first, rest) and is_a_breakdown)


def _order_differs(first: Draft, rest: list[Draft]) -> bool:
    """Each of the rest opens with its price, and the first does not."""
    price_first = [each.statement.main.spans[0].has(Number.PRICE) for each in (first, *rest)]
    return all(price_first[1:]) and not price_first[0]


def _may_hold(first: Draft, rest: list[Draft]) -> bool:
    """A shop's bill may hold anything. Breakfast holds no bus fare, so it is an entry itself."""
    main = first.statement.main
    if first.entry.merchant or not main.names_something:
        return True
    is_listed_like_them = having(main.spans, Number.PRICE, Trait.KNOWN)[0].has(Number.PRICE)
    is_related = any(part.entry.category in (None, first.entry.category) for part in rest)
    return is_related and not is_listed_like_them


def _adds_up(first: Draft, rest: list[Draft]) -> bool:
    return len(rest) > 1 and _sum([first]) == _sum(rest)


def _is_set_off(draft: Draft) -> bool:
    main = draft.statement.main
    return main.end.word == ":" or any_has(main.spans, Mark.BEFORE_ITS_PARTS)


def _is_called_a_part(draft: Draft) -> bool:
    return draft.statement.main.frame == "part"


def _as_part_of(whole: Draft, part: Draft, words: list[Span]) -> Draft:
    """A word for several categories yields to the total's: the "food" of a supermarket's bill."""
    own = part.entry
    broad = (
        term for term in values(words, S.TERM) if term.field is Field.CATEGORY and term.values[1:]
    )
    if any(whole.entry.category in term.values for term in broad):
        own = replace(own, category=whole.entry.category)
    entry = replace(
        whole.entry,
        amount=own.amount,
        note=own.note,
        tags=tuple(dict.fromkeys((*whole.entry.tags, *own.tags))),
        merchant=own.merchant or whole.entry.merchant,
        date=own.date or whole.entry.date,
        category=own.category or whole.entry.category,
        category_is_named=own.category_is_named,
        home=None,
    )
    return replace(part, entry=entry, doubts=(*whole.doubts, *part.doubts))


def _sum(drafts: list[Draft]) -> Decimal:
    return sum((draft.entry.amount or Decimal(0) for draft in drafts), Decimal(0))


def _doubted(drafts: list[Draft]) -> list[Draft]:
    return [replace(each, doubts=(*each.doubts, Doubt(about=Matter.AMOUNT))) for each in drafts]
