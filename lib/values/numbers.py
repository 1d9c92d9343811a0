"""Numbers as the current locale writes them."""

from decimal import Decimal

from babel.numbers import format_decimal, format_percent, get_decimal_symbol

from lib.translation import current_locale, tr_as


def number(value: int | Decimal) -> str:
    """With its thousands grouped: "1,234"."""
    return format_decimal(value, locale=current_locale(), decimal_quantization=False)


def as_typed(value: Decimal) -> str:
    """With all its digits and no grouping: "1234.50"."""
    return f"{value:f}".replace(".", get_decimal_symbol(current_locale()))


def percent(hundredths: float | Decimal, places: int = 0, *, signed: bool = False) -> str:
    """12.5 is "12.5%"."""
    locale = current_locale()
    digits = f"0.{'0' * places}" if places else "0"
    pattern = locale.percent_formats[None].pattern.replace("#,##0", digits)
    text = format_percent(Decimal(hundredths) / 100, pattern, locale)
    return f"+{text}" if signed and not text.startswith("-") else text


def ordinal(day: int) -> str:
    """A day of the month: "1st"."""
    match current_locale().ordinal_form(day):
        case "one":
            # Translators: as in "on the 1st". Most languages use only the form "other".
            form = tr_as("day of the month: one", "{day}st")
        case "two":
            form = tr_as("day of the month: two", "{day}nd")
        case "few":
            form = tr_as("day of the month: few", "{day}rd")
        case _:
            form = tr_as("day of the month: other", "{day}th")
    return form.format(day=day)
