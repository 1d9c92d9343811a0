"""A reference becomes the rows that it points at, or a question about which are meant."""

from collections.abc import Sequence
from dataclasses import fields, replace

from lib.conversation.context import Context
from lib.conversation.references import NoSuchRowError, candidates, mentions
from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.changing import Amend, AmendEach, AmendMatching, Details, Record, Verb
from lib.intents.confirming import Offer
from lib.intents.reading import (
    Amendment,
    Doubt,
    Evidence,
    Matter,
    Question,
    Reading,
    Reference,
    Response,
    Situation,
)
from lib.memory.proposals import is_draft
from lib.replies.confirming import which_one
from lib.translation import tr, translatable
from lib.values.operations import Operation
from lib.values.query import Bound, Field, Selection
from lib.values.transactions import Transaction
from lib.values.when import NoPeriodInForceError, NoSuchPeriodError
from lib.values.words import key_of
from workflows.state.scene import Scene

_NOTHING_SHOWN = Say(
    translatable(
        "I don't know which entry you mean: none that fits is on show, or it was too long ago."
        " Ask for a list, then point at one."
    ),
    understood=False,
)
_SAY_THE_TOTAL = Say(
    translatable(
        "I changed nothing. Point at one entry and give its new total,"
        " as in “make the second one 15”."
    ),
    understood=False,
)
_SAY_ONE_PART = Say(
    translatable(
        "I changed nothing. The parts must add up, and one must keep the entry's category."
        " Or name one part at a time: “30 of that was home”."
    ),
    understood=False,
)


def correction_of_a_row(reading: Reading, scene: Scene) -> Reading | None:
    """ "No, Monday" is about a row only just after one, and after a list it is a question."""
    correction = reading.correction
    if not (correction and _may_correct(reading, correction, scene.context)):
        return None
    meant = reading.instead[Situation.AFTER_A_ROW]
    rows = _rows_meant(correction.reference, scene)
    if not (isinstance(record := reading.meaning, Record) and reading.is_plain):
        return meant if rows else None
    if not rows:
        return _by_one_name(meant, correction, scene)
    if not meant.is_plain and _is_other_money(record, rows[0]):
        return None
    # A listed row may be weeks old, so "the taxi was 20" may as well be today's.
    is_unclear = not scene.context.about_rows or _names_another_thing(record, correction, rows[0])
    return replace(meant, evidence=Evidence.THIN) if is_unclear else meant


def _may_correct(reading: Reading, correction: Amendment, context: Context) -> bool:
    if not (context.about_rows or _holds_after_a_list(correction, context)):
        return False
    awaits_an_amount = context.pending and context.pending.awaiting_amount
    if awaits_an_amount and isinstance(reading.meaning, Response):
        return False
    if reading.instead[Situation.AFTER_A_ROW].is_plain:
        return True
    if correction == Amendment(Verb.DELETE):
        return context.focus is not None  # after a list, "forget that" moves on
    may_follow_up = isinstance(reading.meaning, Question) and not correction.details.amount
    return context.about_rows or not (may_follow_up and correction.verb is Verb.EDIT)


def _rows_meant(reference: Reference, scene: Scene) -> list[Transaction]:
    try:
        return candidates(reference, scene.context, scene.calendar)
    except NoSuchRowError:
        return []


def _by_one_name(meant: Reading, correction: Amendment, scene: Scene) -> Reading | None:
    """After "taxi 20", "the taxi home was 25" may be that taxi or another."""
    names = (term for term in correction.reference.terms if term.field is not Field.CATEGORY)
    for name in names if scene.context.about_rows else ():
        if _rows_meant(reference := replace(correction.reference, terms=(name,)), scene):
            narrower = replace(correction, reference=reference)
            return replace(meant, meaning=narrower, evidence=Evidence.THIN)
    return None


def _is_other_money(record: Record, row: Transaction) -> bool:
    """After "coffee 4", "actually got paid 2900" agrees with that row in nothing."""
    entry = record.entries[0]
    return entry.kind not in (None, row.kind) and entry.amount != row.money.amount


def _names_another_thing(record: Record, correction: Amendment, row: Transaction) -> bool:
    """After "milk 3", "the groceries were 80" fits the row by its category alone."""
    entry, by = record.entries[0], {term.field for term in correction.reference.terms}
    named = key_of(entry.note or entry.category or "")
    return by == {Field.CATEGORY} and bool(row.note) and named not in key_of(row.note)


def with_comments_weighed(reading: Reading, scene: Scene) -> Reading:
    """A name in a comment on a change matters only if it is that of another row on show."""
    instead = {key: with_comments_weighed(each, scene) for key, each in reading.instead.items()}
    reading = replace(reading, instead=instead)
    if not isinstance(change := reading.meaning, Amendment):
        return reading
    doubts = tuple(doubt for doubt in reading.doubts if not _is_idle(doubt, change, scene))
    if reference := _named_in_the_comment(reading, change, scene):
        named = replace(change, reference=reference)
        return replace(reading, meaning=named, evidence=Evidence.THIN, doubts=doubts)
    return replace(reading, doubts=doubts)


def _named_in_the_comment(reading: Reading, change: Amendment, scene: Scene) -> Reference | None:
    """With several rows on show, the "it" of "parking was free, so drop it" may be the parking."""
    if change.reference != Reference() or scene.context.focus is not None:
        return None
    names = (doubt.guess for doubt in reading.doubts if doubt.about is not Matter.NAME)
    references = (Reference(terms=(name,)) for name in names if name)
    found = [each for each in references if _rows_meant(each, scene)]
    return found[0] if len(found) == 1 else None


def _is_idle(doubt: Doubt, change: Amendment, scene: Scene) -> bool:
    if doubt.about is Matter.NAME or not (name := doubt.guess):
        return False
    try:
        meant = _rows_meant(change.reference, scene)
    except (NoPeriodInForceError, NoSuchPeriodError):
        return False
    return not any(mentions(row, name) for row in scene.context.shown.values() if row not in meant)


def _holds_after_a_list(correction: Amendment, context: Context) -> bool:
    """What can't be a follow-up: a row that is named, a new amount, "take it off"."""
    verb, reference = correction.verb, correction.reference
    if verb is Verb.EDIT and (reference.describes or reference.positions):
        return True
    if not (context.query and context.query.shows_rows and context.shown_by_query):
        return False
    if verb is Verb.DELETE:
        return not reference.describes  # "take out the rent" leaves it out of the list
    return verb is Verb.SHOW or bool(context.focus and correction.details.amount)


def resolve_amendment(amendment: Amendment, scene: Scene) -> Intent:
    """Of two changes, both are made or neither is."""
    if not amendment.second:
        return _resolved(amendment, scene)
    match _resolved(amendment, scene), _resolved(amendment.second, scene):
        case Amend(ids=[one]) as first, Amend(ids=[other]) as second if one != other:
            is_logged = not (is_draft(one) or is_draft(other))
            return AmendEach((first, second)) if is_logged else _SAY_THE_TOTAL
    return _SAY_THE_TOTAL


def _resolved(amendment: Amendment, scene: Scene) -> Intent:
    verb, reference, details = amendment.verb, amendment.reference, amendment.details
    context = scene.context
    if reference.every and context.shown_by_query and context.query and not reference.describes:
        query = context.query
        if query.operation is Operation.LIST:
            return AmendMatching(query.selection, query.period, verb, details, True, as_listed=True)
    try:
        rows = candidates(reference, context, scene.calendar)
    except NoSuchRowError:
        return Say(tr("There is no entry with that number on show."), understood=False)
    if reference.every and reference.describes and not _are_all_on_show(reference, rows):
        return _search(amendment, scene)
    if amendment.added:
        if len(rows) != 1 or details.currency not in (None, rows[0].money.currency):
            return _SAY_THE_TOTAL
        details = replace(details, amount=rows[0].money.amount + amendment.added)
    if amendment.other_part and rows:
        if not (part := _part_to_split_off(details, amendment.other_part, rows[0])):
            return _SAY_ONE_PART
        details = part
    if not rows:
        if amendment.other_part:
            return _NOTHING_SHOWN
        findable = reference.describes or reference.extreme is Operation.LATEST
        return _search(amendment, scene) if findable else _NOTHING_SHOWN
    if len(rows) == 1 or reference.every or reference.positions:
        amend = Amend(tuple(row.id for row in rows), verb, details)
        # A plural may be one row's: "those were 135", after a pair of skates.
        is_the_only_one = len(rows) == 1 and bool(details.amount)
        is_plain = not reference.every or is_the_only_one or _several(details)
        return amend if is_plain else Offer(amend)
    return which_one(rows, verb, details, scene.calendar.today)


def _part_to_split_off(one: Details, other: Details, row: Transaction) -> Details | None:
    """Of two parts that make up the row, the one that leaves its category."""
    rest = row.money.amount - (one.amount or 0)
    if other.amount not in (None, rest) or rest <= 0:
        return None
    if one.category == row.category:
        return replace(other, amount=rest, currency=one.currency)
    return one if other.category == row.category else None


def _are_all_on_show(reference: Reference, rows: Sequence[Transaction]) -> bool:
    """ "The Uber and Lyft ones" are those on show, if each name has some there."""
    each_is_there = all(any(mentions(row, term) for row in rows) for term in reference.terms)
    return reference.shown_first and bool(rows) and each_is_there


def _several(details: Details) -> bool:
    """Then "change both" means both details, and not two rows."""
    return sum(bool(getattr(details, field.name)) for field in fields(details)) > 1


def _search(amendment: Amendment, scene: Scene) -> AmendMatching:
    reference = amendment.reference
    when = reference.when
    period = when.resolve(scene.calendar, scene.context.period) if when else None
    newest = reference.extreme is Operation.LATEST or reference.positions == (-1,)
    return AmendMatching(
        _selection_of(reference), period, amendment.verb, amendment.details, reference.every, newest
    )


def _selection_of(reference: Reference) -> Selection:
    exactly = Bound(reference.amount, inclusive=True) if reference.amount else None
    return Selection(narrowing=reference.terms, low=exactly, high=exactly)
