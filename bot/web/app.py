"""The web application: the API under /api, the panel's files, and what a host needs."""

from typing import Annotated

from fastapi import Depends, FastAPI, Header, Request
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.security import APIKeyHeader
from fastapi.staticfiles import StaticFiles

from bot import __version__
from bot.metrics import Metrics
from bot.settings import Settings
from bot.telegram.answering import TurnRunner
from bot.telegram.connecting import webhook_secret
from bot.telegram.intake import Intake
from bot.web.address import PAGE_PATH
from bot.web.chat import Services
from bot.web.errors import DOCUMENTED, explain_errors
from bot.web.gate import Gate, Rights
from bot.web.page_messages import PAGE
from bot.web.repeats import KEY_HEADER
from bot.web.routes import (
    accounts,
    assets,
    context,
    entries,
    highlights,
    memories,
    messages,
    overview,
    review,
    session,
    transactions,
)
from bot.web.routes.operations import health_router, metrics_router
from bot.web.routes.webhook import MAX_UPDATE_BYTES, webhook_router
from lib.store.sql import Database

MAX_BODY_BYTES = 64 * 1024

_CREDENTIALS = APIKeyHeader(
    name="Authorization",
    scheme_name="Authorization",
    description="`tma <initData>` from a Mini App, or `Bearer <token>` with the token from /panel",
    auto_error=False,
)


def make_app(
    settings: Settings,
    bot_token: str,
    database: Database,
    workflow: TurnRunner,
    rights: Rights,
    intake: Intake | None,
    metrics: Metrics | None,
) -> FastAPI:
    """With an `intake`, it serves the webhook too."""
    # FastAPI's documentation pages would load scripts from another site.
    app = FastAPI(title="Outlay", version=__version__, docs_url=None, redoc_url=None)
    app.state.services = Services(database, workflow, Gate(database, bot_token, rights))
    explain_errors(app)
    if intake:  # first, as routes are tried in order
        webhook = webhook_router(intake, webhook_secret(bot_token))
        app.include_router(webhook, max_body_size=MAX_UPDATE_BYTES)
    app.include_router(health_router(database))
    if metrics and settings.outlay_metrics_token:
        app.include_router(metrics_router(database, metrics, settings.outlay_metrics_token))
    of_money = transactions, entries, messages, overview, review, accounts, session
    for routes in (*of_money, context, memories, assets, highlights):
        app.include_router(
            routes.router,
            prefix="/api",
            dependencies=[Depends(_CREDENTIALS), Depends(_documenting_the_key)],
            responses=DOCUMENTED,
            max_body_size=MAX_BODY_BYTES,
        )
    app.get(PAGE_PATH, include_in_schema=False)(_page)
    for near_miss in ("/", f"{PAGE_PATH}/"):
        app.get(near_miss, include_in_schema=False)(_to_the_page)
    app.mount(PAGE_PATH, StaticFiles(directory=PAGE))
    return app


async def _documenting_the_key(
    _: Annotated[str, Header(alias=KEY_HEADER, description="A write with it is made once")] = "",
) -> None:
    """It is read before any dependency runs: see `bot.web.repeats`."""


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")


async def _to_the_page(request: Request) -> RedirectResponse:
    """By a relative address, which keeps any prefix that a proxy has stripped."""
    page = f"{'.' if request.url.path == '/' else '..'}{PAGE_PATH}"
    return RedirectResponse(f"{page}?{request.url.query}".removesuffix("?"))
