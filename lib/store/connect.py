"""From a URL to an open, up-to-date database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit

from lib.store import safety_copies
from lib.store.client import Client
from lib.store.database import LibsqlDatabase
from lib.store.file import FileClient
from lib.store.migrate import is_new, migrate, missing_migrations
from lib.store.sql import Database, StoreError

_WEB_SCHEMES = {"libsql": "https", "turso": "https", "https": "https", "http": "http"}
# Never quotes the URL, which may hold a token.
_BAD_URL = (
    "LIBSQL_URL must be file:PATH, libsql://HOST, turso://HOST, https://HOST or"
    " http://HOST:PORT, with no password, query or fragment."
)


async def open_database(url: str, auth_token: str | None = None) -> Database:
    """Connect and migrate. A StoreError from here has a message for whoever runs Outlay."""
    database = LibsqlDatabase(client_for(url, auth_token))
    try:
        await upgrade(database, file_at(url))
    except StoreError as error:
        await database.close()
        raise StoreError(f"Can't open the database at {url}: {error}.") from None
    return database


async def upgrade(database: Database, path: Path | None) -> None:
    """Migrate. A file that an earlier Outlay wrote is first copied aside, or else left alone."""
    if path and (missing := await missing_migrations(database)) and not is_new(missing):
        await asyncio.to_thread(safety_copies.take, path, before=min(missing))
    await migrate(database)


@asynccontextmanager
async def connected(url: str, auth_token: str | None = None) -> AsyncIterator[Database]:
    """The database as it is, not migrated."""
    database = LibsqlDatabase(client_for(url, auth_token))
    try:
        yield database
    finally:
        await database.close()


def file_at(url: str) -> Path | None:
    """None if the URL names a server."""
    try:
        parts = urlsplit(url)
        is_server = parts.scheme in _WEB_SCHEMES and parts.hostname and parts.port != 0
    except ValueError:
        raise StoreError(_BAD_URL) from None
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise StoreError(_BAD_URL)
    if is_server:
        return None
    if _is_file(parts):
        return Path(unquote(parts.path)).expanduser()
    raise StoreError(_BAD_URL)


def client_for(url: str, auth_token: str | None = None) -> Client:
    if path := file_at(url):
        return FileClient(path)
    from lib.store.server import ServerClient  # slow to import

    parts = urlsplit(url)
    return ServerClient(parts._replace(scheme=_WEB_SCHEMES[parts.scheme]).geturl(), auth_token)


def _is_file(url: SplitResult) -> bool:
    return (
        url.scheme == "file"
        and url.netloc in {"", "localhost"}
        and url.path not in {"", ":memory:"}
    )
