"""What holds of every route of the money screens."""

import aiohttp

from tests.bot.telegram.harness import everything_stored, settled
from tests.bot.web.support import fetch

MONEY_ROUTES = {
    "/api/transactions": "get post",
    "/api/transactions/{id}": "delete patch",
    "/api/transactions/{id}/split": "post",
    "/api/transactions/{id}/receipts": "get",
    "/api/transactions/several": "post",
    "/api/undo": "post",
    "/api/messages": "post",
    "/api/statements": "post",
    "/api/answers/{turn}/resume": "post",
    "/api/overview": "get",
    "/api/outlook": "get",
    "/api/year": "get",
    "/api/review": "get",
    "/api/review/merchants": "post",
    "/api/review/pairs": "post",
    "/api/names": "get",
    "/api/wording": "get",
    "/api/session": "post",
    "/api/accounts": "get",
    "/api/settlements": "post",
    "/api/transactions/{id}/share": "post",
}


def statement():
    form = aiohttp.FormData()
    content = b"Date,Description,Amount\n2026-01-05,SECRET SHOP,-12.00\n2026-01-16,ZORBO,-7.00\n"
    form.add_field("file", content, filename="bank.csv")
    return form


async def calls_of(user):
    """(method, template, path, body) for each route, in an order in which all of them work."""
    for text in ("dinner 60 at Secret Cafe split with Sam", "how much on dining?"):
        await user.ok("POST", "/messages", {"text": text})
    turn = (await user.ok("GET", f"/context/{user.id}"))["revision"]
    await user.ok("POST", "/transactions", {"amount": "5", "merchant": "Secret Zorbo"})
    row, other, last = [
        await user.ok("POST", "/transactions", {"amount": amount, "note": "secret"})
        for amount in ("20", "30", "40")
    ]
    debt = {"debtor": "Sam", "creditor": "", "amount": "30", "currency": "USD"}
    writes = [
        ("post", "/undo", {"undo": last["undo"]}),
        ("post", "/settlements", debt),
        ("post", "/review/merchants", {"merchant": "Secret Zorbo", "category": "home"}),
        ("post", "/answers/{turn}/resume", None),
        ("patch", "/transactions/{id}", {"amount": "25"}),
        ("post", "/transactions/{id}/split", {"amount": "5", "category": "home"}),
        ("post", "/transactions/{id}/share", {"people": ["Bo"]}),
        ("post", "/transactions/several", {"rows": [{"id": other["id"]}], "delete": True}),
        ("delete", "/transactions/{id}", None),
        ("post", "/transactions", {"amount": "1"}),
        ("post", "/messages", {"text": "lunch 12"}),
        ("post", "/statements", statement),
    ]
    reads = [("get", path[4:], None) for path, methods in MONEY_ROUTES.items() if "get" in methods]
    return [
        (method, template, template.format(id=row["id"], turn=turn), body)
        for method, template, body in reads + writes
    ]


def options(body):
    return {"data": body()} if callable(body) else {"json": body}


async def test_each_works_for_its_owner_once_however_often_it_is_sent(api, database, ann):
    calls = await calls_of(ann)
    untried = {"/api/session", "/api/review/pairs"}  # see test_money_api.py
    assert {f"/api{template}" for _, template, _, _ in calls} == MONEY_ROUTES.keys() - untried
    for number, (method, _, path, body) in enumerate(calls):
        key = {"Idempotency-Key": f"key {number}"}
        first = await ann.call(method, path, **options(body), headers=key)
        assert first.status < 300, (path, first.content)
        stored = await everything_stored(database)
        again = await ann.call(method, path, **options(body), headers=key)
        assert (again.status, again.content) == (first.status, first.content), path
        assert await everything_stored(database) == stored, path
    await settled(api, database)
    assert ann.received == []


async def test_none_reaches_another_chat(site, database, ann, bob):
    calls = await calls_of(ann)
    pair = ("post", "", "/review/pairs", {"pair": [1, 2], "same": True})
    before = await ann.ok("GET", "/transactions"), await ann.ok("GET", f"/context/{ann.id}")
    for method, template, path, body in [*calls, pair]:
        assert (await fetch(method, f"{site}/api{path}", **options(body))).status == 401, path
        assert (await bob.call(method, f"{path}?chat={ann.id}", **options(body))).status == 403
        if template not in ("/statements", "/messages", "/transactions") or method == "get":
            answer = await bob.call(method, path, **options(body))
            assert answer.status in (
                (200,) if method == "get" and template == path else (404, 422)
            ), path
            assert b"secret" not in answer.content.lower(), path
    assert await ann.ok("GET", "/transactions") == before[0]
    assert (await ann.ok("GET", f"/context/{ann.id}"))["revision"] == before[1]["revision"]
