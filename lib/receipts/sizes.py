"""What a printed figure is worth: 1.250 may be a thousand and more, and 1250 may be 12.50."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from lib.receipts.amounts import Amount, labelled
from lib.receipts.labels import TOTALS, Label


def as_money(amounts: Sequence[Amount], places: int) -> list[Amount]:
    """Each within the currency's `places` of decimals, less those that can't be money."""
    amounts = [
        _resized(a, a.size * 1000) if a.figure.doubtful and places != 3 else a for a in amounts
    ]
    exact = [amount for amount in amounts if amount.size.scaleb(places) % 1 == 0]
    with_cents = [
        a.size
        for a in exact
        if a.figure.mark and not a.figure.doubtful and a.label is not Label.ASIDE
    ]
    scale = with_cents and with_cents + [a.size for a in labelled(exact, Label.SUBTOTAL)]
    sizes = (a.size if a.figure.mark else _whole_size(a, exact, scale, places) for a in exact)
    return [_resized(a, size) for a, size in zip(exact, sizes, strict=True) if size is not None]


def _whole_size(
    amount: Amount, everything: Sequence[Amount], scale: Sequence[Decimal], places: int
) -> Decimal | None:
    """A figure with no decimals is round, has lost its point, or is a count or a card's number.

    `scale` has the receipt's figures if it prints cents.
    """
    if amount.is_bare and (
        not amount.label or amount.wording.unknown or amount.wording.says(Label.COUNT)
    ):
        return None
    if scale and amount.label in TOTALS:
        for size in (amount.size, amount.size.scaleb(-places)):
            if max(scale) / 5 <= size <= 2 * sum(scale):
                return size
    if not amount.is_bare:
        return amount.size
    is_repeated = sum(other.size == amount.size for other in everything) > 1
    is_a_number = amount.label is Label.CARD and not is_repeated
    return None if scale or is_a_number else amount.size


def _resized(amount: Amount, size: Decimal) -> Amount:
    return replace(amount, figure=amount.figure._replace(size=Decimal(f"{size:f}")))
