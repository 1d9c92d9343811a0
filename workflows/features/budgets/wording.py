"""Budgets in words: what is left comes first."""

from collections.abc import Sequence
from datetime import date

from lib.replies.reply import Figure
from lib.values.money import Money
from lib.values.periods import Calendar
from lib.wording.dates import during
from lib.wording.phrases import capitalised, counted
from workflows.features.budgets.budgets import MARKS, Budget, Progress

HOW_TO_SET = "Say, for one, “budget 400 a month for dining” or “budget 2500 overall”."
_BAR_LENGTH = 10


def name_of(budget: Budget) -> str:
    return budget.name or "overall"


def terms_of(budget: Budget) -> str:
    """ "$400.00 a month for dining"."""
    purpose = f"for {budget.name}" if budget.name else "overall"
    return f"{budget.limit} a {budget.per} {purpose}"


def confirmation(new: Budget, old: Budget | None) -> str:
    was = f" It was {old.limit} a {old.per}." if old and old != new else ""
    return f"Budget set: {terms_of(new)}.{was}"


def in_another_currency(budget: Budget, currency: str) -> str:
    return (
        f"Your {name_of(budget)} budget is in {budget.limit.currency}, but your totals are now in"
        f" {currency}. Set it again."
    )


def remainder(progress: Progress, calendar: Calendar) -> tuple[str, list[Figure]]:
    left, when = progress.left, during(progress.period, calendar)
    budget = f"your {progress.limit} {name_of(progress.budget)} budget"
    days = progress.days_left(calendar.today)
    figures = [
        Figure("left", left.amount),
        Figure("budget", progress.limit.amount),
        Figure("spent", progress.spent.amount),
    ]
    if left.minor < 0:
        text = f"{-left} over {budget} {when}."
    elif daily := _daily(progress, calendar.today):
        text = f"{left} left of {budget} {when}: {daily} a day for {counted(days, 'day')}."
        figures.append(Figure("left a day", daily.amount))
    else:
        text = f"{left} {'left' if days else 'was left'} of {budget} {when}."
    return f"{text}\n{bar(progress)} · {progress.spent} spent", figures


def remainders(several: Sequence[Progress], calendar: Calendar) -> tuple[str, list[Figure]]:
    """They add up only if they are of one period and count no row twice."""
    figures = [Figure(name_of(each.budget), each.left.amount) for each in several]
    lines = [standing(each, calendar) for each in several]
    categories = [category for each in several for category in each.budget.categories]
    if len({each.period for each in several}) == 1 and len(set(categories)) == len(categories):
        left = sum((each.left for each in several[1:]), several[0].left)
        when = during(several[0].period, calendar)
        lines.insert(0, f"{_left_or_over(left)} across {len(several)} budgets {when}.")
        figures.insert(0, Figure("left", left.amount))
    return "\n\n".join(lines), figures


def standing(progress: Progress, calendar: Calendar) -> str:
    daily = _daily(progress, calendar.today)
    return (
        f"{capitalised(name_of(progress.budget))}: {progress.spent} of {progress.limit}"
        f" {during(progress.period, calendar)}\n{bar(progress)} · {_left_or_over(progress.left)}"
        + (f", {daily} a day" if daily else "")
    )


def crossing(progress: Progress, mark: int, calendar: Calendar) -> str:
    budget = f"your {progress.limit} {name_of(progress.budget)} budget"
    when = during(progress.period, calendar)
    if mark < MARKS[-1]:
        return f"⚠️ That makes {progress.percent}% of {budget} {when}: {progress.left} left."
    if progress.left.minor:
        return f"🛑 That takes you {-progress.left} over {budget} {when}."
    return f"🛑 That uses up {budget} {when}."


def bar(progress: Progress) -> str:
    full = min(_BAR_LENGTH, progress.percent * _BAR_LENGTH // 100)
    return f"{'▰' * full}{'▱' * (_BAR_LENGTH - full)} {progress.percent}%"


def _left_or_over(left: Money) -> str:
    return f"{abs(left)} {'over' if left.minor < 0 else 'left'}"


def _daily(progress: Progress, today: date) -> Money | None:
    """Rounded down, so that spending it every day stays within the budget."""
    left, days = progress.left, progress.days_left(today)
    return Money(left.minor // days, left.currency) if days > 1 and left.minor > 0 else None
