"""A closing amount that sums up or replaces those before it: "25 plus tip so 30"."""

from dataclasses import replace
from decimal import Decimal
from itertools import permutations

from lib.language import pieces
from lib.language.parsing import Parsed, is_a_sum
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import is_bare
from lib.language.readers.entries.statements import Message, Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import DIRECTIONS, Trait, Word, is_a_merchant

_MOST_WITH_FEES = Decimal("1.5")  # times the price
_MOST_ROUNDING = Decimal("0.15")  # of the price
_MOST_OPERANDS = 6
_A_CENT = Decimal("0.01")


def with_its_closing(message: Message, parsed: Parsed) -> Message:
    """The last amount is the entry's. Unless the others explain it, the first is a choice."""
    if not message.statements[1:]:
        return message
    *earlier, closing = message.statements
    if not (total := closing.price) or any(each.main.starts_a_line for each in earlier[1:]):
        return message
    several = any(map(is_of_another_thing, earlier[1:]))
    is_the_sum = sum(_amounts(_prices(earlier), parsed)) == parsed.money(total)[0]
    if several and is_the_sum and _sums_up(closing) and not is_of_another_thing(closing):
        return replace(message, statements=earlier)
    if _only_count(earlier, closing, total):
        earlier[0].is_unsure = True
    elif several or not _is_a_lone_amount(closing):
        return message
    elif not _is_explained(total, earlier, closing, parsed):
        if not (_sums_up(closing) or _may_correct(total, earlier[-1], parsed)):
            return message
        earlier[0].alternatives = _prices(earlier)
    return replace(message, statements=[_merged(earlier, closing)])


def refers_back(statement: Statement) -> bool:
    """It gives the price of something said before: "it was $31.68 at Meijer"."""
    main = statement.main
    opens_with_a_pronoun = main.spans[0].has(S.REFERS) and main.has_a_verb
    return opens_with_a_pronoun and not (_lead_in(statement) or _things_in(main.spans))


def concludes(statement: Statement) -> bool:
    """It may be what the amounts before it come to: "we had a gift card so 22"."""
    return any_has(statement.main.before, Mark.CONCLUDES) and not _things_in(statement.main.spans)


def is_a_measure(price: Span, parsed: Parsed) -> bool:
    """It may be, where its word is not the chat's currency: "22 pounds"."""
    return price.has(Number.MAY_BE_A_MEASURE) and parsed.money(price)[1] != parsed.currency


def _lead_in(statement: Statement) -> list[Span]:
    """What the clauses before its price name."""
    start = statement.main.spans[0].start
    before = [span for each in statement.others for span in each.spans if span.start < start]
    return [*_things_in(before), *filter(is_a_merchant, before)]


def _is_a_lone_amount(statement: Statement) -> bool:
    """It has no thing, day or direction of its own."""
    main = statement.main
    if any_has(main.spans, S.EACH, S.WHEN, S.PER, *DIRECTIONS) or main.is_asked:
        return False
    if main.frame not in ("terse", "total", "cost", "charged"):
        return False
    is_elsewhere = any(map(is_a_merchant, main.spans)) and not refers_back(statement)
    return not (_things_in(main.spans) or _lead_in(statement) or is_elsewhere)


def _sums_up(closing: Statement) -> bool:
    main = closing.main
    is_said = any_has(main.before, Mark.CONCLUDES) or main.match.has("comes")
    return is_said or main.frame == "total"


def _points_back(closing: Statement) -> bool:
    has_a_fee = any_has(closing.spans, Word.GRATUITY, Mark.FEE) and closing.main.frame == "cost"
    return _sums_up(closing) or refers_back(closing) or has_a_fee or closing.main.frame == "charged"


def _may_correct(total: Span, last: Statement, parsed: Parsed) -> bool:
    """A word of correction comes between them, or it is the exact figure for a round one."""
    if not (price := last.price):
        return False
    between = [span for span in parsed.spans if price.end <= span.start < total.start]
    if any_has(between, pieces.Mark.CORRECTS, Mark.RETRACTS):
        return True
    rough, exact = _amounts([price, total], parsed)
    is_near = abs(exact - rough) <= rough * _MOST_ROUNDING
    return is_bare(price) and not is_bare(total) and is_near and not any_has(between, S.AND)


def _only_count(earlier: list[Statement], closing: Statement, total: Span) -> bool:
    """As in "got 12 planks and a box of screws came to 71.36"."""
    marks = (Number.AFTER_A_THING, Number.EXTRA)
    may_count = all(is_bare(price) and not price.has(*marks) for price in _prices(earlier))
    is_got = any(each.main.match.has("does") and each.main.frame == "did" for each in earlier)
    is_paid = any(
        each.is_told or any_has(each.main.spans, Mark.HANDS_OVER, *DIRECTIONS) or _is_for(each)
        for each in earlier
    )
    comes_to = closing.main.match.has("comes") and not is_bare(total)
    return may_count and is_got and comes_to and not is_paid


def _is_for(statement: Statement) -> bool:
    """Its number follows what it was for: "got a haircut for 20"."""
    return having(statement.main.spans, Number.PRICE, Trait.OPEN)[:1] != statement.main.prices[:1]


def _things_in(spans: list[Span]) -> list[Span]:
    return [
        span
        for span in having(spans, Trait.OPEN)
        if not (span.has(Word.GRATUITY, Word.DESCRIBES, Mark.FEE) or is_a_merchant(span))
    ]


def is_of_another_thing(statement: Statement) -> bool:
    spans = [span for clause in statement.clauses for span in clause.spans]
    return bool(_things_in(spans)) or any(map(is_a_merchant, spans))


def _prices(statements: list[Statement]) -> list[Span]:
    return [each.price for each in statements if each.price]


def _amounts(spans: list[Span], parsed: Parsed) -> list[Decimal]:
    return [parsed.money(span)[0] for span in spans]


def _is_explained(
    total: Span, earlier: list[Statement], closing: Statement, parsed: Parsed
) -> bool:
    """By arithmetic on the numbers before it, by a fee of no stated size, or by a weight."""
    amount, prices = parsed.money(total)[0], _prices(earlier)
    if not is_bare(total) and all(is_a_measure(price, parsed) for price in prices):
        return not any_has(closing.main.before, S.AND) or _points_back(closing)
    if not _points_back(closing):
        return False
    before = [span for span in parsed.spans if span.start < total.start]
    numbers = _amounts([span for span in before if is_a_sum(span)][-_MOST_OPERANDS:], parsed)
    results = {*_amounts(prices[-1:], parsed), sum(numbers, Decimal(0))}
    for one, other in permutations(numbers, 2):
        share = one * other / 100
        results |= {one + other, one - other, one * other, one + share, one - share}
    if any(abs(result - amount) < _A_CENT for result in results):
        return True
    price = parsed.money(prices[0])[0]
    has_a_fee = any_has([*before, *closing.main.spans], Word.GRATUITY, Mark.FEE)
    is_doubled = any_has(before, S.EACH) and amount % price == 0 if price else False
    return is_doubled or (
        has_a_fee and not numbers[1:] and price < amount <= price * _MOST_WITH_FEES
    )


def _merged(earlier: list[Statement], closing: Statement) -> Statement:
    first, *rest = earlier
    first.others += [clause for each in rest for clause in each.clauses]
    first.extras = closing.extras
    own = [span for clause in first.clauses for span in clause.spans]
    is_a_part = (Word.GRATUITY, Mark.FEE, Number.DISCOUNT, Number.MULTIPLIER, S.EACH, S.RATE)
    first.retracted.update(span for span in own if is_a_sum(span) or span.has(*is_a_part))
    first.retracted.update(span for each in (*rest, closing) for span in each.retracted)
    first.others += closing.clauses
    return first
