"""Who paid for a row, and whose cost it is.

A row with no shares is its payer's alone. A shared row has a `Share` for each person, and these
are weights: the row's amount is divided by them, so they add up whatever that amount becomes.

    dinner 60, split with Sam      EXPENSE   Share(OWNER, 1, 1), Share("Sam", 0, 1)
    Ann paid 60 and Bo 40, halved  EXPENSE   Share("Ann", 60, 1), Share("Bo", 40, 1)
    a refund that Ann got, halved  REFUND    Share("Ann", 1, 1), Share("Bo", 0, 1)
    Bo lends or repays Ann         TRANSFER  handed("Bo", "Ann")

Exact amounts in minor units are weights too. Give a row its shares with `Transaction.shared`, or
an entry with `Details.shares`. It is then written, undone and erased as any row is.
`lib.ledger.debts` says who owes whom, and `lib.ledger.counting` what a question counts.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

OWNER = ""  # whose private chat it is. Every shared row there names them, and none in a group


@dataclass(frozen=True, slots=True)
class Share:
    person: str  # a member's name in `lib.ledger.payers`, any other name, or OWNER
    paid: int = 0  # of a refund or of income: received
    cost: int = 0  # of a transfer: received


Shares = tuple[Share, ...]


def handed(giver: str, receiver: str) -> Shares:
    """Of a loan, a repayment or a settlement."""
    return Share(giver, paid=1), Share(receiver, cost=1)


def apportioned(minor: int, weights: Sequence[int]) -> list[int]:
    """By largest remainder. Among equal remainders, the earlier comes first."""
    parts = [divmod(minor * weight, sum(weights)) for weight in weights]
    odd_units = minor - sum(whole for whole, _ in parts)
    favoured = sorted(range(len(parts)), key=lambda at: -parts[at][1])[:odd_units]
    return [whole + (at in favoured) for at, (whole, _) in enumerate(parts)]


def in_units(shares: Shares, minor: int) -> Shares:
    """The same shares as amounts, each side of which adds up to `minor`."""
    paid = apportioned(minor, [share.paid for share in shares])
    cost = apportioned(minor, [share.cost for share in shares])
    return tuple(map(Share, (share.person for share in shares), paid, cost))


def rotated(shares: Shares, times: int) -> Shares:
    """So that a tie's odd unit goes to each person in turn."""
    ordered = sorted(shares, key=lambda share: (not share.cost, share.person))
    bearers = sum(share.cost > 0 for share in shares)
    first = times % max(bearers, 1)
    return (*ordered[first:bearers], *ordered[:first], *ordered[bearers:])


def stretches(parts: Iterable[int]) -> list[tuple[int, int]]:
    """Where each part starts and ends, when they are laid end to end."""
    ends = list(accumulate(parts))
    return list(zip([0, *ends], ends, strict=False))


def converted(parts: Sequence[int], value: int) -> list[int]:
    """The parts of an amount as parts of its value in another currency, which they add up to."""
    whole = sum(parts)
    return [value * end // whole - value * start // whole for start, end in stretches(parts)]
