from datetime import date, timedelta

import pytest

from bot.demo import demo_transactions


@pytest.mark.parametrize("today", [date(2026, 1, 1), date(2027, 3, 1), date(2028, 2, 29)])
def test_this_month_and_last_have_something_to_ask_about(today):
    rows = list(demo_transactions(today))
    assert today - rows[0].date >= timedelta(days=365)
    assert max(row.date for row in rows) <= today
    this_month = today.replace(day=1)
    for first in (this_month, (this_month - timedelta(days=1)).replace(day=1)):
        categories = {row.category for row in rows if row.date == first}
        assert categories >= {"bills", "dining", "groceries", "coffee", "transport"}


def test_a_new_day_does_not_rewrite_the_past():
    earlier = list(demo_transactions(date(2026, 3, 18)))
    assert list(demo_transactions(date(2026, 3, 25)))[: len(earlier)] == earlier


def test_the_demo_is_kept_apart_from_real_data(outlay):
    outlay("import", "ledger.csv")
    before = outlay("export").stdout
    rent, logged = outlay.json({"text": "rent this month?"}, {"text": "tea 3"}, options=["--demo"])
    assert (rent["figures"][0]["value"], logged["kind"]) == ("1650.00", "logged")
    assert outlay("export").stdout == before
