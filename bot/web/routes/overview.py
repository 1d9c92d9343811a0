"""The figures of a month and of a year."""

import datetime
from typing import Annotated, Self

from fastapi import Query
from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Amount, Category, Day, Period
from bot.web.shapes import Shown
from lib.translation import tr
from lib.values.money import Money
from lib.wording.phrases import capitalised, row_name
from lib.wording.topics import names_of
from workflows.features import screens
from workflows.features.budgets import Progress

router = signed_in_router("overview")


class Slice(Category):
    spent: Amount


class Spending(Shown):
    period: Period
    spent: Amount
    income: Amount
    saved: Amount
    savings_rate: int | None = Field(description="In percent; null with no income")
    categories: list[Slice] = Field(description="The largest first")
    unconverted: list[Amount] = Field(description="Spent in currencies that have no rate")

    @classmethod
    def of(cls, spending: screens.Spending, today: datetime.date) -> "Spending":
        flow = spending.flow
        return Spending(
            period=Period.of(spending.period, today),
            spent=Amount.of(flow.spending),
            income=Amount.of(flow.income),
            saved=Amount.of(flow.net),
            savings_rate=None if flow.savings_rate is None else round(flow.savings_rate),
            categories=[
                Slice(**dict(Category.of(name)), spent=Amount.of(money))
                for name, money in spending.categories.items()
            ],
            unconverted=list(map(Amount.of, spending.unconverted)),
        )


class Budget(Shown):
    name: str
    categories: list[str] = Field(description="None for all spending")
    period: Period
    limit: Amount
    spent: Amount
    left: Amount
    standing: str = Field(description="What is left or over, in words")
    percent: int

    @classmethod
    def of(cls, progress: Progress, today: datetime.date) -> Self:
        standing = tr("{amount} over") if progress.left.minor < 0 else tr("{amount} left")
        return cls(
            name=capitalised(names_of(progress.budget.subject)) or tr("All spending"),
            categories=list(progress.budget.categories),
            period=Period.of(progress.period, today),
            limit=Amount.of(progress.limit),
            spent=Amount.of(progress.spent),
            left=Amount.of(progress.left),
            standing=standing.format(amount=abs(progress.left)),
            percent=progress.percent,
        )


class MonthBefore(Shown):
    period: Period
    compared_until: datetime.date = Field(description="Its same day, if this month is running")
    spent: Amount = Field(description="Until then")
    running: list[str]


class Month(Spending):
    running: list[str] = Field(description="What was spent by the end of each day so far")
    before: MonthBefore
    budgets: list[Budget]
    remarks: list[str] = Field(description="On what `spent` counts")


class Year(Spending):
    months: list[Spending]
    remarks: list[str] = Field(description="On what `spent` counts")


class Payment(Shown):
    date: datetime.date
    name: str
    amount: Amount
    is_estimate: bool = Field(description="Whether the amount varies")


class Outlook(Shown):
    safe_to_spend: Amount | None = Field(description="Null with no overall budget and no balance")
    a_day: Amount | None
    basis: list[str] = Field(description="What it rests on and leaves out, in words")
    due: list[Payment] = Field(description="In the next 30 days")


@router.get("/overview")
async def get_overview(chat: ChatInQuery, day: Day | None = None) -> Month:
    """Of the chat's month that holds `day`, or today."""
    scene = await chat.scene()
    today = scene.calendar.today
    month = await screens.month_of(min(day or today, today), scene)
    is_running = today in month.spending.period
    compared = month.running_before[: len(month.running) if is_running else None]
    return Month(
        **dict(Spending.of(month.spending, today)),
        running=[f"{each.amount:f}" for each in month.running],
        before=MonthBefore(
            period=Period.of(month.before, today),
            compared_until=month.before.start + datetime.timedelta(len(compared) - 1),
            spent=Amount.of(compared[-1]),
            running=[f"{each.amount:f}" for each in month.running_before],
        ),
        budgets=[Budget.of(each, today) for each in month.budgets],
        remarks=screens.remarks_on(month.spending, scene),
    )


@router.get("/outlook")
async def get_outlook(chat: ChatInQuery) -> Outlook:
    """Apart from the overview, since finding the payments that repeat is slower."""
    outlook = await screens.outlook_of(await chat.scene())
    safe, spendable, daily = outlook.safe, outlook.spendable, None
    if safe and spendable and safe.minor > 0:
        daily = Amount.of(Money(safe.minor // spendable.rest.days, safe.currency))
    return Outlook(
        safe_to_spend=Amount.of(safe) if safe else None,
        a_day=daily,
        basis=outlook.basis,
        due=[
            Payment(
                date=day,
                name=capitalised(row_name(payment.like)),
                amount=Amount.of(payment.like.money),
                is_estimate=payment.varies,
            )
            for day, payment in outlook.due
        ],
    )


@router.get("/year")
async def get_year(
    chat: ChatInQuery, year: Annotated[int | None, Query(ge=1900, lt=2200)] = None
) -> Year:
    scene = await chat.scene()
    today = scene.calendar.today
    whole, months = await screens.year_of(min(year or today.year, today.year), scene)
    return Year(
        **dict(Spending.of(whole, today)),
        months=[Spending.of(each, today) for each in months],
        remarks=screens.remarks_on(whole, scene),
    )
