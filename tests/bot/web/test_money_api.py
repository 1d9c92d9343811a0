"""The money screens' API, held against what the chat says."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest

from bot.demo import demo_transactions
from lib.statements.native import COLUMNS, write_csv
from lib.store.sql import Sql
from tests.bot.telegram.person import new_group
from tests.bot.web.support import User, serving

TODAY = datetime.now(UTC).date()


async def say(user, text):
    return await user.ok("POST", "/messages", {"text": text})


async def figure(user, question):
    await say(user, "/clear")
    return (await say(user, question))["figures"][0]["value"]


async def rows(user, query=""):
    return (await user.ok("GET", f"/transactions?{query}"))["rows"]


async def send_file(user, content):
    user.send_file("bank.csv", content)
    return await user.reply()


async def with_a_year_of_rows(user):
    await send_file(user, write_csv(list(demo_transactions(TODAY))))


async def test_pages_give_each_row_once_while_rows_are_added(ann):
    await with_a_year_of_rows(ann)
    seen, cursor = [], ""
    while cursor is not None:
        page = await ann.ok("GET", f"/transactions?limit=200&cursor={cursor}")
        seen, cursor = seen + page["rows"], page["next"]
        await say(ann, "lunch 12")
    assert len({row["id"] for row in seen}) == len(seen) == len(list(demo_transactions(TODAY)))
    assert [row["date"] for row in seen] == sorted((row["date"] for row in seen), reverse=True)
    assert set(COLUMNS) < set(seen[0])


async def test_filters(ann):
    yesterday = TODAY - timedelta(1)
    for row in (
        {"amount": "4.50", "merchant": "Café Rouge", "category": "coffee", "date": str(yesterday)},
        {"amount": "20", "note": "socks", "tags": "#Trip", "account": "Visa"},
        {"amount": "900", "kind": "income"},
    ):
        await ann.ok("POST", "/transactions", row)
    for query, amounts in {
        "q=CAFE rou": ["4.50"],
        "q=4,5": ["4.50"],
        "q=trip": ["20.00"],
        "q=%25": [],
        f"to={yesterday}": ["4.50"],
        f"from={TODAY}": ["900.00", "20.00"],
        "category=coffee&category=other": ["20.00", "4.50"],
        "account=visa": ["20.00"],
        "kind=income": ["900.00"],
        "kind=spending": ["20.00", "4.50"],
    }.items():
        assert [row["amount"] for row in await rows(ann, query)] == amounts, query


async def test_an_edit_is_undone_in_the_chat_and_a_stale_one_is_refused(ann):
    [logged] = (await say(ann, "lunch 12 at Chipotle"))["rows"]
    [row] = await rows(ann)
    path = f"/transactions/{logged['id']}"
    edited = await ann.ok("PATCH", path, row | {"amount": "15.5", "merchant": "", "tags": "work"})
    assert (edited["amount"], edited["merchant"], edited["tags"]) == ("15.50", "", "work")
    for method, stale, body in (
        ("PATCH", path, {"note": "late", "version": row["version"]}),
        ("DELETE", f"{path}?version={row['version']}", None),
    ):
        answer = await ann.call(method, stale, body)
        assert (answer.status, answer.json["row"]) == (409, (await rows(ann))[0])
    await ann.ask("undo")
    assert await rows(ann) == [row]
    await ann.ok("DELETE", f"{path}?version={row['version']}")
    assert await rows(ann) == []


async def test_a_bad_edit_changes_nothing(ann):
    await say(ann, "lunch 12")
    [row] = await rows(ann)
    for bad in (
        *({"amount": amount} for amount in (12.5, "0", "-3", "1.234", "1e3", "9" * 12)),
        *({"currency": "XXY"}, {"date": "2190-01-01"}, {"original": "x"}, {"amont": "1"}),
    ):
        assert (await ann.call("PATCH", f"/transactions/{row['id']}", bad)).status == 422, bad
    assert await rows(ann) == [row]


async def test_a_row_that_was_stored_with_no_identity_is_found(database, ann):
    await say(ann, "lunch 12")
    await database.execute(Sql("UPDATE transactions SET identity = ''"))
    [row] = await rows(ann)
    assert (await ann.ok("PATCH", f"/transactions/{row['id']}", {"amount": "9"}))["id"] == row["id"]


async def test_twins_write_once_and_a_key_serves_one_request(database, ann):
    def send(text):
        return ann.call("POST", "/messages", {"text": text}, headers={"Idempotency-Key": "k"})

    answers = await asyncio.gather(*(send("lunch 12") for _ in range(4)))
    assert {(each.status, each.content) for each in answers} == {(200, answers[0].content)}
    assert (await send("taxi 30")).status == 422
    # As if the process had died after the turn's batch.
    await database.execute(Sql("UPDATE cache SET value = json_remove(value, '$.status')"))
    assert (await send("lunch 12")).status == 409
    assert len(await rows(ann)) == 1


async def test_the_overview_the_year_and_the_accounts_agree_with_the_chat(ann):
    await with_a_year_of_rows(ann)
    for text in ("budget 300 dining", "checking balance is 5200", "dinner 60 split with Sam"):
        await say(ann, text)
    month, year = await ann.ok("GET", "/overview"), await ann.ok("GET", "/year")
    outlook, held = await ann.ok("GET", "/outlook"), await ann.ok("GET", "/accounts")
    dining = next(each for each in month["categories"] if each["id"] == "dining")
    for question, shown in {
        "how much did I spend this month?": month["spent"],
        "how much did I earn this month?": month["income"],
        "how much on dining this month?": dining["spent"],
        "how much is left of my dining budget?": month["budgets"][0]["left"],
        "how much did I spend this year?": year["spent"],
        "what is safe to spend?": outlook["safe_to_spend"],
        "what is my net worth?": held["net_worth"],
    }.items():
        assert await figure(ann, question) == shown["amount"], question
    assert month["running"][-1] == year["months"][-1]["spent"]["amount"] == month["spent"]["amount"]
    assert month["before"]["running"][-1] == await figure(ann, "how much did I spend last month?")
    assert [debt["text"] for debt in held["debts"]] == ["Sam owes you $30.00."]


async def test_one_conversation_in_two_places(api, database):
    async with serving(api, database, public_url="https://outlay.example") as site:
        ann = User(api, site)
        for text in ("lunch 12", "dinner 40", "taxi 30", "rent 900", "always leave out rent"):
            await say(ann, text)
        await ann.ask("dining over 20")
        [button] = api.mini_apps
        assert [row["amount"] for row in await rows(ann, "conversation=true")] == ["40.00"]
        await ann.ok("DELETE", f"/context/{ann.id}/item?item_type=filter")
        assert "$52.00" in (await ann.ask("and this year?")).text
        assert (await say(ann, "how much did I spend this month?"))["has_rows"]
        page = await ann.ok("GET", "/transactions?conversation=true")
        assert (page["totals"][0]["amount"], len(page["rows"])) == ("82.00", 3)
        await ann.ok("POST", f"/answers/{parse_qs(urlsplit(button).query)['answer'][0]}/resume")
        assert await ann.labels("filter") == ["over $20.00"]


async def test_a_reply_has_buttons_and_files_but_no_way_in(ann):
    logged = await say(ann, "lunch 12")
    assert (await say(ann, "/export"))["attachments"][0]["content"]
    assert "token" not in (await say(ann, "/panel"))["text"]
    press = logged["presses"][logged["buttons"].index("Undo")]
    assert (await ann.ok("POST", "/messages", {"press": press}))["kind"] == "undone"


async def test_filing_a_merchant_makes_the_rule_and_one_undo_takes_back_both(ann):
    for amount, merchant, category in (
        ("5", "Qux", ""),
        ("9", "Zorbo", ""),
        ("7", "Zorbo", "pets"),
    ):
        row = {"amount": amount, "merchant": merchant, "category": category}
        await ann.ok("POST", "/transactions", row)
    assert [e["name"] for e in (await ann.ok("GET", "/review"))["merchants"]] == ["Zorbo", "Qux"]
    await ann.ok("POST", "/review/merchants", {"merchant": "Zorbo", "category": "home"})
    assert [row["category"] for row in await rows(ann)] == ["pets", "home", "other"]
    assert len(await ann.ok("GET", "/memories")) == 1
    await ann.ask("undo")
    assert (await ann.ok("GET", "/memories"), (await rows(ann))[1]["category"]) == ([], "other")


@pytest.mark.parametrize(("same", "left"), [(True, 1), (False, 2)])
async def test_a_pair_is_settled(ann, same, left):
    await say(ann, "lunch 12 at Chipotle")
    await send_file(ann, f"Date,Description,Amount\n{TODAY},CHIPOTLE 123,-13.80\n".encode())
    [pair] = (await ann.ok("GET", "/review"))["pairs"]
    await ann.ok("POST", "/review/pairs", {"pair": pair["pair"], "same": same})
    assert ((await ann.ok("GET", "/review"))["pairs"], len(await rows(ann))) == ([], left)


async def test_a_gap_between_two_balances(ann):
    await say(ann, f"my checking balance was 1000 on {TODAY - timedelta(3)}")
    await ann.ok("POST", "/transactions", {"amount": "40", "account": "checking"})
    await say(ann, "my checking balance is 900")
    [gap] = (await ann.ok("GET", "/review"))["gaps"]
    assert gap["amount"]["amount"] == "-60.00"


async def test_a_page_in_use_stays_signed_in_up_to_the_limit(database, ann):
    await say(ann, "lunch 12")
    ann.authorization = f"Bearer {(await ann.ok('POST', '/session'))['token']}"
    for limit, expected in ((12 * 3600, 3600), (100, 100)):
        aged = "UPDATE panel_tokens SET expires_at = ?, renewable_until = min(renewable_until, ?)"
        await database.execute(Sql(aged, [time.time() + 30, time.time() + limit]))
        assert await ann.ok("POST", "/session") == {"token": None}
        [(expires,)] = await database.execute(Sql("SELECT expires_at FROM panel_tokens"))
        assert expires - time.time() == pytest.approx(expected, abs=20)


async def test_an_empty_statement_gets_a_reply_and_is_no_fault_of_the_server(ann):
    form = aiohttp.FormData()
    form.add_field("file", b"", filename="bank.csv")
    assert (await ann.ok("POST", "/statements", data=form))["kind"] == "error"


async def test_a_groups_row_is_its_senders_and_in_that_ledger_alone(api, ann, bob):
    group = new_group()
    api.members = {(group["id"], each.id): "member" for each in (ann, bob)}
    await bob.within(group).ask("taxi 30")
    chat = f"chat={group['id']}"
    row = await ann.ok("POST", f"/transactions?{chat}", {"amount": "60"})
    await ann.ok("POST", f"/transactions/{row['id']}/share?{chat}", {"people": ["Bob"]})
    assert [each["payer"] for each in await rows(bob, chat)] == ["Ann", "Bob"]
    [debt] = (await bob.ok("GET", f"/accounts?{chat}"))["debts"]
    assert debt["text"] == "Bob owes Ann $30.00."
    assert (await ann.call("DELETE", f"/transactions/{row['id']}")).status == 404


async def test_shares_are_given_as_amounts_and_the_others_share_the_rest(ann):
    row = await ann.ok("POST", "/transactions", {"amount": "100"})
    path, people = f"/transactions/{row['id']}/share", ["Sam", "Bo", "Cleo"]

    async def costs(amounts):
        shared = await ann.ok("POST", path, {"people": people, "amounts": amounts})
        return {each["person"]: each["cost"]["amount"] for each in shared["display"]["shares"]}

    stated, *rest = sorted((await costs({"Sam": "12.01"})).items(), key=lambda each: each[1])
    assert (stated, {cost for _, cost in rest}) == (("Sam", "12.01"), {"29.33"})
    expected = {"": "0.00", "Sam": "50.00", "Bo": "25.00", "Cleo": "25.00"}
    assert await costs({"": "0", "Sam": "50"}) == expected
    before = await rows(ann)
    for amounts in ({"Sam": "101"}, dict.fromkeys(["", *people], "20"), {"Dee": "5"}):
        assert (await ann.call("POST", path, {"people": people, "amounts": amounts})).status == 422
    assert await rows(ann) == before


async def test_a_figure_says_what_it_counts_as_the_chat_does(ann):
    for text in ("my checking balance is 900", "rent 1650", "hotel 200 EUR", "lent Bo 20"):
        await say(ann, text)
    [no_rate] = (await ann.ok("GET", "/overview"))["remarks"]
    assert "no rate for EUR" in no_rate
    await say(ann, "always leave out rent")
    assert (await ann.ok("GET", "/year"))["remarks"][1].endswith("leave out: rent")
    debt, uncounted = (await ann.ok("GET", "/accounts"))["remarks"]
    assert (debt, uncounted.split(":")[0]) == ("Others owe you $20.00", "Not counted")
    loan = (await rows(ann))[0]["display"]
    assert (loan["details"], loan["counts_as"]) == (["Bo owes you"], "")
    for typed in ("1,650", "1.650,00", "1650.00"):
        assert [row["amount"] for row in await rows(ann, f"q={typed}")] == ["1650.00"]
    assert await rows(ann, "q=16,50") == []


async def test_a_caption_names_a_statements_account(ann):
    form = aiohttp.FormData({"caption": "my Visa"})
    form.add_field("file", b"Date,Description,Amount\n2026-01-16,ZORBO,-7.00\n", filename="a.csv")
    await ann.ok("POST", "/statements", data=form)
    assert [row["account"].lower() for row in await rows(ann)] == ["visa"]


async def test_a_form_that_is_asked_about_leaves_its_key_unused(ann):
    await say(ann, "dinner 60 split with Sam")
    row = await ann.ok("POST", "/transactions", {"amount": "10"})
    path, key = f"/transactions/{row['id']}/share", {"Idempotency-Key": "one form"}
    asked = await ann.call("POST", path, {"people": ["Sammy"]}, headers=key)
    assert asked.status == 422
    assert asked.json["detail"].startswith("Who is Sammy? Nothing was saved.")
    assert "Sam 5.00" in (await ann.ok("POST", path, {"people": ["Sam"]}, headers=key))["shares"]
