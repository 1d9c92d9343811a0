"""How a message was read, in words: what `outlay explain` prints."""

from dataclasses import fields, is_dataclass
from enum import Enum

from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.clauses import Role
from lib.language.parsing import Parsed
from lib.language.readers.questions.comments import with_comments
from lib.language.senses import NAMES
from lib.values.periods import Calendar
from lib.values.query import Term
from lib.values.when import NoPeriodInForceError, NoSuchPeriodError, When


def explanation(parsed: Parsed, candidates: list[Candidate], reading: Reading) -> str:
    """Clause by clause, each span with its senses and the rule that made it; then the reading."""
    lines, calendar = [], parsed.calendar
    for clause in with_comments(parsed.with_lists):
        passed_over = ", passed over" if clause.role is Role.REMARK else ""
        lines.append(f"{clause.role.name.lower()}{passed_over}:")
        for span in clause.spans:
            names = [in_words(span[sense], calendar) for sense in NAMES if span.has(sense)]
            senses = ", ".join([" ".join(span.senses).lower(), *names])
            rule = f"  ← {span.source}" if span.source else ""
            lines.append(f"  {parsed.typed([span]):<24} {senses}{rule}")
    for each in candidates if candidates[1:] else ():
        fit = f"{each.unexplained} unexplained, {each.named} named"
        lines.append(f"candidate ({fit}): {in_words(each.reading.meaning, calendar)}")
    lines.append(f"left over: {reading.doubt.words if reading.doubt else 'nothing'}")
    lines.append(f"reading: {summary(reading, calendar)}")
    return "\n".join(lines)


def summary(reading: Reading, calendar: Calendar) -> str:
    evidence = "" if reading.meaning is None else f"{in_words(reading.evidence, calendar)} "
    parts = [
        evidence + in_words(reading.meaning or "not understood", calendar),
        *(in_words(doubt, calendar) for doubt in reading.doubts),
        *(f"rival: {summary(rival, calendar)}" for rival in reading.rivals),
        *(
            f"{in_words(situation, calendar)}: {summary(other, calendar)}"
            for situation, other in reading.instead.items()
        ),
    ]
    return " · ".join(parts)


def in_words(value: object, calendar: Calendar) -> str:
    match value:
        case Term():
            return f"{value.field} {value.name}{' (in no row)' if value.unseen else ''}"
        case When():
            return _days_of(value, calendar)
        case Enum():
            return value.name.lower().replace("_", " ")
        case tuple() | frozenset():
            return " + ".join(sorted(in_words(each, calendar) for each in value))
        case dict():
            named = ((in_words(key, calendar).lower(), each) for key, each in value.items())
            return "; ".join(f"{name}: {in_words(each, calendar)}" for name, each in named)
        case _ if is_dataclass(value):
            said = ((field.name, getattr(value, field.name)) for field in fields(value))
            parts = (f"{name}: {in_words(each, calendar)}" for name, each in said if each)
            return f"{type(value).__name__.lower()} ({'; '.join(parts)})"
    return str(value)


def _days_of(when: When, calendar: Calendar) -> str:
    try:
        period = when.resolve(calendar)
    except NoPeriodInForceError:
        return "relative to the period in force"
    except NoSuchPeriodError:
        return "no such date"
    return f"{period.start} to {period.end}"
