"""An empty database on a real libSQL server."""

import asyncio
import fcntl
import os
import socket
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

import pytest

from lib.store.connect import client_for
from lib.store.sql import Sql

# Read on import, because each test runs with these variables cleared.
OTHER_URL = os.environ.get("OUTLAY_TEST_LIBSQL_URL")
OTHER_TOKEN = os.environ.get("OUTLAY_TEST_LIBSQL_AUTH_TOKEN")

PACKAGES = Path(__file__).parents[1] / ".cache/turso/node_modules/@tursodatabase"
TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def empty_server(folder):
    """Gives the URL and the token."""
    return borrow_other_server() if OTHER_URL else start_tursodb(folder)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def reserved_port():
    """A server may listen on it, and while none does, no other test's socket is given it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@asynccontextmanager
async def start_tursodb(folder):
    program = next(PACKAGES.glob("cli-*/tursodb"), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("no libSQL server: scripts/test installs one with npm")
    port, log = free_port(), folder / "server.log"
    command = [program, folder / "server.db", "--sync-server", f"127.0.0.1:{port}"]
    with log.open("w") as output:
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        async with asyncio.timeout(30):
            while not is_listening(port):
                assert server.poll() is None, log.read_text()
                await asyncio.sleep(0.01)
        yield f"http://127.0.0.1:{port}", None
    finally:
        server.kill()
        server.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def borrow_other_server():
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # parallel tests take turns
        async with AsyncExitStack() as stack:
            client = client_for(OTHER_URL, OTHER_TOKEN)
            stack.push_async_callback(client.close)
            if await client.execute(Sql(TABLES)):
                pytest.fail("OUTLAY_TEST_LIBSQL_URL must name a database with no tables")
            try:
                yield OTHER_URL, OTHER_TOKEN
            finally:
                for (name,) in await client.execute(Sql(TABLES)):
                    await client.execute(Sql(f'DROP TABLE "{name}"'))
