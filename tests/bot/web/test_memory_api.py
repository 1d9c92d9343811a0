"""What the Memory screen relies on: files keep their names, and memories do what they say."""

from urllib.parse import unquote, urljoin

import pytest

from tests.bot.web.support import fetch


async def downloaded_as(user, asset):
    answer = await user.call("GET", f"/assets/{asset['id']}")
    return unquote(answer.headers["Content-Disposition"].partition("UTF-8''")[2])


async def test_a_file_keeps_its_name_and_its_extension(ann):
    assert (await ann.upload("55%22 TV 50%25.txt", b"x")).json["name"] == '55" TV 50%25.txt'
    asset = (await ann.upload("Ann's किराया.ofx", b"x")).json
    assert await downloaded_as(ann, asset) == "Ann's किराया.ofx"
    for name, saved in {"May": "May.ofx", "a.com": "a.com.ofx", "May.OFX": "May.OFX"}.items():
        assert (await ann.ok("PUT", f"/assets/{asset['id']}", {"name": name}))["name"] == name
        assert await downloaded_as(ann, asset) == saved


async def test_a_file_is_sent_to_the_chat_once(ann):
    asset = (await ann.upload("lease.txt", b"terms", tags="home")).json
    await ann.ok("PUT", f"/assets/{asset['id']}", {"name": "Lease"})
    for _ in range(2):
        await ann.ok("POST", f"/assets/{asset['id']}/send", headers={"Idempotency-Key": "a"})
    assert (await ann.reply()).file.name == "Lease.txt"
    assert not (await ann.ask("/help")).file


async def test_a_statement_that_was_only_kept_is_marked(ann):
    rows = b"date,kind,amount,currency\n2026-03-01,expense,4.00,USD\n"
    ann.send_file("imported.csv", rows)
    await ann.reply()
    await ann.upload("kept.csv", rows)
    await ann.upload("lease.txt", b"terms")
    marked = [each["name"] for each in await ann.ok("GET", "/assets") if each["is_unimported"]]
    assert marked == ["kept.csv"]


async def test_exclude_rent_does_so_for_as_long_as_it_was_meant(ann):
    async def kept(text, **fields):
        memory = await ann.ok("POST", "/memories", {"text": text, **fields})
        return memory["type"], bool(memory["does"]), bool(memory["expires_at"])

    await ann.ask("rent 900, lunch 12")
    assert await kept("Exclude rent", type="working") == ("working", True, True)
    assert "$12.00" in (await ann.ask("how much did I spend this month?")).text
    assert await kept("always leave out pets", type="working") == ("working", True, True)
    assert await kept("exclude fuel until Sunday") == ("working", True, True)
    assert await kept("exclude gifts and travel") == ("preference", True, False)
    for note in ("less coffee", "no coffee", "exclude rent last year"):
        assert await kept(note) == ("fact", False, False), note


@pytest.mark.parametrize("path", ["/", "/panel/"])
async def test_an_address_near_the_page_leads_to_it_under_any_prefix(site, path):
    answer = await fetch("GET", f"{site}{path}?chat=7", allow_redirects=False)
    reached = urljoin(f"https://outlay.example/money{path}", answer.headers["Location"])
    assert reached == "https://outlay.example/money/panel?chat=7"
