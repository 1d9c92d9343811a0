"""Seasons, as three whole months each. A SEASON's value is its first month."""

from datetime import date

from lib.language.productions.dates import at
from lib.language.productions.registry import production
from lib.language.spans import Senses
from lib.values.periods import Grain, Period
from lib.values.when import Exactly, Previous, Yearly

_DECEMBER = 12
# A chat's currency is all that a reader knows of where it is. Replies name the dates.
_SOUTH_OF_THE_EQUATOR = frozenset(
    "AOA ARS AUD BOB BRL BWP CLP FJD LSL MGA MUR MWK MZN NAD NZD PEN PYG SZL UYU ZAR ZMW".split()
)


def first_month_of(northern: int, currency: str) -> int:
    return (northern + 5) % 12 + 1 if currency in _SOUTH_OF_THE_EQUATOR else northern


def _season(month: int) -> Yearly:
    return Yearly(lambda year: Period.starting(date(year, month, 1), Grain.MONTH, 3), Grain.QUARTER)


@production
def season(month: int) -> Senses:
    return at(_season(month))


@production
def last_season(month: int) -> Senses:
    return at(Previous(_season(month)))


@production
def season_of_a_year(month: int, year: int) -> Senses:
    """The one that lies mostly in that year."""
    return at(Exactly(_season(month).in_year(year - (month == _DECEMBER))))
