from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lib.values.periods import ONE_DAY, Calendar, Grain, Period

LEAP_DAY = date(2024, 2, 29)
days = st.dates(date(1990, 1, 1), date(2110, 1, 1))
calendars = st.builds(Calendar, days, st.integers(0, 6), st.integers(1, 28))
grains = st.sampled_from(Grain)
steps = st.integers(-30, 30)


@given(calendars, grains)
@example(Calendar(LEAP_DAY, month_start=28), Grain.MONTH)
def test_units_tile_the_calendar(calendar, grain):
    unit = calendar.unit(grain)
    assert calendar.today in unit
    assert calendar.unit(grain, unit.start) == calendar.unit(grain, unit.end) == unit
    assert calendar.unit(grain, unit.end + ONE_DAY).start == unit.end + ONE_DAY


@given(calendars, grains, steps)
@example(Calendar(LEAP_DAY), Grain.MONTH, 12)
def test_stepping_lands_on_a_unit_and_inverts(calendar, grain, count):
    unit = calendar.unit(grain)
    moved = unit.stepped(count)
    assert moved == calendar.unit(grain, moved.start)
    assert moved.stepped(-count) == unit


@given(days, st.integers(0, 800))
@example(date(2026, 3, 31), 29)
def test_the_period_before_ends_the_day_before(start, length):
    period = Period(start, start + length * ONE_DAY)
    assert period.stepped(-1).end == start - ONE_DAY


@given(calendars)
def test_weeks_and_months_start_where_the_chat_says(calendar):
    week = calendar.unit(Grain.WEEK)
    assert (week.start.weekday(), week.days) == (calendar.week_start, 7)
    assert calendar.unit(Grain.MONTH).start.day == calendar.month_start


@given(calendars, st.integers(1, 24))
def test_recent_months_are_whole(calendar, count):
    this_month = calendar.unit(Grain.MONTH)
    including, before = (calendar.recent_months(count, with_this_one=b) for b in (True, False))
    assert including.whole_months == before.whole_months == count
    assert (including.end, before.end) == (this_month.end, this_month.start - ONE_DAY)


@pytest.mark.parametrize(
    ("period", "a_year_earlier"),
    [
        ((LEAP_DAY, LEAP_DAY), (date(2023, 2, 28), date(2023, 2, 28))),
        ((date(2024, 2, 1), LEAP_DAY), (date(2023, 2, 1), date(2023, 2, 28))),
        ((date(2025, 2, 1), date(2025, 2, 28)), (date(2024, 2, 1), LEAP_DAY)),
    ],
)
def test_a_year_earlier_minds_the_leap_day(period, a_year_earlier):
    moved = Period(*period).moved(Grain.YEAR, -1)
    assert (moved.start, moved.end) == a_year_earlier


def test_a_year_before_a_day_is_one_day():
    assert Period.of_day(date(2025, 2, 28)).moved(Grain.YEAR, -1) == Period.of_day(
        date(2024, 2, 28)
    )
