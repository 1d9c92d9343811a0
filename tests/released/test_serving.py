"""The bot takes over where the release stopped: its queues, its people and its links."""

import itertools

import pytest

from tests.bot.telegram.harness import settled
from tests.bot.telegram.person import Person
from tests.bot.web.support import checked_telegram, fetch, serving
from tests.released.asking import exported_rows, stored
from tests.released.people import FOLDER, LAST_MOMENT, NAMES, Speaker

HANDED_OUT = stored("handed_out.json")
[REMEMBERED] = next(
    reply["files"]
    for reply in stored("answers.json")["checks"]["exports"]
    if reply["said"] == "bob: /export memories"
)


@pytest.fixture
async def api():
    async with checked_telegram() as api:
        api.message_ids, api.update_ids = itertools.count(10_000), itertools.count(10_000)
        for written in (*NAMES, "ann in home"):
            person(api, written)
        api.files[HANDED_OUT["queued_file"]] = (FOLDER / "files" / "card.csv").read_bytes()
        yield api


def person(api, written):
    speaker = Speaker(written)
    return Person(api, user=speaker.user, chat=speaker.chat, date=int(LAST_MOMENT.timestamp()))


def amounts(file):
    return sorted(float(row.split("|")[2]) for row in exported_rows(file.content))


async def exported(api, database, written):
    await settled(api, database)
    someone = person(api, written)
    someone.send("/export")
    await settled(api, database)
    return amounts(someone.received[-1].file)


async def test_what_was_queued_is_done_once(api, database):
    api.push(**HANDED_OUT["seen_update"])
    async with serving(api, database):
        await settled(api, database)
        logged, export, *_ = person(api, "max").received
        assert "11.00" in logged.text
        assert amounts(export.file) == [3, 7, 11]
        # The coffee of 3 is undone, the lunch is edited to 8, and a statement and books are new.
        assert await exported(api, database, "max") == [6.25, 8, 11, 19, 35, 48.15]
        person(api, "max").press(logged, "Undo")
        await settled(api, database)
        if "Yes" in (asked := person(api, "max").received[-1]).buttons:
            person(api, "max").press(asked, "Yes")
        assert await exported(api, database, "max") == [6.25, 8, 19, 35, 48.15]


async def test_old_messages_can_be_edited_and_replied_to(api, database):
    async with serving(api, database):
        person(api, "ann in home").edit(HANDED_OUT["entry"], text="groceries 45.20")
        assert await exported(api, database, "ann in home") == [38, 45.2, 61]
        reply = await person(api, "ann").ask("just Tesco", reply_to_message=HANDED_OUT["answer"])
        assert "61.20" in reply.text


async def test_digests_are_still_sent(api, database):
    cleo = person(api, "cleo")
    async with serving(api, database):
        # A weekly and a monthly one. Her other messages tell of entries, and can be undone.
        await api.until(lambda: sum("Undo" not in sent.buttons for sent in cleo.received) == 2)


async def test_the_same_people_are_let_in(api, database):
    async with serving(api, database, allowed=None):
        assert "Bob" in (await person(api, "ann").ask("/revoke")).text
        assert "35.00" in (await person(api, "bob").ask("how much on fuel this year?")).text
        assert "54.20" in (await person(api, "dan in home").ask("how much on groceries?")).text
        dan = person(api, "dan")
        assert "12.50" not in (await dan.ask("how much on dining?")).text
        await dan.ask(f"/start {HANDED_OUT['invitation']}")
        assert "12.50" in (await dan.ask("how much on dining?")).text


async def test_the_panels_link_still_shows_what_is_remembered(api, database):
    async with serving(api, database, allowed=None) as site:

        async def get(path):
            answer = await fetch("GET", f"{site}/api{path}", f"Bearer {HANDED_OUT['panel_token']}")
            assert answer.status == 200
            return answer

        def by_id(records, key):
            return {record["id"]: record[key] for record in records}

        lasting = [each for each in REMEMBERED["memories"] if not each["expires_at"]]
        assert by_id((await get("/memories")).json, "text") == by_id(lasting, "text")
        assets = by_id((await get("/assets")).json, "name")
        assert assets == by_id(REMEMBERED["assets"], "name")
        lease = next(number for number, name in assets.items() if name == "lease.txt")
        content = (FOLDER / "files" / "lease.txt").read_bytes()
        assert (await get(f"/assets/{lease}")).content == content
        highlights = [
            highlight
            for conversation in (await get("/conversations")).json
            for highlight in (await get(f"/conversations/{conversation['id']}/highlights")).json
        ]
        assert by_id(highlights, "text") == by_id(REMEMBERED["highlights"], "text")
