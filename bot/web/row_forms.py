"""What the API takes to add or change rows."""

from http import HTTPStatus
from typing import Any, Literal, Self

from fastapi import HTTPException
from pydantic import Field, model_validator

from bot.web.money_shapes import (
    DECIMAL,
    CategoryId,
    Currency,
    Day,
    GivenAmount,
    decimal,
)
from bot.web.shapes import Given
from lib.intents.changing import Details
from lib.values.limits import LONGEST_NAME
from lib.values.transactions import Kind


class Columns(Given):
    """What is left out stays as it is."""

    date: Day | None = None
    kind: Kind | None = None
    amount: GivenAmount | None = None
    currency: Currency | None = None
    merchant: str | None = None
    category: CategoryId | Literal[""] | None = None
    note: str | None = None
    tags: str | None = Field(None, description="Separated by spaces")
    account: str | None = None
    home: str | None = Field(None, pattern=f"^({DECIMAL}( [A-Z]{{3}})?)?$")
    other_account: str | None = None
    direction: Literal["", "in", "out"] | None = None

    def details(self, currency: str) -> Details:
        home, _, code = (self.home or "").partition(" ")
        if code not in ("", currency):
            raise refusal("home: must be in the chat's currency.")
        return Details(
            *(decimal(self.amount), self.currency, self.date, self.kind),
            *(_line(self.merchant), self.category or None, _line(self.note), _line(self.account)),
            tags=_tags(self.tags or ""),
            untags=None if self.tags is None else (),
            home=decimal(home),
            category_is_named=bool(self.category),
            other_account=_line(self.other_account),
            inward=self.direction == "in" if self.direction else None,
        )


class NewRow(Columns):
    amount: GivenAmount


class RowChanges(Columns):
    """A row may be sent back whole, so long as only the other columns differ from it."""

    version: str | None = None
    payer: str | None = Field(None, max_length=LONGEST_NAME)
    id: str | None = None
    original: str | None = None
    mirrors: str | None = None
    balance: str | None = None
    other_balance: str | None = None
    paid_by: str | None = None
    shares: str | None = None
    display: dict[str, Any] | None = None


class Part(Given):
    amount: GivenAmount
    category: CategoryId
    version: str | None = None


class Seen(Given):
    id: str
    version: str | None = None


class Several(Given):
    rows: list[Seen] = Field(min_length=1, max_length=500)
    category: CategoryId | None = None
    tags: str = Field("", description="To add")
    delete: bool = False

    @property
    def added_tags(self) -> tuple[str, ...]:
        return _tags(self.tags)

    @model_validator(mode="after")
    def _check_content(self) -> Self:
        if self.delete == bool(self.category or self.added_tags):
            raise ValueError("give a category or tags, or else delete")
        return self


class Turn(Given):
    undo: int = Field(gt=0, lt=2**53, description="As a change gave it")


def _line(text: str | None) -> str | None:
    return text and " ".join(text.split())


def _tags(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text.replace("#", " ").casefold().split()))


def refusal(reason: str) -> HTTPException:
    return HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, reason)
