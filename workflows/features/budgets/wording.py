"""Budgets in words: what is left comes first."""

from collections.abc import Sequence
from datetime import date

from lib.replies.reply import Figure
from lib.translation import tr, tr_as, tr_count, translatable
from lib.values.money import Money
from lib.values.numbers import number, percent
from lib.values.periods import Calendar
from lib.values.query import Terms
from lib.wording.dates import during
from lib.wording.names import category_name, per_name
from lib.wording.phrases import capitalised
from lib.wording.topics import names_of
from workflows.features.budgets.budget import MARKS, Budget, Progress

HOW_TO_SET = translatable("Say, for one, “budget 400 a month for dining” or “budget 2500 overall”.")
_BAR_LENGTH = 10


def name_of(budget: Budget) -> str:
    return category_name(budget.name) or subject_name(())


def terms_of(budget: Budget) -> str:
    # Translators: {per} is "a month" or "a week".
    form = tr("{limit} {per} for {name}") if budget.name else tr("{limit} {per} overall")
    return form.format(limit=budget.limit, per=per_name(budget.per), name=name_of(budget))


def confirmation(new: Budget, old: Budget | None) -> str:
    if old and old != new:
        return tr("Budget set: {budget}. It was {limit} {per}.").format(
            budget=terms_of(new), limit=old.limit, per=per_name(old.per)
        )
    return tr("Budget set: {budget}.").format(budget=terms_of(new))


def in_another_currency(budget: Budget, currency: str) -> str:
    return tr(
        "Your {name} budget is in {old_currency}, but your totals are now in"
        " {currency}. Set it again."
    ).format(name=name_of(budget), old_currency=budget.limit.currency, currency=currency)


def remainder(progress: Progress, calendar: Calendar) -> tuple[str, list[Figure]]:
    left, days = progress.left, progress.days_left(calendar.today)
    daily = _daily(progress, calendar.today)
    figures = [
        Figure("left", left.amount),
        Figure("budget", progress.limit.amount),
        Figure("spent", progress.spent.amount),
    ]
    if left.minor < 0:
        form = tr("{amount} over your {limit} {name} budget {when}.")
    elif daily:
        form = tr_count(
            "{amount} left of your {limit} {name} budget {when}: {daily} a day for {count} day.",
            "{amount} left of your {limit} {name} budget {when}: {daily} a day for {count} days.",
            days,
        )
        figures.append(Figure("left a day", daily.amount))
    elif days:
        form = tr("{amount} left of your {limit} {name} budget {when}.")
    else:
        form = tr("{amount} was left of your {limit} {name} budget {when}.")
    text = form.format(daily=daily, count=number(days), **_blanks(progress, calendar))
    spent = tr("{amount} spent").format(amount=progress.spent)
    return f"{text}\n{bar(progress)} · {spent}{_due(progress)}", figures


def remainders(several: Sequence[Progress], calendar: Calendar) -> tuple[str, list[Figure]]:
    """They add up only if they are of one period and count no row twice."""
    figures = [Figure(name_of(each.budget), each.left.amount) for each in several]
    lines = [standing(each, calendar) for each in several]
    categories = [category for each in several for category in each.budget.categories]
    if len({each.period for each in several}) == 1 and len(set(categories)) == len(categories):
        left = sum((each.left for each in several[1:]), several[0].left)
        when = during(several[0].period, calendar)
        count = len(several)
        form = (
            tr_count(
                "{amount} over across {count} budget {when}.",
                "{amount} over across {count} budgets {when}.",
                count,
            )
            if left.minor < 0
            else tr_count(
                "{amount} left across {count} budget {when}.",
                "{amount} left across {count} budgets {when}.",
                count,
            )
        )
        lines.insert(0, form.format(amount=abs(left), count=count, when=when))
        figures.insert(0, Figure("left", left.amount))
    return "\n\n".join(lines), figures


def standing(progress: Progress, calendar: Calendar) -> str:
    heading = tr("{name}: {spent} of {limit} {when}").format(**_blanks(progress, calendar))
    left = tr("{amount} over") if progress.left.minor < 0 else tr("{amount} left")
    if daily := _daily(progress, calendar.today):
        left = tr("{amount} left, {daily} a day")
    left = left.format(amount=abs(progress.left), daily=daily)
    return f"{capitalised(heading)}\n{bar(progress)} · {left}{_due(progress)}"


def crossing(progress: Progress, mark: int, calendar: Calendar) -> str:
    if mark < MARKS[-1]:
        form = tr("⚠️ That makes {percent} of your {limit} {name} budget {when}: {amount} left.")
    elif progress.left.minor:
        form = tr("🛑 That takes you {amount} over your {limit} {name} budget {when}.")
    else:
        form = tr("🛑 That uses up your {limit} {name} budget {when}.")
    return form.format(**_blanks(progress, calendar))


def bar(progress: Progress) -> str:
    full = min(_BAR_LENGTH, progress.percent * _BAR_LENGTH // 100)
    return f"{'▰' * full}{'▱' * (_BAR_LENGTH - full)} {percent(progress.percent)}"


def _daily(progress: Progress, today: date) -> Money | None:
    """Rounded down, so that spending it every day leaves enough for what is due."""
    free, days = progress.left.minor - progress.due, progress.days_left(today)
    return Money(free // days, progress.left.currency) if days > 1 and free > 0 else None


def _due(progress: Progress) -> str:
    due = Money(progress.due, progress.limit.currency)
    return " · " + tr("{amount} still due").format(amount=due) if progress.due else ""


def subject_name(subject: Terms) -> str:
    # Translators: stands in place of a category's name, as in "your overall budget".
    return names_of(subject) if subject else tr_as("budget", "overall")


def _blanks(progress: Progress, calendar: Calendar) -> dict[str, object]:
    return {
        "name": name_of(progress.budget),
        "limit": progress.limit,
        "spent": progress.spent,
        "amount": abs(progress.left),
        "percent": percent(progress.percent),
        "when": during(progress.period, calendar),
    }
