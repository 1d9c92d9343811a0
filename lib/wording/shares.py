"""A row's shares in words."""

from collections.abc import Iterable

from lib.translation import tr, tr_as
from lib.values.money import Money
from lib.values.shares import OWNER
from lib.values.transactions import FORGIVEN, LOAN, Kind, Transaction


def person_name(person: str) -> str:
    return tr_as("beside an amount", "you") if person == OWNER else person


def amounts_of(parts: Iterable[tuple[str, int]], currency: str) -> str:
    """ "Ann $20.00, Bo $10.00"."""
    return ", ".join(
        f"{person_name(person)} {Money(minor, currency)}"
        for person, minor in sorted(parts)
        if minor
    )


def shares_of(row: Transaction) -> str:
    """Empty unless it is shared."""
    if not row.shares:
        return ""
    parts, currency = row.parts, row.money.currency
    paid = [(part.person, part.paid) for part in parts if part.paid]
    cost = [(part.person, part.cost) for part in parts if part.cost]
    payers = amounts_of(paid, currency) if paid[1:] else person_name(paid[0][0])
    if row.kind is Kind.TRANSFER and not (paid[1:] or cost[1:]):
        return _handed(paid[0][0], cost[0][0], row.category)
    if row.kind is Kind.TRANSFER:
        return f"{payers} → {amounts_of(cost, currency)}"
    if paid == [(OWNER, row.money.minor)]:
        form = tr("shares: {shares}")
    elif row.kind is Kind.EXPENSE:
        form = tr("paid by {payers}; shares: {shares}")
    else:
        form = tr("received by {payers}; shares: {shares}")
    return form.format(payers=payers, shares=amounts_of(cost, currency))


def _handed(giver: str, receiver: str, category: str) -> str:
    debtor, creditor = (receiver, giver) if category == LOAN else (giver, receiver)
    if category == LOAN:
        mine, to_me = tr("you owe {creditor}"), tr("{debtor} owes you")
        theirs = tr("{debtor} owes {creditor}")
    elif category == FORGIVEN:
        mine, to_me = tr("you owed {creditor}"), tr("{debtor} owed you")
        theirs = tr("{debtor} owed {creditor}")
    else:
        mine, to_me = tr("you paid {creditor} back"), tr("{debtor} paid you back")
        theirs = tr("{debtor} paid {creditor} back")
    form = mine if debtor == OWNER else to_me if creditor == OWNER else theirs
    return form.format(debtor=debtor, creditor=creditor)
