"""The day of each entry."""

from dataclasses import replace
from datetime import date

from lib.intents.changing import Details
from lib.language.details import day_in, period_in
from lib.language.parsing import Parsed
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.statements import Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.values.periods import ONE_DAY


def date_of(spans: list[Span], parsed: Parsed) -> tuple[date | None, bool]:
    """The day, if one is named, and whether it is only a guess."""
    if any_has(spans, Mark.YESTERDAY):
        return parsed.calendar.today - ONE_DAY, False
    days = [day for span in having(spans, S.WHEN) if (day := day_in(span, parsed))]
    if days := [day for day in days if day <= parsed.calendar.today]:
        return days[0], len(set(days)) > 1
    for span in having(spans, S.WHEN):
        if not (period := period_in(span, parsed)):
            return None, True
        if parsed.calendar.today not in period and not span.has(Mark.LABELS_A_PAYMENT):
            return period.end, not span.has(Mark.MONTH_OF_A_BILL)
    return None, any_has(spans, Mark.UNSURE_DAY)


def with_shared_dates(entries: list[Details], statements: list[Statement]) -> list[Details]:
    """A date that leads holds for those after it; one that ends a sentence, for all of it."""
    *earlier, last = entries
    closing = statements[-1]
    one_line = not any(statement.main.starts_a_line for statement in statements)
    for_all = any_has(closing.spans, Mark.FOR_ALL) or (
        one_line and any_has(closing.main.before, S.AND) and not _leads(closing)
    )
    if last.date and for_all and not any(entry.date for entry in earlier):
        return [_dated_as(last, entry) for entry in entries]
    shared, dated = None, []
    for entry, statement in zip(entries, statements, strict=True):
        if entry.date:
            shared = entry if _leads(statement) else None
        dated.append(_dated_as(shared, entry) if shared else entry)
    return dated


def _dated_as(other: Details, entry: Details) -> Details:
    return replace(entry, date=other.date, date_is_relative=other.date_is_relative)


def _leads(statement: Statement) -> bool:
    named = having(statement.spans, S.WHEN, S.TERM, Number.PRICE)
    return min(named, key=lambda span: span.start).has(S.WHEN)
