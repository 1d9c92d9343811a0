"""What makes up the difference between the two sides of a comparison."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from lib.ledger.queries import Side
from lib.values.money import Money
from lib.values.query import Field
from lib.values.transactions import Transaction

COLUMNS = ("category", "merchant")
_MOST_CAUSES = 5
_MOST_MERCHANTS = 2
# Of a cause, for a merchant or a single purchase to be worth naming.
_MERCHANTS_SHARE, _PURCHASES_SHARE = 0.25, 0.4
_NOTABLE_SHARE = 0.25  # of the largest cause, for a purchase
_PURCHASE_AT_MOST = 1.5  # times its merchant's change; more, and both sides have it, as with rent


@dataclass(frozen=True, slots=True)
class Cause:
    name: str
    change: Money
    merchants: tuple[tuple[str, Money], ...] = ()  # that moved it most
    purchase: Transaction | None = None  # that is much of it alone


@dataclass(frozen=True, slots=True)
class Causes:
    """The changes of `named`, and `rest`, add up to the difference."""

    by: Field
    named: tuple[Cause, ...]
    rest: Money


def causes(own: Side, other: Side, currency: str) -> Causes:
    """By category or, if each side has only one, by merchant. The sides are split by `COLUMNS`."""
    several = any(len({cell.keys[0] for cell in side.cells}) > 1 for side in (own, other))
    by = Field.CATEGORY if several else Field.MERCHANT
    changes: dict[str, Counter[str]] = defaultdict(Counter)
    for side, sign in ((own, 1), (other, -1)):
        for (category, merchant), total in side.cells:
            if total.currency == currency:
                changes[category if several else merchant][merchant] += sign * total.net.minor

    notable = _NOTABLE_SHARE * max((abs(each.total()) for each in changes.values()), default=0)

    def cause(name: str) -> Cause:
        change = changes[name].total()
        heavier = own if change > 0 else other
        rows = [
            row
            for row in heavier.largest
            if getattr(row, by.value) == name and row.spent.minor >= notable
        ]
        return Cause(
            name,
            Money(change, currency),
            _movers(changes[name], currency) if several else (),
            _standing_out(rows, changes[name], currency),
        )

    moved = sorted((name for name in changes if changes[name].total()), key=str.casefold)
    moved.sort(key=lambda name: -abs(changes[name].total()))
    shown = len(moved) if len(moved) == _MOST_CAUSES + 1 else _MOST_CAUSES
    rest = sum(changes[name].total() for name in moved[shown:])
    return Causes(by, tuple(map(cause, moved[:shown])), Money(rest, currency))


def _movers(by_merchant: Counter[str], currency: str) -> tuple[tuple[str, Money], ...]:
    whole = by_merchant.total()
    shares = sorted((-change / whole, name) for name, change in by_merchant.items() if name)
    names = [name for share, name in shares[:_MOST_MERCHANTS] if -share >= _MERCHANTS_SHARE]
    return tuple((name, Money(by_merchant[name], currency)) for name in names)


def _standing_out(
    largest_first: list[Transaction], by_merchant: Counter[str], currency: str
) -> Transaction | None:
    whole = by_merchant.total()
    for row in largest_first:
        at_its_merchant = by_merchant[row.merchant] * (1 if whole > 0 else -1)
        size = row.spent.minor if row.spent.currency == currency else 0
        if _PURCHASES_SHARE * abs(whole) <= size <= _PURCHASE_AT_MOST * at_its_merchant:
            return row
    return None
