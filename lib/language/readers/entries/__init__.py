"""Reading what was spent or received. It is logged at once only if frames account for it all."""

from collections.abc import Iterator

from lib.intents.asking import Say
from lib.intents.changing import Record
from lib.language.candidates import Candidate
from lib.language.details import day_in
from lib.language.parsing import Parsed
from lib.language.readers.entries.batches import continues, shared_out, without_totals
from lib.language.readers.entries.clauses import Clause, clauses_in
from lib.language.readers.entries.drafts import Draft, draft_of
from lib.language.readers.entries.evidence import (
    evidence_of,
    is_harmless,
    is_unreal,
    speaks_of_paying,
)
from lib.language.readers.entries.marks import Mark
from lib.language.readers.entries.statements import Message, Statement, message_of
from lib.language.senses import AMOUNTS, S
from lib.language.spans import any_has, having
from lib.reading import Doubt, Evidence, Matter, Reading

MOST_ENTRIES = 50
_NUMBERS_AN_ENTRY = 2
_MOST_CLAUSES = 4 * MOST_ENTRIES


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if candidate := _candidate(parsed):
        yield candidate


def read_entries(parsed: Parsed) -> Reading | None:
    """None if the message is not about an entry at all."""
    candidate = _candidate(parsed)
    return candidate.reading if candidate else None


def _candidate(parsed: Parsed) -> Candidate | None:
    numbers = len(having(parsed.spans, *AMOUNTS))
    if numbers > _NUMBERS_AN_ENTRY * MOST_ENTRIES:
        return _too_many(parsed)
    may_be_told = any_has(parsed.spans, S.PAID, S.LOG, S.KIND) and "?" not in parsed.text
    if not (numbers or may_be_told) or len(having(parsed.spans, S.BREAK, S.AND)) > _MOST_CLAUSES:
        return None
    clauses = clauses_in(parsed)
    message = message_of(clauses, parsed)
    if len(message.statements) > MOST_ENTRIES:
        return _too_many(parsed)
    if not any(statement.price for statement in message.statements):
        return _without_an_amount(message, parsed)
    unexplained = sum(len(each.main.strays) for each in message.statements)
    real = [each for each in message.statements if not is_unreal(each, parsed)]
    if not real or any_has(parsed.spans, S.FORBIDS):
        return _not_spent(message, parsed)
    if any(each.main.prices[1:] for each in real):
        return _which_amount(real, parsed)
    drafts = without_totals([draft_of(statement, parsed) for statement in real])
    strengths = list(_strengths(drafts, real, ordered=any(c.match.has("order") for c in clauses)))
    kept = [draft for draft, strength in zip(drafts, strengths, strict=True) if strength]
    if not kept:
        return None
    troubling = [remark for remark in message.remarks if _troubles(remark, kept)]
    doubts = [doubt for draft in kept for doubt in draft.doubts]
    doubts += _doubts_of_the_day(message, kept, parsed)
    if min(strengths) < Evidence.FIRM or troubling or real != message.statements:
        doubts.append(Doubt(about=Matter.WHETHER))
    evidence = Evidence.THIN if doubts else Evidence.FIRM
    reading = Reading(Record(shared_out(kept)), evidence, tuple(dict.fromkeys(doubts)))
    unexplained += sum(len(remark.strays) for remark in troubling)
    return Candidate(reading, unexplained, 1)


def _strengths(
    drafts: list[Draft], statements: list[Statement], *, ordered: bool
) -> Iterator[Evidence]:
    """The parts of a total, and a list after a verb, rest on the evidence of what leads them."""
    first, told = statements[0], False
    if first is not drafts[0].statement or any(each.main.frame == "part" for each in statements):
        told = (bool(first.price) and first.names_something) or first.has("tells")
    for draft in drafts:
        statement = draft.statement
        leans = told and (continues(draft) or first is not drafts[0].statement)
        assert statement.price
        yield evidence_of(statement, statement.price, told=leans, ordered=ordered)
        told = leans or statement.has("tells")


def _troubles(remark: Clause, drafts: list[Draft]) -> bool:
    statements = (draft.statement for draft in drafts)
    return not all(is_harmless(remark, each, each.price) for each in statements if each.price)


def _doubts_of_the_day(message: Message, drafts: list[Draft], parsed: Parsed) -> list[Doubt]:
    """A remark may hold the entry's day: "it poured yesterday, so taxi 20"."""
    spans = (span for remark in message.remarks for span in having(remark.spans, S.WHEN))
    days = filter(None, (day_in(span, parsed) for span in spans if not span.has(S.POSITION)))
    undated = not any(draft.entry.date for draft in drafts)
    return [Doubt(about=Matter.DAY)] * (
        undated and any(day < parsed.calendar.today for day in days)
    )


def _without_an_amount(message: Message, parsed: Parsed) -> Candidate | None:
    """ "Bought groceries at Safeway" gets "how much?"."""
    if any_has(parsed.spans, Mark.TAKES_TIME):
        return None
    if not message.statements or any(
        each.strays
        for each in message.remarks
        if any_has(each.spans, S.ASKS, S.UNREAL, Mark.UNPAID, *AMOUNTS)
    ):
        return None
    statement = message.statements[0]
    main, spans = statement.main, statement.spans
    whole_days = all(day_in(span, parsed) for span in having(spans, S.WHEN))
    if not (main.frame and whole_days) or is_unreal(statement, parsed) or "?" in parsed.text:
        return None
    verbs = main.match.spans("tells", "does", "order")
    if not any_has(verbs, Mark.NEEDS_A_PRICE) or not (
        main.names_something or any_has(verbs, S.BUYS)
    ):
        return None
    reading = Reading(Record((draft_of(statement, parsed).entry,)))
    return Candidate(reading, sum(len(each.strays) for each in message.remarks), 1)


def _not_spent(message: Message, parsed: Parsed) -> Candidate | None:
    about_money = any(
        each.price and speaks_of_paying(each, each.price) for each in message.statements
    )
    asks = any_has(parsed.spans, S.ASKS, S.LOW, S.HIGH, S.LIMIT)
    if not (about_money or any_has(parsed.spans, S.FORBIDS)) or asks:
        return None
    named = 1 + sum(len(span.word.split()) for span in having(parsed.spans, S.FORBIDS))
    return Candidate(Reading(Say(parsed.language.message("not_spent"))), named=named)


def _which_amount(statements: list[Statement], parsed: Parsed) -> Candidate | None:
    spans = [span for statement in statements for span in statement.spans]
    if any_has(spans, S.ASKS) or not any_has(spans, S.TERM, S.SPEND, S.KIND):
        return None
    said = Say(parsed.language.message("which_amount"), understood=False)
    return Candidate(Reading(said), len(having(spans, *AMOUNTS, S.UNKNOWN)) - 1)


def _too_many(parsed: Parsed) -> Candidate:
    said = parsed.language.message("too_many_entries", most=MOST_ENTRIES)
    return Candidate(Reading(Say(said, understood=False)), named=2)
