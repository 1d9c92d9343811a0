"""Exact amounts of one currency."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from babel.numbers import get_currency_symbol, is_currency

# Stored amounts are counted in these units, so the table is ours: CLDR's changes between releases.
_DECIMALS = {
    **dict.fromkeys("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(), 0),
    **dict.fromkeys("BHD IQD JOD KWD LYD OMR TND".split(), 3),
}
# Babel has these too, but loading its locale is a twentieth of the wait for a first reply.
_USUAL_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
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


@cache
def _symbol(currency: str) -> str:
    symbol = _USUAL_SYMBOLS.get(currency) or get_currency_symbol(currency, "en_US")
    return f"{symbol} " if symbol[-1].isalpha() else symbol


def format_amount(amount: Decimal, currency: str, places: int | None = None) -> str:
    places = decimals(currency) if places is None else places
    rounded = amount.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    return f"{'-' if rounded < 0 else ''}{_symbol(currency)}{abs(rounded):,f}"


@dataclass(frozen=True, slots=True)
class Money:
    minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal, currency: str) -> "Money":
        """The exact amount; never a rounded one."""
        if not amount.is_finite() or abs(amount) >= MAX_AMOUNT:
            raise AmountError(f"An amount must be under {MAX_AMOUNT:,}.")
        minor = amount.scaleb(decimals(currency))
        if minor != minor.to_integral_value():
            raise AmountError(f"{amount:f} has more decimals than {currency} does.")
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
