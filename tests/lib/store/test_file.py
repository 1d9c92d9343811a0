import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lib.store.connect import open_database
from lib.store.sql import Sql, StoreError, UnavailableError

ADD = Sql("INSERT INTO cache VALUES ('key', 1, 'Secret Merchant', 0, 0)")
COUNT = Sql("SELECT count(*) FROM cache")


@pytest.fixture
def rival(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "outlay.db", isolation_level=None)) as connection:
        yield connection


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("file:a.db", "a.db"),
        ("file:{folder}/new/my money.db", "new/my money.db"),
        ("file://{folder}/caf%C3%A9.db", "café.db"),
        ("file:~/a.db", "~/a.db"),
    ],
)
async def test_a_url_names_a_file(url, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await (await open_database(url.format(folder=tmp_path))).close()
    assert Path(path).expanduser().is_file()


@pytest.mark.parametrize(
    "url",
    [
        "outlay.db",
        "file:",
        "file::memory:",
        "file://data/outlay.db",
        "postgres://127.0.0.1/outlay",
        "https://",
        "http://127.0.0.1:port",
        "http://[::1",
        "http://user:hunter2@127.0.0.1",
        "libsql://127.0.0.1?authToken=hunter2",
    ],
)
async def test_a_bad_url_is_explained_and_not_quoted(url):
    with pytest.raises(StoreError, match="LIBSQL_URL must be file:PATH") as failure:
        await open_database(url)
    assert "hunter2" not in str(failure.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("notes.txt", "not a database"), ("notes.txt/x/a.db", "Not a directory"), ("", "unable to")],
)
async def test_an_unusable_path_is_named_and_left_alone(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("notes " * 100)
    with pytest.raises(StoreError, match=f"{tmp_path.name}.*{cause}"):
        await open_database((tmp_path / name).as_uri())
    assert (tmp_path / "notes.txt").read_text() == "notes " * 100


async def test_only_the_owner_can_read_the_files(database, tmp_path):
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["outlay.db", "outlay.db-shm", "outlay.db-wal"], 0o600)


async def test_only_a_durable_batch_waits_for_the_disk(database):
    level, normal, full = [Sql("PRAGMA synchronous")], [[(1,)]], [[(2,)]]
    assert await database.batch(level, durable=True) == full
    assert await database.batch(level) == normal


async def test_scrubbing_leaves_no_trace_of_deleted_rows(database, tmp_path):
    def has_traces():
        return any(b"Secret Merchant" in path.read_bytes() for path in tmp_path.iterdir())

    await database.execute(ADD)
    await database.execute(Sql("DELETE FROM cache"))
    assert has_traces()
    await database.scrub()
    assert not has_traces()


async def test_another_writer_delays_a_write_but_not_a_read(database, rival):
    rival.execute("BEGIN IMMEDIATE")
    assert await database.read([COUNT]) == [[(0,)]]
    write = asyncio.create_task(database.batch([COUNT, ADD, COUNT]))
    await asyncio.sleep(0.05)
    assert not write.done()
    rival.execute("COMMIT")
    assert await write == [[(0,)], [], [(1,)]]


async def test_writes_behind_a_lock_all_wait_their_time_together(database, rival, monkeypatch):
    monkeypatch.setattr("lib.store.database.BUSY_SECONDS", 0.2)
    rival.execute("BEGIN IMMEDIATE")
    writes = [database.batch([ADD], durable=True) for _ in range(20)]
    async with asyncio.timeout(30):  # only against a hang
        failures = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(failure) for failure in failures} == {UnavailableError}


def counting_to(number, doing="SELECT count(*) FROM numbers"):
    numbers = f"SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {number}"
    return Sql(f"WITH RECURSIVE numbers (n) AS ({numbers}) {doing}")


async def test_a_long_query_delays_neither_a_read_nor_a_write(database):
    long = asyncio.create_task(database.read([counting_to(3_000_000)]))
    await asyncio.sleep(0.02)
    assert await database.batch([ADD, COUNT], durable=True) == [[], [(1,)]]
    assert await database.read([COUNT]) == [[(1,)]]
    assert not long.done()
    assert await long == [[(3_000_000,)]]


async def test_a_long_write_leaves_the_event_loop_free(database):
    await database.execute(Sql("CREATE TABLE counted (n)"))
    first = Sql("INSERT INTO counted VALUES (0)")
    rest = counting_to(300_000, "INSERT INTO counted SELECT n FROM numbers")
    long = asyncio.create_task(database.batch([first, rest]))
    await asyncio.sleep(0.02)
    assert not long.done()
    await long
    assert await database.execute(Sql("SELECT count(*) FROM counted")) == [(300_001,)]


async def test_scrubbing_while_another_reads_is_no_failure(database, rival, monkeypatch, caplog):
    monkeypatch.setattr("lib.store.database.BUSY_SECONDS", 0)
    await database.execute(ADD)
    rival.execute("BEGIN")
    rival.execute(COUNT.text).fetchall()
    await database.execute(Sql("DELETE FROM cache"))
    await database.scrub()
    assert "may remain" in caplog.text


async def test_scrubbing_waits_for_our_own_long_read(database, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("lib.store.database.BUSY_SECONDS", 0)
    await database.execute(ADD)
    long = asyncio.create_task(database.read([COUNT, counting_to(2_000_000)]))
    await asyncio.sleep(0.02)
    await database.execute(Sql("DELETE FROM cache"))
    await database.scrub()
    await long
    assert "may remain" not in caplog.text
    assert (tmp_path / "outlay.db-wal").stat().st_size == 0


async def test_a_run_of_quick_calls_lets_others_in(database):
    other = asyncio.create_task(database.execute(ADD))
    for _ in range(100_000):
        if await database.execute(COUNT) == [(1,)]:
            break
    assert await database.execute(COUNT) == [(1,)]
    await other


async def test_a_quick_write_waits_for_a_slow_one_and_outlives_its_failure(database):
    slow = asyncio.create_task(
        database.batch([counting_to(300_000), Sql("nonsense")], durable=True)
    )
    await asyncio.sleep(0.01)
    assert await database.batch([ADD, COUNT]) == [[], [(1,)]]
    assert isinstance(slow.exception(), StoreError)


async def test_small_writes_keep_the_log_small(database, tmp_path):
    await database.execute(ADD)
    for number in range(800):  # 40 MB in all
        await database.execute(Sql("UPDATE cache SET value = ?", [f"{number:05}" * 10_000]))
    assert (tmp_path / "outlay.db-wal").stat().st_size < 20_000_000
