"""Periods that depend on the one in force, or on where the chat is."""

from datetime import date

import pytest

from lib.language.language import language
from lib.language.parsing import parse
from lib.language.senses import S
from lib.language.spans import first_value
from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar

CALENDAR = Calendar(date(2026, 3, 18))


def period_of(text, code, in_force=None, currency="USD"):
    parsed = parse(text, Vocabulary([], {}, language(code)), CALENDAR, currency)
    return first_value(parsed.with_lists, S.WHEN).resolve(CALENDAR, in_force)


@pytest.mark.parametrize(
    ("code", "first", "then", "days"),
    [
        ("en", "Q1 2025", "and the second?", "2025-04-01 2025-06-30"),
        ("en", "the first half of February", "and the second?", "2026-02-16 2026-02-28"),
        ("en", "the first week of February", "and the third?", "2026-02-15 2026-02-21"),
        ("en", "March 1", "and the second?", "2026-03-02 2026-03-02"),
        ("en", "last year", "and this one?", "2026-01-01 2026-12-31"),
        ("en", "last week", "and this one?", "2026-03-16 2026-03-22"),
        ("ru", "в прошлом году", "а в этом?", "2026-01-01 2026-12-31"),
        ("de", "letzte Woche", "und diese?", "2026-03-16 2026-03-22"),
        ("es", "el mes pasado", "y este?", "2026-03-01 2026-03-31"),
        ("pt", "no segundo trimestre", "e no primeiro?", "2025-01-01 2025-03-31"),
        ("pt", "na primeira quinzena de julho", "e na segunda?", "2025-07-16 2025-07-31"),
        ("pt", "ontem", "e na segunda?", "2026-03-16 2026-03-16"),
    ],
)
def test_a_word_with_no_noun_takes_the_unit_in_force(code, first, then, days):
    period = period_of(then, code, period_of(first, code))
    assert f"{period.start} {period.end}" == days


@pytest.mark.parametrize(
    ("code", "text", "currency", "start"),
    [
        ("en", "last summer", "USD", "2025-06-01"),
        ("en", "last summer", "AUD", "2025-12-01"),
        ("en", "last winter", "NZD", "2025-06-01"),
        ("ru", "сколько потратил зимой", "RUB", "2025-12-01"),
        ("de", "im Herbst", "EUR", "2025-09-01"),
        ("es", "el verano pasado", "ARS", "2025-12-01"),
        ("pt", "no inverno", "BRL", "2025-06-01"),
    ],
)
def test_seasons_are_those_of_the_chats_hemisphere(code, text, currency, start):
    assert str(period_of(text, code, currency=currency).start) == start
