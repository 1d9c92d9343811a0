"""The panel, in a real Chromium the size of a phone."""

import asyncio
import json
import time
from urllib.parse import quote, urlencode

from playwright.async_api import expect

from lib.llm.endpoint import Endpoint
from lib.memory.assets import MAX_ASSET_BYTES
from lib.store.sql import Sql
from tests.bot.telegram.person import new_group
from tests.bot.web.browsing import *  # noqa: F403 - the fixtures
from tests.bot.web.browsing import link_to, press
from tests.bot.web.support import User, init_data, serving
from tests.lib.llm.model_server import ModelServer

MARKUP = "<script>document.title='x'</script><img src=x onerror=\"document.title='x'\">"


async def open_panel(page, user):
    await page.goto(await link_to("memory", user))
    await expect(page.get_by_role("status")).to_have_text("Live")


async def add(page, label, text):
    await page.get_by_label(label, exact=True).fill(text)
    await page.keyboard.press("Enter")
    await expect(page.get_by_label(label, exact=True)).to_have_value("")


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


async def test_it_follows_the_chat_without_losing_what_is_typed(page, ann):
    await open_panel(page, ann)
    await page.get_by_label("New memory").fill("half a tho")
    await page.locator("#assets summary").evaluate("summary => summary.click()")
    await ann.ask("Costco is always groceries")
    await ann.ask("dining over 20")
    await expect(page.locator("#conversation")).to_contain_text("over $20.00")
    await expect(page.locator("#profile li")).to_contain_text("Costco")
    await page.keyboard.type("ught")
    await expect(page.get_by_label("New memory")).to_have_value("half a thought")
    await expect(page.get_by_label("New link")).to_be_hidden()

    await press(page, "Remove filter over $20.00")
    await expect(page.locator("#conversation .chips")).not_to_contain_text("over $20.00")
    assert (await ann.labels("subject"), await ann.labels("filter")) == (["dining"], [])
    await press(page, "Clear all")
    await expect(page.get_by_text("Nothing is in force")).to_be_visible()


async def test_a_memory_is_added_ticked_pinned_edited_and_removed(page, ann):
    await open_panel(page, ann)
    await add(page, "New working memory", "saving up")
    await press(page, "Pin saving up")
    await expect(page.get_by_label("Pin saving up")).to_have_attribute("aria-pressed", "true")
    await page.get_by_label("Use saving up").click()
    await expect(page.locator("#working li")).to_have_class("off")

    await press(page, "Edit saving up")
    await page.locator("textarea").fill("saving for a bike")
    await ann.ask("/remember the boiler is old")
    await expect(page.locator("#profile li")).to_contain_text("boiler")
    await press(page, "Save")
    await expect(page.locator("#working li")).to_contain_text("saving for a bike")
    [memory] = await ann.ok("GET", "/memories?type=working")
    assert (memory["pinned"], memory["enabled"]) == (True, False)

    await press(page, "Remove saving for a bike")
    await press(page, "Remove")
    await expect(page.locator("#working li")).to_have_count(0)
    assert await ann.ok("GET", "/memories?type=working") == []


async def test_only_the_suggestion_that_is_chosen_is_kept(api, database, page):
    async with ModelServer() as server, serving(api, database, model=Endpoint(server.url)) as site:
        ideas = ("always leave out rent", "the boiler is old")
        server.answer = {"items": [{"sentence": idea, "type": None} for idea in ideas]}
        ann = User(api, site)
        await ann.ask("spending without rent")
        await open_panel(page, ann)
        await press(page, "Suggest from our conversation")
        await press(page, "Skip the boiler is old")
        assert await ann.ok("GET", "/memories") == []
        await press(page, "Keep")
        await expect(page.locator("#profile li")).to_contain_text(["leave out rent · 80% sure"])
        assert len(await ann.ok("GET", "/memories")) == 1


async def test_a_file_is_uploaded_ticked_and_downloaded(page, ann):
    await open_panel(page, ann)
    async with page.expect_file_chooser() as chooser:
        await press(page, "Upload")
    file = {"name": "bail été.txt", "mimeType": "text/plain", "buffer": b"terms"}
    await (await chooser.value).set_files(file)
    await expect(page.locator("#assets li")).to_have_count(1)
    [asset] = await ann.ok("GET", "/assets")
    await ann.ok("POST", f"/assets/{asset['id']}/context", {"active": False})
    await expect(page.get_by_label("Talk about")).not_to_be_checked()
    await page.get_by_label("Talk about").click()
    await expect(page.locator("#conversation")).to_contain_text(file["name"])
    async with page.expect_download() as started:
        await press(page, f"Download {file['name']}")
    download = await started.value
    assert download.suggested_filename == file["name"]
    assert (await download.path()).read_bytes() == b"terms"


async def test_markup_stays_text_and_long_words_fit(page, ann):
    await open_panel(page, ann)
    await add(page, "New memory", MARKUP)
    await add(page, "New working memory", "w" * 300)
    await add(page, "New highlight", MARKUP)
    await add(page, "New link", "https://shop.example/" + "w" * 100)
    [link] = await ann.ok("GET", "/assets")
    await ann.ok("PUT", f"/assets/{link['id']}", {"name": MARKUP, "summary": MARKUP})
    await ann.ok("POST", f"/assets/{link['id']}/context", {"active": True})
    for section in ("profile", "highlights", "assets", "conversation"):
        await expect(page.locator(f"#{section}")).to_contain_text(MARKUP)
    assert (await page.locator("body script, img").count(), await page.title()) == (0, "Outlay")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_an_error_offers_a_retry_and_keeps_the_text(page, ann):
    await page.route("**/api/**", lambda route: route.abort())
    await page.clock.install()
    await page.clock.pause_at("2100-01-01")  # or polling would recover before the button did
    await page.goto(await link_to("memory", ann))
    await expect(page.get_by_role("alert")).to_contain_text("Can't reach Outlay")
    await page.unroute("**/api/**")
    await press(page, "Retry")
    await expect(page.get_by_role("status")).to_have_text("Live")

    await page.route("**/api/memories?*", lambda route: route.fulfill(status=502), times=1)
    await page.get_by_label("New memory").fill("the boiler is old")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("502")
    await press(page, "Retry")
    await expect(page.locator("#profile li")).to_contain_text("the boiler is old")

    await press(page, "Edit the boiler is old")
    await page.locator("textarea").fill(" ")
    await press(page, "Save")
    await expect(page.locator("dialog").get_by_role("alert")).to_contain_text("can't be empty")
    await expect(page.get_by_role("button", name="Retry")).to_be_hidden()


async def test_the_token_leaves_the_address_survives_a_reload_and_expires(database, page, ann):
    await open_panel(page, ann)
    assert "#" not in page.url
    await page.reload()
    await expect(page.get_by_role("status")).to_have_text("Live")
    await add(page, "New working memory", "Costco is always groceries")
    await expect(page.get_by_role("alert")).to_contain_text("in Profile until you remove it")
    await press(page, "Edit Costco is always groceries")
    await database.execute(Sql("UPDATE panel_tokens SET expires_at = 0"))
    await expect(page.get_by_role("alert")).to_contain_text("Send /panel")
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await expect(page.locator("main")).to_be_hidden()
    await open_panel(page, ann)


async def test_it_takes_the_systems_theme_or_else_telegrams(site, page, ann):
    await open_panel(page, ann)
    assert await background(page) == "rgb(243, 244, 241)"
    await page.emulate_media(color_scheme="dark")
    assert await background(page) == "rgb(14, 19, 17)"

    await ann.ask("dining")
    await page.add_init_script(
        "window.posted = []; window.TelegramWebviewProxy = {postEvent: name => posted.push(name)}"
    )
    theme = {"bg_color": "#ffffff", "secondary_bg_color": "#efeff3"}
    launch = {"tgWebAppData": init_data(ann.user), "tgWebAppThemeParams": json.dumps(theme)}
    await page.goto(f"{site}/panel?screen=memory#{urlencode(launch, quote_via=quote)}")
    await expect(page.locator("#conversation")).to_contain_text("dining")
    assert await background(page) == "rgb(239, 239, 243)"
    assert await page.evaluate("posted") == ["web_app_ready", "web_app_expand"]
    for receiver, colour, shown in [
        ("Telegram.WebView", "#101010", "rgb(14, 19, 17)"),
        ("TelegramGameProxy", "#ffffff", "rgb(243, 244, 241)"),
    ]:
        event = json.dumps({"theme_params": {"bg_color": colour}})
        await page.evaluate(f"{receiver}.receiveEvent('theme_changed', {event})")
        assert await background(page) == shown

    await ann.upload("lease.txt", b"terms")
    await press(page, "Download lease.txt")
    await expect(page.get_by_role("alert")).to_contain_text("sent it to the chat")
    assert (await ann.reply()).file


async def test_a_groups_panel_in_the_web_client_under_a_prefix_stays_signed_in(
    browser, api, site, ann
):
    """Both other servers are played by the test: the client, and a proxy that strips the path."""
    client, public = "https://web.telegram.org", "https://outlay.test/money"
    group = new_group()
    api.members = {(group["id"], ann.id): "member"}
    await ann.ask("lunch 12")
    await ann.within(group).ask("taxi 30")
    launch = urlencode({"tgWebAppData": init_data(ann.user)}, quote_via=quote)
    framing = f"""<script>posted = []; onmessage = (e) => posted.push(JSON.parse(e.data))</script>
        <iframe src="{public}/panel?chat={group["id"]}#{launch}" height=700></iframe>"""

    async def proxy(route):
        await route.fulfill(response=await route.fetch(url=route.request.url.replace(public, site)))

    async with await browser.new_context() as context:
        await context.route(
            f"{client}/", lambda r: r.fulfill(body=framing, content_type="text/html")
        )
        await context.route(f"{public}/**", proxy)
        page = await context.new_page()
        await page.goto(client)
        [_, app] = page.frames
        await expect(app.locator(".headline strong")).to_have_text("$30.00")
        posted = await page.evaluate("posted.map(({eventType}) => eventType)")
        assert posted == ["web_app_ready", "web_app_expand"]
        theme = {"theme_params": {"bg_color": "#101010", "secondary_bg_color": "#202020"}}
        event = json.dumps({"eventType": "theme_changed", "eventData": theme})
        await page.evaluate("event => frames[0].postMessage(event, '*')", event)
        await expect(app.locator("body")).to_have_css("background-color", "rgb(32, 32, 32)")

        await context.clock.set_fixed_time(time.time() + 600)
        async with page.expect_response(
            lambda answer: answer.request.headers["authorization"].startswith("Bearer")
        ) as renewed:
            await press(app, "Transactions")
        assert (await renewed.value).ok
        await expect(app.locator("#rows button")).to_contain_text(["Taxi"])
        await context.unroute_all(behavior="ignoreErrors")


async def test_it_names_the_memory_that_an_edit_replaces(page, ann):
    await ann.ask("Costco is always groceries")
    await ann.ask("/remember the boiler is old")
    await open_panel(page, ann)
    await press(page, "Edit the boiler is old")
    await page.locator("textarea").fill("Costco is always home")
    await press(page, "Save")
    await expect(page.locator("#profile li")).to_have_count(1)
    await expect(page.get_by_role("alert")).to_contain_text("“Costco is always groceries”")
    await ann.ask("undo")
    await expect(page.locator("#profile li")).to_have_count(2)


async def test_an_upload_is_bounded_shows_progress_and_is_kept_once(page, ann):
    async def fail_slowly(route):
        await released.wait()
        await route.abort()

    def choose(name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        return page.locator("#upload").set_input_files(file)

    released, keys = asyncio.Event(), []
    await open_panel(page, ann)
    await choose("big.csv", bytes(MAX_ASSET_BYTES + 1))
    await expect(page.get_by_role("alert")).to_have_text(
        f"I keep files of up to {MAX_ASSET_BYTES >> 20} MB.", use_inner_text=True
    )

    page.on("request", lambda request: keys.append(request.headers.get("idempotency-key")))
    await page.route("**/api/assets?*", fail_slowly, times=1)
    await choose('55" TV.csv', b"a,b")
    await expect(page.locator("#assets progress")).to_be_visible()
    await expect(page.locator("#choose")).to_be_disabled()
    released.set()
    await press(page, "Retry")
    await expect(page.locator("#assets li")).to_contain_text('55" TV.csvDocument · Not imported')
    await expect(page.get_by_label("Talk about")).to_be_disabled()
    first, second = filter(None, keys)
    assert first == second


async def test_quick_fingers_and_slow_saves_change_only_what_was_meant(page, ann):
    async def hold(route):
        await released.wait()
        await route.continue_()

    released = asyncio.Event()
    for text in ("/remember the boiler is old", "/remember the roof leaks", "dining over 20"):
        await ann.ask(text)
    await open_panel(page, ann)
    targets = page.locator("#memory :is(button, .tick, .field)").filter(visible=True)
    sides = await targets.evaluate_all("all => all.flatMap(e => [e.offsetWidth, e.offsetHeight])")
    assert min(sides) >= 44

    await page.locator("#conversation .in-force button").evaluate_all(
        "all => all.slice(-2).reverse().forEach(cross => cross.click())"
    )
    await expect(page.locator("#conversation .chips")).not_to_contain_text("over $20.00")

    await page.route("**/api/memories/*", hold, times=1)
    await press(page, "Edit the boiler is old")
    await page.locator("textarea").fill("the boiler is new")
    await press(page, "Save")
    await page.keyboard.press("Escape")
    await press(page, "Edit the roof leaks")
    released.set()
    await expect(page.locator("#profile")).to_contain_text("the boiler is new")
    await expect(page.locator("textarea")).to_be_visible()
    assert await ann.labels("subject") == ["dining"]
