"""Well-known days by name."""

from datetime import timedelta
from functools import partial

from lib.values.locales import LOCALE_OF_HOLIDAYS
from lib.values.periods import Grain, Period
from lib.values.when import NoSuchPeriodError, When, Yearly, day_of_year


def holiday(spec: str) -> When:
    """`spec` is a key of the lexicon's HOLIDAY table."""
    if ":" not in spec:
        month, day = spec.split("-")
        return day_of_year(int(month), int(day))
    return Yearly(partial(_moving_day, spec), Grain.DAY)


def _moving_day(spec: str, year: int) -> Period:
    import holidays  # slow to import, and seldom needed

    countries, name, offset = spec.split(":")
    for country in countries.split():
        if country in holidays.list_supported_countries(include_aliases=False):
            kinds = holidays.country_holidays(country).supported_categories
            days = holidays.country_holidays(
                country, years=year, observed=False, language=LOCALE_OF_HOLIDAYS, categories=kinds
            )
            if named := days.get_named(name):
                return Period.of_day(min(named) + timedelta(days=int(offset)))
    raise NoSuchPeriodError
