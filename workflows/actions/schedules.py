"""Setting, listing and stopping the entries that log themselves."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from lib.intents import Option
from lib.intents.asking import NEVER_MIND, NO, Clarify, Say
from lib.intents.changing import Record
from lib.intents.memory import new_id
from lib.intents.schedules import (
    ListSchedules,
    Schedule,
    ScheduleEntry,
    StopSchedules,
)
from lib.ledger import recurring, schedules
from lib.ledger.journal import Change
from lib.ledger.schedules import is_namesake, same_days
from lib.memory.shelf import RefusedError
from lib.recurrence import Recurrence
from lib.replies import schedules as wording
from lib.replies.changes import what_was_cut
from lib.replies.recurring import coming_day, how_often
from lib.replies.reply import Reply, ReplyKind
from lib.values.periods import Grain
from lib.values.query import Selection
from lib.values.transactions import Transaction
from lib.values.words import searchable, words_of
from lib.wording.phrases import listed, quoted, row_name
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene

MOST_SCHEDULES = 40


@perform.register
async def schedule_entry(intent: ScheduleEntry, scene: Scene) -> Outcome:
    today = scene.calendar.today
    # The row that typing it would log. An action writes nothing by itself.
    (entry,) = (await perform(Record((intent.entry,)), scene)).reply.rows
    entry = replace(entry, id=0, message_id=None, dated_at=None)
    existing = await _entries(scene)
    namesakes = [each for each in existing if each.entry and is_namesake(each.entry, entry)]
    recurrence = intent.recurrence
    if not intent.day_named:
        if not (known := await _known_days(entry, recurrence, namesakes, scene)):
            return await perform(_which_day(intent, entry, scene), scene)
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
        return await perform(_replace_or_add(settled, namesakes[0], today), scene)
    if len(existing) >= MOST_SCHEDULES and not old:
        raise RefusedError(f"I keep up to {MOST_SCHEDULES} scheduled entries. Stop one first.")

    text = f"I'll log {wording.described(new, today)}, starting {coming_day(first, today)}."
    text = "\n".join([text, *what_was_cut([entry])])
    note = f"in place of {wording.described(old, today)}" if old else ""
    change = Change((old,) if old else (), (new,))
    outcome = Outcome(Reply(ReplyKind.INFO, text, note), change=change, understood="set a schedule")
    return outcome.with_undo_button(scene)


@perform.register
async def list_schedules(_: ListSchedules, scene: Scene) -> Outcome:
    if not (entries := await _entries(scene)):
        return await perform(Say(f"Nothing is scheduled. {wording.HOW_TO_SCHEDULE}"), scene)
    text = f"These log themselves:\n{wording.lines(entries, scene.calendar.today)}"
    return Outcome(Reply(ReplyKind.INFO, text, buttons=_stop_buttons(entries)))


@perform.register
async def stop_schedules(intent: StopSchedules, scene: Scene) -> Outcome:
    if intent.ids:
        every = await schedules.of_ledger(scene.database, scene.ledger.id)
        return stopping([each for each in every if each.id in intent.ids], scene)
    if not (entries := await _entries(scene)):
        return await perform(ListSchedules(), scene)
    named = [each for each in entries if each.entry and _is_called(each.entry, intent.name)]
    if len(named) == 1:
        return stopping(named, scene)
    question = "Which should I stop?"
    if not named:
        question = f"Nothing scheduled is called {quoted(intent.name)}. {question}"
    offered = named or entries
    all_of_them = Option("Stop all", StopSchedules(ids=tuple(each.id for each in offered)))
    options = (*_stop_buttons(offered), *[all_of_them] * (len(named) > 1), Option(NO, NEVER_MIND))
    text = f"{question}\n{wording.lines(offered, scene.calendar.today)}"
    return await perform(Clarify(text, options), scene)


def stopping(unwanted: Sequence[Schedule], scene: Scene) -> Outcome:
    if not unwanted:
        return Outcome(Reply(ReplyKind.INFO, "That is already stopped."))
    text = f"Stopped: {_described(unwanted, scene)}."
    note = "what it has logged stays" if any(each.entry for each in unwanted) else ""
    outcome = Outcome(Reply(ReplyKind.INFO, text, note), change=Change(before=tuple(unwanted)))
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
    return Clarify(question, (*options, Option(NO, NEVER_MIND)))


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
