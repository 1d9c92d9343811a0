"""Clauses gathered into statements, each of which tells of one payment."""

from dataclasses import replace

from lib.language.details import day_in
from lib.language.merchants import merchant_in
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.closings import is_a_measure
from lib.language.readers.entries.dates import looks_ahead
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.plausibility import may_convert
from lib.language.readers.entries.statements import Message, Statement, boundary
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import DIRECTIONS, Trait, Word, is_a_merchant

_DETAILS = (Trait.KNOWN, S.WHEN, S.HASHTAG, S.ACCOUNT)
_OF_A_HEADING = (S.WHEN, S.HASHTAG, S.ACCOUNT, S.KIND)


def message_of(clauses: list[Clause], parsed: Parsed) -> Message:
    """A clause with no price goes with the statement that it adds to, or else is a remark."""
    message = Message(is_an_order=any(clause.match.has("order") for clause in clauses))
    heading: list[Span] = []
    waiting: list[Clause] = []
    for clause in clauses:
        last = message.statements[-1] if message.statements else None
        if clause.is_a_comment:
            message.remarks.append(clause)
        elif last and _comments_on_the_future(clause, last, parsed):
            is_harmless = last.is_told or any_has(clause.before, S.REASON)
            message.remarks.append(replace(clause, unsettles=not is_harmless))
        elif last and not waiting and _says_it_again(clause, last, parsed):
            message.statements[-1] = _said_again(clause, last)
        elif last and message.statements[1:] and _names_the_rest(clause):
            last.rest = clause
        elif last and not waiting and _revises(clause, last):
            _revise(last, clause, parsed)
        elif clause.prices and last and not waiting and _adds_to(clause, last, parsed):
            last.extras.append(clause)
        elif clause.prices:
            if last and clause.retracts and not any_has(clause.before, S.AND, Mark.NEW_CLAUSE):
                message.remarks.append(message.statements.pop().main)
            message.statements.append(Statement(clause, heading=heading))
            if last and not waiting and _is_the_same_again(clause):
                message.statements[-1].heading = [*heading, *having(last.spans, Trait.KNOWN)]
            _gather(message, waiting, parsed)
            waiting = []
        elif last and not waiting and _goes_on(clause):
            last.others.append(clause)
        elif _is_a_heading(clause, message, parsed) and (shared := _shared_by(clause, parsed)):
            heading = [*shared, *boundary(clause)]
            message.remarks += [each for each in waiting if not each.frame]
            waiting = []
        else:
            waiting.append(clause)
    if not message.statements and (
        told := [c for c in waiting if c.has_a_verb or c.match.has("order")]
    ):
        message.statements.append(Statement(told[0]))
        waiting.remove(told[0])
    _gather(message, waiting, parsed)
    return message


def _comments_on_the_future(clause: Clause, last: Statement, parsed: Parsed) -> bool:
    """Its day is not the payment's: "got paid 900, early because of the holiday next week"."""
    is_a_comment = any_has(clause.spans, Trait.OPEN) and not (clause.prices or clause.retracts)
    if not (is_a_comment and clause.frame and last.price) or clause.starts_a_line:
        return False
    own = [
        s for s in clause.spans if not s.has(Mark.LABELS_A_PAYMENT, Mark.OF_AN_EVENT, Mark.AHEAD)
    ]
    is_complete = last.names_something or last.is_told
    return is_complete and clause.end.word != ":" and looks_ahead(own, parsed)


def _says_it_again(clause: Clause, last: Statement, parsed: Parsed) -> bool:
    """After a second thought, the entry is repeated: "Aldi 9, no, that was Lidl. Lidl 9"."""
    if not (clause.prices and last.price and any(each.retracts for each in last.others)):
        return False
    said = {span.word for span in last.spans}
    is_the_same = parsed.money(clause.prices[0]) == parsed.money(last.price)
    adds_nothing = all(span.word in said for span in clause.spans)
    return is_the_same and adds_nothing and not any_has(clause.before, S.AND)


def _said_again(clause: Clause, last: Statement) -> Statement:
    shared = having(last.spans, *_OF_A_HEADING)
    return Statement(clause, heading=shared) if clause.names_something else last


def _names_the_rest(clause: Clause) -> bool:
    return any_has(clause.spans, Mark.THE_REST) and bool(clause.frame) and not clause.prices


def _is_a_heading(clause: Clause, message: Message, parsed: Parsed) -> bool:
    """A lead-in that dates some payments needs no colon: "two bills went out on Monday, …"."""
    if clause.is_a_heading or message.statements or clause.frame or clause.names_something:
        return clause.is_a_heading
    days = (day_in(span, parsed) for span in having(clause.spans, S.WHEN))
    is_dated = any(day and day <= parsed.calendar.today for day in days)
    of_payments = any_has(clause.spans, S.LOG, S.SPEND, S.ROWS, Mark.OF_PAYMENTS)
    return is_dated and of_payments and not any_has(clause.spans, S.KIND, S.SOMEONE)


def _gather(message: Message, clauses: list[Clause], parsed: Parsed) -> None:
    statement = message.statements[-1] if message.statements else None
    antecedents = _antecedents_of(statement, clauses) if statement else []
    for clause in clauses:
        if statement and clause in antecedents:
            statement.others.append(clause)
        elif not statement or not _tells_more(clause, statement):
            message.remarks.append(clause)
        elif clause.retracts:
            _revise(statement, clause, parsed)
        elif not _is_beside_the_point(clause, statement):
            statement.others.append(clause)


def _antecedents_of(statement: Statement, clauses: list[Clause]) -> list[Clause]:
    """What "it came to £23" is about: the nearest clause that names a thing, and a shop's."""
    main = statement.main
    if not (main.frame and main.has_a_verb and main.prices) or _names_its_object(main):
        return []
    naming = [
        clause
        for clause in clauses
        if clause.spans[0].start < main.spans[0].start
        and clause.names_something
        and _is_plain(clause)
        and not (clause.is_asked or clause.retracts)
    ]
    shops = [clause for clause in naming if any(map(is_a_merchant, clause.spans))]
    return [*shops[-1:], *naming[-1:]]


def _names_its_object(clause: Clause) -> bool:
    asides = clause.match.spans("aside")
    return any(span not in asides for span in having(clause.spans, Trait.OPEN, *DIRECTIONS))


def _is_plain(clause: Clause) -> bool:
    hedges = (S.UNREAL, S.NOT, S.ASKS, S.OPINION, S.CODE, Mark.UNPAID, *DIRECTIONS)
    return not any_has(clause.spans, *hedges)


def _is_beside_the_point(clause: Clause, statement: Statement) -> bool:
    """It fits a frame by chance, and would only fill the note: "the dog ate a sock, vet 340"."""
    if not (statement.main.names_something and clause.match.has("does")):
        return False
    details = (S.WHEN, S.HASHTAG, S.ACCOUNT, Mark.PLACE, Trait.CAPITALISED, Number.DISCOUNT)
    if any_has(clause.spans, *details, *DIRECTIONS) or any(map(is_a_merchant, clause.spans)):
        return False
    verb = clause.match.spans("does")[0]
    has_another_subject = any(span.start < verb.start for span in having(clause.spans, Trait.OPEN))
    return has_another_subject and not any(map(is_amount, clause.spans))


def _tells_more(clause: Clause, statement: Statement) -> bool:
    main, spans = statement.main, clause.spans
    if any_has(spans, Mark.UNPAID, S.CODE) or (clause.is_asked and not clause.match.has("order")):
        return False
    # The price stands alone, and the clause beside it says what it was for: "Zorbo, 14".
    is_next = clause.end in main.before or main.end in clause.before
    is_needed = is_next and not any_has(main.spans, Trait.OPEN, *DIRECTIONS)
    if is_next and _tells_of_the_return(clause, main):
        return True
    if not clause.frame:
        return is_needed and _is_plain(clause) and clause.names_something
    if clause.has_a_verb and any_has(spans, *DIRECTIONS):  # "got paid today, so lunch 14"
        if any_has(main.spans, Word.OWN_MONEY) and any_has(spans, Word.EARNED):
            return False  # "got paid, so moved 200 to savings"
        is_open = not main.has_a_verb or any_has(main.spans, Word.EITHER_WAY)
        return any_has(main.spans, *DIRECTIONS) or (is_needed and is_open)
    if clause.match.has("loose"):
        return is_needed or (clause.names_something and not clause.has_a_verb)
    return not (clause.is_an_item and statement.names_something)


def _tells_of_the_return(clause: Clause, main: Clause) -> bool:
    """As in "returned the boots to Zorbo, too narrow, and they put 54.99 back on my card"."""
    names_a_shop = any(map(is_a_merchant, main.spans))
    is_a_bare_refund = any_has(main.spans, Word.GIVEN_BACK) and not names_a_shop
    is_hedged = any_has(clause.spans, S.UNREAL, S.ASKS, S.OPINION, Word.EARNED)
    is_a_return = any_has(clause.spans, Word.GIVEN_BACK, S.KIND) and not is_hedged
    return is_a_bare_refund and is_a_return and any(map(is_a_merchant, clause.spans))


def _goes_on(clause: Clause) -> bool:
    """In "20 on bread, and milk, at Aldi; 5 on coffee" the milk and Aldi go with the 20."""
    if not clause.frame or clause.starts_a_line or clause.has_a_verb or clause.end.word == ":":
        return False
    if any_has(clause.spans, S.CODE, Mark.UNPAID):
        return False
    lists_more = any_has(clause.before, S.AND) and not any_has(clause.spans, S.WHEN)
    return lists_more or clause.spans[0].has(S.PREPOSITION, S.HASHTAG, S.ACCOUNT)


def _is_the_same_again(clause: Clause) -> bool:
    """As in "lunch 12 on Monday and 14 on Tuesday" and "two taxis, 14 and 17"."""
    goes_on = any_has(clause.spans, S.WHEN) or any_has(clause.before, S.AND)
    return goes_on and not any_has(clause.spans, Trait.OPEN, Trait.KNOWN)


def _shared_by(clause: Clause, parsed: Parsed) -> list[Span]:
    """What a heading says of every line under it. A thing's name is no heading: "lunch: 12"."""
    _, name = merchant_in(clause.spans, parsed, terse=False) if clause.frame else (None, [])
    if clause.frame and (name or clause.names_something):
        return clause.spans if any_has(clause.spans, *_OF_A_HEADING) or name else []
    asks = clause.spans[0].has(S.ASKS)
    hedged = (asks or any_has(clause.spans, S.UNREAL, S.NOT, Mark.UNPAID)) and not clause.frame
    return [] if hedged else having(clause.spans, *_OF_A_HEADING)


def _revises(clause: Clause, last: Statement) -> bool:
    """ "Coffee 4, sorry, lunch 12" may be two entries, so only a part is replaced."""
    is_whole = bool(clause.prices) and clause.names_something and last.names_something
    repeats = {span.word for span in having(clause.spans, Trait.KNOWN)} & {
        span.word for span in last.spans
    }
    says_something = any_has(clause.spans, Number.PRICE, Trait.OPEN, *_DETAILS)
    fits = bool(clause.frame) and says_something
    return clause.retracts and fits and (not is_whole or bool(repeats) or not _leads(clause))


def _leads(clause: Clause) -> bool:
    return not clause.spans[0].has(Number.PRICE, S.PREPOSITION, S.REFERS)


def _revise(statement: Statement, clause: Clause, parsed: Parsed) -> None:
    """A second thought replaces what was said before of the same kind."""
    earlier = [span for span in statement.spans if span.start < clause.spans[0].start]
    for sense in (Number.PRICE, S.WHEN, S.ACCOUNT, S.HASHTAG):
        if any_has(clause.spans, sense):
            statement.retracted.update(having(earlier, sense))
    statement.retracted.update(span for span in earlier if span.word in clause.denied)
    old_name, new_name = (
        merchant_in(spans, parsed, terse=True)[1] for spans in (earlier, clause.spans)
    )
    if new_name:
        statement.retracted.update(old_name)
    if set(having(clause.spans, S.TERM)) - set(new_name) and not (clause.prices or clause.denied):
        statement.retracted.update(set(having(earlier, S.TERM)) - set(old_name))
    statement.others.append(clause)


def _adds_to(clause: Clause, last: Statement, parsed: Parsed) -> bool:
    """A tip on top, or what a foreign amount came to."""
    price, earlier = clause.prices[0], last.price
    if not clause.frame or not earlier:
        return False
    if price.has(Number.EXTRA):
        return not clause.starts_a_line or not clause.names_something
    is_foreign = parsed.money(earlier)[1] not in (None, parsed.currency)
    at_home = parsed.money(price)[1] == parsed.currency
    if is_a_measure(earlier, parsed) and not may_convert(earlier, price, parsed):
        return False
    return is_foreign and at_home and not any_has(clause.spans, Trait.OPEN)
