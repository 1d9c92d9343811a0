"""How far a change is surely meant, and when."""

from dataclasses import dataclass
from enum import StrEnum

from lib.intents.changing import Details, Verb
from lib.language.parsing import is_a_sum
from lib.language.pieces import Mark
from lib.language.readers.amendments.changes import ORDERS, Change
from lib.language.readers.entries.closings import is_a_measure
from lib.language.senses import S
from lib.language.spans import any_has


class ChangeMark(StrEnum):
    """Their patterns are in a language's `marks/changes`."""

    ONE_MORE = "ONE_MORE"  # "also", "another": what follows is a further entry
    OWNS_AN_ERROR = "OWNS_AN_ERROR"  # "typo", "I meant"
    HESITATES = "HESITATES"  # the "no wait" that ends a message
    JUDGES = "JUDGES"  # "that was fun"


@dataclass(frozen=True, slots=True)
class Standing:
    is_firm: bool = True
    needs_a_row: bool = False  # meant only straight after one; else the words are something else
    may_search: bool = False  # with no row on show it may still be offered, if nothing else fits


def standing_of(change: Change) -> Standing | None:
    """None if the words are no change at all."""
    frame = change.lead.frame
    if any(p.match.has("no_sum") and p.match.has("amount") for p in change.pieces.fitted):
        return None  # "move dinner to 7", "the shop was 80"
    if change.has("a_setting") and not (change.corrects or change.has("it", "pointed", "name")):
        return Standing(needs_a_row=True) if change.has("definite") else None
    if frame in ORDERS:
        return _of_an_order(change)
    if frame == "unwanted":
        if change.lead.is_asked or (change.has("loose") and change.amendment.reference.every):
            return None  # "don't count the Uber ones" leaves them out of an answer
        return Standing(False, needs_a_row=change.has("loose") or not change.has("pointed"))
    if frame == "glance":
        return _of_a_glance(change)
    if frame in ("fix", "topic"):  # "the second one is wrong" is asked about
        asks_how = frame == "fix" or (change.corrects and not any_has(change.lead.spans, S.LIMIT))
        if asks_how and change.has("pointed", "field"):
            return Standing()
        return Standing(needs_a_row=True) if frame == "fix" else None
    if change.lead.is_asked or frame == "tip":
        return None
    if frame == "restated":
        return _of_a_restatement(change)
    if change.has("pointed") and change.corrects:  # "the Tesco one is wrong, is 19"
        return Standing(needs_a_row=True)
    return Standing(needs_a_row=True) if frame == "another_part" else _of_a_fragment(change)


def _of_an_order(change: Change) -> Standing | None:
    verb, details = change.verb, change.amendment.details
    if change.has("pointed", "noun"):
        if change.has("everyday") and change.has("everyday_noun") and change.has("mine"):
            return None  # "cancel my gym membership"
        is_everyday = change.has("everyday") and change.has("everyday_noun", "mine")
        return Standing(not is_everyday)
    if change.has("name", "price", "when"):
        is_everyday = change.has("everyday")
        if (is_everyday and not change.has("definite")) or (is_everyday and change.has("mine")):
            return None
        is_plain = change.has("definite", "days") and not change.has("loose") and not is_everyday
        revises = verb is Verb.EDIT and change.has("definite") and bool(details.amount)
        is_firm = not is_everyday and not (change.has("mine") and verb is Verb.DELETE)
        if change.has("any_list") and not change.has("definite"):
            return Standing(False, needs_a_row=True)  # "take milk off the list"
        return Standing(is_firm, needs_a_row=not (is_plain or revises), may_search=True)
    # After a question, "make it February" and "take it out" change the question.
    may_follow_up = change.has("loose") and not (details.amount or change.has("field"))
    return Standing(
        needs_a_row=may_follow_up or verb is Verb.SHOW or change.lead.frame == "untag",
        may_search=verb is not Verb.SHOW,
    )


def _of_a_glance(change: Change) -> Standing | None:
    """With no list on show, "the last one" is the latest, and "the Costco one" a question."""
    reference = change.amendment.reference
    if reference.every or change.pieces.remarks or change.pieces.fitted[1:]:
        return None
    if any_has(change.lead.spans, S.WHEN, S.LIMIT):  # "the 7th", "the last 3"
        return None
    is_numbered = reference.positions not in ((), (1,), (-1,))
    return Standing(needs_a_row=not is_numbered)


def _of_a_restatement(change: Change) -> Standing | None:
    details, corrects = change.amendment.details, change.corrects
    if any_has(change.lead.spans, ChangeMark.JUDGES) and not (corrects or details.amount):
        return None
    if change.has("pointed"):
        # With one coffee on show, "the second coffee was 5" is another.
        counts = change.has("position") and change.has("name") and not corrects
        if details.amount and change.has("everyday_noun") and not (corrects or counts):
            # "The taxi fare was 22" may be a new entry, as "the taxi was 22" may.
            is_definite = any_has(change.lead.spans, S.DETERMINER, S.REFERS, S.POSITION)
            return Standing(is_definite, needs_a_row=True)
        return Standing(needs_a_row=counts and bool(details.amount))
    if change.has("name", "price", "when"):
        if not (corrects or change.has("definite")):
            # "Coffee was 5" may be another coffee, and "coffee is 8 now" is a remark.
            is_a_price = details == Details(details.amount, details.currency)
            is_a_day = bool(details.date) and details == Details(date=details.date)
            is_meant = (is_a_price or is_a_day) and not change.has("now")
            return Standing(is_a_day, needs_a_row=True) if is_meant else None
        if change.has("now") and not corrects and details.amount:
            return None
        owns_up = change.has("old") or any_has(change.parsed.inner, ChangeMark.OWNS_AN_ERROR)
        if owns_up and details.amount and not change.has("now"):
            return Standing()  # "the taxi was 23, not 32" is no second taxi
        goes_on = details.amount and any_has(change.parsed.inner[:1], S.AND, ChangeMark.ONE_MORE)
        is_firm = corrects or not (change.has("mine") or goes_on or _reads_as_an_entry(details))
        return Standing(is_firm, needs_a_row=True, may_search=not details.amount)
    before = change.pieces.said_before(change.lead)
    if details.amount and any_has(before, S.PAID, S.TERM):  # "got a haircut, it was 35"
        return Standing(False, needs_a_row=True) if corrects else None
    if (
        _reads_as_an_entry(details) or change.has("may_be_new")
    ) and not corrects:  # "it was 6 for parking"
        return Standing(False, needs_a_row=True)
    if (
        change.has("now")
        and (details.amount or details.date)
        and not (corrects or change.has("field"))
    ):
        return Standing(False, needs_a_row=True)  # "it's Tuesday"
    return Standing()


def _of_a_fragment(change: Change) -> Standing | None:
    details, pieces = change.amendment.details, change.pieces
    if any_has(change.parsed.inner, ChangeMark.ONE_MORE) and not change.has("added"):
        return None
    if any(any_has(remark, S.PAID, S.TERM, S.ASKS) for remark in pieces.remarks):
        return None
    if not change.corrects:
        only_tags = bool(details.tags) and details == Details(tags=details.tags)
        is_elliptic = change.has("elided") and not _reads_as_an_entry(details)
        is_loose = change.has("whole", "denied", "attached")
        if pieces.remarks or not (only_tags or is_elliptic or is_loose):
            return None
        is_firm = not (details.amount or is_loose)
        return Standing(is_firm, needs_a_row=True)
    if change.has("may_be_counted"):
        return None  # "no, the tip was 10": the row may hold another tip already
    may_be_new = _reads_as_an_entry(details) and not change.has("old")
    if may_be_new and (change.has("paid") or not details.merchant):
        return None
    only_an_amount = bool(details.amount) and details == Details(details.amount, details.currency)
    owns_up = any_has(change.parsed.inner, ChangeMark.OWNS_AN_ERROR)
    is_other_money = bool(details.amount and details.kind)  # "actually got paid 2900"
    is_a_new_value = change.has("old") or (owns_up and bool(details.amount or details.date))
    if pieces.remarks and change.has("thing") and not (is_a_new_value or details.amount):
        return None  # it may be the subject of a longer sentence
    is_firm = not (may_be_new or is_other_money) and (is_a_new_value or not pieces.remarks)
    return Standing(is_firm, needs_a_row=True, may_search=only_an_amount and not change.has("name"))


def _reads_as_an_entry(details: Details) -> bool:
    return bool(details.amount and (details.merchant or details.category or details.note))


def is_about_something_else(change: Change) -> bool:
    """ "I don't need my reservation, cancel it", and "lunch 12, put it under dining"."""
    if any(any_has(remark, Mark.ELSEWHERE) for remark in change.pieces.remarks):
        return bool(change.cut) or not (change.has("name") or change.amendment.details.category)
    if change.cut and any_has(change.cut.after[:1], S.FOREIGN):
        return True  # "delete my dentist appointment"
    first = change.pieces.fitted[0]
    opens_as_an_entry = first.frame in ("repriced", "fragment") and first.match.has("amount")
    if opens_as_an_entry and first is not change.lead and not change.corrects:
        return True
    before = change.pieces.said_before(change.pieces.fitted[-1])
    return not change.has("pointed") and any(map(is_a_sum, before))


def may_give_a_measure(change: Change) -> bool:
    """After a turkey, "it was 22 pounds" is its weight."""
    is_denied = change.corrects or change.has("old")
    return not is_denied and any(is_a_measure(span, change.parsed) for span in change.lead.spans)


def may_be_about_something_else(change: Change) -> bool:
    """ "The fan is loud, set it to 2". A category is only ever a row's."""
    if change.verb is Verb.DELETE and any_has(change.parsed.inner, ChangeMark.HESITATES):
        return True
    if change.cut and not change.cut.is_clean:
        return True
    details = change.amendment.details
    is_plain = change.lead.frame in ORDERS or (change.corrects and (details.amount or details.date))
    if change.cut and change.cut.before and not is_plain:
        return True  # it may be only the end of a longer sentence
    if change.cut and any_has(change.cut.before, S.SOMEONE, S.OPINION) and not change.corrects:
        return True  # "she said delete it"
    if change.has("pointed", "name", "field") or details.category:
        return False
    return any_has(change.pieces.said_before(change.lead), Mark.NAMES_A_THING)
