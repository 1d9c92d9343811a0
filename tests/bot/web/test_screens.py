"""The money screens in Chromium. With PICTURES set to a folder, each is saved there too."""

import asyncio
import os
import re
from datetime import timedelta

import pytest
from playwright.async_api import expect

from lib.translation import speaking, tr
from lib.wording.names import category_name
from tests.bot.web.browsing import *  # noqa: F403 - the fixtures
from tests.bot.web.browsing import link_to, press
from tests.bot.web.test_money_api import TODAY, figure, rows, say, with_a_year_of_rows

MARKUP = "<img src=x onerror=alert(1)>"
at_both_widths = pytest.mark.parametrize("width", [360, 1100])


async def open_screen(page, screen, user, width=360):
    await page.set_viewport_size({"width": width, "height": 740})
    await page.emulate_media(color_scheme="light" if width == 360 else "dark")
    await page.goto(await link_to(screen, user))
    await expect(page.locator("main")).to_be_visible()


async def look(page, name):
    """Nothing sticks out sideways, and nothing is too small to tap."""
    width = page.viewport_size["width"]
    if folder := os.environ.get("PICTURES"):
        await page.screenshot(path=f"{folder}/{name}-{width}.png")
    assert await page.evaluate("document.documentElement.scrollWidth") <= width
    small = await page.locator(":is(main, nav, #sheet) :is(button, input, select)").evaluate_all(
        """all => all.filter((each) => each.offsetParent)
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML)"""
    )
    assert small == []


async def ask(page, text):
    await page.locator("#ask input").fill(text)
    await page.keyboard.press("Enter")


def dollars(amount):
    return f"${float(amount):,.2f}"


async def lose_the_answer(route):
    await route.fetch()
    await route.abort()


async def test_every_screen_when_empty(page, ann):
    await open_screen(page, "overview", ann)
    for tab, text in {
        "Overview": "Nothing here yet",
        "Transactions": "No transactions",
        "To review": "Nothing to review",
        "Accounts": "Nobody owes",
    }.items():
        await press(page.locator("nav"), tab)
        await expect(page.get_by_text(text)).to_be_visible()
        await look(page, f"empty-{tab}")


@at_both_widths
async def test_the_overviews_figures_open_their_rows(page, ann, width):
    await with_a_year_of_rows(ann)
    for text in ("budget 300 dining", "budget 4500 overall"):
        await say(ann, text)
    spent, dining, last_month, year = [
        dollars(await figure(ann, f"how much did I spend {scope}?"))
        for scope in ("this month", "on dining", "last month", "this year")
    ]
    await open_screen(page, "overview", ann, width)
    headline = page.locator("#figures .headline strong")
    await expect(headline).to_have_text(spent)
    await look(page, "month")
    await press(page, f"Dining {dining}")
    await expect(page.locator("#total")).to_have_text(dining)
    await look(page, "filtered")
    await page.go_back()
    await press(page, "Year")
    await expect(headline).to_have_text(year)
    await look(page, "year")
    await press(page, "Month")
    await expect(headline).to_have_text(spent)
    await press(page, "Previous")
    await expect(headline).to_have_text(last_month)

    await say(ann, "/clear")
    await press(page, "Transactions")
    await expect(page.locator("#rows button")).to_have_count(50)
    await look(page, "rows")
    await page.keyboard.press("End")
    await expect(page.locator("#rows button").nth(99)).to_be_attached()


@at_both_widths
async def test_a_row_is_added_once_edited_split_shared_and_deleted(page, ann, width):
    await open_screen(page, "transactions", ann, width)
    sheet, listed = page.locator("#sheet"), page.locator("#rows button")
    await press(page, "Add")
    await sheet.get_by_label("Amount").fill("12,5")
    await sheet.get_by_label("Merchant").fill(MARKUP)
    await page.route("**/api/transactions?chat*", lose_the_answer, times=1)
    await press(sheet, "Save")
    await expect(sheet).to_contain_text("Can't reach Outlay")
    await press(sheet, "Save")
    await expect(sheet).to_be_hidden()
    await expect(listed).to_contain_text([MARKUP])
    [row] = await rows(ann)

    await listed.click()
    await ann.ok("PATCH", f"/transactions/{row['id']}", {"amount": "30"})
    await sheet.get_by_label("Note").fill("late")
    await press(sheet, "Save")
    await expect(sheet.get_by_label("Amount")).to_have_value("30.00")
    await look(page, "editor")
    await press(sheet, "Split")
    await sheet.get_by_label("Amount").fill("10")
    await sheet.get_by_label("Category").select_option("home")
    await press(sheet, "Save")
    await expect(listed).to_contain_text(["$10.00", "$20.00"])
    await listed.first.click()
    await press(sheet, "Share cost")
    await sheet.get_by_label("Person").last.fill("Sam")
    await sheet.get_by_label("Amount").last.fill("3")
    await look(page, "sharing")
    await page.keyboard.press("Enter")
    await expect(listed.first).to_contain_text("yours: $7.00")
    await listed.first.click()
    await press(sheet, "Share cost")
    await expect(sheet.get_by_label("Amount").last).to_have_value("3.00")
    await page.keyboard.press("Escape")
    await expect(sheet).to_be_hidden()

    await press(page, "Select")
    for each in await listed.all():
        await each.click()
    await look(page, "selecting")
    await press(page, "Delete")
    await expect(listed).to_have_count(0)
    await press(page, "Undo")
    await expect(listed).to_have_count(2)
    assert [row["amount"] for row in await rows(ann)] == ["10.00", "20.00"]


async def test_a_typed_amount_is_read_whole_or_refused(page, site):
    cases = [
        ("en-US", "USD", {"1,200": "1200", "1,200.50": "1200.50", "12,5": "12.5", ".5": "0.5"}),
        ("en-US", "USD", {"12.500": None, "1,2,3": None, "12 50": None, "-4": None, "4k": None}),
        ("en-IN", "INR", {"1,20,000": "120000"}),
        ("en-US", "KWD", {"12.500": "12.500"}),
        ("id-ID", "IDR", {"50.000": "50000", "1.250.000": "1250000", "50,000": None}),
        ("de-DE", "EUR", {"1.200,50": "1200.50", "12.50": "12.50"}),
        ("ru-RU", "RUB", {"1\N{NO-BREAK SPACE}200,5": "1200.5"}),
    ]
    await page.goto(f"{site}/panel")
    read = """async ([locale, currency, typed]) => {
        (await import("./panel/wording.js")).speak({ locale, messages: {} });
        const { decimalOf } = await import("./panel/money/amounts.js");
        try { return decimalOf(typed, currency); } catch { return null; }
    }"""
    for locale, currency, meant in cases:
        assert {
            each: await page.evaluate(read, [locale, currency, each]) for each in meant
        } == meant


async def test_a_transfer_is_turned_round_and_a_receipt_is_downloaded(page, ann):
    await say(ann, "moved 300 from checking to savings")
    logged = await ann.ask("lunch 12")
    ann.api.files["photo"] = b"the receipt"
    photo = {"file_id": "photo", "file_unique_id": "photo", "width": 90, "height": 90}
    await ann.ask(None, photo=[photo], reply_to_message=logged.message)
    await open_screen(page, "transactions", ann)
    sheet, listed = page.locator("#sheet"), page.locator("#rows button")
    await listed.filter(has_text="Checking → Savings").click()
    await sheet.get_by_label("Direction").select_option("in")
    await press(sheet, "Save")
    await expect(listed.last).to_contain_text("Savings → Checking")

    await listed.first.click()
    await expect(sheet.get_by_label("Direction")).to_be_hidden()
    async with page.expect_download() as started:
        await sheet.locator(".link").click()
    assert (await (await started.value).path()).read_bytes() == b"the receipt"
    await press(sheet, "Save")
    await expect(sheet).to_be_hidden()


async def test_the_box_and_the_chat_share_one_conversation(page, ann):
    async def slowly(route):
        await asyncio.sleep(0.5)
        await route.continue_()

    for text in ("dinner 40", "taxi 30"):
        await say(ann, text)
    await open_screen(page, "overview", ann)
    await page.route("**/api/messages*", slowly, times=1)
    await ask(page, "lunch 12")
    await page.keyboard.press("Enter")
    await expect(page.locator("#figures .headline")).to_contain_text("$82.00")
    await ask(page, "dining over 20")
    await expect(page.locator("#total")).to_have_text("$40.00")
    await look(page, "asked")
    await press(page, "Remove over $20.00")
    await expect(page.locator("#total")).to_have_text("$52.00")
    assert "$52.00" in (await ann.ask("and this year?")).text
    await page.get_by_label("Search").fill("lun")
    await expect(page.locator("#rows button")).to_contain_text(["Lunch"])
    await expect(page.locator("#rows button")).to_have_count(1)


@at_both_widths
async def test_a_statement_is_reviewed_and_a_debt_is_settled(page, ann, width):
    for text in (
        f"my checking balance was 1000 on {TODAY - timedelta(40)}",
        "my checking balance is 900",
        "lunch 12 at Chipotle",
        "taxi 60 split with Sam",
    ):
        await say(ann, text)
    await open_screen(page, "review", ann, width)
    lines = ["Date,Description,Amount", f"{TODAY},CHIPOTLE 123,-13.80", f"{TODAY},ZORBO,-70.00"]
    file = {"name": "bank.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}
    await page.route("**/api/statements*", lambda route: route.fulfill(status=502), times=1)
    await page.locator("#statement").set_input_files(file)
    await press(page, "Retry")
    await press(page.locator("#reply"), "Checking")
    await expect(page.get_by_role("group", name="Zorbo")).to_be_visible()
    await press(page.locator("#reply"), "Dismiss")
    await look(page, "review")
    await press(page.get_by_role("group", name="Zorbo"), "Home")
    await expect(page.get_by_role("group", name="Zorbo")).to_be_hidden()
    await press(page, "Keep both")
    await expect(page.get_by_text("The same payment?")).to_be_hidden()
    filed = {row["amount"]: row["category"] for row in await rows(ann)}
    assert (len(filed), filed["70.00"]) == (4, "home")

    await press(page, "Accounts")
    worth = dollars(await figure(ann, "what is my net worth?"))
    await expect(page.locator("#accounts .headline strong")).to_have_text(worth)
    await look(page, "accounts")
    await press(page, "Settle up")
    await expect(page.get_by_text("Nobody owes")).to_be_visible()


async def test_it_speaks_the_chats_language(page, ann):
    await say(ann, "lunch 12.50")
    await say(ann, "/language ru")
    await open_screen(page, "transactions", ann)
    with speaking("ru"):
        undo, dining = tr("Undo"), category_name("dining")
    await expect(page.locator("#undo")).to_have_text(undo)
    await expect(page.locator("#rows")).to_contain_text(re.compile(rf"{dining}.*12,50"))
    await expect(page.locator("html")).to_have_attribute("lang", re.compile("^ru"))
    await look(page, "russian")
    await say(ann, "сколько потратил на кафе в прошлом месяце?")
    await ann.ok("POST", "/memories", {"text": "котёл старый", "type": "working"})
    await ann.upload("договор", b"terms")
    await page.locator("nav [value=memory]").click()
    await expect(page.locator("#assets li")).to_be_visible()
    assert re.findall("[A-Za-z]+", await page.locator("#memory").inner_text()) == []
