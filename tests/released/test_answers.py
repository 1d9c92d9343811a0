"""The release's database gives the release's answers."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from lib.store.connect import open_database
from tests.released.asking import checks, effect_of, released_database, replies_to, stored
from tests.released.people import LAST_MOMENT, Speaker
from tests.support import Chat
from workflows.turn import Workflow

ANSWERS = stored("answers.json")
BUTTONS = stored("handed_out.json")["buttons"]
RELEASED_MIGRATIONS = 11


def within(found, released):
    """`found`, less the keys that were added since the release."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: within(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return list(map(within, found, released))
    return found


def test_every_table_of_the_release_has_a_row(tmp_path):
    with closing(sqlite3.connect(released_database(tmp_path))) as connection:
        tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        counts = {
            table: connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for (table,) in tables.fetchall()
        }
    assert counts["migrations"] == RELEASED_MIGRATIONS
    assert [table for table, rows in counts.items() if not rows] == ["guard"]  # it never has one


@pytest.mark.parametrize("name", checks())
def test_the_replies_are_the_releases(name, tmp_path):
    replies = replies_to(checks()[name], released_database(tmp_path))
    for reply, released in zip(replies, ANSWERS["checks"][name], strict=True):
        assert within(reply, released) == released, released["said"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    path = released_database(tmp_path_factory.mktemp("upgraded"))

    async def upgrade():
        await (await open_database(path.as_uri())).close()

    asyncio.run(upgrade())
    return path


@pytest.mark.parametrize(
    "button", BUTTONS, ids=lambda each: f"{each['intent']}-{each['speaker']}-{each['label']}"
)
async def test_a_button_does_what_it_did(button, upgraded, tmp_path_factory):
    def fresh_database():
        return shutil.copy(upgraded, tmp_path_factory.mktemp("pressed") / "outlay.db")

    assert await effect_of(button, fresh_database) == ANSWERS["buttons"][button["data"]]


async def test_a_budgets_mark_is_not_announced_again(database):
    ann = Chat(Workflow(database), Speaker("ann").chat["id"], LAST_MOMENT)
    await ann.say("refund 30 from Chipotle")
    assert "110.00" not in (await ann.say("lunch 30")).full_text
    assert "110.00" in (await ann.say("dinner 20")).full_text
