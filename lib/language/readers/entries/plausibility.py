"""Whether an amount is anywhere near what people pay for that thing."""

from decimal import Decimal
from functools import cache
from math import inf
from typing import Any

from lib.intents.changing import Details
from lib.intents.reading import Doubt, Matter
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.currency_sizes import UNITS_TO_A_DOLLAR
from lib.language.readers.entries.numbers import is_bare
from lib.language.readers.entries.statements import Statement
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.values.transactions import Kind, Transaction
from lib.values.words import key_of

_LEAST_IF_NO_SMALL_CHANGE = 10
_LOOSEST_RATE = 1.6
_FAR = 8  # times the old amount, or that fraction of it; a slip of one digit makes it 10
# Where prices run to thousands, a correction to under half a dollar has likely left them out.
_SIZE_WITH_NO_SMALL_CHANGE, _LEAST_IN_DOLLARS = 1000, 0.5


def doubt_of_the_size(entry: Details, statement: Statement, parsed: Parsed) -> Doubt | None:
    """It offers the amount that a missing decimal point or "k" would explain."""
    size, amount = UNITS_TO_A_DOLLAR.get(entry.currency or parsed.currency), entry.amount
    if amount is None or size is None:
        return None
    prices, spans = _prices(parsed.language), statement.spans
    words = {span.word for span in having(spans, S.TERM, S.THINGS, S.UNKNOWN)}
    least, most = (bound * size for bound in _range(entry.kind, entry.category, words, prices))
    is_spoken = any_has(spans, S.PAIR)
    if is_spoken and entry.category in prices["seldom_small_change"]:
        least = max(least, _LEAST_IF_NO_SMALL_CHANGE)
    if least <= amount <= most:
        may_be_a_label = amount > size * _most_if_bare(statement, prices)
        return Doubt(about=Matter.WHETHER) if may_be_a_label else None
    other = amount / 100 if amount > most else amount * Decimal(100 if is_spoken else 1000)
    explains = least <= other <= most and (is_spoken or amount % 1 == 0)
    return Doubt(about=Matter.AMOUNT, amounts=(other,) if explains else ())


def doubt_of_a_new_amount(amount: Decimal, row: Transaction, language: Language) -> Doubt | None:
    """A correction is doubted if it takes the row far from what such things cost."""
    size, old = UNITS_TO_A_DOLLAR.get(row.money.currency), row.money.amount
    if size is None or (amount < old * _FAR and old < amount * _FAR):
        return None
    prices = _prices(language)
    words = set(key_of(row.note).split())
    least, most = (bound * size for bound in _range(row.kind, row.category, words, prices))
    if size >= _SIZE_WITH_NO_SMALL_CHANGE:
        least = max(least, size * _LEAST_IN_DOLLARS)
    is_further_out = (amount > most and amount > old) or (amount < least and amount < old)
    if not is_further_out:
        return None
    other = amount / 100 if amount > most else amount * 1000
    return Doubt(about=Matter.AMOUNT, amounts=(other,) if least <= other <= most else ())


def may_convert(foreign: Span, home: Span, parsed: Parsed) -> bool:
    """Whether the two amounts are anywhere near the same worth."""
    worths = [
        float(amount) / UNITS_TO_A_DOLLAR.get(currency or parsed.currency, 1)
        for amount, currency in map(parsed.money, (foreign, home))
    ]
    return max(worths) <= min(worths) * _LOOSEST_RATE


@cache
def _prices(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/prices")


def _most_if_bare(statement: Statement, prices: dict[str, Any]) -> float:
    """Above it, a number after the thing is as likely a route or a time: "bus 95", "movie 930"."""
    price = statement.price
    if not price or not is_bare(price) or statement.is_told or statement.has("comes", "order"):
        return inf
    before = [span for span in statement.main.spans if span.start < price.start]
    named = having(before, S.TERM, S.THINGS, S.PREPOSITION, S.ROWS)[-1:]
    words = {span.word.rpartition(" ")[2] for span in named}
    return min((each["most"] for each in prices["bare"] if words & {*each["names"]}), default=inf)


def _range(
    kind: Kind | None, category: str | None, words: set[str], prices: dict[str, Any]
) -> list[float]:
    """A thing's own range holds only if nothing else is named: a train pass is no train."""
    ranges = [each["range"] for each in prices["things"] if words and words <= {*each["names"]}]
    ranges += filter(None, [prices["categories"].get(category)])
    is_bought = kind in (None, Kind.EXPENSE)
    return list(ranges[0] if ranges and is_bought else prices["anything"])
