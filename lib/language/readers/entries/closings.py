"""A closing amount that sums up or replaces those before it: "25 plus tip so 30"."""

from decimal import Decimal
from itertools import permutations

from lib.language.parsing import Parsed, is_a_sum
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import is_bare
from lib.language.readers.entries.statements import Message, Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.language.traits import DIRECTIONS, Trait, Word, is_a_merchant

_MOST_WITH_FEES = Decimal("1.5")  # times the price
_MOST_OPERANDS = 6
_A_CENT = Decimal("0.01")


def with_its_closing(message: Message, parsed: Parsed) -> Message:
    """The last amount is the entry's. Unless the others explain it, the first is a choice."""
    if not message.statements[1:]:
        return message
    *earlier, closing = message.statements
    if not (total := closing.price) or any(each.main.starts_a_line for each in earlier[1:]):
        return message
    if _only_count(earlier, closing, total):
        earlier[0].is_unsure = True
    elif not _closes(closing, earlier):
        return message
    elif any(map(_is_of_another_thing, earlier[1:])):
        is_the_sum = sum(_amounts(_prices(earlier), parsed)) == parsed.money(total)[0]
        message.statements = earlier if is_the_sum else message.statements
        return message
    elif not _is_explained(total, earlier, closing, parsed):
        earlier[0].alternatives = _prices(earlier)
    message.statements = [_merged(earlier, closing)]
    return message


def refers_back(statement: Statement) -> bool:
    """It gives the price of something said before: "it was $31.68 at Meijer"."""
    main = statement.main
    has_an_antecedent = any(each.spans[0].start < main.spans[0].start for each in statement.others)
    opens_with_a_pronoun = main.spans[0].has(S.REFERS) and main.has_a_verb
    return opens_with_a_pronoun and not (has_an_antecedent or _things_in(main.spans))


def _closes(closing: Statement, earlier: list[Statement]) -> bool:
    main = closing.main
    if any_has(main.spans, S.EACH, S.WHEN, S.PER, *DIRECTIONS) or not main.frame or main.is_asked:
        return False
    if refers_back(closing):
        return True
    if any(each.spans[0].start < main.spans[0].start for each in closing.others):
        return False
    if main.frame == "total":
        return not any(map(_is_of_another_thing, earlier[1:]))
    concludes = any_has(main.before, Mark.CONCLUDES) or main.match.has("comes")
    names = _things_in(main.spans) or any(map(is_a_merchant, main.spans))
    return concludes and not names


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


def _is_of_another_thing(statement: Statement) -> bool:
    spans = [span for clause in statement.clauses for span in clause.spans]
    return bool(_things_in(spans) or statement.heading) or any(map(is_a_merchant, spans))


def _prices(statements: list[Statement]) -> list[Span]:
    return [each.price for each in statements if each.price]


def _amounts(spans: list[Span], parsed: Parsed) -> list[Decimal]:
    return [parsed.money(span)[0] for span in spans]


def _is_explained(
    total: Span, earlier: list[Statement], closing: Statement, parsed: Parsed
) -> bool:
    """By arithmetic on the numbers before it, by a fee of no stated size, or by a weight."""
    amount, prices = parsed.money(total)[0], _prices(earlier)
    if total.has(S.MONEY) and all(is_a_measure(price, parsed) for price in prices):
        return True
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


def is_a_measure(price: Span, parsed: Parsed) -> bool:
    """It may be, where its word is not the chat's currency: "22 pounds"."""
    return price.has(Number.MAY_BE_A_MEASURE) and parsed.money(price)[1] != parsed.currency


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
