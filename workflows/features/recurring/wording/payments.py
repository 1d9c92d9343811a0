"""Recurring payments in words: what they cost."""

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
from lib.wording.phrases import and_more, capitalised, listed, row_name
from lib.wording.topics import scope
from workflows.features.recurring.payments import Payment
from workflows.features.recurring.recurrence import Rhythm

_MOST_LINES = 40
_MOST_STOPPED = 5
_HOW_TO_HAVE_ONE = translatable(
    "A few regular charges show one. Or tell me: “rent 1850 every month on the 1st”."
)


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
            monthly=roughly(monthly, running),
            yearly=listed(map(str, yearly)),
            count=number(len(running)),
            scope=about,
        )
        lines = [
            capitalised(heading),
            *first_lines([_payment_line(each, today) for each in running]),
        ]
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
        filter(
            None,
            [tr("as of {day}").format(day=day_and_month(today, today)), how_estimated(running)],
        )
    )
    return Reply(ReplyKind.ANSWER, "\n".join(lines), note, figures=tuple(figures))


def double_charge(one: Transaction, other: Transaction, today: date) -> str:
    days = listed(dict.fromkeys(dates_of(Period.of_day(row.date), today) for row in (one, other)))
    return tr("A possible double charge: {name} took {amount} twice, on {days}.").format(
        name=row_name(one), amount=one.money, days=days
    )


def _payment_line(payment: Payment, today: date) -> str:
    recurrence, day = payment.recurrence, payment.next_day
    often = how_often(recurrence.rhythm)
    if (times := len(recurrence.days)) > 1:
        often = tr_count("{count} time {how_often}", "{count} times {how_often}", times).format(
            count=number(times), how_often=often
        )
    parts = [f"{priced(payment)} {often}"]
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
    return f"{priced(payment)} {how_often(payment.recurrence.rhythm)} · {last}"


def priced(payment: Payment) -> str:
    return f"{capitalised(row_name(payment.like))} {roughly([payment.like.money], [payment])}"


def how_estimated(payments: Iterable[Payment]) -> str:
    varies = any(payment.varies for payment in payments)
    return tr("a bill that varies counts as the average of its last three") if varies else ""


def first_lines(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], and_more(more)] if more > 0 else lines


def roughly(amounts: Iterable[Money], payments: Iterable[Payment]) -> str:
    amount = listed(map(str, amounts))
    return (
        tr("about {amount}").format(amount=amount)
        if any(payment.varies for payment in payments)
        else amount
    )
