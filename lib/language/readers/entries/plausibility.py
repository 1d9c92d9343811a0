"""Whether an amount is anywhere near what people pay for that thing."""

from decimal import Decimal
from functools import cache
from typing import Any

from lib.intents.changing import Details
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.entries.currency_sizes import UNITS_TO_A_DOLLAR
from lib.language.senses import S
from lib.language.spans import Span, having
from lib.reading import Doubt, Matter
from lib.transactions import SPENDING

_SCALES = (1000, 100, Decimal("0.01"), Decimal("0.001"))
_CHEAPEST_IF_SPOKEN = 10


def doubt_of_the_size(entry: Details, spans: list[Span], parsed: Parsed) -> Doubt | None:
    """It offers the amounts that a missing "k" or decimal point would explain."""
    size = UNITS_TO_A_DOLLAR.get(entry.currency or parsed.currency)
    if entry.amount is None or size is None:
        return None
    least, most = (Decimal(bound * size) for bound in _range(entry, spans, parsed.language))
    # "Two fifty" for a coffee is 2.50; for the vet it may be 250.
    if having(spans, S.PAIR) and entry.category in _prices(parsed.language)["seldom_small_change"]:
        least = max(least, Decimal(_CHEAPEST_IF_SPOKEN))
    if least <= entry.amount <= most:
        return None
    others = (entry.amount * scale for scale in _SCALES[::-1] if not having(spans, S.MONEY))
    return Doubt(about=Matter.AMOUNT, amounts=tuple(a for a in others if least <= a <= most)[:1])


@cache
def _prices(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/prices")


def _range(entry: Details, spans: list[Span], language: Language) -> list[float]:
    """A thing's own range holds only if nothing else is named: a train set is no train."""
    prices, things = _prices(language), having(spans, S.TERM, S.THINGS)
    words = {span.word for span in things}
    own = [each["range"] for each in prices["things"] if words and words <= set(each["names"])]
    of_its_category = prices["categories"].get(entry.category)
    spending = entry.kind is None or entry.kind in SPENDING
    return list(
        next(iter(own), of_its_category)
        if spending and (own or of_its_category)
        else prices["anything"]
    )
