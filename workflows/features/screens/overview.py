"""A month, what is still to come in it, and a year. No preference hides a row from them."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import accumulate

from lib.intents.asking import Answer
from lib.ledger.queries import Side, Totals, in_currency
from lib.replies.framing import no_rate
from lib.translation import tr
from lib.values.limits import DAYS_AHEAD
from lib.values.money import Money
from lib.values.periods import Grain, Period
from lib.values.query import Query, Selection
from lib.values.transactions import Kind
from lib.wording.topics import names_of
from workflows.features.accounts import Spendable, left_to_spend
from workflows.features.budgets import Progress, measurable, measured
from workflows.features.cash_flow import Flow
from workflows.features.recurring import Due, coming_in, sum_due
from workflows.state.scene import Scene

_INCOME = Selection(kind=Kind.INCOME)


@dataclass(frozen=True, slots=True)
class Spending:
    """In the chat's currency."""

    period: Period
    flow: Flow
    categories: dict[str, Money]  # the largest first
    unconverted: list[Money]  # spent in currencies with no rate, and so in no other figure


@dataclass(frozen=True, slots=True)
class Month:
    spending: Spending
    running: list[Money]  # spent by the end of each day so far
    before: Period
    running_before: list[Money]
    budgets: list[Progress]


@dataclass(frozen=True, slots=True)
class Outlook:
    due: list[Due]
    spendable: Spendable | None
    safe: Money | None
    basis: list[str]


async def month_of(day: date, scene: Scene) -> Month:
    period, today = scene.calendar.unit(Grain.MONTH, day), scene.calendar.today
    before = period.stepped(-1)
    (spending,) = await _spending_in([period], scene)
    days, _ = await scene.books.groups(Query(period=Period(before.start, period.end)), Grain.DAY)
    spent = {e.key: e.total.net.minor for e in days if e.total.currency == scene.currency}

    def running(month: Period) -> list[Money]:
        each = (Period.of_day(month.start + timedelta(n)) for n in range(month.days))
        sums = accumulate(spent.get(day, 0) for day in each if day.start <= today)
        return [Money(minor, scene.currency) for minor in sums]

    budgets, _ = await measured(measurable(scene), scene, None if today in period else period)
    return Month(spending, running(period), before, running(before), budgets)


async def outlook_of(scene: Scene) -> Outlook:
    today, spendable = scene.calendar.today, await left_to_spend(scene)
    soon = Period(today, today + timedelta(DAYS_AHEAD - 1))
    horizon = max(soon.end, spendable.rest.end) if spendable else soon.end
    coming = await coming_in(scene, Selection(), Period(today, horizon))
    due_soon = [each for each in coming if each[0] in soon]
    if not spendable:
        return Outlook(due_soon, None, None, [])
    due, (source, *caveats) = sum_due(coming, spendable.rest, scene.currency), spendable.lines
    still_due = [tr("{amount} of payments is still due.").format(amount=due)] if due.minor else []
    return Outlook(due_soon, spendable, spendable.left - due, [source, *still_due, *caveats])


def remarks_on(spending: Spending, scene: Scene) -> list[str]:
    """What its total leaves out, and why an answer in the chat may give another."""
    remarks = []
    if currencies := [money.currency for money in spending.unconverted]:
        remarks.append(no_rate(currencies, scene.currency))
    asked = scene.features.completed(Answer(Query(period=spending.period)), scene)
    if isinstance(asked, Answer) and (left_out := asked.effective.selection.excluded):
        form = tr("counts what answers in the chat leave out: {names}")
        remarks.append(form.format(names=names_of(left_out)))
    return remarks


async def year_of(year: int, scene: Scene) -> tuple[Spending, list[Spending]]:
    """The whole, and the chat's months that have begun, cut at the year's ends."""
    whole, months = Period.starting(date(year, 1, 1), Grain.YEAR), list[Period]()
    month = scene.calendar.unit(Grain.MONTH, whole.start)
    while month.start <= min(whole.end, scene.calendar.today):
        start, end = max(month.start, whole.start), min(month.end, whole.end)
        months.append(month if (start, end) == (month.start, month.end) else Period(start, end))
        month = month.stepped(1)
    total, *parts = await _spending_in([whole, *months], scene)
    return total, parts


async def _spending_in(periods: list[Period], scene: Scene) -> list[Spending]:
    queries = [Query(period=period) for period in periods]
    sides = await scene.books.sides(queries, ["category"])
    incomes = await scene.books.totals([replace(each, selection=_INCOME) for each in queries])
    return [_spending(*each, scene.currency) for each in zip(periods, sides, incomes, strict=True)]


def _spending(period: Period, side: Side, income: Totals, own: str) -> Spending:
    by_category = Counter(
        {cell.keys[0]: cell.total.net.minor for cell in side.cells if cell.total.currency == own}
    )
    return Spending(
        period,
        Flow(in_currency(income, own).net, in_currency(side.totals, own).net),
        {name: Money(minor, own) for name, minor in by_category.most_common()},
        [total.net for total in side.totals if total.currency != own],
    )
