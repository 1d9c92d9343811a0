"""Reading what was spent or received. It is logged at once only if frames account for it all."""

from collections.abc import Iterator

from lib.intents.asking import Say
from lib.intents.changing import Record
from lib.intents.reading import Doubt, Evidence, Matter, Reading
from lib.language.candidates import Candidate
from lib.language.details import day_in
from lib.language.parsing import Parsed
from lib.language.readers.entries.batches import shared_out, without_totals
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.closings import with_its_closing
from lib.language.readers.entries.cutting import clauses_in
from lib.language.readers.entries.drafts import Draft, draft_of
from lib.language.readers.entries.evidence import (
    evidence_of,
    is_to_come,
    is_unreal,
    may_be_pasted,
    wants_a_price,
)
from lib.language.readers.entries.foreignness import doubts_of_the_text
from lib.language.readers.entries.gathering import message_of
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.misreadings import (
    is_partly_read,
    may_be_one_entry,
    with_its_card_in_doubt,
)
from lib.language.readers.entries.notes import with_its_note
from lib.language.readers.entries.numbers import is_bare
from lib.language.readers.entries.remarks import (
    holds_another_day,
    is_in_doubt,
    is_part_of_a_plan,
    is_reported,
    troubling,
)
from lib.language.readers.entries.separators import with_either_amount
from lib.language.readers.entries.statements import Message, Statement
from lib.language.senses import AMOUNTS, S
from lib.language.spans import any_has, having
from lib.translation import tr, translatable

MOST_ENTRIES = 50
_MOST_NUMBERS, _MOST_CLAUSES = 2 * MOST_ENTRIES, 4 * MOST_ENTRIES
_REQUESTS = (S.ASKS, S.VERB, S.REMOVE, S.REQUEST, S.SWITCH)
_ONE_AT_A_TIME = Say(
    translatable("That is a change and a new entry, so I did neither. Send them one at a time."),
    understood=False,
)
_NOT_SPENT = Say(translatable("That doesn't sound like money already spent, so I logged nothing."))
_STILL_TO_COME = Say(
    translatable("I don't log future entries, so I logged nothing. Send it once you have paid.")
)
_WHICH_AMOUNT = Say(
    translatable(
        "I see more than one amount there, so I logged nothing. Put each on a line of its own."
    ),
    understood=False,
)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    special = with_its_note(parsed, _candidate) or with_either_amount(parsed, _candidate)
    if candidate := special or _candidate(parsed):
        yield candidate


def read_entries(parsed: Parsed) -> Reading | None:
    """None if the message is not about an entry at all."""
    return next((candidate.reading for candidate in candidates(parsed)), None)


def _candidate(parsed: Parsed) -> Candidate | None:
    numbers = len(having(parsed.spans, *AMOUNTS))
    if numbers > _MOST_NUMBERS:
        return _too_many()
    may_be_told = any_has(parsed.spans, S.PAID, S.LOG, S.KIND) and "?" not in parsed.text
    if not (numbers or may_be_told) or len(having(parsed.spans, S.BREAK, S.AND)) > _MOST_CLAUSES:
        return None
    message = with_its_closing(message_of(clauses_in(parsed), parsed), parsed)
    if len(message.statements) > MOST_ENTRIES:
        return _too_many()
    if not any(statement.price for statement in message.statements):
        return _without_an_amount(message, parsed)
    real = [each for each in message.statements if _may_be_real(each, message.remarks, parsed)]
    if not real or any_has(parsed.spans, S.FORBIDS):
        return _not_spent(message, parsed)
    if any(len(set(each.main.prices) - each.retracted) > 1 for each in real):
        return _which_amount(real)
    return _record(message, real, parsed)


def _may_be_real(statement: Statement, remarks: list[Clause], parsed: Parsed) -> bool:
    is_anothers = is_reported(statement, remarks) and any_has(statement.main.spans, S.SOMEONE)
    is_planned = is_part_of_a_plan(statement, remarks, parsed)
    return not (is_anothers or is_planned or is_unreal(statement, parsed))


def _record(message: Message, real: list[Statement], parsed: Parsed) -> Candidate | None:
    """A number that nothing shows to be money makes the rest an offer, and is a choice in it."""
    evidence = evidence_of(real, ordered=message.is_an_order)
    if not any(evidence.values()):
        return None
    drafts = without_totals([draft_of(each, parsed) for each in real if evidence[each]], parsed)
    drafts = [with_its_card_in_doubt(draft, parsed) for draft in drafts]
    remarks = troubling(message.remarks, [draft.statement for draft in drafts])
    doubts = [doubt for draft in drafts for doubt in draft.doubts]
    doubts += _doubts_of_the_reading(drafts, message, parsed)
    dates = {draft.entry.date for draft in drafts if draft.entry.date}
    if holds_another_day(message.remarks, dates, parsed):
        doubts.append(Doubt(about=Matter.DAY))
    if not any(statement.is_told for statement in real):
        doubts += doubts_of_the_text(parsed)
    is_partial = bool(remarks) or real != message.statements or may_be_pasted(parsed)
    if min(evidence.values()) < Evidence.FIRM or is_partial or is_in_doubt(message, parsed):
        doubts.append(Doubt(about=Matter.WHETHER))
    unused = [each.price for each in real if each.price and not evidence[each]]
    if others := tuple(parsed.money(price)[0] for price in unused):
        doubts.append(Doubt(about=Matter.AMOUNT, amounts=others))
    record = Record(shared_out(drafts, parsed))
    strength = Evidence.THIN if doubts else Evidence.FIRM
    strays = sum(len(statement.main.strays) for statement in message.statements)
    reading = Reading(record, strength, tuple(dict.fromkeys(doubts)))
    left_out = [*message.remarks, *(s.main for s in message.statements if not evidence.get(s))]
    if any(any_has(clause.spans, Mark.CHANGES_A_ROW) for clause in left_out):
        reading = Reading(_ONE_AT_A_TIME, Evidence.THIN)
    unexplained = strays + sum(map(_weight_of, remarks))
    if _states_a_purchase(drafts, message, parsed):
        # A question has no place for the price either, so it must not fit better.
        unexplained = min(unexplained, 1)
    return Candidate(reading, unexplained, named=sum(statement.named for statement in real))


def _doubts_of_the_reading(
    drafts: list[Draft], message: Message, parsed: Parsed
) -> Iterator[Doubt]:
    statements = [draft.statement for draft in drafts]
    is_hearsay = any(is_reported(each, message.remarks) for each in statements)
    if is_hearsay or may_be_one_entry(drafts, parsed):
        yield Doubt(about=Matter.WHETHER)
    if any(is_partly_read(each.price, parsed) for each in statements if each.price):
        yield Doubt(about=Matter.AMOUNT)


def _states_a_purchase(drafts: list[Draft], message: Message, parsed: Parsed) -> bool:
    """It names a thing and its price, and no clause asks or orders anything."""
    clauses = [*message.remarks, *(each.main for each in message.statements)]
    requests = "?" in parsed.text or any(any_has(each.spans[:1], *_REQUESTS) for each in clauses)
    first = drafts[0].statement
    is_exact = first.price is not None and not is_bare(first.price)
    has_a_limit = any_has(parsed.spans, S.LOW, S.HIGH, S.LIMIT, S.OPERATION)
    is_plain = first.main.frame is not None or (is_exact and not has_a_limit)
    return first.names_something and is_plain and not requests


def _weight_of(remark: Clause) -> int:
    """In unexplained words. Unless it asks for something, a remark counts as one at most."""
    is_a_request = any_has(remark.spans, *_REQUESTS)
    return len(remark.strays) if is_a_request else min(len(remark.strays), 1)


def _without_an_amount(message: Message, parsed: Parsed) -> Candidate | None:
    """A purchase that lacks only its price gets "how much?"."""
    if not message.statements or "?" in parsed.text:
        return None
    statement = message.statements[0]
    on_a_day = all(day_in(span, parsed) for span in having(statement.spans, S.WHEN))
    if not (on_a_day and wants_a_price(statement, message.remarks)) or is_unreal(statement, parsed):
        return None
    reading = Reading(Record((draft_of(statement, parsed).entry,)))
    return Candidate(reading, sum(len(remark.strays) for remark in message.remarks), named=1)


def _not_spent(message: Message, parsed: Parsed) -> Candidate | None:
    """Only where it could be taken for an entry. A plan's other words need no place."""
    spans = [span for statement in message.statements for span in statement.spans]
    forbidding = having(parsed.spans, S.FORBIDS)
    about_money = forbidding or any_has(spans, S.MONEY, S.SPEND, S.KIND, S.UNREAL)
    if any_has(parsed.spans, S.ASKS, S.LOW, S.HIGH, S.LIMIT):
        return None
    if not forbidding and all(_is_dated_ahead(each, parsed) for each in message.statements):
        return Candidate(Reading(_STILL_TO_COME), named=1)
    if not about_money:
        return None
    named = 1 + sum(len(span.word.split()) for span in forbidding)
    return Candidate(Reading(_NOT_SPENT), named=named)


def _is_dated_ahead(statement: Statement, parsed: Parsed) -> bool:
    """Only its day keeps it from being an entry: "lunch 12 tomorrow"."""
    price, main = statement.price, statement.main
    is_priced = price is not None and not price.has(Number.MAY_BE_A_LABEL, Number.MAY_BE_HEADS)
    is_terse = main.frame == "terse" and main.names_something and not main.is_asked
    return is_priced and is_terse and is_to_come(statement, parsed)


def _which_amount(statements: list[Statement]) -> Candidate | None:
    spans = [span for statement in statements for span in statement.spans]
    if any_has(spans, S.ASKS) or not any_has(spans, S.TERM, S.SPEND, S.KIND):
        return None
    return Candidate(
        Reading(_WHICH_AMOUNT), unexplained=len(having(spans, *AMOUNTS, S.UNKNOWN)) - 1
    )


def _too_many() -> Candidate:
    said = tr("I log up to {most} entries from one message.").format(most=MOST_ENTRIES)
    return Candidate(Reading(Say(said, understood=False)), named=MOST_ENTRIES)
