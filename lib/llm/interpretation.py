"""What the model may say of a message. It holds no figure to show and no date to trust."""

from typing import Annotated, Literal

from pydantic import Field

from lib.llm.client import Schema

# Local servers crash on \d in a pattern.
Digits = Annotated[str, Field(pattern=r"^[0-9]{1,10}(\.[0-9]{1,3})?$")]

Wish = Literal[
    "total", "count", "list", "average", "largest", "smallest", "latest", "earliest", "share",
    "by category", "by merchant", "by day", "by week", "by month", "by year",
    "per day", "per week", "per month", "income", "refunds", "transfers", "compare",
]  # fmt: skip


class Name(Schema):
    said: str
    role: Literal["subject", "only", "also", "without", "versus"]
    name: str


class Time(Schema):
    said: str
    role: Literal["period", "versus period"]
    english: str


class Number(Schema):
    said: str
    role: Literal["over", "at least", "under", "at most", "top"]
    number: Digits


class Wanted(Schema):
    said: str
    role: Literal["wants"]
    wish: Wish


class Words(Schema):
    said: str
    role: Literal["link", "filler", "unclear"]


Part = Name | Time | Number | Wanted | Words


class Asking(Schema):
    intent: Literal["question"]
    parts: list[Part]


class Entry(Schema):
    amount: Digits | None
    currency: str | None
    day: str | None
    kind: Literal["expense", "refund", "income", "transfer"] | None
    merchant: str | None
    category: str | None
    note: str | None


class Logging(Schema):
    intent: Literal["log"]
    entries: list[Entry]


class Changing(Schema):
    intent: Literal["edit", "delete"]
    position: int | None
    name: str | None
    new: Entry | None


class Unrelated(Schema):
    intent: Literal["other"]


class Interpretation(Schema):
    in_english: bool
    reading: Asking | Logging | Changing | Unrelated
