"""Debts and splits in words."""

from collections.abc import Iterable, Sequence

from lib.ledger.debts import Debt
from lib.translation import tr, translatable
from lib.values.money import Money
from lib.values.numbers import percent
from lib.values.shares import OWNER
from lib.wording.phrases import capitalised, listed
from lib.wording.shares import person_name

UNCLEAR = translatable(
    "Is that a shared cost, a loan or a repayment? I logged nothing. Say it like “dinner 60 split"
    " with Sam”, “lent Sam 20” or “Sam paid me back 20”."
)
ANONYMOUS = translatable("You are writing anonymously, so I can't tell whose share is yours.")


def label(person: str) -> str:
    return capitalised(person_name(person))


def owes(debt: Debt) -> str:
    if debt.debtor == OWNER:
        form = tr("You owe {creditor} {amount}.")
    elif debt.creditor == OWNER:
        form = tr("{debtor} owes you {amount}.")
    else:
        form = tr("{debtor} owes {creditor} {amount}.")
    return form.format(debtor=debt.debtor, creditor=debt.creditor, amount=debt.money)


def are_even(one: str, other: str) -> str:
    if OWNER in (one, other):
        return tr("You and {name} owe each other nothing.").format(name=one or other)
    return tr("{one} and {other} owe each other nothing.").format(one=one, other=other)


def in_all(person: str, amounts: Iterable[Money], *, is_owed: bool) -> str:
    if not (amount := listed(map(str, amounts))):
        own = tr("Nobody owes you anything.") if is_owed else tr("You owe nothing.")
        theirs = tr("Nobody owes {name} anything.") if is_owed else tr("{name} owes nothing.")
    elif is_owed:
        own, theirs = tr("You are owed {amount}."), tr("{name} is owed {amount}.")
    else:
        own, theirs = tr("You owe {amount}."), tr("{name} owes {amount}.")
    return (own if person == OWNER else theirs).format(name=person, amount=amount)


def signed(money: Money) -> str:
    return f"{'+' if money.minor > 0 else '−'}{abs(money)}"


def settle_button(debt: Debt) -> str:
    form = tr("{debtor} paid {creditor} {amount}")
    if OWNER in (debt.debtor, debt.creditor):
        form = tr("{debtor} paid me {amount}") if debt.debtor else tr("I paid {creditor} {amount}")
    return form.format(debtor=debt.debtor, creditor=debt.creditor, amount=debt.money)


def standing_split(weights: Sequence[tuple[str, int]] | None) -> str:
    if weights is None:
        return tr("New entries are not split unless they say so.")
    if not weights:
        return tr("New entries are split equally among everyone here.")
    whole = sum(weight for _, weight in weights)
    parts = (f"{person_name(name)} {percent(100 * weight / whole)}" for name, weight in weights)
    return tr("New entries are split: {shares}.").format(shares=", ".join(parts))
