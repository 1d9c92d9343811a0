"""A reference becomes the rows that it points at, or a question about which are meant."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import date

from lib.conversation.references import NoSuchRowError, candidates
from lib.intents import Intent, Option
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Amend, AmendMatching, Details, Verb
from lib.intents.confirming import Offer
from lib.operations import Operation
from lib.query import Bound, Selection
from lib.reading import Amendment, Reference
from lib.transactions import Transaction
from lib.wording.phrases import row_lines, row_name
from workflows.state import Scene

MOST_CANDIDATES = 8
_NOTHING_SHOWN = Say(
    "I don't know which entry you mean: none is on show, or it was too long ago."
    " Ask for a list, then point at one.",
    understood=False,
)


def corrects_a_row(correction: Amendment, scene: Scene) -> bool:
    """ "The Uber was 24" is about a row that is on show; "no, Monday" only just after one."""
    context = scene.context
    names_a_row = correction.verb is Verb.EDIT and correction.reference.describes
    of_one_row = correction.verb is Verb.SHOW or (correction.verb is Verb.EDIT and context.focus)
    after_rows = of_one_row and context.query and context.query.shows_rows
    just_logged = context.about_rows and not context.shown_by_query
    if not (
        just_logged
        if correction.only_after_logging
        else context.about_rows or names_a_row or after_rows
    ):
        return False
    try:
        return bool(candidates(correction.reference, context, scene.calendar))
    except NoSuchRowError:
        return False


def resolve_amendment(amendment: Amendment, scene: Scene) -> Intent:
    verb, reference, details = amendment.verb, amendment.reference, amendment.details
    context = scene.context
    if reference.every and context.shown_by_query and context.query and not reference.describes:
        query = context.query
        if query.operation is Operation.LIST:
            return AmendMatching(query.selection, query.period, verb, details, True, as_listed=True)
    if reference.every and reference.describes:
        return _search(amendment, scene)
    try:
        rows = candidates(reference, context, scene.calendar)
    except NoSuchRowError:
        return Say("There is no entry with that number on show.", understood=False)
    if not rows:
        findable = reference.describes or reference.extreme is Operation.LATEST
        return _search(amendment, scene) if findable else _NOTHING_SHOWN
    if reference.every and len(rows) == 1 and not context.shown_by_query and not _several(details):
        return Say(
            "Only one entry is on show. Ask for a list, then point at them.", understood=False
        )
    if len(rows) == 1 or reference.every or reference.positions:
        amend = Amend(tuple(row.id for row in rows), verb, details)
        return Offer(amend) if reference.every and not _several(details) else amend
    return which_one(rows, verb, details, scene.calendar.today)


def _several(details: Details) -> bool:
    """Then "change both" means both details, and not two rows."""
    return sum(bool(getattr(details, field.name)) for field in fields(details)) > 1


def which_one(rows: Sequence[Transaction], verb: Verb, details: Details, today: date) -> Clarify:
    shown = tuple(rows[:MOST_CANDIDATES])
    options = tuple(
        Option(f"{number}. {row_name(row)} {row.money}", Amend((row.id,), verb, details))
        for number, row in enumerate(shown, 1)
    )
    more = "\n…or describe another." if len(rows) > len(shown) else ""
    return Clarify(f"Which one should I {verb}?\n{row_lines(shown, today)}{more}", options, shown)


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
