"""Dates and numbers are read as a chat's locale writes them."""

import pytest

from lib.values.locales import has_decimal_comma
from lib.values.settings import ChatSettings
from tests.support import NOW


@pytest.mark.parametrize(
    ("language", "currency", "day_first"),
    [("en", "USD", False), ("en", "GBP", True), ("de", "USD", True), ("ru", "RUB", True)],
)
def test_the_order_of_a_date_follows_the_locale(language, currency, day_first):
    assert ChatSettings(currency, language=language).calendar(NOW).day_first is day_first


@pytest.mark.parametrize(
    ("language", "currency", "comma"),
    [("de", "EUR", True), ("de", "USD", True), ("de", "CHF", False), ("es", "MXN", False)],
)
def test_the_decimal_mark_follows_the_locale(language, currency, comma):
    assert has_decimal_comma(language, currency) is comma
