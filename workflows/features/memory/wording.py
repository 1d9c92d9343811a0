"""Memories in words."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from lib.intents.changing import Details
from lib.intents.effects import (
    Filing,
    LeaveOut,
    MemoryType,
    Naming,
    Payday,
    Project,
    Usual,
    WorkingCurrency,
)
from lib.memory.memories import Memory
from lib.translation import tr, tr_as, tr_count, translatable
from lib.values.money import format_amount
from lib.values.numbers import number, ordinal, percent
from lib.values.settings import ChatSettings
from lib.wording.dates import day_of
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, quoted, shortened
from lib.wording.topics import names_of

_NOTHING_YET = translatable("""\
I remember nothing yet. Tell me, for example:

always leave out rent
Costco is always groceries
my usual is a 4.50 latte at Blue Bottle
I'm in Lisbon until Sunday, use euros
start a kitchen project

/remember keeps anything else as a note.""")
_LONGEST_LINE = 120


def nothing_about(words: str) -> str:
    return (
        tr("I remember nothing about {words}.").format(words=quoted(words))
        if words
        else tr(_NOTHING_YET)
    )


def meaning(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    """What it does, or else what it says."""
    does = _effect_of(memory, settings.currency)
    if not memory.expires_at:
        return does
    last_day = day_of(memory.expires_at - timedelta(seconds=1), settings, now)
    ends = memory.expires_at.astimezone(ZoneInfo(settings.timezone)).time()
    if ends == time():
        return tr("{memory}, until the end of {day}").format(memory=does, day=last_day)
    clock = f"{ends:%H:%M}"
    return tr("{memory}, until {time} {day}").format(memory=does, time=clock, day=last_day)


def memory_line(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    text = shortened(capitalised(meaning(memory, settings, now)), _LONGEST_LINE)
    state = [_type_name(memory.type), *[tr_as("memory", "off")] * (not memory.enabled)]
    return f"{'📌 ' * memory.pinned}{text} ({', '.join(state)})"


def memory_details(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    used = tr("Not used yet")
    if memory.last_used_at:
        last = day_of(memory.last_used_at, settings, now)
        used = tr_count(
            "Used {count} time, last {day}", "Used {count} times, last {day}", memory.uses
        ).format(count=number(memory.uses), day=last)
    switch = tr_as("memory", "on") if memory.enabled else tr_as("memory", "off")
    state = [capitalised(_type_name(memory.type)), switch]
    state += [tr_as("memory", "pinned")] * memory.pinned
    state.append(tr("confidence {percent}").format(percent=percent(100 * memory.confidence)))
    source = tr("From {message}, {day}").format(
        message=quoted(memory.source), day=day_of(memory.created_at, settings, now)
    )
    return "\n".join([capitalised(meaning(memory, settings, now)), " · ".join(state), source, used])


def _effect_of(memory: Memory, currency: str) -> str:
    match memory.effect:
        case WorkingCurrency(code):
            return tr("new spending is in {currency}").format(currency=code)
        case Payday(day):
            return tr("you get paid on the {day}").format(day=ordinal(day))
        case Usual(entry, name):
            form = tr("“the usual {name}” logs {entry}") if name else tr("“the usual” logs {entry}")
            return form.format(name=name, entry=_entry(entry, currency))
        case LeaveOut(terms):
            return tr("answers leave out {names}").format(names=names_of(terms))
        case Filing(subject, as_transfer=True):
            return tr("new entries for {name} are transfers, not spending").format(
                name=subject.name
            )
        case Filing(subject, category):
            return tr("new entries for {name} go under {category}").format(
                name=subject.name, category=category_name(category)
            )
        case Naming(phrase, term):
            return tr("{phrase} means {names}").format(
                phrase=quoted(phrase), names=names_of((term,))
            )
        case Project(tag, ended):
            return (
                tr("the project #{tag} has ended").format(tag=tag)
                if ended
                else tr("new spending is tagged #{tag}").format(tag=tag)
            )
    return tr("“{text}”").format(text=memory.text)


def _entry(entry: Details, currency: str) -> str:
    amount = entry.amount and format_amount(entry.amount, entry.currency or currency)
    note = entry.note if entry.note != entry.category else None
    parts = (amount, entry.merchant, note, category_name(entry.category or ""))
    return " · ".join(str(part) for part in parts if part)


def _type_name(kind: MemoryType) -> str:
    return {
        MemoryType.WORKING: tr_as("type of memory", "working"),
        MemoryType.FACT: tr_as("type of memory", "fact"),
        MemoryType.PREFERENCE: tr_as("type of memory", "preference"),
        MemoryType.ENTITY: tr_as("type of memory", "entity"),
        MemoryType.PROJECT: tr_as("type of memory", "project"),
    }[kind]
