"""How much of a debt is meant by words that name no sum: "half", "for the pizza"."""

from collections.abc import Sequence

from lib.ledger import debts
from lib.ledger.debts import Debt
from lib.values.money import Money
from lib.values.shares import apportioned
from lib.values.transactions import Kind
from lib.values.words import words_of
from workflows.features.sharing.owing import Owing, between


def fraction_of(debt: Money, fraction: tuple[int, int]) -> Money:
    over, under = fraction
    return Money(apportioned(debt.minor, [over, under - over])[0], debt.currency)


def owed_for(thing: str, due: Sequence[Debt], owing: Owing) -> list[Money]:
    """What each entry that names the thing added to the debt, the latest first."""
    debtor, creditor, words = due[0].debtor, due[0].creditor, set(words_of(thing))
    currencies = {debt.money.currency for debt in due}
    return [
        debt.money
        for row in reversed(owing.rows)
        if row.kind is not Kind.REFUND and row.money.currency in currencies
        if words <= set(words_of(f"{row.merchant} {row.note} {row.category}"))
        for debt in between(debts.debts_of(row), debtor, creditor)
    ]
