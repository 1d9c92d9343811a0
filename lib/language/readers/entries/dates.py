"""The day of each entry."""

from dataclasses import replace
from datetime import date

from lib.intents.changing import Details
from lib.language.details import day_in, period_in
from lib.language.parsing import Parsed
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having, neighbours, says
from lib.periods import ONE_DAY


def date_of(spans: list[Span], parsed: Parsed) -> tuple[date | None, bool]:
    """The day, if one is named, and whether it is only a guess."""
    if says(spans, "ytd"):  # of one entry, it can only be short for yesterday
        return parsed.calendar.today - ONE_DAY, False
    for span in having(spans, S.WHEN):
        if day := day_in(span, parsed):
            return day, False
    for before, span, after in neighbours(spans):
        if span.has(S.WHEN):
            if not (period := period_in(span, parsed)):
                return None, True
            # "Rent for February" says what was paid, and not when.
            labels = before.word == "for" or after.has(S.TERM, S.KIND)
            if parsed.calendar.today not in period and not labels:
                return period.end, True
    return None, any_has(spans, S.LAST) or says(spans, "ago", "the other day", "a while")


def with_shared_dates(entries: list[Details], parts: list[list[Span]]) -> tuple[Details, ...]:
    """A date that leads holds for those after it; one that ends a sentence, for all of it."""
    *earlier, last = entries
    one_line = not any(says(part, "\n") for part in parts)
    for_all = says(parts[-1], "both", "all") or (
        any_has(parts[-1][:1], S.AND) and not _leads(parts[-1])
    )
    if last.date and one_line and for_all and not any(entry.date for entry in earlier):
        return tuple(_dated_as(last, entry) for entry in entries)
    shared, dated = None, []
    for entry, part in zip(entries, parts, strict=True):
        if entry.date:
            shared = entry if _leads(part) else None
        dated.append(_dated_as(shared, entry) if shared else entry)
    return tuple(dated)


def _dated_as(other: Details, entry: Details) -> Details:
    return replace(entry, date=other.date, date_is_relative=other.date_is_relative)


def _leads(part: list[Span]) -> bool:
    return any_has(having(part, S.WHEN, S.TERM, *AMOUNTS)[:1], S.WHEN)
