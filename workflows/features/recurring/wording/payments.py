"""Recurring payments in words: what they cost, and what is due."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction

from lib.replies.reply import Figure, Reply, ReplyKind
from lib.values.money import Money
from lib.values.periods import Grain, Period
from lib.values.query import Selection
from lib.values.transactions import Transaction
from lib.wording.dates import dates_of, day_name
from lib.wording.phrases import capitalised, counted, listed, row_name, scope
from workflows.features.recurring.recurrence import Rhythm
from workflows.features.recurring.recurring import Payment

_MOST_LINES = 40
_MOST_STOPPED = 5
_HOW_TO_HAVE_ONE = "A few regular charges show one. Or tell me: “rent 1850 every month on the 1st”."

Due = tuple[date, Payment]


def how_often(rhythm: Rhythm) -> str:
    return f"every {rhythm.grain if rhythm.every == 1 else counted(rhythm.every, rhythm.grain)}"


def coming_day(day: date, today: date) -> str:
    return "tomorrow" if (day - today).days == 1 else day_name(day, today)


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
        cost = f"{_about(running)}{listed(map(str, monthly))} a month, {listed(map(str, yearly))}"
        heading = f"{cost} a year, in {counted(len(running), 'recurring payment')}{about}:"
        lines = [capitalised(heading), *_cut([_payment_line(each, today) for each in running])]
    else:
        lines = [f"I see no recurring payments{about}.", _HOW_TO_HAVE_ONE]
    if stopped:
        lines += ["", "Stopped:", *(_stopped_line(p, today) for p in stopped[:_MOST_STOPPED])]
    figures = [
        Figure(f"{money.currency} a {unit}", money.amount)
        for unit, moneys in (("month", monthly), ("year", yearly))
        for money in moneys
    ]
    note = " · ".join(
        filter(None, [f"as of {dates_of(Period.of_day(today), today)}", _how(running)])
    )
    return Reply(ReplyKind.ANSWER, "\n".join(lines), note, figures=tuple(figures))


def due(
    coming: Sequence[Due], selection: Selection, period: Period, today: date, own: str
) -> Reply:
    payments = [payment for _, payment in coming]
    totals = sums((payment.like.value for payment in payments), own)
    about = f"{scope(selection, own)} by {coming_day(period.end, today)}"
    if period.start > today or period.end < today:
        about = f"{scope(selection, own)} for {_dates(period, today)}"
    if coming:
        amounts = f"{_about(payments)}{listed(map(str, totals))}"
        heading = capitalised(f"{amounts} is due{about}, in {counted(len(coming), 'payment')}:")
        lines = [heading, *_cut([due_line(each, today) for each in coming])]
    else:
        lines = [f"Nothing that I know of is still due{about}."]
    return Reply(
        ReplyKind.ANSWER,
        "\n".join(lines),
        " · ".join(filter(None, [_dates(period, today), _how(payments)])),
        figures=tuple(Figure(total.currency, total.amount) for total in totals),
        period=(period.start, period.end),
    )


def due_line(coming: Due, today: date) -> str:
    day, payment = coming
    late = " (not seen yet)" if day < today else ""
    return f"{capitalised(coming_day(day, today))}: {_priced(payment)}{late}"


def double_charge(one: Transaction, other: Transaction, today: date) -> str:
    days = listed(dict.fromkeys(dates_of(Period.of_day(row.date), today) for row in (one, other)))
    return f"A possible double charge: {row_name(one)} took {one.money} twice, on {days}."


def _dates(period: Period, today: date) -> str:
    """Whole, though it lies ahead."""
    return dates_of(period, max(period.end, date(today.year, 12, 31)))


def _payment_line(payment: Payment, today: date) -> str:
    recurrence, day = payment.recurrence, payment.next_day
    times = f"{len(recurrence.days)} times " if len(recurrence.days) > 1 else ""
    parts = [f"{_priced(payment)} {times}{how_often(recurrence.rhythm)}"]
    if recurrence.rhythm.grain is not Grain.YEAR:
        parts.append(f"{payment.yearly} a year")
    parts.append(f"{'next' if day >= today else 'was expected'} {coming_day(day, today)}")
    if change := payment.change:
        way = "up" if change.was.minor < payment.like.money.minor else "down"
        parts.append(f"{way} from {change.was} on {dates_of(Period.of_day(change.day), today)}")
    if payment.scheduled:
        parts.append("logs itself")
    return " · ".join(parts)


def _stopped_line(payment: Payment, today: date) -> str:
    last = dates_of(Period.of_day(payment.like.date), today)
    return f"{_priced(payment)} {how_often(payment.recurrence.rhythm)} · last on {last}"


def _priced(payment: Payment) -> str:
    return f"{capitalised(row_name(payment.like))} {_about([payment])}{payment.like.money}"


def _about(payments: Iterable[Payment]) -> str:
    return "about " if any(payment.varies for payment in payments) else ""


def _how(payments: Iterable[Payment]) -> str:
    return "a bill that varies counts as the average of its last three" * bool(_about(payments))


def _cut(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"…and {more:,} more"] if more > 0 else lines
