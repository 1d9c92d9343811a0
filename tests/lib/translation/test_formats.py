"""Amounts, numbers, dates and lists follow the locale."""

from datetime import date
from decimal import Decimal

import pytest

from lib.heavy_work import OwnThread
from lib.heavy_work.confined import Limits, in_child
from lib.translation import speaking
from lib.values.money import Money, format_amount
from lib.values.numbers import number, ordinal, percent
from lib.values.settings import ChatSettings
from lib.wording.dates import day_name
from lib.wording.phrases import listed
from tests.support import Chat
from workflows.turn import Workflow


def in_locale_of(language, currency):
    return speaking(language, ChatSettings(currency, language=language).locale)


@pytest.mark.parametrize(
    ("language", "currency", "amount", "written"),
    [
        ("en", "EUR", "1234.5", "€1,234.50"),
        ("en", "CHF", "-1234.5", "-CHF 1,234.50"),
        ("en", "USD", "-0.001", "$0.00"),
        ("en", "USD", "0.125", "$0.13"),
        ("ru", "RUB", "1234.5", "1 234,50 ₽"),
        ("de", "EUR", "1234.5", "1.234,50 €"),
        ("es", "MXN", "1234.5", "$1,234.50"),
        ("es", "ARS", "1234.5", "$1.234,50"),
        ("pt", "BRL", "35.9", "R$ 35,90"),
        ("id", "IDR", "25000.00", "Rp 25.000"),
        ("id", "IDR", "25000.50", "Rp 25.000,50"),
    ],
)
def test_an_amount(language, currency, amount, written):
    with in_locale_of(language, currency):
        assert format_amount(Decimal(amount), currency).split() == written.split()


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "12,345 | +12.5% | Mon 1 Sep 2025 | a, b and c"),
        ("de", "12.345 | +12,5 % | Mo., 1. Sept. 2025 | a, b und c"),
        ("ru", "12 345 | +12,5 % | пн, 1 сент. 2025 г | a, b и c"),
    ],
)
def test_numbers_days_and_lists(language, written):
    with speaking(language):
        change = percent(Decimal("12.5"), 1, signed=True)
        day = day_name(date(2025, 9, 1), date(2026, 3, 18))
        assert " | ".join([number(12345), change, day, listed("abc")]).split() == written.split()


def test_english_ordinals():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 22))) == "1st 2nd 3rd 4th 11th 22nd"


async def test_a_thread_and_a_child_process_keep_the_locale():
    with in_locale_of("pt", "BRL"):
        work = Limits(500, 30), RuntimeError(), str, Money(3590, "BRL")
        assert (await OwnThread("test")(in_child, *work)).split() == ["R$", "35,90"]


async def test_an_average_in_rupiah_shows_no_cents(database):
    chat = Chat(Workflow(database))
    for text in ("/currency IDR", "lunch 25000", "lunch 30000", "lunch 45000"):
        await chat.say(text)
    assert "33,333 " in (await chat.say("average lunch purchase")).text
