"""The web application: the API under /api, and the panel's files."""

from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.responses import FileResponse
from fastapi.security import APIKeyHeader
from fastapi.staticfiles import StaticFiles

from bot import __version__
from bot.web.address import PAGE_PATH
from bot.web.chat import RunTurn, Services
from bot.web.errors import DOCUMENTED, explain_errors
from bot.web.gate import Gate, Rights
from bot.web.routes import assets, context, highlights, memories
from lib.store.sql import Database

MAX_BODY_BYTES = 64 * 1024

_PAGE = Path(__file__).with_name("page")
_CREDENTIALS = APIKeyHeader(
    name="Authorization",
    scheme_name="Authorization",
    description="`tma <initData>` from a Mini App, or `Bearer <token>` with the token from /panel",
    auto_error=False,
)


def make_app(database: Database, run_turn: RunTurn, bot_token: str, rights: Rights) -> FastAPI:
    """Only /api needs credentials, so other routes can be added beside it."""
    # FastAPI's documentation pages would load scripts from another site.
    app = FastAPI(title="Outlay", version=__version__, docs_url=None, redoc_url=None)
    app.state.services = Services(database, run_turn, Gate(database, bot_token, rights))
    explain_errors(app)
    for routes in (context, memories, assets, highlights):
        app.include_router(
            routes.router,
            prefix="/api",
            dependencies=[Depends(_CREDENTIALS)],
            responses=DOCUMENTED,
            max_body_size=MAX_BODY_BYTES,
        )
    app.get(PAGE_PATH, include_in_schema=False)(_page)
    app.mount(PAGE_PATH, StaticFiles(directory=_PAGE))
    return app


async def _page() -> FileResponse:
    return FileResponse(_PAGE / "index.html")
