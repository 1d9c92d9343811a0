"""Setting, listing and stopping the entries that log themselves."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify, no
from lib.intents.changing import Record
from lib.ledger.journal import Change
from lib.memory.shelf import RefusedError
from lib.replies.changes import what_was_cut
from lib.values.keepsakes import new_id
from lib.values.periods import Grain
from lib.values.query import Selection
from lib.values.transactions import Transaction
from lib.values.words import searchable, words_of
from lib.wording.phrases import listed, quoted, row_name
from workflows.features.categories import CategoriesMerged
from workflows.features.entries import rows_of
from workflows.features.recurring import recurring, schedules
from workflows.features.recurring.intents import (
    ListSchedules,
    Schedule,
    ScheduleEntry,
    StopSchedules,
)
from workflows.features.recurring.recurrence import Recurrence
from workflows.features.recurring.schedules import is_namesake, same_days
from workflows.features.recurring.wording import schedules as wording
from workflows.features.recurring.wording.payments import coming_day, how_often
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Told
from workflows.state.scene import Scene

MOST_SCHEDULES = 40


async def schedule_entry(intent: ScheduleEntry, scene: Scene) -> Outcome:
    today = scene.calendar.today
    (entry,) = await rows_of(Record((intent.entry,)), scene)
    entry = replace(entry, id=0, message_id=None, dated_at=None)
    existing = await _entries(scene)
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
        raise RefusedError("That would end before it first fell due.")
    message = scene.message
    new = Schedule(old.id if old else new_id(), recurrence, first, entry)
    new = replace(new, set_by=message.sender.id, topic=message.topic)
    settled = replace(intent, recurrence=recurrence, day_named=True)
    if namesakes and not old and intent.replaces is None:
        return await scene.perform(_replace_or_add(settled, namesakes[0], today))
    if len(existing) >= MOST_SCHEDULES and not old:
        raise RefusedError(f"I keep up to {MOST_SCHEDULES} scheduled entries. Stop one first.")

    text = f"I'll log {wording.described(new, today)}, starting {coming_day(first, today)}."
    text = "\n".join([text, *what_was_cut([entry])])
    note = f"in place of {wording.described(old, today)}" if old else ""
    change = Change((old,) if old else (), (new,))
    outcome = Outcome(Told(text, note), change=change, understood="set a schedule")
    return outcome.with_undo_button(scene)


async def list_schedules(_: ListSchedules, scene: Scene) -> Outcome:
    if not (entries := await _entries(scene)):
        return Outcome(Told(f"Nothing is scheduled. {wording.HOW_TO_SCHEDULE}"))
    text = f"These log themselves:\n{wording.lines(entries, scene.calendar.today)}"
    return Outcome(Told(text, buttons=_stop_buttons(entries)))


async def stop_schedules(intent: StopSchedules, scene: Scene) -> Outcome:
    if intent.ids:
        every = await schedules.of_ledger(scene.database, scene.ledger.id)
        return stopping([each for each in every if each.id in intent.ids], scene)
    if not (entries := await _entries(scene)):
        return await scene.perform(ListSchedules())
    named = [each for each in entries if each.entry and _is_called(each.entry, intent.name)]
    if len(named) == 1:
        return stopping(named, scene)
    question = "Which should I stop?"
    if not named:
        question = f"Nothing scheduled is called {quoted(intent.name)}. {question}"
    offered = named or entries
    all_of_them = Option("Stop all", StopSchedules(ids=tuple(each.id for each in offered)))
    options = (*_stop_buttons(offered), *[all_of_them] * (len(named) > 1), no())
    text = f"{question}\n{wording.lines(offered, scene.calendar.today)}"
    return asking_back(Clarify(text, options), scene)


def stopping(unwanted: Sequence[Schedule], scene: Scene) -> Outcome:
    if not unwanted:
        return Outcome(Told("That is already stopped."))
    text = f"Stopped: {_described(unwanted, scene)}."
    note = "what it has logged stays" if any(each.entry for each in unwanted) else ""
    outcome = Outcome(Told(text, note), change=Change(before=tuple(unwanted)))
    return outcome.with_undo_button(scene)


async def _entries(scene: Scene) -> list[Schedule]:
    every = await schedules.of_ledger(scene.database, scene.ledger.id)
    return [each for each in every if each.entry]


def _described(some: Sequence[Schedule], scene: Scene) -> str:
    return listed(wording.described(each, scene.calendar.today) for each in some)


def _is_called(entry: Transaction, name: str) -> bool:
    own = searchable(entry.merchant, f"{entry.note} {entry.category} {entry.money.amount}")
    return all(f" {word} " in own for word in words_of(name))


async def _known_days(
    entry: Transaction, said: Recurrence, namesakes: Sequence[Schedule], scene: Scene
) -> Recurrence | None:
    """The days that this payment has kept so far, where none were named."""
    known = [each.recurrence for each in namesakes]
    if not known:
        found = await recurring.payments(scene.books, Selection(kind=entry.kind))
        own = (each for each in found if recurring.stands_for(entry, each.like))
        known = [each.recurrence for each in own if not each.stopped]
    return known[0] if len(known) == 1 and known[0].rhythm == said.rhythm else None


def _which_day(intent: ScheduleEntry, entry: Transaction, scene: Scene) -> Clarify:
    rhythm, today = intent.recurrence.rhythm, scene.calendar.today
    unit = scene.calendar.unit(Grain.MONTH if rhythm.grain.months else Grain.WEEK)
    options = (
        Option(
            f"From {coming_day(day, today)}",
            replace(
                intent,
                recurrence=intent.recurrence.moved_to(day),
                day_named=True,
            ),
        )
        for day in sorted({today, unit.stepped(1).start, rhythm.after(today)})
    )
    question = (
        f"Should I log {row_name(entry)} {entry.money} {how_often(rhythm)}?"
        " Pick the first day, or say it again with its day."
    )
    return Clarify(question, (*options, no()))


def _replace_or_add(intent: ScheduleEntry, old: Schedule, today: date) -> Clarify:
    options = (
        Option("Replace it", replace(intent, replaces=old.id)),
        Option("Keep both", replace(intent, replaces=0)),
    )
    return Clarify(f"I already log {wording.described(old, today)}.", options)


def _stop_buttons(entries: Sequence[Schedule]) -> tuple[Option, ...]:
    names = [wording.name_of(each) for each in entries]
    return tuple(
        Option(
            f"Stop {name}{f' ({number})' * (names.count(name) > 1)}", StopSchedules(ids=(each.id,))
        )
        for number, (name, each) in enumerate(zip(names, entries, strict=True), 1)
    )


async def following_categories(outcome: Outcome, scene: Scene) -> Outcome:
    if isinstance(merged := outcome.result, CategoriesMerged):
        for old in await _entries(scene):
            if old.entry and old.entry.category in merged.sources:
                new = replace(old, entry=replace(old.entry, category=merged.target))
                outcome = outcome.changing(Change((old,), (new,)))
    return outcome
