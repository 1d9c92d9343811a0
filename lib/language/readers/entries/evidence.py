"""How far a statement's words show that the user's money changed hands."""

from lib.language.details import period_in
from lib.language.parsing import Parsed, number_of
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import count_in, is_bare, is_small
from lib.language.readers.entries.statements import Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import Trait, term_of
from lib.query import Field
from lib.reading import Evidence

_FEW = 10
_MOST_STRAYS = 3
_LONGEST_BARE_NAME = 2


def evidence_of(statement: Statement, price: Span, *, told: bool, ordered: bool) -> Evidence:
    """`told`: a verb of paying in an earlier statement holds for this one too."""
    if not statement.main.frame:
        return Evidence.THIN if _is_worth_offering(statement, price) else Evidence.NONE
    if statement.main.is_asked and not (ordered or statement.has("order")):
        return Evidence.THIN if statement.names_something else Evidence.NONE
    to_someone = _gives(statement) and any_has(statement.spans, S.SOMEONE) and not is_small(price)
    if told or to_someone or statement.has("tells"):
        return Evidence.THIN if _may_be_a_word(price) else Evidence.FIRM
    if _known_in(statement):
        unsure = is_bare(price) and _may_be_no_price(statement, price)
        return Evidence.THIN if unsure else Evidence.FIRM
    return _by_a_name(statement, price)


def is_unreal(statement: Statement, parsed: Parsed) -> bool:
    """Denied, planned, still to come, a habit, someone else's, or only a price."""
    strays = statement.main.strays
    periods = (period_in(span, parsed) for span in having(statement.spans, S.WHEN))
    to_come = any(period and period.start > parsed.calendar.today for period in periods)
    only_a_rate = any_has(statement.spans, S.RATE) and count_in(statement.spans) is None
    hedged = any_has(strays, S.UNREAL, S.NOT, S.OPINION, S.PER, S.LOW, S.HIGH, Mark.UNPAID)
    anothers = any_has(statement.main.spans[:2], S.SOMEONE) and not statement.main.frame
    return to_come or only_a_rate or hedged or (anothers and not any_has(statement.spans, S.ME))


def speaks_of_paying(statement: Statement, price: Span) -> bool:
    return price.has(S.MONEY) or any_has(statement.spans, S.SPEND, S.KIND, S.UNREAL)


def is_harmless(remark: Clause, statement: Statement, price: Span) -> bool:
    """Whether a remark can be passed over. The weaker the statement, the less it can bear."""
    if any_has(remark.spans, Mark.UNPAID, S.CODE) or remark.is_an_item or _is_a_request(remark):
        return False
    if statement.has("tells"):
        return True
    comes_first = remark.spans[0].start < price.start
    plans = any_has(remark.spans, S.UNREAL, Mark.HEDGE) and not statement.has(
        "does", "comes", "order"
    )
    if not is_bare(price) or statement.has("comes", "order"):
        return not (plans and comes_first)
    arranges = remark.is_asked or any_has(remark.spans, Mark.ADDRESSES, S.CLOCK, Number.HOUR)
    return not (plans or arranges or (is_small(price) and len(remark.spans) > _MOST_STRAYS))


def _is_a_request(remark: Clause) -> bool:
    """It asks about the ledger, or asks for something more to be done."""
    asks = any_has(remark.spans, S.ASKS) and any_has(remark.spans, S.SPEND, S.HINT, S.OPERATION)
    orders = remark.spans[0].has(S.VERB, S.REMOVE, S.FOREIGN, S.REQUEST) and remark.spans[1:]
    return asks or bool(orders) or (remark.retracts and not remark.spans[0].has(S.ME))


def _known_in(statement: Statement) -> list[Span]:
    asides = statement.filling("aside")
    return [span for span in having(statement.spans, Trait.KNOWN) if span not in asides]


def _may_be_no_price(statement: Statement, price: Span) -> bool:
    """Of a bare number beside something known, with no verb of paying."""
    terms = filter(None, map(term_of, _known_in(statement)))
    at_a_shop = any(term.field is Field.MERCHANT for term in terms)
    loose = [span for span in statement.filling("loose") if not span.has(Trait.KNOWN)]
    odd = [span for span in loose if is_small(price) or not span.has(Trait.NAME_LIKE)]
    if odd and not at_a_shop:
        return True
    if price.has(Number.MAY_BE_A_LABEL) or _may_be_a_word(price):
        return True
    if price.has(Number.UNIT_PRICE):
        return False
    if price.has(Number.MAY_BE_HEADS):
        return not at_a_shop or any_has(statement.spans, Trait.MEAL) or not statement.has("does")
    if price.has(Number.BEFORE_A_NOUN) and not price.has(Number.AFTER_A_THING):
        return statement.has("does") or (number_of(price) < _FEW and not at_a_shop)
    first = having(statement.main.spans, Number.PRICE, Trait.KNOWN)[0]
    # "Got 95 on the exam", where "got pizza for 22" names what was got.
    return statement.main.frame == "did" and first is price and not (at_a_shop or _gives(statement))


def _may_be_a_word(price: Span) -> bool:
    return price.has(Number.MAY_BE_A_WORD) and not price.has(Number.AFTER_A_THING)


def _gives(statement: Statement) -> bool:
    return any_has(statement.filling("does"), S.SPEND, Mark.HANDS_OVER)


def _by_a_name(statement: Statement, price: Span) -> Evidence:
    """With nothing known and no verb of paying."""
    words = having(statement.spans, Trait.OPEN)
    acts = statement.has("order", "comes") or _gives(statement)
    at_a_place = any_has(having(words, Trait.NAME_LIKE), Mark.PLACE) and not is_small(price)
    if price.has(S.MONEY) or at_a_place:
        named = any_has(words, Trait.NAME_LIKE) or any_has(statement.spans, Mark.PLACE)
        if words and (named or acts) and (price.has(S.MONEY) or not statement.has("loose")):
            return Evidence.FIRM
        return Evidence.THIN if words or statement.has("does") or acts else Evidence.NONE
    if not words or price.has(Number.MAY_BE_A_WORD, Number.MAY_BE_HEADS):
        return Evidence.NONE
    is_a_sentence = statement.has("does") and not any_has(words, Trait.NAME_LIKE)
    plain = len(words) <= _LONGEST_BARE_NAME or all(span.has(Trait.NAME_LIKE) for span in words)
    offered = acts or not is_bare(price) or (plain and not is_a_sentence)
    return Evidence.THIN if offered else Evidence.NONE


def _is_worth_offering(statement: Statement, price: Span) -> bool:
    """No frame fits, yet the evidence is there."""
    strays, spans = statement.main.strays, statement.main.spans
    if any_has(strays, S.ASKS, S.VERB, S.SWITCH) or statement.main.is_asked:
        return False
    if statement.has("tells"):
        return not price.has(Number.MAY_BE_A_WORD)
    in_general = any_has(strays, S.COPULA, Mark.ADDRESSES)
    known = bool(_known_in(statement)) or any_has(spans, S.SPEND)
    if is_bare(price):
        known &= any_has(spans, S.SPEND, S.LOG) and not is_small(price)
    return known and not in_general and len(strays) <= _MOST_STRAYS
