"""The day of each entry."""

from dataclasses import replace
from datetime import date, timedelta

from lib.intents.changing import Details
from lib.language.details import day_in, period_in
from lib.language.parsing import Parsed
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import is_small
from lib.language.readers.entries.statements import Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import Trait
from lib.values.periods import ONE_DAY, Grain

_HALF_A_YEAR = timedelta(days=183)
_OF_A_DATE = (S.WHEN, S.PREPOSITION, S.REFERS, S.COPULA, S.SPEND)  # how "that was on 12 June" opens


def is_upcoming(span: Span, parsed: Parsed) -> bool:
    """A date with no year, whose next coming is nearer than its last."""
    day = day_in(span, parsed) if span[S.WHEN].cycle is Grain.YEAR else None
    return day is not None and parsed.calendar.today - day > _HALF_A_YEAR


def looks_ahead(spans: list[Span], parsed: Parsed) -> bool:
    periods = (period_in(span, parsed) for span in having(spans, S.WHEN))
    return any(period and period.start > parsed.calendar.today for period in periods)


def days_of_a_comment(statement: Statement, parsed: Parsed) -> list[Span]:
    """Days to come that follow the price and another thing: "cake 28.50 for the party tomorrow"."""
    price, spans = statement.price, statement.main.spans
    if not price or is_small(price) or price.has(Number.MAY_BE_A_LABEL):
        return []
    things = [span for span in having(spans, Trait.OPEN) if span.start > price.start]
    later = [span for span in having(spans, S.WHEN) if things and span.start > things[0].start]
    is_named = any(span.start < price.start for span in having(spans, Trait.KNOWN))
    return [span for span in later if is_named and looks_ahead([span], parsed)]


def date_of(statement: Statement, parsed: Parsed) -> tuple[date | None, bool]:
    """The day, if one is named, and whether it is only a guess."""
    spans = [span for span in statement.spans if not _dates_an_event(span, statement, parsed)]
    if any_has(spans, Mark.YESTERDAY):
        return parsed.calendar.today - ONE_DAY, False
    days = [day for span in having(spans, S.WHEN) if (day := _day_of(span, statement, parsed))]
    if days := [day for day in days if day <= parsed.calendar.today]:
        is_far = any(is_upcoming(span, parsed) for span in having(spans, S.WHEN))
        return days[0], is_far or len(set(days)) > 1
    for span in having(spans, S.WHEN):
        if not (period := period_in(span, parsed)):
            return None, True
        if parsed.calendar.today not in period and not span.has(Mark.LABELS_A_PAYMENT):
            return period.end, not span.has(Mark.MONTH_OF_A_BILL)
    return None, any_has(spans, Mark.UNSURE_DAY)


def _day_of(span: Span, statement: Statement, parsed: Parsed) -> date | None:
    """Under the heading "last week", Monday is that week's."""
    headings = (period_in(each, parsed) for each in having(statement.heading, S.WHEN))
    heading = next((each for each in headings if each and each.days > 1), None)
    if heading and span[S.WHEN].cycle and heading.end < parsed.calendar.today:
        then = replace(parsed, calendar=replace(parsed.calendar, today=heading.end))
        if (day := day_in(span, then)) and day in heading:
            return day
    return day_in(span, parsed)


def _dates_an_event(span: Span, statement: Statement, parsed: Parsed) -> bool:
    """As in "tickets for Friday" and "tickets 79, going on 12 June", which were paid today."""
    if not span.has(S.WHEN) or not (period := period_in(span, parsed)):
        return False
    if span.has(Mark.AHEAD) or span in days_of_a_comment(statement, parsed):
        return True
    books = any_has(statement.spans, Mark.BOOKS)
    if period.start > parsed.calendar.today:
        return span.has(Mark.OF_AN_EVENT, Mark.LABELS_A_PAYMENT)
    if not is_upcoming(span, parsed):
        return books and span.has(Mark.LABELS_A_PAYMENT) and span[S.WHEN].cycle is not None
    later = (each for each in statement.others if each.spans[0].start > statement.main.end.start)
    is_added = any(span in each.spans and not each.spans[0].has(*_OF_A_DATE) for each in later)
    return books or is_added or span.has(Mark.LABELS_A_PAYMENT)


def with_shared_dates(entries: list[Details], statements: list[Statement]) -> list[Details]:
    """A date holds to the end of its sentence, or of the message if it leads its entry.

    One that ends a sentence holds for all of it.
    """
    *earlier, last = entries
    closing = statements[-1]
    one_line = not any(statement.main.starts_a_line for statement in statements)
    for_all = any_has(closing.spans, Mark.FOR_ALL) or (
        one_line and any_has(closing.main.before, S.AND) and not _leads(closing)
    )
    if last.date and for_all and not any(entry.date for entry in earlier):
        return [_dated_as(last, entry) for entry in entries]
    shared, leads, dated = None, False, []
    for entry, statement in zip(entries, statements, strict=True):
        if entry.date:
            leads = _leads(statement)
            labels = any_has(statement.spans, Mark.LABELS_A_PAYMENT, Mark.MONTH_OF_A_BILL)
            shared = entry if leads or not labels else None
        elif _starts_afresh(statement, after_a_lead=leads):
            shared = None
        dated.append(_dated_as(shared, entry) if shared else entry)
    return dated


def _starts_afresh(statement: Statement, *, after_a_lead: bool) -> bool:
    is_apart = any(clause.starts_a_sentence for clause in statement.clauses) and not after_a_lead
    return is_apart or any_has(statement.spans, Mark.JUST_NOW)


def _dated_as(other: Details, entry: Details) -> Details:
    return replace(entry, date=other.date, date_is_relative=other.date_is_relative)


def _leads(statement: Statement) -> bool:
    named = having(statement.spans, S.WHEN, S.TERM, Number.PRICE)
    return min(named, key=lambda span: span.start).has(S.WHEN)
