"""What the entries of one message share: a total that they split, a merchant, a direction."""

from dataclasses import replace
from decimal import Decimal

from lib.intents.changing import Details
from lib.language.readers.entries.dates import with_shared_dates
from lib.language.readers.entries.drafts import Draft
from lib.language.readers.entries.marks import Mark, Number
from lib.language.senses import S
from lib.language.spans import any_has
from lib.reading import Doubt, Matter


def without_totals(drafts: list[Draft]) -> list[Draft]:
    """A stated total is no entry beside its parts, which take over its merchant and its day."""
    first, *rest = drafts
    if rest and rest[-1].statement.main.frame == "total":
        parts = drafts[:-1]
        return parts if _sum(parts) == _sum(rest[-1:]) else _doubted(parts)
    if not rest or not _heads(first, rest):
        return drafts
    parts = [replace(part, entry=_as_part_of(first.entry, part.entry)) for part in rest]
    left = _sum([first]) - _sum(rest)
    if left == 0:
        return parts
    remainder = [replace(first, entry=replace(first.entry, amount=left))] if left > 0 else []
    said_so = left > 0 and all(part.statement.main.frame == "part" for part in rest)
    return remainder + (parts if said_so else _doubted(parts))


def shared_out(drafts: list[Draft]) -> tuple[Details, ...]:
    entries = with_shared_dates([each.entry for each in drafts], [d.statement for d in drafts])
    for at, draft in enumerate(drafts[1:], 1):
        if (
            continues(draft)
            and entries[at].kind is None
            and any_has(draft.statement.spans, Mark.SOURCE)
        ):
            entries[at] = replace(entries[at], kind=entries[at - 1].kind)
    named = [draft for draft in drafts if draft.entry.merchant]
    if len(named) == 1 and _is_for_all(named[0], is_first=named[0] is drafts[0]):
        entries = [replace(entry, merchant=named[0].entry.merchant) for entry in entries]
    return tuple(entries)


def continues(draft: Draft) -> bool:
    """Whether it leans on the verb before it: "spent 14 on lunch and 36 at Zorbo"."""
    main = draft.statement.main
    opening = next(span for span in main.spans if not span.has(S.AND))
    return not main.has_a_verb and opening.has(Number.PRICE) and any_has(main.spans, S.PREPOSITION)


def _is_for_all(draft: Draft, *, is_first: bool) -> bool:
    """ "At Target, 20 on socks and 15 on snacks"; "bagel 3, coffee 4, both at Starbucks"."""
    spans = draft.statement.spans
    opens = min(spans, key=lambda span: span.start).has(S.PREPOSITION)
    return any_has(spans, Mark.FOR_ALL) or (is_first and opens)


def _heads(first: Draft, rest: list[Draft]) -> bool:
    """Equal sums alone prove nothing: "lunch 10, coffee 4, bus 6" is three entries."""
    main = first.statement.main
    if main.frame == "total" or all(part.statement.main.frame == "part" for part in rest):
        return True
    if any(part.entry.merchant for part in rest):
        return False
    price_first = all(part.statement.main.spans[0].has(Number.PRICE) for part in rest)
    price_last = not main.spans[0].has(Number.PRICE)
    looks_so = (price_first and price_last) or (
        bool(first.entry.merchant and not first.entry.note) and main.end.word in "(-"
    )
    return main.end.word == ":" or (looks_so and len(rest) > 1 and _sum([first]) == _sum(rest))


def _as_part_of(whole: Details, part: Details) -> Details:
    return replace(
        whole,
        amount=part.amount,
        note=part.note,
        tags=(*whole.tags, *part.tags),
        merchant=part.merchant or whole.merchant,
        category=part.category or whole.category,
        category_is_named=part.category_is_named,
        home=None,
    )


def _sum(drafts: list[Draft]) -> Decimal:
    return sum((draft.entry.amount or Decimal(0) for draft in drafts), Decimal(0))


def _doubted(drafts: list[Draft]) -> list[Draft]:
    return [replace(each, doubts=(*each.doubts, Doubt(about=Matter.AMOUNT))) for each in drafts]
