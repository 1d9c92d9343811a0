"""Setting up the entries that log themselves."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify, no
from lib.intents.changing import Record
from lib.ledger.journal import Change
from lib.memory.shelf import RefusedError
from lib.replies.changes import what_was_cut
from lib.translation import tr, tr_count
from lib.values.keepsakes import new_id
from lib.values.numbers import number
from lib.values.periods import Grain
from lib.values.query import Selection
from lib.values.transactions import Transaction
from lib.wording.phrases import row_name
from workflows.features.categories import CategoriesMerged
from workflows.features.entries import rows_of
from workflows.features.recurring import schedules
from workflows.features.recurring.intents import Schedule, ScheduleEntry
from workflows.features.recurring.payments import payments, stands_for
from workflows.features.recurring.recurrence import Recurrence
from workflows.features.recurring.schedules import is_namesake, same_days
from workflows.features.recurring.wording import schedules as wording
from workflows.features.recurring.wording.payments import coming_day, how_often
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene

MOST_SCHEDULES = 40


async def schedule_entry(intent: ScheduleEntry, scene: Scene) -> Outcome:
    today = scene.calendar.today
    (entry,) = await rows_of(Record((intent.entry,)), scene)
    entry = replace(entry, id=0, message_id=None, dated_at=None)
    existing = await schedules.of_entries(scene.database, scene.ledger.id)
    namesakes = [each for each in existing if each.entry and is_namesake(each.entry, entry)]
    recurrence = intent.recurrence
    if not intent.day_named:
        if not (known := await _known_days(entry, recurrence, namesakes, scene)):
            return await scene.perform(_which_day(intent, entry, scene))
        recurrence = replace(known, end=recurrence.end)

    alike = (each for each in namesakes if same_days(each.recurrence, recurrence))
    chosen = (each for each in existing if each.id == intent.replaces)
    old = next(alike if intent.replaces is None else chosen, None)
    # Today's may have been logged already, at the old price.
    since = max(today, old.next_day) if old and same_days(old.recurrence, recurrence) else today
    if not (first := recurrence.first(since)):
        raise RefusedError(tr("That would end before it first fell due."))
    message = scene.message
    new = Schedule(old.id if old else new_id(), recurrence, first, entry)
    new = replace(new, set_by=message.sender.id, topic=message.topic)
    settled = replace(intent, recurrence=recurrence, day_named=True)
    if namesakes and not old and intent.replaces is None:
        return await scene.perform(_replace_or_add(settled, namesakes[0], today))
    if len(existing) >= MOST_SCHEDULES and not old:
        raise RefusedError(
            tr_count(
                "I keep up to {count} scheduled entry. Stop one first.",
                "I keep up to {count} scheduled entries. Stop one first.",
                MOST_SCHEDULES,
            ).format(count=number(MOST_SCHEDULES))
        )

    text = tr("I'll log {schedule}, starting {day}.").format(
        schedule=wording.described(new, today), day=coming_day(first, today)
    )
    text = "\n".join([text, *what_was_cut([entry])])
    note = (
        tr("in place of {schedule}").format(schedule=wording.described(old, today)) if old else ""
    )
    change = Change((old,) if old else (), (new,))
    outcome = Outcome(Told(text, note), change=change, understood=tr("set a schedule"))
    return outcome.with_undo_button(scene)


async def _known_days(
    entry: Transaction, said: Recurrence, namesakes: Sequence[Schedule], scene: Scene
) -> Recurrence | None:
    """The days that this payment has kept so far, where none were named."""
    known = [each.recurrence for each in namesakes]
    if not known:
        found = await payments(scene.books, Selection(kind=entry.kind))
        own = (each for each in found if stands_for(entry, each.like))
        known = [each.recurrence for each in own if not each.stopped]
    return known[0] if len(known) == 1 and known[0].rhythm == said.rhythm else None


def _which_day(intent: ScheduleEntry, entry: Transaction, scene: Scene) -> Clarify:
    rhythm, today = intent.recurrence.rhythm, scene.calendar.today
    unit = scene.calendar.unit(Grain.MONTH if rhythm.grain.months else Grain.WEEK)
    options = (
        Option(
            tr("From {day}").format(day=coming_day(day, today)),
            replace(
                intent,
                recurrence=intent.recurrence.moved_to(day),
                day_named=True,
            ),
        )
        for day in sorted({today, unit.stepped(1).start, rhythm.after(today)})
    )
    question = tr(
        "Should I log {name} {amount} {how_often}? Pick the first day, or say it again"
        " with its day."
    ).format(name=row_name(entry), amount=entry.money, how_often=how_often(rhythm))
    return Clarify(question, (*options, no()))


def _replace_or_add(intent: ScheduleEntry, old: Schedule, today: date) -> Clarify:
    options = (
        Option(tr("Replace it"), replace(intent, replaces=old.id)),
        Option(tr("Keep both"), replace(intent, replaces=0)),
    )
    return Clarify(
        tr("I already log {schedule}.").format(schedule=wording.described(old, today)), options
    )


async def following_categories(outcome: Outcome, scene: Scene) -> Outcome:
    if isinstance(merged := outcome.result, CategoriesMerged):
        for old in await schedules.of_entries(scene.database, scene.ledger.id):
            if old.entry and old.entry.category in merged.sources:
                new = replace(old, entry=replace(old.entry, category=merged.target))
                outcome = outcome.changing(Change((old,), (new,)))
    return outcome
