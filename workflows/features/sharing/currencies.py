"""A payment in the currency of its debt."""

import asyncio
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from lib.intents import Option
from lib.intents.asking import no
from lib.intents.changing import Details
from lib.intents.effects import WorkingCurrency
from lib.ledger import valuation
from lib.ledger.debts import Debt
from lib.rates.conversion import Rates
from lib.translation import tr
from lib.values.money import Money, decimals
from workflows.features.sharing.intents import Handed
from workflows.features.sharing.people import UnsureError
from workflows.state.scene import Scene


def in_trip_currency(entry: Details, scene: Scene) -> Details:
    trips = scene.recollection.effects(WorkingCurrency, scene.message.sent_at)
    return replace(entry, currency=entry.currency or next((t.currency for _, t in trips), None))


async def in_the_debts_currency(said: Handed, due: list[Debt], scene: Scene) -> Details:
    """What it takes off the debt. What was paid in another currency is kept beside that."""
    details, owed = said.details, {debt.money.currency: debt.money for debt in due}
    usual = [in_trip_currency(Details(), scene).currency or scene.currency, scene.currency]
    exact = [code for code, money in owed.items() if money.amount == details.amount]
    currency = details.currency or said.paid_in
    if said.rate and not currency:
        currency = scene.currency
    if details.amount is None and not currency and len(owed) > 1:
        raise _which_debt(said, owed)
    currency = currency or next(filter(owed.__contains__, [*usual, *exact]), None)
    currency = currency or (usual[0] if details.amount else next(iter(owed)))
    paid = Money.of(details.amount, currency) if details.amount else None
    if said.settles and said.settles.currency != currency:
        return _settling(said.settles, paid, details, scene)
    foreign = [money for code, money in owed.items() if code != currency]
    if currency in owed and not (said.rate and foreign):
        return _settling(paid or owed[currency], None, details, scene)
    if foreign[1:]:
        raise _which_debt(said, owed)
    return await _converted(said, foreign[0], paid, currency, scene)


async def _converted(
    said: Handed, debt: Money, paid: Money | None, currency: str, scene: Scene
) -> Details:
    stated = (await valuation.stated_rates(scene.database, scene.ledger.id)).values()
    day = said.details.date or scene.calendar.today
    known = await asyncio.to_thread(Rates(currency, stated).factor, debt.currency, day)
    is_stated = any(
        {each.currency, each.home} == {currency, debt.currency} and abs(day - each.day).days <= 1
        for each in stated
    )
    factor = _factor(said.rate, known, debt.currency, currency) if said.rate else known
    if factor:
        in_full = Money(round(debt.minor * factor), currency)
        part = (
            Money(round(paid.minor / factor), debt.currency) if paid and paid != in_full else debt
        )
        if said.rate or is_stated:
            return _settling(part, paid or in_full, said.details, scene)
    settled = replace(said, paid_in=currency, is_tentative=False)
    options = [Option(tr("All of it"), replace(settled, settles=debt))]
    if factor and paid and part != debt:
        label = tr("{amount}, at the day's rate").format(amount=part)
        options.append(Option(label, replace(settled, settles=part)))
    if paid and not said.details.currency:
        as_owed = replace(said.details, currency=debt.currency)
        label = tr("It was {amount}").format(amount=f"{paid.amount} {debt.currency}")
        options.append(Option(label, replace(said, details=as_owed, is_tentative=False)))
    question = tr(
        "That debt is {debt}. How much of it does this settle?"
        " Or say it again with a rate: “… at 1.10”."
    )
    raise UnsureError(question.format(debt=debt), *options, no())


def _factor(rate: Decimal, known: Fraction | None, debt: str, paid: str) -> Fraction:
    """A rate may be quoted either way round. The one nearer to the day's is meant."""
    scale = Fraction(10) ** (decimals(paid) - decimals(debt))
    both = (Fraction(rate) * scale, scale / Fraction(rate))
    return min(both, key=lambda each: max(each / known, known / each)) if known else both[0]


def _settling(debt: Money, paid: Money | None, details: Details, scene: Scene) -> Details:
    details = replace(details, amount=debt.amount, currency=debt.currency)
    if paid and paid.currency != scene.currency:
        return replace(details, note=tr("paid as {amount}").format(amount=paid))
    return replace(details, home=paid.amount) if paid else details


def _which_debt(said: Handed, owed: dict[str, Money]) -> UnsureError:
    options = (
        Option(
            str(money),
            replace(said, settles=money, paid_in=said.paid_in or code, is_tentative=False),
        )
        for code, money in owed.items()
    )
    return UnsureError(
        tr("There are debts in several currencies. Which one is settled?"), *options, no()
    )
