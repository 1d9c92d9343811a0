"""Doing what a schedule has due. Its next day moves on in the same batch, so it is done once."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice

from lib.intents import Option
from lib.intents.changing import Details, Record
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.ledger.matching import Grade, Sighting, Source, pair_up, payments
from lib.store.sql import Sql
from lib.translation import tr, tr_count
from lib.values.periods import ONE_DAY, Period
from lib.values.query import Term
from lib.values.shares import rotated
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line, with_rows
from workflows.features.entries import logging_rows, rows_of
from workflows.features.recurring import schedules
from workflows.features.recurring.digests import digest_of
from workflows.features.recurring.intents import LogAnyway, RunSchedule, Schedule, StopSchedules
from workflows.features.recurring.payments import slack_of
from workflows.state.outcome import Outcome, undo_button
from workflows.state.results import SILENCE, Logged, Told
from workflows.state.scene import Scene

_MOST_AT_ONCE = 400
_MOST_NAMED = 3


async def run_schedule(intent: RunSchedule, scene: Scene) -> Outcome:
    found = await scene.database.execute(
        schedules.select(scene.ledger.id, Sql("id = ?", [intent.id]))
    )
    if not found:
        return Outcome(SILENCE)
    (schedule,) = schedules.from_rows(found)
    days = _days_due(schedule, scene)
    if not days:
        return Outcome(SILENCE)
    if schedule.entry:
        outcome = await _logging(schedule, schedule.entry, days, scene)
    else:  # of several that were missed, only the latest is news
        outcome = await digest_of(schedule.recurrence.rhythm.grain, days[-1], scene)
    return replace(
        outcome, writes=[schedules.resume(scene.ledger.id, schedule, days[-1] + ONE_DAY)]
    )


def _days_due(schedule: Schedule, scene: Scene) -> list[date]:
    """An entry is due from the start of its day, and a digest only at its hour."""
    now = schedules.local_time(scene.message.sent_at, scene.ledger.settings)
    days = schedule.recurrence.within(Period(schedule.next_day, now.date()))
    if schedule.entry:
        return list(islice(days, _MOST_AT_ONCE))
    return [day for day in days if datetime.combine(day, schedule.at) <= now]


async def _logging(
    schedule: Schedule, entry: Transaction, days: Sequence[date], scene: Scene
) -> Outcome:
    today = scene.calendar.today
    # A stored schedule may name a category that has been renamed since.
    category = scene.vocabulary.category_now(Term.of_category(entry.category)).name
    entry = replace(entry, category=category)
    there = await already_there(entry, days, slack_of(schedule.recurrence), scene)
    due = enumerate((day for day in days if day not in there), scene.ledger.shared_rows)
    missing = (replace(entry, date=day, shares=rotated(entry.shares, at)) for at, day in due)
    new = await valuation.valued(scene.database, scene.ledger, rows.with_ids(scene.ledger, missing))
    several = tr_count(
        "As scheduled, I logged {count} entry:", "As scheduled, I logged {count} entries:", len(new)
    )
    lines = [with_rows(tr("As scheduled, I logged {row}"), several, new, today)] if new else []
    buttons = [undo_button(scene)] if new else []
    if there:
        lines.append(tr("Already in the ledger, so not logged again:"))
        lines += [row_line(row, today) for row in list(there.values())[-_MOST_NAMED:]]
        buttons.append(Option(tr("Log it anyway"), LogAnyway(_details(entry, max(there)))))
    buttons.append(Option(tr("Stop this schedule"), StopSchedules(ids=(schedule.id,))))
    text = "\n".join(lines)
    if not new:
        return Outcome(Told(text)).offering(*buttons)
    return Outcome(Logged(tuple(new), text), change=Change(after=tuple(new))).offering(*buttons)


async def already_there(
    entry: Transaction, days: Sequence[date], slack: timedelta, scene: Scene
) -> dict[date, Transaction]:
    """The row for each day whose payment was typed or imported first."""
    near = Sql(
        "date BETWEEN ? AND ? AND mirrors IS NULL", [str(days[0] - slack), str(days[-1] + slack)]
    )
    stored = [row async for row in rows.everything(scene.database, scene.ledger.id, near)]
    return payments_on(entry, days, slack, stored)


def payments_on(
    entry: Transaction, days: Sequence[date], slack: timedelta, among: Sequence[Transaction]
) -> dict[date, Transaction]:
    due = [
        Sighting.of(replace(entry, date=day, id=-number), Source.SCHEDULE, slack.days)
        for number, day in enumerate(days, 1)
    ]
    # At another price it is logged, and then matched as an entry is.
    equal = [each for each in payments(among) if each.row.money.minor == entry.money.minor]
    found = (pair for pair in pair_up(due, equal) if pair.grade >= Grade.LIKELY)
    return dict(sorted((pair.claim.row.date, pair.proof.row) for pair in found))


async def log_anyway(intent: LogAnyway, scene: Scene) -> Outcome:
    logged = await rows_of(Record((intent.entry,)), scene)
    return await logging_rows(logged, scene, is_other_money=True)


def _details(entry: Transaction, day: date) -> Details:
    return Details(
        entry.money.amount,
        entry.money.currency,
        day,
        entry.kind,
        entry.merchant,
        entry.category,
        entry.note,
        entry.account,
        entry.tags,
        other_currencies=entry.could_be or (),
        shares=entry.shares or None,
        other_account=entry.other_account,
        inward=entry.inward,
    )
