"""How a language's speakers write numbers and dates, which may differ from country to country."""

from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_decimal_symbol

DEFAULT_LANGUAGE = "en"
# Every language's data names holidays as the `holidays` package does in this locale.
LOCALE_OF_HOLIDAYS = "en_US"
# A code's first two letters are its country, except for currencies that several countries share.
_COUNTRIES = {"EUR": "DE"}


@cache
def locale_for(language: str, currency: str) -> str:
    """Of replies: the currency's country if the language is spoken there. English has one style."""
    if language == DEFAULT_LANGUAGE:
        return language
    country = _COUNTRIES.get(currency, currency[:2])
    abroad = _locale(f"{language}_{country}")
    return str(abroad) if abroad and abroad.territory == country else language


@cache
def has_decimal_comma(language: str, currency: str = "", *, as_locals_do: bool = False) -> bool:
    """In the currency's country, if the language is spoken there, and otherwise at home.

    `as_locals_do` is for a language that foreigners write in, with their own country's numbers.
    """
    country = _COUNTRIES.get(currency, currency[:2])
    abroad = _locale(f"{'und' if as_locals_do else language}_{country}") if country else None
    is_spoken_there = abroad and abroad.territory == country
    return get_decimal_symbol(abroad if is_spoken_there else language) == ","


@cache
def has_day_first(language: str, currency: str) -> bool:
    """Only where dollars are used may the month come first."""
    if currency != "USD":
        return True
    pattern = Locale.parse(language).date_formats["short"].pattern
    return bool(pattern.index("d") < pattern.index("M"))


@cache
def currencies_in_use() -> frozenset[str]:
    return frozenset(
        code
        for currencies in get_global("territory_currencies").values()
        for code, _, withdrawn, is_tender in currencies
        if is_tender and not withdrawn
    )


def _locale(name: str) -> Locale | None:
    try:
        return Locale.parse(name)
    except UnknownLocaleError:
        return None
