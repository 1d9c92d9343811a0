"""Which amount was paid. Labels and sums each vouch for a figure, and the best vouched wins."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from lib.receipts.amounts import Amount
from lib.receipts.labels import Label

TOTALS = (Label.TOTAL, Label.DUE, Label.PAID, Label.REFUND)
LARGE = 1.5  # times the usual height

_EXTRAS = (Label.TAX, Label.TIP, Label.FEE, Label.ROUNDING, Label.DISCOUNT, Label.VOUCHER)
_MOST_EXTRAS = 6
_MOST_RIVALS = 2


class Witness(Enum):
    LABEL = auto()
    SECOND_LABEL = auto()
    WEAK_LABEL = auto()
    CARD = auto()
    CASH = auto()
    CHANGE = auto()
    SUM = auto()
    ITEMS = auto()
    SIZE = auto()


# Any two of card, change and sum outweigh a label whose figure was misread.
_WEIGHTS = {
    Witness.LABEL: 8,
    Witness.CARD: 5,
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


def total_of(amounts: Sequence[Amount], places: int) -> Total | None:
    """`places` is the currency's number of decimals."""
    amounts = _without_suggested_tips(_as_money(amounts, places))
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


def _as_money(amounts: Sequence[Amount], places: int) -> list[Amount]:
    """Each in the currency's decimals, less those that can't be money."""
    amounts = [
        _resized(amount, amount.size.scaleb(3))
        if amount.figure.doubtful and places != 3
        else amount
        for amount in amounts
    ]
    exact = [amount for amount in amounts if amount.size.scaleb(places) % 1 == 0]
    with_cents = [
        a.size
        for a in exact
        if a.figure.mark and not a.figure.doubtful and a.label is not Label.ASIDE
    ]
    money = []
    for amount in exact:
        if amount.figure.mark or (amount.figure.unit and not amount.label):
            money.append(amount)
        elif amount.is_bare and (
            amount.wording.says(Label.COUNT) or amount.wording.unknown or not amount.label
        ):
            continue
        elif len(with_cents) < 2 or amount.label not in TOTALS:
            money += [amount] if amount.figure.unit or len(with_cents) < 2 else []
        else:  # a round total, or one whose decimal point has faded
            likely = (
                size
                for size in (amount.size, amount.size.scaleb(-places))
                if max(with_cents) / 5 <= size <= 2 * sum(with_cents)
            )
            size = next(likely, amount.size if amount.figure.unit else None)
            money += [] if size is None else [_resized(amount, size)]
    return money


def _resized(amount: Amount, size: Decimal) -> Amount:
    return replace(amount, figure=amount.figure._replace(size=Decimal(f"{size:f}")))


def _without_suggested_tips(amounts: Sequence[Amount]) -> list[Amount]:
    """Suggestions come as a choice of percentages, each with a tip and perhaps a new total."""
    offers = {a.row for a in amounts if a.has_percentage and a.label in (Label.TIP, Label.TOTAL)}
    return [amount for amount in amounts if len(offers) < 2 or amount.row not in offers]


def _labelled(amounts: Sequence[Amount], *labels: Label) -> list[Amount]:
    return [amount for amount in amounts if amount.label in labels and amount.size]


def _stated(amounts: Sequence[Amount]) -> list[Amount]:
    """The totals, but for items such as Total Yoghurt, and for what was handed over."""
    stated = [amount for amount in _labelled(amounts, *TOTALS) if not amount.wording.unknown]
    billed = _labelled(stated, Label.TOTAL, Label.DUE)
    return billed if _labelled(amounts, Label.CHANGE) else stated


def _came_to_nothing(amounts: Sequence[Amount]) -> bool:
    """As when a coupon covers it all. An amount due of nothing only says that it is paid."""
    totals = [a for a in amounts if a.label is Label.TOTAL and not a.wording.unknown]
    return bool(totals) and not any(
        a.size for a in (*totals, *_labelled(amounts, Label.CARD, Label.PAID))
    )


def _testimony(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    stated = _stated(amounts)
    for at, amount in enumerate(stated):
        repeated = any(other.size == amount.size for other in stated[:at])
        yield amount.size, Witness.SECOND_LABEL if repeated else Witness.LABEL
    for amount in _labelled(amounts, *TOTALS, Label.AMOUNT):
        if amount not in stated:
            yield amount.size, Witness.WEAK_LABEL
    largest = max(amounts, key=lambda amount: amount.prominence, default=None)
    if (
        largest
        and largest.prominence >= LARGE
        and largest.label in (None, Label.AMOUNT, Label.CARD, *TOTALS)
    ):
        yield largest.size, Witness.SIZE
    yield from _tendered(amounts)
    yield from _added_up(amounts)


def _tendered(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    cards, cash = _labelled(amounts, Label.CARD), _labelled(amounts, Label.CASH)
    if changes := _labelled(amounts, Label.CHANGE):
        for given in cash or _labelled(amounts, Label.CARD, Label.PAID):
            yield given.size - changes[0].size, Witness.CHANGE
        return
    parts = {amount.size for amount in (*cards, *cash, *_labelled(amounts, Label.VOUCHER))}
    if len(parts) > 1 and sum(parts) in {amount.size for amount in _stated(amounts)}:
        yield sum(parts, Decimal()), Witness.CARD  # a bill paid in parts
        return
    yield from ((amount.size, Witness.CARD) for amount in cards)
    yield from ((amount.size, Witness.CASH) for amount in cash)


def _added_up(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Witness]]:
    closing = _labelled(amounts, Label.SUBTOTAL)[:1] + _stated(amounts)[:1]
    end = min((amount.row for amount in closing), default=0)
    items = [a for a in amounts if a.row < end and a.label in (None, Label.DISCOUNT, Label.FEE)]
    if len(items) > 1:
        yield sum((item.figure.value for item in items), Decimal()), Witness.ITEMS
    finals = _labelled(amounts, *TOTALS, Label.AMOUNT, Label.CARD, Label.CASH)
    printed = {a.size for a in finals} | {size for size, _ in _tendered(amounts)}
    for subtotal in _labelled(amounts, Label.SUBTOTAL):
        end = min((a.row for a in finals if a.row > subtotal.row), default=amounts[-1].row + 1)
        extras = [a for a in _labelled(amounts, *_EXTRAS) if subtotal.row <= a.row < end]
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
    terms = [*map(_signed, extras), *(-_signed(a) for a in _labelled(extras, Label.ROUNDING))]
    return {
        start + sum(chosen)
        for count in range(1, _MOST_EXTRAS + 1)
        for chosen in combinations(terms[:_MOST_EXTRAS], count)
    } - {start}


def _revisions(amounts: Sequence[Amount]) -> Iterator[tuple[Decimal, Decimal, bool]]:
    """Totals that a tip, a discount or rounding then changed, and whether the result is printed."""
    stated = _stated(amounts)
    extras = _labelled(amounts, *_EXTRAS)
    tendered = {size for size, _ in _tendered(amounts)}
    for total in stated or _labelled(amounts, Label.AMOUNT):
        below = [extra for extra in extras if extra.row > total.row]
        on_top = _labelled(below, Label.TIP, Label.ROUNDING, Label.FEE, Label.DISCOUNT)
        tips = [
            a for a in _labelled(below, Label.TIP) if not a.wording.unknown and not a.has_percentage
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
            a.row > tips[0].row for a in (*stated, *_labelled(amounts, Label.CARD))
        ):
            yield total.size, total.size + tips[0].size, False
