"""The writes that the model reads in a message."""

from datetime import date

from lib.conversation.context import Context
from lib.conversation.references import NoSuchRowError, candidates
from lib.intents.changing import Details, Record, Verb
from lib.intents.reading import Amendment, Reference
from lib.llm.budget import on_one_line
from lib.llm.evidence import Evidence, UnfoundedError
from lib.llm.interpretation import Changing, Entry, Logging
from lib.values.money import is_currency_code
from lib.values.operations import Operation
from lib.values.query import Field
from lib.values.transactions import Kind
from lib.values.when import NoPeriodInForceError, NoSuchPeriodError

_LAST = -1


def record(logging: Logging, evidence: Evidence) -> Record:
    entries = tuple(_details(entry, evidence) for entry in logging.entries)
    if not entries or not all(entry.amount for entry in entries):
        raise UnfoundedError("an entry with no amount")
    if len(set(entries)) < len(entries):
        raise UnfoundedError("the same entry twice")
    return Record(entries)


def amendment(changing: Changing, evidence: Evidence, context: Context) -> Amendment:
    terms = (evidence.term_or_unseen(changing.name),) if changing.name else ()
    reference = Reference((changing.position,) if changing.position else (), terms)
    if changing.position == _LAST and not context.shown:
        reference = Reference(terms=terms, extreme=Operation.LATEST)
    if changing.intent == "delete":
        return Amendment(Verb.DELETE, reference)
    # "Which one should I edit?" shows nothing of the change, so it would not confirm it.
    if not (changing.new and _is_one_row(reference, evidence, context)):
        raise UnfoundedError("an edit of no one entry")
    return Amendment(Verb.EDIT, reference, _details(changing.new, evidence))


def _is_one_row(reference: Reference, evidence: Evidence, context: Context) -> bool:
    try:
        rows = candidates(reference, context, evidence.calendar)
    except NoSuchRowError:
        return False
    return len(rows) == 1 or reference.extreme is not None


def _details(entry: Entry, evidence: Evidence) -> Details:
    if entry.currency and not is_currency_code(entry.currency):
        raise UnfoundedError("no such currency")
    merchant = _merchant(entry.merchant, evidence) if entry.merchant else None
    category = evidence.term(entry.category) if entry.category else None
    usual = evidence.dictionary.vocabulary.usual_category(merchant) if merchant else ""
    return Details(
        amount=evidence.amount(entry.amount) if entry.amount else None,
        currency=entry.currency or None,
        date=_day(entry.day, evidence) if entry.day else None,
        kind=Kind(entry.kind) if entry.kind else None,
        merchant=merchant,
        category=(category and category.category) or usual or None,
        note=on_one_line(entry.note) if entry.note and evidence.holds(entry.note) else None,
    )


def _merchant(name: str, evidence: Evidence) -> str:
    if not evidence.holds(name):
        raise UnfoundedError("a merchant that is not in the message")
    term = evidence.term(name)
    return term.name if term and term.field is Field.MERCHANT else on_one_line(name)


def _day(english: str, evidence: Evidence) -> date:
    timed = evidence.time(english)
    try:
        period = timed.when.resolve(evidence.calendar) if timed and timed.when else None
    except (NoSuchPeriodError, NoPeriodInForceError):
        period = None
    if not period or period.days > 1 or period.start > evidence.calendar.today:
        raise UnfoundedError("no one day that has come")
    return period.start
