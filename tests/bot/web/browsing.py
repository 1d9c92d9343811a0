"""Fixtures for tests in Chromium. A file of such tests imports all of them."""

import os
import shutil
from functools import partial
from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from lib.store.connect import open_database
from tests.bot.telegram.bot_api import PATIENCE_SECONDS
from tests.bot.web.support import checked_telegram, serving

__all__ = ["api", "browser", "database", "page", "pytestmark", "site"]

expect.set_options(timeout=1000 * PATIENCE_SECONDS)


# Starting Chromium costs more than any test, so they share one, and with it an event loop.
pytestmark = pytest.mark.asyncio(loop_scope="module")
on_the_shared_loop = partial(pytest_asyncio.fixture, loop_scope="module")


@on_the_shared_loop(scope="module")
async def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("no Chromium on PATH: install it to test the panel")
    async with async_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        options = ["--disable-gpu", only_loopback]
        browser = await playwright.chromium.launch(executable_path=program, args=options)
        yield browser
        await browser.close()


@on_the_shared_loop
async def database(tmp_path):
    database = await open_database((tmp_path / "outlay.db").as_uri())
    yield database
    await database.close()


@on_the_shared_loop
async def api():
    async with checked_telegram() as api:
        yield api


@on_the_shared_loop
async def site(api, database):
    async with serving(api, database) as url:
        yield url


@on_the_shared_loop
async def page(browser):
    """A test also fails if the page throws, breaks its policy or asks another server."""
    page = await browser.new_page(viewport={"width": 360, "height": 740}, locale="en-GB")
    errors, asked, logged = [], [], []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: logged.append(message.text))
    yield page
    await page.close()
    assert errors + [line for line in logged if "Policy" in line] == []
    assert len({urlsplit(url).netloc for url in asked}) == 1
    assert [url for url in asked if "token" in url] == []


async def link_to(screen, user):
    return (await user.link()).replace("#", f"&screen={screen}#")


async def press(scope, name):
    await scope.get_by_role("button", name=name, exact=True).click()
