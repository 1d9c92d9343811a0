"""Accounts and people."""

import datetime
from decimal import Decimal

from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Amount, Currency, GivenAmount, Made, MadeRow, Name
from bot.web.routes.entries import STALE, OwnRow, submit, with_its_row
from bot.web.row_forms import refusal
from bot.web.shapes import Given, Shown
from lib.values.accounts import Account as Kept
from lib.values.money import AmountError, Money
from lib.wording.phrases import account_label
from workflows.features.screens import holdings_of
from workflows.features.sharing import Settle, ShareRows, Split, owes

router = signed_in_router("accounts")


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
    remarks: list[str] = Field(description="On what the net worth leaves out")
    debts: list[Debt] = Field(description="The payments that would settle everything")


class Settlement(Given):
    debtor: str
    creditor: str
    amount: GivenAmount
    currency: Currency


class Sharing(Given):
    people: list[Name] = Field(max_length=50, description="Besides the caller. None unshares it")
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
    """Splits its cost equally. For other shares, send a message."""
    people = tuple(filter(None, sharing.people))
    split = Split(together_with=people, divides=bool(people), unshared=not people)
    return with_its_row(await submit(chat, ShareRows(split, (row.id,)), (row, sharing.version)))
