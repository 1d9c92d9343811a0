"""What holds on a file and on a server alike."""

import asyncio

import pytest

from lib.store.connect import open_database
from lib.store.sql import ConflictError, Sql, StoreError, require

NAMES = Sql("SELECT name FROM things ORDER BY name")


def add(name, value=None):
    return Sql("INSERT INTO things VALUES (?, ?)", (name, value))


@pytest.fixture
async def store(any_database):
    await any_database.execute(Sql("CREATE TABLE things (name TEXT PRIMARY KEY, value)"))
    return any_database


async def test_values_come_back_as_they_went_in(store):
    values = [None, 0, -(2**63), 2**63 - 1, 1798200000.123456, "", "'; café ☕\n", b"\0\xff"]
    await store.batch([add(str(place), value) for place, value in enumerate(values)])
    rows = await store.execute(Sql("SELECT value FROM things ORDER BY name"))
    assert rows == [(value,) for value in values]
    assert {type(row) for row in rows} == {tuple}


@pytest.mark.parametrize("durable", [False, True])
async def test_a_batch_gives_the_rows_of_each_statement(store, durable):
    delete = Sql("DELETE FROM things RETURNING name")
    results = await store.batch([add("a"), NAMES, delete, NAMES], durable=durable)
    assert results == [[], [("a",)], [("a",)], []]


async def test_a_read_gives_the_rows_of_each_query(store):
    await store.execute(add("a"))
    assert await store.read([NAMES, Sql("SELECT ?", (2,))]) == [[("a",)], [(2,)]]
    assert await store.read([]) == []


async def test_a_met_requirement_lets_the_batch_commit(store):
    await store.batch([require("(SELECT count(*) FROM things) = ?", (0,)), add("a")])
    assert await store.execute(NAMES) == [("a",)]


@pytest.mark.parametrize(
    "condition", ["1 = 2", "(SELECT value FROM things WHERE name = 'absent') = 1"]
)
async def test_an_unmet_requirement_writes_nothing(store, condition):
    with pytest.raises(ConflictError):
        await store.batch([add("a"), require(condition), add("b")], durable=True)
    assert await store.execute(NAMES) == []


@pytest.mark.parametrize(
    "bad",
    [
        add("private"),
        add("b", 2**64),
        add("private \ud83d"),
        Sql("SELECT json_extract('{}', ?)", ("private",)),
        Sql("SELECT nonsense"),
    ],
    ids=["duplicate", "huge number", "broken text", "bad path", "bad SQL"],
)
async def test_any_other_failure_writes_nothing_and_quotes_no_value(store, bad):
    with pytest.raises(StoreError) as failure:
        await store.batch([add("private"), bad])
    assert not isinstance(failure.value, ConflictError)
    assert "private" not in str(failure.value)
    assert await store.batch([add("next"), NAMES]) == [[], [("next",)]]


async def test_rival_writers_lose_no_update(store, location):
    await store.execute(add("count", 0))

    async def count_to(times):
        rival = await open_database(*location)
        while times:
            [(seen,)] = await rival.execute(Sql("SELECT value FROM things"))
            unchanged = require("(SELECT value FROM things) = ?", (seen,))
            try:
                await rival.batch(
                    [NAMES, unchanged, Sql("UPDATE things SET value = ?", [seen + 1])]
                )
            except ConflictError:
                continue
            times -= 1
        await rival.close()

    await asyncio.gather(*(count_to(15) for _ in range(4)))
    assert await store.execute(Sql("SELECT value FROM things")) == [(60,)]


async def test_a_closed_database_says_so(store):
    await store.close()
    with pytest.raises(StoreError, match="closed"):
        await store.execute(NAMES)
