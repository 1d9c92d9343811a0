"""Memories in words."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from lib.intents.changing import Details
from lib.intents.effects import Filing, LeaveOut, Naming, Payday, Project, Usual, WorkingCurrency
from lib.memory.memories import Memory
from lib.values.money import format_amount
from lib.values.settings import ChatSettings
from lib.wording.dates import day_of
from lib.wording.phrases import capitalised, counted, names_of, quoted, shortened

_NOTHING_YET = """\
I remember nothing yet. Tell me, for example:

always leave out rent
Costco is always groceries
my usual is a 4.50 latte at Blue Bottle
I'm in Lisbon until Sunday, use euros
start a kitchen project

/remember keeps anything else as a note."""
_LONGEST_LINE = 120


def nothing_about(words: str) -> str:
    return f"I remember nothing about {quoted(words)}." if words else _NOTHING_YET


def meaning(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    """What it does, or else what it says."""
    does = _effect_of(memory, settings.currency)
    if not memory.expires_at:
        return does
    last_day = day_of(memory.expires_at - timedelta(seconds=1), settings, now)
    ends = memory.expires_at.astimezone(ZoneInfo(settings.timezone)).time()
    if ends == time():
        return f"{does}, until the end of {last_day}"
    return f"{does}, until {ends:%H:%M} {last_day}"


def memory_line(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    text = shortened(capitalised(meaning(memory, settings, now)), _LONGEST_LINE)
    return f"{'📌 ' * memory.pinned}{text} ({memory.type}{'' if memory.enabled else ', off'})"


def memory_details(memory: Memory, settings: ChatSettings, now: datetime) -> str:
    used = "Not used yet"
    if memory.last_used_at:
        last = day_of(memory.last_used_at, settings, now)
        used = f"Used {counted(memory.uses, 'time')}, last {last}"
    state = [memory.type.capitalize(), "on" if memory.enabled else "off"]
    state += ["pinned"] * memory.pinned + [f"confidence {memory.confidence:.0%}"]
    source = f"From {quoted(memory.source)}, {day_of(memory.created_at, settings, now)}"
    return "\n".join([capitalised(meaning(memory, settings, now)), " · ".join(state), source, used])


def ordinal(day: int) -> str:
    suffix = "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}{suffix}"


def _effect_of(memory: Memory, currency: str) -> str:
    match memory.effect:
        case WorkingCurrency(code):
            return f"new spending is in {code}"
        case Payday(day):
            return f"you get paid on the {ordinal(day)}"
        case Usual(entry, name):
            return f"{quoted(f'the usual {name}')} logs {_entry(entry, currency)}"
        case LeaveOut(terms):
            return f"answers leave out {names_of(terms)}"
        case Filing(subject, category):
            return f"new entries for {subject.name} go under {category}"
        case Naming(phrase, term):
            return f"{quoted(phrase)} means {names_of((term,))}"
        case Project(tag, ended):
            return f"the project #{tag} has ended" if ended else f"new spending is tagged #{tag}"
    return f"“{memory.text}”"


def _entry(entry: Details, currency: str) -> str:
    amount = entry.amount and format_amount(entry.amount, entry.currency or currency)
    note = entry.note if entry.note != entry.category else None
    return " · ".join(str(part) for part in (amount, entry.merchant, note, entry.category) if part)
