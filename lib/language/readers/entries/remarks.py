"""Which of the clauses that tell of no payment can be passed over."""

from datetime import date
from functools import cache

from lib.language.details import day_in
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.dates import is_upcoming, looks_ahead
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import is_bare, is_small
from lib.language.readers.entries.run_ons import opens_plainly
from lib.language.readers.entries.statements import Message, Statement
from lib.language.rules import Marks
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import Word, is_a_merchant

_LONGEST_BESIDE_A_SMALL_NUMBER = 3
_MOST_UNKNOWN_WORDS = 8
_DOUBTS_OF_DIRECTION = (Word.EITHER_WAY, Mark.UNCLEAR)


def troubling(remarks: list[Clause], statements: list[Statement]) -> list[Clause]:
    """Those that put an entry in doubt. More of them do so where it has no verb of paying."""
    weak = [(each, each.price) for each in statements if each.price and not each.is_told]
    return [
        remark
        for remark in remarks
        if _always_matters(remark) or any(_undermines(remark, *each) for each in weak)
    ]


def is_part_of_a_plan(statement: Statement, remarks: list[Clause], parsed: Parsed) -> bool:
    """With no verb of its own, after a hedge on the future: "maybe Rome next month, hotel 300"."""
    main = statement.main
    if statement.has("tells", "does", "comes", "order") or main.starts_a_sentence:
        return False
    leading = [span for each in remarks if each.end in main.before for span in each.spans]
    return looks_ahead(leading, parsed) and any_has(leading, Mark.HEDGE)


def is_reported(statement: Statement, remarks: list[Clause]) -> bool:
    """Someone else says it, and it names no part of the user's: "Mum says, the roof cost 9000"."""
    main = statement.main
    leading = (each.spans for each in remarks if each.end in main.before)
    is_said = any(
        any_has(each[-3:], S.SOMEONE) and each[-1].has(S.OPINION, Mark.REPORTS) for each in leading
    )
    return is_said and not (main.starts_a_sentence or any_has(main.spans, S.ME, S.MY))


def is_in_doubt(message: Message, parsed: Parsed) -> bool:
    """It may be an errand or small talk, or a second thought that was taken for a second entry."""
    earlier = (clause for each in message.statements[:-1] for clause in each.others)
    if any(each.retracts and not (each.prices or each.names_something) for each in earlier):
        return True
    is_told = message.is_an_order or any(each.is_told for each in message.statements)
    signs = (Mark.DOUBTFUL,) if is_told else (Mark.DOUBTFUL, Mark.CHATS)
    hidden = (*signs, *_DOUBTS_OF_DIRECTION, *(() if is_told else (Number.MAY_BE_A_LABEL,)))
    return any_has(parsed.spans, *signs) or _unknown_words_hide(hidden, parsed)


def _unknown_words_hide(marks: tuple[str, ...], parsed: Parsed) -> bool:
    """One may stand inside a mark's pattern, and must not take the doubt away."""
    for word in having(parsed.spans, S.UNKNOWN)[:_MOST_UNKNOWN_WORDS]:
        rest = [span for span in parsed.spans if span is not word]
        marked = _only(marks, parsed.language).apply(rest)
        if any(span not in rest and not span.has(S.MONEY) for span in marked):
            return True
    return False


@cache
def _only(senses: tuple[str, ...], language: Language) -> Marks:
    return Marks(mark for mark in language.marks.marks if mark.sense in senses)


def holds_another_day(remarks: list[Clause], dates: set[date], parsed: Parsed) -> bool:
    """It may be the entry's: "it poured yesterday, so taxi 20". Only a denial unsettles a date."""
    today = parsed.calendar.today
    heeded = (each for each in remarks if not dates or each.spans[0].has(S.NOT, S.OR, S.REFERS))
    spans = (span for remark in heeded for span in having(remark.spans, S.WHEN))
    past = (
        span
        for span in spans
        if not (span.has(S.POSITION, Mark.AHEAD) or is_upcoming(span, parsed))
    )
    days = (day_in(span, parsed) for span in past)
    return any(day and day <= today and day not in (dates or {today}) for day in days)


def _always_matters(remark: Clause) -> bool:
    """It takes the payment back, may be an entry itself, or asks for something more."""
    first, *rest = spans = remark.spans
    asking = [span for span in spans if not span.has(Mark.IS_A_NOUN)]
    asks = any_has(asking, S.ASKS) and any_has(asking, S.SPEND, S.HINT, S.OPERATION)
    orders = bool(rest) and first.has(S.VERB, S.REMOVE, S.REQUEST, Mark.SHARES)
    if first.has(S.NOT) and not any_has(spans, S.REFERS, S.VERB, S.LOG, S.SPEND):
        asks = orders = False  # "no regrets", "don't ask why"
    corrects = remark.retracts and not first.has(S.ME)
    may_be_an_entry = remark.is_an_item or any_has(spans, S.CODE, Number.PRICE, Number.CHANGE)
    takes_back = any_has(spans, Mark.UNPAID, Word.GIVEN_BACK)
    return asks or orders or corrects or may_be_an_entry or takes_back or remark.unsettles


def _undermines(remark: Clause, statement: Statement, price: Span) -> bool:
    """Beside a plan or an arrangement, a thing and a number may be a part of that."""
    plans = any_has(remark.spans, S.UNREAL, Mark.HEDGE)
    plans &= not (statement.has("does", "comes", "order") or remark.is_a_comment)
    if remark.is_a_comment and remark.spans[0] is not statement.main.end:
        return False  # it is on another entry
    if not is_bare(price) or statement.has("comes", "order"):
        return plans and remark.spans[0].start < price.start
    arranges = remark.is_asked or any_has(remark.spans, Mark.ADDRESSES, S.CLOCK, Number.HOUR)
    chats = is_small(price) and len(remark.spans) > _LONGEST_BESIDE_A_SMALL_NUMBER
    is_backed = statement.has("does") or any(map(is_a_merchant, statement.spans))
    runs_on = remark.is_a_comment and not (is_backed or opens_plainly(remark.spans))
    return plans or arranges or chats or runs_on
