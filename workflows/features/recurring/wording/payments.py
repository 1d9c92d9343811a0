"""Recurring payments in words: what they cost, and what is due."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction

from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr, tr_count, translatable
from lib.values.money import Money
from lib.values.numbers import number
from lib.values.periods import Grain, Period
from lib.values.query import Selection
from lib.values.transactions import Transaction
from lib.wording.dates import dates_of, day_and_month, day_name
from lib.wording.phrases import and_more, capitalised, listed, row_name, scope
from workflows.features.recurring.payments import Payment
from workflows.features.recurring.recurrence import Rhythm

_MOST_LINES = 40
_MOST_STOPPED = 5
_HOW_TO_HAVE_ONE = translatable(
    "A few regular charges show one. Or tell me: “rent 1850 every month on the 1st”."
)

Due = tuple[date, Payment]


def how_often(rhythm: Rhythm) -> str:
    count = rhythm.every
    one, several = {
        Grain.DAY: (tr("every day"), tr_count("every {count} day", "every {count} days", count)),
        Grain.WEEK: (
            tr("every week"),
            tr_count("every {count} week", "every {count} weeks", count),
        ),
        Grain.MONTH: (
            tr("every month"),
            tr_count("every {count} month", "every {count} months", count),
        ),
        Grain.HALF: (
            tr("every half"),
            tr_count("every {count} half", "every {count} halves", count),
        ),
        Grain.YEAR: (
            tr("every year"),
            tr_count("every {count} year", "every {count} years", count),
        ),
    }[rhythm.grain]
    return one if count == 1 else several.format(count=count)


def coming_day(day: date, today: date) -> str:
    return tr("tomorrow") if (day - today).days == 1 else day_name(day, today)


def sums(amounts: Iterable[Money], currency: str) -> list[Money]:
    """One for each currency, the chat's own first. Never empty."""
    minors: Counter[str] = Counter()
    for money in amounts:
        minors[money.currency] += money.minor
    codes = sorted(minors, key=lambda code: (code != currency, code)) or [currency]
    return [Money(minors[code], code) for code in codes]


def overview(payments: Sequence[Payment], selection: Selection, today: date, own: str) -> Reply:
    running = sorted((p for p in payments if not p.stopped), key=lambda p: -p.yearly.minor)
    stopped = sorted((p for p in payments if p.stopped), key=lambda p: p.like.date, reverse=True)
    yearly = sums((payment.yearly for payment in running), own)
    monthly = [replace(each, minor=round(Fraction(each.minor, 12))) for each in yearly]
    about = scope(selection, own)
    if running:
        form = tr_count(
            "{monthly} a month, {yearly} a year, in {count} recurring payment{scope}:",
            "{monthly} a month, {yearly} a year, in {count} recurring payments{scope}:",
            len(running),
        )
        heading = form.format(
            monthly=_roughly(monthly, running),
            yearly=listed(map(str, yearly)),
            count=number(len(running)),
            scope=about,
        )
        lines = [capitalised(heading), *_cut([_payment_line(each, today) for each in running])]
    else:
        lines = [
            tr("I see no recurring payments{scope}.").format(scope=about),
            tr(_HOW_TO_HAVE_ONE),
        ]
    if stopped:
        lines += ["", tr("Stopped:"), *(_stopped_line(p, today) for p in stopped[:_MOST_STOPPED])]
    figures = [
        Figure(f"{money.currency} a {unit}", money.amount)
        for unit, moneys in (("month", monthly), ("year", yearly))
        for money in moneys
    ]
    note = " · ".join(
        filter(None, [tr("as of {day}").format(day=day_and_month(today, today)), _how(running)])
    )
    return Reply(ReplyKind.ANSWER, "\n".join(lines), note, figures=tuple(figures))


def due(
    coming: Sequence[Due], selection: Selection, period: Period, today: date, own: str
) -> Reply:
    payments = [payment for _, payment in coming]
    totals = sums((payment.like.value for payment in payments), own)
    heading = _due_heading(len(coming), by_a_day=today in period).format(
        amount=_roughly(totals, payments),
        scope=scope(selection, own),
        day=coming_day(period.end, today),
        dates=_dates(period, today),
        count=number(len(coming)),
    )
    lines = [capitalised(heading), *_cut([due_line(each, today) for each in coming])]
    return Reply(
        ReplyKind.ANSWER,
        "\n".join(lines),
        " · ".join(filter(None, [_dates(period, today), _how(payments)])),
        figures=tuple(Figure(total.currency, total.amount) for total in totals),
        period=(period.start, period.end),
    )


def due_line(coming: Due, today: date) -> str:
    day, payment = coming
    line = f"{capitalised(coming_day(day, today))}: {_priced(payment)}"
    return tr("{payment} (not seen yet)").format(payment=line) if day < today else line


def double_charge(one: Transaction, other: Transaction, today: date) -> str:
    days = listed(dict.fromkeys(dates_of(Period.of_day(row.date), today) for row in (one, other)))
    return tr("A possible double charge: {name} took {amount} twice, on {days}.").format(
        name=row_name(one), amount=one.money, days=days
    )


def _dates(period: Period, today: date) -> str:
    """Whole, though it lies ahead."""
    return dates_of(period, max(period.end, date(today.year, 12, 31)))


def _payment_line(payment: Payment, today: date) -> str:
    recurrence, day = payment.recurrence, payment.next_day
    often = how_often(recurrence.rhythm)
    if (times := len(recurrence.days)) > 1:
        often = tr_count("{count} time {how_often}", "{count} times {how_often}", times).format(
            count=number(times), how_often=often
        )
    parts = [f"{_priced(payment)} {often}"]
    if recurrence.rhythm.grain is not Grain.YEAR:
        parts.append(tr("{amount} a year").format(amount=payment.yearly))
    form = tr("next {day}") if day >= today else tr("was expected {day}")
    parts.append(form.format(day=coming_day(day, today)))
    if change := payment.change:
        rose = change.was.minor < payment.like.money.minor
        form = tr("up from {amount} on {day}") if rose else tr("down from {amount} on {day}")
        parts.append(form.format(amount=change.was, day=day_and_month(change.day, today)))
    if payment.scheduled:
        parts.append(tr("logs itself"))
    return " · ".join(parts)


def _stopped_line(payment: Payment, today: date) -> str:
    last = tr("last on {day}").format(day=day_and_month(payment.like.date, today))
    return f"{_priced(payment)} {how_often(payment.recurrence.rhythm)} · {last}"


def _priced(payment: Payment) -> str:
    return f"{capitalised(row_name(payment.like))} {_roughly([payment.like.money], [payment])}"


def _how(payments: Iterable[Payment]) -> str:
    varies = any(payment.varies for payment in payments)
    return tr("a bill that varies counts as the average of its last three") if varies else ""


def _cut(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], and_more(more)] if more > 0 else lines


def _roughly(amounts: Iterable[Money], payments: Iterable[Payment]) -> str:
    amount = listed(map(str, amounts))
    return (
        tr("about {amount}").format(amount=amount)
        if any(payment.varies for payment in payments)
        else amount
    )


def _due_heading(count: int, *, by_a_day: bool) -> str:
    if not count:
        return (
            tr("Nothing that I know of is still due{scope} by {day}.")
            if by_a_day
            else tr("Nothing that I know of is still due{scope} for {dates}.")
        )
    if by_a_day:
        return tr_count(
            "{amount} is due{scope} by {day}, in {count} payment:",
            "{amount} is due{scope} by {day}, in {count} payments:",
            count,
        )
    return tr_count(
        "{amount} is due{scope} for {dates}, in {count} payment:",
        "{amount} is due{scope} for {dates}, in {count} payments:",
        count,
    )
