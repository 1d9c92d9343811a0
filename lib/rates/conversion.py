"""What an amount in another currency counts as at home."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import chain

from lib.rates import ecb
from lib.values.money import Money, decimals

LIFE_IN_DAYS = 7


@dataclass(frozen=True, slots=True)
class StatedRate:
    day: date
    currency: str
    home: str
    rate: Fraction  # what one unit of `currency` costs in `home`


class Rates:
    """Into one currency. The first rate that it looks up may block, to load the ECB's history."""

    def __init__(self, home: str, stated: Iterable[StatedRate] = ()) -> None:
        """Of two rates stated for one day, the later stands."""
        self.home = home
        self._stated: dict[tuple[str, int], Fraction] = {}
        self._factors: dict[tuple[str, date], Fraction | None] = {}
        for each in stated:
            if each.home == home:
                self._stated[each.currency, each.day.toordinal()] = each.rate
            elif each.currency == home:
                self._stated[each.home, each.day.toordinal()] = 1 / each.rate

    def factor(self, currency: str, day: date) -> Fraction | None:
        """From minor units of `currency` to minor units at home."""
        if (currency, day) not in self._factors:
            rate = self._rate(currency, day.toordinal())
            scale = Fraction(10) ** (decimals(self.home) - decimals(currency))
            self._factors[currency, day] = rate and rate * scale
        return self._factors[currency, day]

    def home_amount(self, money: Money, day: date, stated: Money | None = None) -> Money | None:
        """None if it is at home already, or if there is no rate. Halves round up."""
        if money.currency == self.home:
            return None
        if stated and stated.currency == self.home:
            return stated
        if not (factor := self.factor(money.currency, day)):
            return None
        over, under = factor.as_integer_ratio()
        return Money((2 * money.minor * over + under) // (2 * under), self.home)

    def _rate(self, currency: str, day: int) -> Fraction | None:
        up_to_it = range(day, max(day - LIFE_IN_DAYS - 1, 0), -1)
        after_it = range(day + 1, day + LIFE_IN_DAYS + 1)
        candidates = chain(
            (self._stated.get((currency, other)) for other in up_to_it),
            (ecb.HISTORY.rate(currency, self.home, date.fromordinal(other)) for other in up_to_it),
            # People state a rate once they have seen that an entry has none.
            (self._stated.get((currency, other)) for other in after_it),
        )
        return next(filter(None, candidates), None)
