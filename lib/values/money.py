"""Exact amounts of one currency."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from babel.numbers import NumberPattern, format_currency, is_currency, parse_pattern

from lib.translation import current_locale, tr
from lib.values.numbers import as_typed, number

# Stored amounts are counted in these units, so the table is ours: CLDR's changes between releases.
_DECIMALS = {
    **dict.fromkeys("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(), 0),
    "UYI": 0,
    **dict.fromkeys("BHD IQD JOD KWD LYD OMR TND".split(), 3),
    **dict.fromkeys("CLF UYW".split(), 4),
}
_NO_SMALL_CHANGE = {"IDR"}  # stored with decimals that nobody writes
_LETTER_THEN_DIGIT = re.compile(r"(?<=[^\W\d])(?=\d)")  # Babel leaves out CLDR's space: "CHF 5"
# Leaves room to sum millions of rows within SQLite's 64-bit integers.
MAX_AMOUNT = Decimal(10) ** 10


class AmountError(ValueError):
    """An amount that can't be kept exactly. The message is for the user."""


def decimals(currency: str) -> int:
    return _DECIMALS.get(currency, 2)


@cache
def currencies_with_unusual_decimals() -> dict[int, tuple[str, ...]]:
    return {
        places: tuple(code for code, own in _DECIMALS.items() if own == places)
        for places in sorted(set(_DECIMALS.values()))
    }


def is_currency_code(code: str) -> bool:
    return is_currency(code)


def has_no_small_change(currency: str) -> bool:
    return currency in _NO_SMALL_CHANGE


def format_amount(amount: Decimal, currency: str, places: int | None = None) -> str:
    """As the current locale writes it."""
    if places is None:
        places = 0 if has_no_small_change(currency) and not amount % 1 else decimals(currency)
    rounded = amount.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    locale = current_locale()
    pattern = _pattern(locale.currency_formats["standard"].pattern, places)
    text = format_currency(rounded or abs(rounded), currency, pattern, locale, False)
    return _LETTER_THEN_DIGIT.sub(" ", text)


@cache
def _pattern(standard: str, places: int) -> NumberPattern:
    return parse_pattern(standard.replace(".00", f".{'0' * places}" if places else ""))


@dataclass(frozen=True, slots=True)
class Money:
    minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal, currency: str) -> "Money":
        """The exact amount; never a rounded one."""
        if not amount.is_finite() or abs(amount) >= MAX_AMOUNT:
            raise AmountError(tr("An amount must be under {most}.").format(most=number(MAX_AMOUNT)))
        minor = amount.scaleb(decimals(currency))
        if minor != minor.to_integral_value():
            refusal = tr("{amount} has more decimals than {currency} does.")
            raise AmountError(refusal.format(amount=as_typed(amount), currency=currency))
        return cls(int(minor), currency)

    @property
    def amount(self) -> Decimal:
        return Decimal(self.minor).scaleb(-decimals(self.currency))

    def __add__(self, other: "Money") -> "Money":
        if other.currency != self.currency:
            raise ValueError(f"can't add {other.currency} to {self.currency}")
        return Money(self.minor + other.minor, self.currency)

    def __neg__(self) -> "Money":
        return Money(-self.minor, self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return self + -other

    def __abs__(self) -> "Money":
        return Money(abs(self.minor), self.currency)

    def __str__(self) -> str:
        return format_amount(self.amount, self.currency)
