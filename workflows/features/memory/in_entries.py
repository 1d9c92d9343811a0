"""Memory in entries: the usual, a trip's currency, projects and filing rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from lib.intents import Intent, Option
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Details, Record
from lib.intents.effects import Filing, Project, Usual, WorkingCurrency
from lib.memory.memories import Memory
from lib.translation import tr
from lib.values.transactions import SPENDING, Kind
from lib.values.words import key_of
from lib.wording.phrases import capitalised
from workflows.features.memory.intents import LogUsual
from workflows.features.memory.preferences import is_about
from workflows.state.scene import Scene

E = TypeVar("E")


def filled_in(intent: Record | LogUsual, scene: Scene) -> Intent:
    wish, used = _the_usual(intent, scene) if isinstance(intent, LogUsual) else (intent, [])
    # Without its amount, an entry comes back here once it has one.
    if not (isinstance(wish, Record) and scene.recollection.memories and wish.entries[0].amount):
        return wish
    if question := _home_or_away(wish, scene):
        return question
    for fill in (_in_working_currency, _filed, _tagged):
        wish, memories = fill(wish, scene)
        used += memories
    return replace(wish, memories=tuple(memory.id for memory in used))


def _effects(kind: type[E], scene: Scene) -> Iterator[tuple[Memory, E]]:
    """An edited message is read with the memories that there were when it was first sent."""
    message = scene.message
    for memory, effect in scene.recollection.effects(kind, message.sent_at):
        if not message.edited or memory.created_at <= message.sent_at:
            yield memory, effect


def _is_spending(entry: Details) -> bool:
    return entry.kind is None or entry.kind in SPENDING


def _the_usual(intent: LogUsual, scene: Scene) -> tuple[Intent, list[Memory]]:
    known = list(_effects(Usual, scene))
    fitting = [(memory, usual) for memory, usual in known if usual.name == intent.name] or [
        (memory, usual)
        for memory, usual in known
        if not intent.name or intent.name in map(key_of, _names(usual.entry))
    ]
    if not fitting:
        unknown = tr(
            "I don't know that usual, so I logged nothing. Tell me, for one, “my usual is a"
            " 4.50 latte at Blue Bottle”."
        )
        return Say(unknown, understood=False), []
    if len(fitting) > 1:
        options = (Option(capitalised(u.name), replace(intent, name=u.name)) for _, u in fitting)
        return Clarify(tr("Which usual?"), tuple(options)), []
    (memory, usual), changes = fitting[0], intent.changes
    entry = replace(usual.entry, date=changes.date)
    if changes.amount is not None:
        entry = replace(entry, amount=changes.amount, currency=changes.currency)
    return Record((entry,) * intent.times), [memory]


def _names(entry: Details) -> list[str]:
    return [name for name in (entry.merchant, entry.category, entry.note) if name]


def _home_or_away(record: Record, scene: Scene) -> Clarify | None:
    """ "I'm back, coffee 4" leaves the currency in doubt while a trip's is in force."""
    if not record.homecoming:
        return None
    away, used = _in_working_currency(record, scene)
    if not used:
        return None
    entries = (replace(each, currency=each.currency or scene.currency) for each in record.entries)
    _, trip = next(_effects(WorkingCurrency, scene))
    home = replace(record, entries=tuple(entries))
    return Clarify(
        tr("Is that in {currency} or {trip_currency}? “I'm back” by itself ends the trip.").format(
            currency=scene.currency, trip_currency=trip.currency
        ),
        (Option(scene.currency, home), Option(trip.currency, away)),
    )


def _in_working_currency(record: Record, scene: Scene) -> tuple[Record, list[Memory]]:
    found = next(_effects(WorkingCurrency, scene), None)
    # A button has shown the currency that it logs.
    if not found or scene.message.press is not None:
        return record, []
    memory, working = found
    entries = tuple(
        replace(entry, currency=working.currency)
        if not entry.currency and _is_spending(entry)
        else entry
        for entry in record.entries
    )
    return replace(record, entries=entries), [memory] * (entries != record.entries)


def _filed(record: Record, scene: Scene) -> tuple[Record, list[Memory]]:
    """A category that the message itself names stands."""
    rules, entries, used = list(_effects(Filing, scene)), [], []
    for entry in record.entries:
        fitting = (
            (m, rule)
            for m, rule in rules
            if _is_spending(entry) and is_about(rule, entry.merchant or "", entry.note or "")
        )
        memory, rule = next(fitting, (None, None))
        if memory and rule and (entry.category == rule.category or not entry.category_is_named):
            used.append(memory)
            filed = replace(entry, category=rule.category)
            inward = entry.kind is Kind.REFUND
            moved = replace(entry, category=None, kind=Kind.TRANSFER, inward=inward)
            entries.append(moved if rule.as_transfer else filed)
        else:
            entries.append(entry)
    return replace(record, entries=tuple(entries)), used


def _tagged(record: Record, scene: Scene) -> tuple[Record, list[Memory]]:
    running = [(memory, each.tag) for memory, each in _effects(Project, scene) if not each.ended]
    if not running or not any(map(_is_spending, record.entries)):
        return record, []
    tags = tuple(tag for _, tag in running)
    entries = tuple(
        replace(entry, tags=tuple(dict.fromkeys(entry.tags + tags)))
        if _is_spending(entry)
        else entry
        for entry in record.entries
    )
    return replace(record, entries=entries), [memory for memory, _ in running]
