import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.values.money import MAX_AMOUNT, AmountError, Money, format_amount

currencies = st.sampled_from(["USD", "JPY", "KWD", "CHF"])
minors = st.integers(-(10**10) + 1, 10**10 - 1)
moneys = st.builds(Money, minors, currencies)


@given(moneys)
def test_an_amount_is_kept_exactly(money):
    assert Money.of(money.amount, money.currency) == money


@given(moneys)
def test_what_is_written_is_the_amount(money):
    assert Decimal(re.sub(r"[^-\d.]", "", str(money))) == money.amount


@given(moneys, minors)
def test_arithmetic_is_that_of_decimals(money, minor):
    other = Money(minor, money.currency)
    assert (money + other).amount == money.amount + other.amount
    assert (money - other).amount == money.amount - other.amount
    assert abs(money).amount == abs(money.amount)


@given(moneys, minors)
def test_currencies_never_mix(money, minor):
    with pytest.raises(ValueError, match="EUR"):
        money + Money(minor, "EUR")


@given(moneys, st.integers(1, 12))
def test_a_fraction_of_the_smallest_coin_is_refused(money, places):
    crumb = Money(1, money.currency).amount.scaleb(-places)
    with pytest.raises(AmountError, match="decimals"):
        Money.of(money.amount + crumb, money.currency)


@pytest.mark.parametrize("amount", [MAX_AMOUNT, -MAX_AMOUNT, "NaN", "Infinity"])
def test_an_amount_past_the_limit_is_refused(amount):
    with pytest.raises(AmountError, match="under"):
        Money.of(Decimal(amount), "USD")


@pytest.mark.parametrize(
    ("amount", "currency", "written"),
    [
        ("1234.5", "USD", "$1,234.50"),
        ("-0.125", "USD", "-$0.13"),
        ("-0.001", "USD", "$0.00"),
        ("1200", "JPY", "¥1,200"),
        ("1.5", "KWD", "KWD 1.500"),
    ],
)
def test_each_currency_is_written_its_own_way(amount, currency, written):
    assert format_amount(Decimal(amount), currency) == written
