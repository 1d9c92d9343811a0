"""Accounts and people."""

import datetime
from decimal import Decimal

from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Amount, Currency, GivenAmount, Made, MadeRow, Name
from bot.web.routes.entries import STALE, OwnRow, submit, with_its_row
from bot.web.row_forms import refusal
from bot.web.shapes import Given, Shown
from lib.translation import tr
from lib.values.accounts import Account as Kept
from lib.values.money import AmountError, Money
from lib.wording.phrases import account_label
from workflows.features.screens import holdings_of
from workflows.features.sharing import Settle, ShareRows, Split, owes

router = signed_in_router("accounts")

_UNSHARED = Split(unshared=True)


class Account(Shown):
    id: str = Field(description="As rows have it")
    name: str
    balance: Amount | None = Field(description="Null if none was stated. A debt is negative")

    @classmethod
    def of(cls, account: Kept, balance: Money | None) -> "Account":
        amount = Amount.of(balance) if balance else None
        return Account(id=account.name, name=account_label(account.name), balance=amount)


class Point(Shown):
    date: datetime.date
    worth: Amount


class Debt(Shown):
    debtor: str = Field(description="The owner of a private chat is ''")
    creditor: str
    amount: Amount
    text: str


class Accounts(Shown):
    accounts: list[Account]
    net_worth: Amount | None
    history: list[Point]
    remarks: list[str] = Field(description="On what else the net worth holds or leaves out")
    debts: list[Debt] = Field(description="The payments that would settle everything")


class Settlement(Given):
    debtor: str
    creditor: str
    amount: GivenAmount
    currency: Currency


class Sharing(Given):
    people: list[Name] = Field(max_length=50, description="Besides the caller. None unshares it")
    amounts: dict[Name, GivenAmount] = Field(
        {}, description="The shares of any of them, and under '' the caller's"
    )
    version: str | None = None


@router.get("/accounts")
async def get_accounts(chat: ChatInQuery) -> Accounts:
    held = await holdings_of(await chat.scene())
    return Accounts(
        accounts=[
            *(Account.of(each.account, each.money) for each in held.balances),
            *(Account.of(each, None) for each in held.unknown),
        ],
        net_worth=Amount.of(held.net_worth) if held.net_worth else None,
        history=[Point(date=day, worth=Amount.of(money)) for day, money in held.history],
        remarks=held.remarks,
        debts=[
            Debt(debtor=e.debtor, creditor=e.creditor, amount=Amount.of(e.money), text=owes(e))
            for e in held.debts
        ],
    )


@router.post("/settlements")
async def settle(chat: ChatInQuery, payment: Settlement) -> Made:
    """Records one of the `debts` as paid, if it is still due."""
    try:
        money = Money.of(Decimal(payment.amount), payment.currency)
    except AmountError as error:
        raise refusal(str(error)) from None
    return Made.by(await submit(chat, Settle(payment.debtor, payment.creditor, money)))


@router.post("/transactions/{id}/share", responses=STALE, tags=["transactions"])
async def share_transaction(chat: ChatInQuery, row: OwnRow, sharing: Sharing) -> MadeRow:
    """Those with no amount share the rest of its cost equally."""
    people = tuple(filter(None, sharing.people))
    await chat.ledger()  # for the language of a refusal
    ratio = _ratio(row.money.amount, ("", *people), sharing.amounts) if sharing.amounts else ()
    split = Split(together_with=people, ratio=ratio, divides=True) if people else _UNSHARED
    return with_its_row(await submit(chat, ShareRows(split, (row.id,)), (row, sharing.version)))


def _ratio(whole: Decimal, people: tuple[str, ...], amounts: dict[str, str]) -> tuple[Decimal, ...]:
    if amounts.keys() - set(people):
        raise refusal("amounts: names someone who is not among the people.")
    stated = {name: Decimal(amount) for name, amount in amounts.items()}
    rest, taking_it = whole - sum(stated.values()), len(set(people) - stated.keys())
    if rest < 0 or (rest and not taking_it):
        raise refusal(tr("Those shares don't add up to the whole."))
    # The stated ones are multiplied, since dividing the rest may not come out exactly.
    return tuple(stated[name] * (taking_it or 1) if name in stated else rest for name in people)
