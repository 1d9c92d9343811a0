"""Which amount was paid. Labels and sums each vouch for a figure, and the best vouched wins."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from lib.receipts.amounts import Amount, labelled
from lib.receipts.labels import TOTALS, Label

_LARGE = 1.35  # times the usual height

_EXTRAS = (Label.TAX, Label.TIP, Label.FEE, Label.ROUNDING, Label.DISCOUNT, Label.VOUCHER)
_MOST_EXTRAS = 6
_MOST_RIVALS = 2


class Witness(Enum):
    LABEL = auto()
    SECOND_LABEL = auto()
    WEAK_LABEL = auto()
    PAYMENT = auto()  # by card, or called paid
    CASH = auto()
    CHANGE = auto()
    SUM = auto()
    ITEMS = auto()
    SIZE = auto()


# Any two of payment, change and sum outweigh a label whose figure was misread.
_WEIGHTS = {
    Witness.LABEL: 8,
    Witness.PAYMENT: 5,
    Witness.CHANGE: 5,
    Witness.SUM: 5,
    Witness.SECOND_LABEL: 4,
    Witness.SIZE: 4,
    Witness.ITEMS: 4,
    Witness.WEAK_LABEL: 3,
    Witness.CASH: 2,
}
_RIVAL = 5
_BEYOND_DOUBT = 8  # a lead


class Total(NamedTuple):
    size: Decimal
    witnesses: frozenset[Witness]
    rivals: tuple[Decimal, ...]


def total_of(amounts: Sequence[Amount]) -> Total | None:
    amounts = _without_suggested_tips(amounts)
    witnesses: dict[Decimal, set[Witness]] = defaultdict(set)
    for size, witness in _testimony(amounts):
        witnesses[size].add(witness)
    rivals = []
    for earlier, later, is_printed in _revisions(amounts):
        witnesses[later] |= witnesses.pop(earlier, set())
        rivals += [] if is_printed else [earlier]
    scores = {
        size: sum(_WEIGHTS[witness] for witness in own)
        for size, own in witnesses.items()
        if size > 0 and own - {Witness.ITEMS}
    }
    if not scores or _came_to_nothing(amounts):
        return None
    best, *others = sorted(scores, key=lambda size: (-scores[size], -size))
    rivals += [
        size
        for size in others
        if scores[size] >= _RIVAL
        and (scores[best] - scores[size] < _BEYOND_DOUBT or Witness.LABEL not in witnesses[best])
    ]
    rivals = [size for size in dict.fromkeys(rivals) if size != best]
    return Total(best, frozenset(witnesses[best]), tuple(rivals[:_MOST_RIVALS]))


def _without_suggested_tips(amounts: Sequence[Amount]) -> list[Amount]:
    """Suggestions are a choice of percentages, or rows that each pair a tip with a new total."""
    offers = {a.row for a in labelled(amounts, Label.TIP, Label.TOTAL) if a.has_percentage}
    offers |= {a.row for a in labelled(amounts, None) if a.has_percentage and a.row - 1 in offers}
    tips, totals, subtotals = (
        {a.row for a in labelled(amounts, label)}
        for label in (Label.TIP, Label.TOTAL, Label.SUBTOTAL)
    )
    suggested = (offers if len(offers) > 1 else set()) | (tips & totals - subtotals)
    return [amount for amount in amounts if amount.row not in suggested]


def _stated(amounts: Sequence[Amount]) -> list[Amount]:
    """The totals, but for items such as Total Yoghurt, and for what was handed over."""
    plain = [amount for amount in amounts if not amount.wording.unknown]
    if labelled(amounts, Label.CHANGE):
        stated = labelled(plain, Label.TOTAL, Label.DUE)
    else:
        stated = labelled(plain, *TOTALS)
    last_tender = max((a.row for a in labelled(amounts, Label.CARD, Label.CASH)), default=0)
    return stated or [a for a in labelled(plain, Label.BALANCE) if a.row < last_tender]


def _came_to_nothing(amounts: Sequence[Amount]) -> bool:
    """As when a coupon covers it all. An amount due of nothing only says that it is paid."""
    totals = [a for a in amounts if a.label is Label.TOTAL and not a.wording.unknown]
    return bool(totals) and not any(
        a.size for a in (*totals, *labelled(amounts, Label.CARD, Label.PAID))
    )


def _testimony(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    stated = _stated(amounts)
    billed = [amount for amount in stated if amount.label is not Label.PAID] or stated
    for at, amount in enumerate(billed):
        repeated = any(other.size == amount.size for other in billed[:at])
        yield amount.size, Witness.SECOND_LABEL if repeated else Witness.LABEL
    yield from ((amount.size, Witness.PAYMENT) for amount in stated if amount not in billed)
    for amount in labelled(amounts, *TOTALS, Label.AMOUNT):
        if amount not in stated:
            yield amount.size, Witness.WEAK_LABEL
    largest = max(amounts, key=lambda amount: amount.prominence, default=None)
    if (
        largest
        and largest.prominence >= _LARGE
        and largest.label in (None, Label.AMOUNT, Label.CARD, *TOTALS)
    ):
        yield largest.size, Witness.SIZE
    yield from _tendered(amounts)
    yield from _added_up(amounts)


def _tendered(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    cards, cash = labelled(amounts, Label.CARD), labelled(amounts, Label.CASH)
    if changes := labelled(amounts, Label.CHANGE):
        for given in cash or labelled(amounts, Label.CARD, Label.PAID):
            yield given.size - changes[0].size, Witness.CHANGE
        return
    parts = {amount.size for amount in (*cards, *cash, *labelled(amounts, Label.VOUCHER))}
    if len(parts) > 1 and sum(parts) in {amount.size for amount in _stated(amounts)}:
        yield sum(parts, Decimal()), Witness.PAYMENT  # a bill paid in parts
        return
    yield from ((amount.size, Witness.PAYMENT) for amount in cards)
    yield from ((amount.size, Witness.CASH) for amount in cash)


def _added_up(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    closing = labelled(amounts, Label.SUBTOTAL)[:1] + _stated(amounts)[:1]
    end = min((amount.row for amount in closing), default=0)
    items = [a for a in amounts if a.row < end and a.label in (None, Label.DISCOUNT, Label.FEE)]
    if len(items) > 1:
        yield sum((item.figure.value for item in items), Decimal()), Witness.ITEMS
    finals = labelled(amounts, *TOTALS, Label.AMOUNT, Label.CARD, Label.CASH)
    printed = {a.size for a in finals} | {size for size, _ in _tendered(amounts)}
    for subtotal in labelled(amounts, Label.SUBTOTAL):
        end = min((a.row for a in finals if a.row > subtotal.row), default=amounts[-1].row + 1)
        extras = [a for a in labelled(amounts, *_EXTRAS) if subtotal.row <= a.row < end]
        whole = subtotal.size + sum(map(_signed, extras))
        if explained := printed & (_sums(subtotal.size, extras) | {whole}):
            yield min(explained, key=lambda size: abs(size - whole)), Witness.SUM
        elif extras or not finals:
            yield whole, Witness.SUM


def _signed(extra: Amount) -> Decimal:
    if extra.label is Label.ROUNDING:
        return extra.figure.value
    return -extra.size if extra.label in (Label.DISCOUNT, Label.VOUCHER) else extra.size


def _sums(start: Decimal, extras: Sequence[Amount]) -> set[Decimal]:
    """Any of the extras may be included already, and rounding may be printed with no sign."""
    terms = [*map(_signed, extras), *(-_signed(a) for a in labelled(extras, Label.ROUNDING))]
    return {
        start + sum(chosen)
        for count in range(1, _MOST_EXTRAS + 1)
        for chosen in combinations(terms[:_MOST_EXTRAS], count)
    } - {start}


def _revisions(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Decimal, bool]]:
    """Totals that a tip, a discount or rounding then changed, and whether the result is printed."""
    stated = _stated(amounts)
    extras = labelled(amounts, *_EXTRAS)
    tendered = {size for size, _ in _tendered(amounts)}
    for total in stated or labelled(amounts, Label.AMOUNT):
        below = [extra for extra in extras if extra.row > total.row]
        on_top = labelled(below, Label.TIP, Label.ROUNDING, Label.FEE, Label.DISCOUNT)
        tips = [
            a for a in labelled(below, Label.TIP) if not a.wording.unknown and not a.has_percentage
        ]
        revised = [
            later.size
            for later in stated
            if later.row > total.row
            and later.size
            in _sums(
                total.size, [a for a in below if a.row < later.row and a.label is not Label.VOUCHER]
            )
        ] or sorted(tendered & _sums(total.size, on_top))
        if revised:
            yield total.size, revised[-1], True
        elif len(tips) == 1 and not any(
            a.row > tips[0].row for a in (*stated, *labelled(amounts, Label.CARD))
        ):
            yield total.size, total.size + tips[0].size, False
