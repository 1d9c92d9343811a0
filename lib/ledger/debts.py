"""Who owes whom. Debts are worked out from the shared rows alone, each in its own currency."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from lib.ledger import rows
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Sql
from lib.values import identities
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction

_SHARED = Sql("shares IS NOT NULL AND mirrors IS NULL")


@dataclass(frozen=True, slots=True)
class Debt:
    debtor: str
    creditor: str
    money: Money


async def shared_rows(database: Database, ledger: Ledger) -> list[Transaction]:
    """In the order of entry. A chat with none costs no call."""
    if not ledger.shared_rows:
        return []
    return [row async for row in rows.everything(database, ledger.id, _SHARED)]


def nets_of(row: Transaction) -> dict[str, int]:
    """What the row makes each person owed, in its minor units. They sum to zero."""
    sign = -1 if row.kind in (Kind.REFUND, Kind.INCOME) else 1
    return {part.person: sign * (part.paid - part.cost) for part in row.parts}


def debts_of(row: Transaction) -> list[Debt]:
    return list(_settling(nets_of(row), row.money.currency))


def nets(debts: Iterable[Debt]) -> dict[str, dict[str, int]]:
    """By currency, and then by person: positive if they are owed."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for debt in debts:
        found[debt.money.currency].update(
            {debt.creditor: debt.money.minor, debt.debtor: -debt.money.minor}
        )
    return {currency: dict(own) for currency, own in found.items()}


def outstanding(shared: Sequence[Transaction], circle: Collection[str] = ()) -> list[Debt]:
    """The payments that would settle everything.

    Within the `circle`, such as a group's members, anyone may pay anyone, so that few payments
    are needed. Every other debt stays between the two people who have it.
    """
    by_group: dict[str, list[Debt]] = defaultdict(list)
    for row in shared:
        by_group[identities.splitwise_group(row.identity)] += debts_of(row)
    # In a Splitwise group anyone may have paid anyone, so only its nets mean something.
    typed = by_group.pop("", [])
    return _pooled([*typed, *chain.from_iterable(map(_netted, by_group.values()))], circle)


def direct(shared: Sequence[Transaction]) -> list[Debt]:
    """With nothing netted through a third person."""
    return _pooled((debt for row in shared for debt in debts_of(row)), ())


def _pooled(debts: Iterable[Debt], circle: Collection[str]) -> list[Debt]:
    pools: dict[tuple[str, ...], list[Debt]] = defaultdict(list)
    for debt in debts:
        pair = tuple(sorted((debt.debtor, debt.creditor)))
        pools[() if all(person in circle for person in pair) else pair].append(debt)
    return [payment for _, pool in sorted(pools.items()) for payment in _netted(pool)]


def _netted(pool: Iterable[Debt]) -> list[Debt]:
    return [debt for code, own in sorted(nets(pool).items()) for debt in _settling(own, code)]


def _settling(owed: Mapping[str, int], currency: str) -> Iterator[Debt]:
    """People are paired by name and not by size, so making one payment changes no other."""
    left = dict(sorted(owed.items()))
    for debtor in left:
        for creditor in left:
            if (minor := min(-left[debtor], left[creditor])) > 0:
                left[debtor] += minor
                left[creditor] -= minor
                yield Debt(debtor, creditor, Money(minor, currency))
