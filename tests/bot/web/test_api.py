"""A change made through the API is one that the chat then honours."""

import logging

import pytest

from bot.web.app import MAX_BODY_BYTES
from lib.memory.assets import MAX_ASSET_BYTES
from lib.store.sql import Sql
from tests.bot.telegram.harness import FlakyDatabase
from tests.bot.web.support import User, fetch, serving

SCRIPT = "<script>alert('x')</script>"


async def test_the_next_follow_up_honours_a_removed_item(ann):
    await ann.ask("dining over 20 this month")
    assert (await ann.labels("subject"), await ann.labels("filter")) == (
        ["dining"],
        ["over $20.00"],
    )
    item = f"/context/{ann.id}/item?item_type=filter"
    for wrong in ("index=1", "index=0&label=over $5.00"):
        assert (await ann.call("DELETE", f"{item}&{wrong}")).status == 404
    assert (await ann.call("DELETE", f"{item}&index=0")).status == 204
    answer = (await ann.ask("and last month?")).text
    assert ("dining" in answer, "over $20" in answer) == (True, False)


async def test_a_question_back_stays_open_until_it_is_removed(ann):
    await ann.ask("/erase")
    await ann.ok("POST", "/memories", {"text": "I get paid on the 25th"})
    [question] = await ann.labels("pending")
    assert question.startswith("Erase")
    await ann.ok("DELETE", f"/context/{ann.id}/item?item_type=pending")
    assert "Erased" not in (await ann.ask("yes")).text


async def test_clearing_ends_the_conversation(ann):
    await ann.ask("dining")
    before = await ann.ok("GET", f"/context/{ann.id}")
    assert 0 < before["seconds_left"] <= 600
    await ann.ok("DELETE", f"/context/{ann.id}")
    after = await ann.ok("GET", f"/context/{ann.id}")
    assert (after["items"], after["turns"], after["revision"] > before["revision"]) == (
        [],
        [],
        True,
    )
    assert "lost the thread" in (await ann.ask("which ones?")).text


async def test_a_memory_acts_while_it_is_switched_on(ann):
    await ann.ask("rent 1000")
    await ann.ask("lunch 12")

    async def total():
        return (await ann.ask("how much did I spend this month?")).text

    created = await ann.call("POST", "/memories", {"text": "always leave out rent"})
    assert (created.status, created.json["type"]) == (201, "preference")
    assert created.json["does"] == "answers leave out rent"
    path = f"/memories/{created.json['id']}"
    assert "$12.00" in await total()
    memory = await ann.ok("POST", f"{path}/toggle")
    assert (memory["enabled"], memory["uses"]) == (False, 1)
    assert "$1,012.00" in await total()
    await ann.ok("PUT", path, {"text": "always leave out dining", "enabled": True})
    assert "$1,000.00" in await total()
    await ann.ok("DELETE", path)
    assert "$1,012.00" in await total()
    assert (await ann.call("DELETE", path)).status == 404


async def test_memories_are_filtered_and_the_pinned_come_first(ann):
    first = await ann.ok("POST", "/memories", {"text": SCRIPT, "type": "working"})
    ann.date += 60  # or the API's clock may be a second ahead of hers
    await ann.ask("Costco is always groceries")

    async def texts(query=""):
        return [memory["text"] for memory in await ann.ok("GET", f"/memories{query}")]

    [costco] = await texts("?category=groceries")
    assert (await texts(), await texts("?type=working")) == ([costco, SCRIPT], [SCRIPT])
    assert (await ann.ok("POST", f"/memories/{first['id']}/pin"))["pinned"]
    assert await texts() == [SCRIPT, costco]


async def test_extracting_keeps_nothing(ann):
    await ann.ask("dining")
    assert (await ann.ok("POST", "/memories/extract"))["message"]
    assert await ann.ok("GET", "/memories") == []


async def test_a_file_comes_back_whole_and_only_as_a_download(ann):
    asset = (await ann.upload("page.html", SCRIPT.encode(), "text/html", tags="tax")).json
    assert (asset["type"], asset["size"], asset["tags"]) == ("document", len(SCRIPT), ["tax"])
    await ann.ok("PUT", f"/assets/{asset['id']}", {"name": '../é"; x=\u202e.html'})
    answer = await ann.call("GET", f"/assets/{asset['id']}")
    assert answer.content == SCRIPT.encode()
    assert answer.headers["Content-Type"] == "application/octet-stream"
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["Content-Disposition"] == (
        "attachment; filename=\"____ x=_.html\"; filename*=UTF-8''_%C3%A9_%3B%20x%3D_.html"
    )


async def test_an_asset_is_switched_in_and_out_of_the_conversation(ann):
    link = await ann.ok("POST", "/assets", data={"url": "https://shop.example/a", "name": "Sofa"})
    path = f"/assets/{link['id']}"
    assert (await ann.call("GET", path)).content == b"https://shop.example/a"
    for body, active in (({"active": True}, True), ({"active": True}, True), (None, False)):
        assert (await ann.ok("POST", f"{path}/context", body))["active"] is active
        assert await ann.labels("asset") == (["Sofa"] if active else [])


async def test_a_photo_in_reply_to_an_entry_is_its_receipt(api, ann):
    logged = await ann.ask("lunch 12")
    sizes = [("huge", 4000, MAX_ASSET_BYTES + 1), ("small", 90, 5), ("large", 1280, 5)]
    api.files |= {name: name.encode() for name, _, _ in sizes}
    photo = [
        {"file_id": name, "file_unique_id": name, "width": side, "height": side, "file_size": size}
        for name, side, size in sizes
    ]
    await ann.ask(None, photo=photo, reply_to_message=logged.message)
    [asset] = await ann.ok("GET", "/assets")
    assert (asset["type"], asset["media_type"]) == ("receipt", "image/jpeg")
    assert (await ann.ask("show the receipt")).file.content == b"large"


async def test_a_highlight_is_recalled_until_it_is_deleted(ann):
    await ann.ask("groceries")
    await ann.ask("/clear")
    [conversation] = await ann.ok("GET", "/conversations")
    assert [turn["said"] for turn in conversation["turns"]] == ["groceries"]
    path = f"/conversations/{conversation['id']}/highlights"
    kept = await ann.ok("POST", path, {"text": "keep dining under 300", "type": "decision"})
    assert await ann.ok("GET", path) == await ann.ok("GET", "/highlights/relevant?about=dining")
    assert await ann.ok("GET", "/highlights/relevant") == []
    assert await ann.ok("GET", "/highlights/relevant?others=true") == [kept]
    assert "under 300" in (await ann.ask("dining")).text
    assert await ann.ok("GET", "/highlights/relevant") == [kept]
    await ann.ok("DELETE", f"/highlights/{kept['id']}")
    assert await ann.ok("GET", path) == []


async def test_bad_input_is_named_and_changes_nothing(ann):
    broken = {"headers": {"Content-Type": "application/json"}}
    for path, body, status, cause in [
        ("/memories", {"json": {"text": " "}}, 422, "empty"),
        ("/memories", {"json": {"text": "x" * 501}}, 422, "500"),
        ("/memories", {"json": {"text": "x", "pined": True}}, 422, "pined"),
        ("/memories", {"json": {"text": "\ud800"}}, 422, "text"),
        ("/memories", {"data": b'{"text": "x", "confidence": NaN}', **broken}, 422, "confidence"),
        ("/memories", {"data": b"{", **broken}, 422, "JSON"),
        (
            "/memories",
            {"json": {"text": "x" * MAX_BODY_BYTES}},
            413,
            '{"detail":"That is too large',
        ),
        ("/memories?chat=99999999999999999999", {"json": {"text": "x"}}, 422, "chat"),
        ("/assets", {"data": {"url": "javascript:alert(1)"}}, 422, "http"),
        ("/assets", {"data": {"name": "nothing"}}, 422, "file"),
        ("/conversations/current/highlights", {"json": {"text": ""}}, 422, "empty"),
    ]:
        answer = await ann.call("POST", path, **body)
        assert (answer.status, cause in answer.content.decode()) == (status, True), answer.content
    assert await ann.ok("GET", "/memories") == await ann.ok("GET", "/assets") == []


async def test_a_body_of_unstated_length_is_bounded_too(ann):
    async def chunks():
        for _ in range(3):
            yield b" " * (MAX_BODY_BYTES // 2)

    assert (await ann.call("POST", "/memories", data=chunks())).status == 413


@pytest.mark.filterwarnings("ignore:Sending a large body")
@pytest.mark.parametrize(("excess", "status"), [(0, 201), (1, 422), (100_000, 413)])
async def test_an_upload_is_bounded(ann, excess, status):
    assert (await ann.upload("big.bin", bytes(MAX_ASSET_BYTES + excess))).status == status


async def test_a_database_that_is_away_is_503(api, database):
    flaky = FlakyDatabase(database)
    async with serving(api, flaky) as site:
        flaky.down = True
        answer = await User(api, site).call("POST", "/memories", {"text": "x"})
        flaky.down = False
    assert (answer.status, "database" in answer.json["detail"]) == (503, True)


async def test_a_failure_is_logged_without_the_users_words(database, caplog, ann):
    caplog.set_level(logging.INFO)
    await ann.ok("POST", "/memories", {"text": "x"})
    await database.execute(Sql("""UPDATE memories SET state = '{"text": "private words"}'"""))
    assert (await ann.call("GET", "/memories")).status == 500
    assert ("ValidationError" in caplog.text, "private words" in caplog.text) == (True, False)


async def test_every_response_has_the_policy(site):
    for path, status in {
        "/panel": 200,
        "/panel/main.js": 200,
        "/api/assets": 401,
        "/x": 404,
    }.items():
        answer = await fetch("GET", site + path)
        policy = answer.headers["Content-Security-Policy"]
        assert (answer.status, answer.headers["Cache-Control"]) == (status, "no-store")
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


async def test_a_memory_names_the_one_that_it_replaced_and_the_chat_can_undo_that(ann):
    first = await ann.call("POST", "/memories", {"text": "Costco is always groceries"})
    second = await ann.call("POST", "/memories", {"text": "Costco is always home"})
    assert (first.json["replaced"], second.json["replaced"]) == ([], ["Costco is always groceries"])
    await ann.ask("/undo")
    assert [each["id"] for each in await ann.ok("GET", "/memories")] == [first.json["id"]]
