import json
import re
import signal
from datetime import date, timedelta
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from bot.demo import demo_transactions
from tests.bot.web.support import init_data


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


def test_the_demo_has_accounts_budgets_and_a_shared_cost(outlay):
    asked = ({"text": text} for text in ("dining?", "balances", "/budgets", "who owes me?"))
    first, balances, budgets, debts = outlay.json(*asked, options=["--demo"])
    assert not first["follow_up"]
    for account in (r"Checking: \$", r"Savings: \$15,800.00", r"Visa: -\$"):
        assert re.search(account, balances["text"])
    assert "of $650.00" in budgets["text"]
    assert "Sam owes you $48.00" in debts["text"]


@pytest.mark.parametrize("demo", [True, False])
def test_panel_serves_the_terminals_ledger_until_it_ends(outlay, demo):
    def call(path, authorization, body=None):
        headers = {"Authorization": authorization, "Content-Type": "application/json"}
        with urlopen(Request(f"{site}/api/{path}", body, headers), timeout=60) as response:
            return json.load(response)

    with outlay.start("chat", *["--demo"] * demo) as process:
        try:
            print("tea 3", "/panel", sep="\n", file=process.stdin, flush=True)
            link = next(line for line in process.stdout if "#token=" in line)
            site, token = re.match(r"(http://127.0.0.1:\d+)/panel.*#token=(\w+)", link).groups()
            call("messages", f"Bearer {token}", b'{"text": "bus 2"}')
            rows = call("transactions", f"Bearer {token}")["rows"]
            assert ([row["amount"] for row in rows[:2]], len(rows) > 2) == (["2.00", "3.00"], demo)
            for stranger in (
                "Bearer x",
                f"tma {init_data({'id': 0, 'first_name': 'A'}, token='')}",
            ):
                with pytest.raises(HTTPError, match="401") as refusal:
                    call("transactions", stranger)
                refusal.value.close()
            if demo:
                process.send_signal(signal.SIGINT)
            said, errors = process.communicate(None if demo else "undo\n", timeout=60)
        finally:
            process.kill()
    assert "Traceback" not in errors
    assert demo or "$2.00" in said
