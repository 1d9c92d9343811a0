"""Whether an amount is anywhere near what people pay for that thing."""

from decimal import Decimal
from functools import cache
from typing import Any

from lib.intents.changing import Details
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.currency_sizes import UNITS_TO_A_DOLLAR
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.reading import Doubt, Matter
from lib.transactions import Kind

_LEAST_IF_NO_SMALL_CHANGE = 10


def doubt_of_the_size(entry: Details, spans: list[Span], parsed: Parsed) -> Doubt | None:
    """It offers the amount that a missing decimal point or "k" would explain."""
    size, amount = UNITS_TO_A_DOLLAR.get(entry.currency or parsed.currency), entry.amount
    if amount is None or size is None:
        return None
    prices = _prices(parsed.language)
    least, most = (bound * size for bound in _range(entry, spans, prices))
    is_spoken = any_has(spans, S.PAIR)
    if is_spoken and entry.category in prices["seldom_small_change"]:
        least = max(least, _LEAST_IF_NO_SMALL_CHANGE)
    if least <= amount <= most:
        return None
    other = amount / 100 if amount > most else amount * Decimal(100 if is_spoken else 1000)
    explains = least <= other <= most and (is_spoken or amount % 1 == 0)
    return Doubt(about=Matter.AMOUNT, amounts=(other,) if explains else ())


@cache
def _prices(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/prices")


def _range(entry: Details, spans: list[Span], prices: dict[str, Any]) -> list[float]:
    """A thing's own range holds only if nothing else is named: a train pass is no train."""
    words = {span.word for span in having(spans, S.TERM, S.THINGS, S.UNKNOWN)}
    ranges = [each["range"] for each in prices["things"] if words and words <= {*each["names"]}]
    ranges += filter(None, [prices["categories"].get(entry.category)])
    is_bought = entry.kind in (None, Kind.EXPENSE)
    return list(ranges[0] if ranges and is_bought else prices["anything"])
