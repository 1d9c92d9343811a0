"""Money, rows and changes, as the API gives and takes them."""

import datetime
from decimal import Decimal
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints

from bot.web.shapes import Problem, Shown
from lib.intents.changing import Undo
from lib.statements.native import as_record
from lib.translation import tr
from lib.values import periods
from lib.values.limits import LONGEST_NAME
from lib.values.money import Money, is_currency_code
from lib.values.transactions import Kind, Transaction
from lib.wording.dates import unit_name
from lib.wording.names import category_name, kind_of
from lib.wording.phrases import accounts_of, capitalised, row_name, shown_note
from lib.wording.shares import shares_of
from workflows.features.screens import version_of
from workflows.turn import Done


def _known_currency(code: str) -> str:
    if not is_currency_code(code):
        raise ValueError("no such currency")
    return code


DECIMAL = r"[0-9]{1,15}(\.[0-9]{1,4})?"
GivenAmount = Annotated[str, Field(pattern=f"^{DECIMAL}$", description="Positive, such as 12.50")]
Currency = Annotated[str, StringConstraints(to_upper=True), AfterValidator(_known_currency)]
Day = Annotated[datetime.date, Field(ge=datetime.date(1900, 1, 1), lt=datetime.date(2200, 1, 1))]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]
CategoryId = Annotated[Name, Field(min_length=1), AfterValidator(str.lower)]


class Amount(Shown):
    amount: str = Field(description="A decimal")
    currency: str
    text: str = Field(description="As the chat writes it")

    @classmethod
    def of(cls, money: Money) -> Self:
        return cls(amount=f"{money.amount:f}", currency=money.currency, text=str(money))


class Period(Shown):
    start: datetime.date
    end: datetime.date
    name: str

    @classmethod
    def of(cls, period: periods.Period, today: datetime.date) -> Self:
        return cls(start=period.start, end=period.end, name=capitalised(unit_name(period, today)))


class Category(Shown):
    id: str
    name: str = Field(description="In the chat's language")

    @classmethod
    def of(cls, category: str) -> Self:
        return cls(id=category, name=capitalised(category_name(category)))


class Share(Shown):
    person: str = Field(description="The owner of a private chat is ''")
    cost: Amount


class Display(Shown):
    """A row in the chat's language."""

    title: str
    details: list[str]
    amount: str
    counts_as: str = Field(description="Its converted value or the chat's share, if that differs")
    shares: list[Share] = Field(description="Whose cost it is")
    sharing: str = Field(description="That, and who paid, in words")


class Row(Shown):
    """The export's columns, as strings."""

    id: str
    date: str
    kind: str
    amount: str
    currency: str
    merchant: str
    category: str
    note: str
    tags: str = Field(description="Separated by spaces")
    account: str
    payer: str
    original: str = Field(description="The bank's own text")
    home: str
    other_account: str
    direction: str
    mirrors: str
    balance: str = Field(description="Only an export fills it")
    other_balance: str = Field(description="Only an export fills it")
    paid_by: str
    shares: str
    version: str = Field(description="Send it with a change, which is refused if the row has moved")
    display: Display

    @classmethod
    def of(cls, row: Transaction) -> "Row":
        title = row_name(row)
        details = category_name(row.category) or kind_of(row), shown_note(row)
        people = shares_of(row) if row.kind is Kind.TRANSFER and row.shares else row.payer
        others = accounts_of(row), people, *(f"#{tag}" for tag in row.tags)
        display = Display(
            title=title if row.merchant else capitalised(title),
            details=[each for each in (*details, *others) if each not in ("", title)],
            amount=str(row.money),
            counts_as=_counts_as(row),
            shares=[
                Share(person=each.person, cost=Amount.of(Money(each.cost, row.money.currency)))
                for each in (row.parts if row.shares else ())
            ],
            sharing=shares_of(row),
        )
        columns = as_record(row)
        return Row(**columns, version=version_of(row), display=display)


def _counts_as(row: Transaction) -> str:
    if row.spent == row.money or (row.shares and row.kind is Kind.TRANSFER):
        return ""
    is_only_converted = row.spent == row.value
    return f"≈ {row.spent}" if is_only_converted else tr("yours: {amount}").format(amount=row.spent)


class StaleRow(Problem):
    row: Row | None = Field(None, description="As it now is")


class Made(Shown):
    """A change."""

    message: str = Field(description="What the chat would have said")
    undo: int | None = Field(description="Post it to /api/undo to take the change back")

    @classmethod
    def by(cls, done: Done) -> "Made":
        """Without a question that it would have asked next, which no form can answer."""
        buttons = (each.intent for each in done.reply.buttons)
        turn = next((each.turn for each in buttons if isinstance(each, Undo)), None)
        return Made(message=done.reply.text.removesuffix(done.outcome.question).strip(), undo=turn)


class MadeRow(Made, Row):
    """A row as a change left it."""


def decimal(amount: str | None) -> Decimal | None:
    return Decimal(amount) if amount else None
