"""Wanting something to happen regularly: an entry, or a digest."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Record
from lib.intents.reading import Matter
from lib.language.asides import Order, is_filler, orders_in
from lib.language.candidates import Candidate
from lib.language.clauses import pieces_of
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers import entries
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having
from lib.translation import translatable
from lib.values.periods import Grain, Period
from lib.values.transactions import Kind
from workflows.features.recurring.intents import (
    ListSchedules,
    ScheduleEntry,
    SkipPayment,
    StopSchedules,
)
from workflows.features.recurring.reading.digests import digest_request
from workflows.features.recurring.reading.recurrences import (
    UnclearDaysError,
    recurrence_in,
    rhythm_in,
)

WHICH_DAYS = translatable(
    "I couldn't tell the days from that, so I set nothing. Say, for one, “rent 1850 "
    "every month on the 1st” or “cleaner 60 every other Friday”."
)

_OF_TIME = (S.WHEN, S.ORDINAL, S.DAYS, S.WEEKDAY, S.MONTH, S.GRAIN, S.PER, S.EVERY, S.EXCLUDE)
_OF_A_SENTENCE = (S.ME, S.SOMEONE, S.COPULA, S.PAID, S.AUXILIARY, S.REFERS, S.NOT, S.PLAIN)
_ONLY_A_HABIT = Say(
    translatable("That sounds like a habit and not a fixed payment, so I logged nothing.")
)
_ONE_AT_A_TIME = Say(
    translatable(
        "I set nothing. Give me one payment at a time: “rent 1850 every month on the 1st”."
    ),
    understood=False,
)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    """An order that is plain without the chat around it is better than the whole in doubt."""
    found: list[Candidate] = []
    for order in orders_in(parsed, "schedules"):
        found += filter(None, [_candidate(order, parsed)])
        if found and found[-1].reading.is_plain:
            return iter(found[-1:])
    return iter(found[:1])


def _candidate(order: Order, parsed: Parsed) -> Candidate | None:
    match order.frame:
        case "list":
            return order.showing(ListSchedules())
        case "stop":
            points = order.match.has("it")
            names = order.match.spans("name") or having(order.before, S.TERM) * points
            name = " ".join(parsed.typed([span]) for span in names)
            return order.meaning(StopSchedules(name), unsure=points)
        case "skip":
            name = " ".join(parsed.typed([span]) for span in order.match.spans("name"))
            return order.meaning(SkipPayment(name, within=_days_named(order.match, parsed)))
        case "habit":
            return order.showing(_ONLY_A_HABIT)
        case "entry":
            try:
                return _entry(order, parsed) if _may_be_a_schedule(order) else None
            except UnclearDaysError:
                return order.showing(Say(WHICH_DAYS, understood=False))
    return digest_request(order)


def _days_named(match: Match, parsed: Parsed) -> Period | None:
    if match.has("this", "coming"):
        unit = parsed.calendar.unit(Grain(match.spans("grain")[0][S.GRAIN]))
        return unit if match.has("this") else unit.stepped(1)
    return None


def _may_be_a_schedule(order: Order) -> bool:
    """ "Paid 30 for the gym, monthly" and "monthly rent 900" are single entries."""
    match = order.match
    if match.has("rough") or having(match.spans("entry"), *AMOUNTS) == match.spans("counts"):
        return False
    if order.asides and (order.is_doubtful or not match.has("explicit", "orders")):
        return False
    on_a_day = match.has("day", "weekday")
    if match.has("past"):
        return on_a_day and not match.has("adjective", "maybe_once")
    return on_a_day or match.has("explicit") or not match.has("adjective")


def _entry(order: Order, parsed: Parsed) -> Candidate | None:
    match, words = order.match, order.match.spans("entry")
    timeless = [span for span in words if not span.has(*_OF_TIME) or span.has(S.TERM)]
    told = next(iter(entries.candidates(_alone(timeless, order, parsed))), None)
    if not (told and isinstance(record := told.reading.meaning, Record)):
        return None
    entry, *others = record.entries
    is_ordered = match.has("explicit", "orders")
    is_money = entry.category or entry.kind or entry.currency or match.has("day", "earns")
    is_a_payment = (is_money or told.reading.is_plain) and not _is_said_of_a_habit(match, parsed)
    if not (entry.amount and (is_ordered or is_a_payment)):
        return None
    if others:
        return order.showing(_ONE_AT_A_TIME)
    if not (rhythm := rhythm_in(match)) or timeless != words or match.has("unclear"):
        raise UnclearDaysError
    recurrence = recurrence_in(match, rhythm, parsed.calendar)
    day_named = bool(recurrence.days) or match.has("start") or rhythm.grain is Grain.DAY
    in_passing = match.has("passing", "states") and not (day_named and rhythm.grain.months)
    only_mentioned = (in_passing or match.has("wishes", "maybe_once")) and not is_ordered
    unsure = match.has("past") or _is_amid_chat(words) or only_mentioned
    # An order, or a day of the month, shows the number beside a new name to be money.
    is_shown = (entry.merchant or entry.note) if is_ordered else entry.merchant and match.has("day")
    settled = Matter.WHETHER if is_shown and not told.unexplained else None
    doubts = (doubt for doubt in told.reading.doubts if doubt.about is not settled)
    entry = replace(entry, kind=Kind.INCOME) if match.has("earns") else entry
    return order.meaning(ScheduleEntry(entry, recurrence, day_named), *doubts, unsure=unsure)


def _alone(words: list[Span], order: Order, parsed: Parsed) -> Parsed:
    """Parsed anew, since the words that were taken out left marks: "90 each" Friday."""
    fillers = (span for span in parsed.inner if is_filler(span) and span not in order.asides)
    text, end = "", 0
    for span in sorted([*words, *fillers], key=lambda span: span.start):
        gap = parsed.text[end : span.start]
        text += (" " if gap.strip() else gap) + parsed.text[max(end, span.start) : span.end]
        end = span.end
    alone = parsed.with_text(text.strip())
    if not order.match.has("day", "weekday", "start", "explicit"):
        return alone  # "dining 2025 monthly" is a question
    return replace(alone, spans=list(map(_as_no_year, alone.spans)))


def _as_no_year(span: Span) -> Span:
    return span.meaning({sense: value for sense, value in span.senses.items() if sense != S.YEAR})


def _is_said_of_a_habit(match: Match, parsed: Parsed) -> bool:
    """In "lunch 12, I go there every week" the rhythm is not the amount's."""
    start = match.spans("rhythm")[0].start
    own = next(piece for piece in pieces_of(parsed.spans) if piece[-1].end > start)
    beside = [span for span in match.spans("entry") if own[0].start <= span.start < own[-1].end]
    return any_has(beside, *_OF_A_SENTENCE) and not any_has(beside, *AMOUNTS)


def _is_amid_chat(words: list[Span]) -> bool:
    others = (piece for piece in pieces_of(words) if not any_has(piece, *AMOUNTS))
    return any(any_has(piece, *_OF_A_SENTENCE) for piece in others)
