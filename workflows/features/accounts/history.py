"""Balances over time, as a chart."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from lib.ledger.balances import Balance, Balances
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.accounts import Moment
from lib.values.money import Money
from lib.values.periods import Calendar, Grain, Period
from lib.wording.dates import dates_of
from lib.wording.phrases import account_label, listed
from workflows.features.accounts.intents import AskBalances
from workflows.features.accounts.worth import owed_by_others, worth_of
from workflows.features.charts import Chart, Columns, Series, picture_of
from workflows.state.scene import Scene

_MOST_POINTS = 12
_GRAINS = (Grain.DAY, Grain.WEEK, Grain.MONTH, Grain.QUARTER, Grain.YEAR)


async def chart_of(
    reply: Reply, found: Sequence[Balance], balances: Balances, intent: AskBalances, scene: Scene
) -> Reply:
    today, accounts = scene.calendar.today, [each.account for each in found]
    if not (points := await worth_over_time(found, balances, intent, scene))[1:]:
        too_soon = tr("A chart needs balances from more than one day.")
        return replace(reply, text=f"{reply.text}\n{too_soon}")
    days, values = [day for day, _ in points], tuple(money.amount for _, money in points)
    title = listed(account_label(e.name) for e in accounts) if intent.names else tr("Net worth")
    labels = tuple(dates_of(Period.of_day(day), today) for day in days)
    subtitle = dates_of(Period(days[0], days[-1]), today)
    chart = Chart(title, subtitle, scene.currency, Columns(labels, (Series(title, values),)))
    return replace(reply, files=(await picture_of(chart),))


async def worth_over_time(
    found: Sequence[Balance], balances: Balances, intent: AskBalances, scene: Scene
) -> list[tuple[date, Money]]:
    """Before its first stated balance an account is worked back, so that joining is no gain."""
    today, accounts = scene.calendar.today, [each.account for each in found]
    first = min(balances.stated(each)[0].moment.day for each in accounts)
    asked = intent.period.until(today) if intent.period else Period(first, today)
    days = _days(Period(max(first, asked.start), asked.end), scene.calendar)
    points = await balances.counted(
        [
            (each, balances.latest(each, Moment(day)) or balances.stated(each)[0], Moment(day))
            for day in days
            for each in accounts
        ]
    )
    rates, values, width = balances.rates_into(scene.currency), [], len(accounts)
    for at, day in enumerate(days):
        worth = await asyncio.to_thread(worth_of, points[at * width :][:width], rates, day)
        owed = [] if intent.names else await owed_by_others(balances, day, scene)
        values.append((day, sum((money for _, money in owed if money), worth.money)))
    return values


def _days(period: Period, calendar: Calendar) -> list[date]:
    """The last day of each unit, by the finest grain that gives few enough."""
    for grain in _GRAINS:
        days = [period.end]
        while (
            len(days) <= _MOST_POINTS
            and (start := calendar.unit(grain, days[0]).start) > period.start
        ):
            days.insert(0, start - timedelta(1))
        if len(days) <= _MOST_POINTS:
            break
    return days
