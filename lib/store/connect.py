"""From a URL to an open, up-to-date database."""

from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit

from lib.store.client import Client
from lib.store.database import LibsqlDatabase
from lib.store.file import FileClient
from lib.store.migrate import migrate
from lib.store.sql import Database, StoreError

_WEB_SCHEMES = {"libsql": "https", "https": "https", "http": "http"}
# Never quotes the URL, which may hold a token.
_BAD_URL = (
    "LIBSQL_URL must be file:PATH, libsql://HOST, https://HOST or http://HOST:PORT,"
    " with no password, query or fragment."
)


async def open_database(url: str, auth_token: str | None = None) -> Database:
    """Connect and migrate. A StoreError from here has a message for whoever runs Outlay."""
    database = LibsqlDatabase(client_for(url, auth_token))
    try:
        await migrate(database)
    except StoreError as error:
        await database.close()
        raise StoreError(f"Can't open the database at {url}: {error}.") from None
    return database


def client_for(url: str, auth_token: str | None = None) -> Client:
    try:
        parts = urlsplit(url)
        is_server = parts.scheme in _WEB_SCHEMES and parts.hostname and parts.port != 0
    except ValueError:
        raise StoreError(_BAD_URL) from None
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise StoreError(_BAD_URL)
    if is_server:
        from lib.store.server import ServerClient  # slow to import

        return ServerClient(parts._replace(scheme=_WEB_SCHEMES[parts.scheme]).geturl(), auth_token)
    if _is_file(parts):
        return FileClient(Path(unquote(parts.path)).expanduser())
    raise StoreError(_BAD_URL)


def _is_file(url: SplitResult) -> bool:
    return (
        url.scheme == "file"
        and url.netloc in {"", "localhost"}
        and url.path not in {"", ":memory:"}
    )
