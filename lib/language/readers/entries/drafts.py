"""The entry that one statement gives, and what is doubtful about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from lib.intents.changing import Details
from lib.intents.reading import Doubt, Matter
from lib.language.details import details_of
from lib.language.merchants import merchant_in, mistaken_for
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.entries.closings import is_a_measure
from lib.language.readers.entries.dates import date_of, days_of_a_comment
from lib.language.readers.entries.foreignness import doubts_of_words
from lib.language.readers.entries.marks import Mark, Number
from lib.language.readers.entries.numbers import count_in
from lib.language.readers.entries.plausibility import doubt_of_the_size
from lib.language.readers.entries.statements import Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours, values
from lib.language.traits import Trait, Word
from lib.values.query import Field
from lib.values.transactions import BUILT_IN_CATEGORIES, Kind
from lib.values.when import Ago

_LONGEST_TERSE_ENTRY = 12
_OF_A_DISCOUNT = (Number.DEDUCTED, Number.MAY_BE_DEDUCTED)


@dataclass(frozen=True, slots=True)
class Draft:
    statement: Statement
    entry: Details
    doubts: tuple[Doubt, ...]


def draft_of(statement: Statement, parsed: Parsed) -> Draft:
    spans = [span for span in statement.spans if not span.has(*_OF_A_DISCOUNT)]
    terse = not any_has(spans, S.ME, S.COPULA, S.REFERS) and len(spans) <= _LONGEST_TERSE_ENTRY
    terse &= all(clause.frame or not statement.main.has_a_verb for clause in statement.others)
    day, guessed = date_of(statement, parsed)
    entry = replace(
        details_of(spans, parsed, terse=terse and statement.price is not None),
        date=day,
        date_is_relative=any(isinstance(when, Ago) for when in values(spans, S.WHEN)),
    )
    doubts = [Doubt(about=Matter.DAY)] * guessed
    if days_of_a_comment(statement, parsed) and not statement.has("tells", "does"):
        doubts.append(Doubt(about=Matter.WHETHER))
    if price := statement.price:
        amount, *others = _amounts(statement, price, parsed)
        entry = _with_currency(replace(entry, amount=amount), statement, price, parsed)
        others += [parsed.money(span)[0] for span in _may_be_prices(spans)]
        others += [parsed.money(span)[0] for span in statement.alternatives]
        doubts += [Doubt(about=Matter.AMOUNT, amounts=tuple(others))] if others else []
        is_unsure = statement.is_unsure or price.has(S.UNSURE) or parsed.leaves_out_thousands(price)
        doubts += [Doubt(about=Matter.AMOUNT)] * is_unsure
        doubts += filter(None, [doubt_of_the_size(entry, statement, parsed)])
    if _pays_out(statement) and entry.kind is Kind.INCOME:
        entry = replace(entry, kind=None, category=None)
        doubts.append(Doubt(about=Matter.DIRECTION))
    elif entry.kind and _is_usually_bought(spans, entry):
        entry = replace(entry, kind=None)
        doubts.append(Doubt(about=Matter.DIRECTION))
    elif _may_go_either_way(statement, entry):
        doubts.append(Doubt(about=Matter.DIRECTION))
    return Draft(statement, entry, (*doubts, *_doubts_of_words(spans, parsed, terse=terse)))


def _amounts(statement: Statement, price: Span, parsed: Parsed) -> list[Decimal]:
    """What was paid: one amount, or the likeliest first if the words allow several."""
    spans, amount = statement.spans, parsed.money(price)[0]
    count, amounts = count_in(spans), [amount]
    if price.has(Number.UNIT_PRICE):
        heads = [parsed.money(span)[0] for span in having(spans, Number.HEADS) if is_amount(span)]
        amounts = [amount * count] if count else [amount, amount * next(iter(heads), 2)]
    elif count and (price.has(Number.AT_A_RATE) or any_has(spans, Number.MULTIPLIER)):
        amounts = [amount * count, amount]
    change = [parsed.money(span)[0] for span in having(spans, Number.CHANGE) if is_amount(span)]
    if change and change[0] < amount and not any_has(spans, Number.TENDERED):
        amounts = [amount - change[0], amount]
    if deducted := _discount(having(spans, Number.DEDUCTED), amounts[0], parsed):
        amounts = [amounts[0] - deducted] if deducted < amounts[0] else [amounts[0], deducted]
    elif not statement.is_told:  # what was "paid" has had its discount
        discount = _discount(having(spans, Number.MAY_BE_DEDUCTED), amounts[0], parsed)
        amounts = [amounts[0] - discount, *amounts] if 0 < discount < amounts[0] else amounts
    for extra in having((clause.prices[0] for clause in statement.extras), Number.EXTRA):
        more = parsed.money(extra)[0]
        added = [
            each + (each * more / 100 if extra.has(Number.PERCENTAGE) else more) for each in amounts
        ]
        amounts = [amounts[0], added[0]] if extra.has(Number.MAY_BE_INCLUDED) else added
    return amounts


def _discount(spans: list[Span], price: Decimal, parsed: Parsed) -> Decimal:
    total = Decimal(0)
    for span in filter(is_amount, spans):
        amount = parsed.money(span)[0]
        total += price * amount / 100 if span.has(Number.PERCENTAGE) else amount
    return total


def _may_be_prices(spans: list[Span]) -> Iterator[Span]:
    """Numbers that gave way to another amount, unless they end names: "Glendronach 12", "M4"."""
    for before, span, _ in neighbours(spans):
        ends_a_name = before.has(Trait.NAME_LIKE) or before.end == span.start
        if span.has(Number.OUTRANKED) and not ends_a_name:
            yield span


def _with_currency(entry: Details, statement: Statement, price: Span, parsed: Parsed) -> Details:
    """A second thought keeps the currency of the first: "18 euros, no, 21"."""
    earlier = (each for clause in statement.clauses for each in clause.prices)
    prices = [price, *(each for each in earlier if not _was_a_weight(each, statement, parsed))]
    stated = next(iter(having(prices, S.MONEY)), price)
    currency, (_, codes) = parsed.money(stated)[1], stated.senses.get(S.MONEY, (None, ()))
    seconds = (clause.prices[0] for clause in statement.extras)
    home = next((parsed.money(each)[0] for each in seconds if not each.has(Number.EXTRA)), None)
    others = tuple(code for code in codes if code != currency)
    return replace(entry, currency=currency, other_currencies=others, home=home)


def _was_a_weight(price: Span, statement: Statement, parsed: Parsed) -> bool:
    return is_a_measure(price, parsed) and not any(each.retracts for each in statement.others)


def _pays_out(statement: Statement) -> bool:
    """ "Paid the nanny's salary" and "spent my bonus" are no income."""
    verbs = having(statement.main.match.spans("tells", "does"), S.SPEND, Mark.HANDS_OVER)
    if not verbs or statement.main.frame not in ("paid", "did") or any_has(verbs, Word.EARNED):
        return False
    earned = having(statement.spans, Word.EARNED)
    return any_has(statement.main.spans, S.ME) or any(s.start > verbs[0].start for s in earned)


def _is_usually_bought(spans: list[Span], entry: Details) -> bool:
    """That the chat once sold a sofa doesn't make "sofa 500" income."""
    if any_has(spans, Word.EARNED, Word.GIVEN_BACK, Word.OWN_MONEY, Word.MOVED):
        return False
    learnt = {term.field for term in values(spans, S.TERM) if term.kind}
    return learnt == {Field.WORD} and entry.category in BUILT_IN_CATEGORIES


def _may_go_either_way(statement: Statement, entry: Details) -> bool:
    spans = statement.spans
    if entry.kind is Kind.TRANSFER:
        # Money moved to somebody else may be spending.
        to_another = any_has(spans, S.SOMEONE, Trait.NAME_LIKE) and not any_has(spans, S.ACCOUNT)
        return to_another and not any_has(spans, Word.OWN_MONEY)
    if entry.kind is Kind.REFUND:
        return any_has(spans, Mark.NO_INCOME)
    if entry.kind is Kind.INCOME:
        merchants = [term for term in values(spans, S.TERM) if term.field is Field.MERCHANT]
        from_a_shop = any(not term.kind for term in merchants)
        words = having(spans, Word.EARNED)
        said_outright = not any_has(words, S.PAID, S.AUXILIARY, Word.EITHER_WAY)
        return any_has(spans, Mark.NO_INCOME) or (from_a_shop and not said_outright)
    pays = statement.main.frame in ("paid", "charged") and not any_has(spans, Mark.UNCLEAR)
    return any_has(spans, Word.EITHER_WAY, Mark.UNCLEAR) and not pays


def _doubts_of_words(spans: list[Span], parsed: Parsed, *, terse: bool) -> Iterator[Doubt]:
    _, name = merchant_in(spans, parsed, terse=terse)
    if known := mistaken_for(name):
        yield Doubt(parsed.typed(name), known, Matter.NAME)
    unknown = [span for span in having(spans, S.UNKNOWN) if span not in name or terse]
    yield from doubts_of_words(spans, unknown, parsed)
