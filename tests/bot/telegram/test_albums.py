"""An album's items come as separate updates, and only one of them has the caption."""

import itertools
import time

import pytest

from bot.local import start_workflow
from bot.telegram import albums
from lib.store.sql import Sql
from tests.bot.media.support import picture, settings_for
from tests.bot.telegram.harness import count, everything_stored, running, settled
from tests.bot.telegram.person import new_group
from tests.lib.llm.model_server import ModelServer, sighting
from workflows.turn import Workflow

pytestmark = pytest.mark.usefixtures("privacy_mode_off")

PHOTOS = (b"first", b"second", b"third")


def captions(workflow):
    return sorted(
        (message.attachment.content, message.text or message.album_caption, message.addressed)
        for message in workflow.committed
    )


@pytest.mark.parametrize("order", [*itertools.permutations(range(3))])
async def test_a_mention_on_any_item_covers_all_even_across_restarts(
    api, database, workflow, ann, order
):
    items = ann.within(new_group()).album(*PHOTOS, caption="@outlay_test_bot #rome", on=1)
    for number in order:
        update = items[number]()
        api.push(**update)  # and delivered again
        async with running(api, database, workflow):
            await settled(api, database)
    assert captions(workflow) == [(photo, "#rome", True) for photo in PHOTOS]


async def test_in_private_an_item_waits_for_a_caption_in_a_later_poll(
    api, database, workflow, open_bot, ann
):
    for send in ann.album(*PHOTOS, caption="#rome", on=2):
        send()
        await api.until(lambda: not api.unconfirmed)
    await settled(api, database)
    assert captions(workflow) == [(photo, "#rome", True) for photo in PHOTOS]


async def test_an_album_with_no_caption_keeps_its_place_in_line(
    api, database, workflow, open_bot, ann, monkeypatch
):
    monkeypatch.setattr(albums, "WAIT_SECONDS", 0.2)
    for send in ann.album(*PHOTOS, caption=""):
        send()
    ann.send("next")
    await settled(api, database)
    assert [each.text or each.attachment.content for each in workflow.committed] == [
        *PHOTOS,
        "next",
    ]


async def test_items_with_captions_of_their_own_lend_them_to_none(
    api, database, workflow, open_bot, ann
):
    first, second, third = ann.album(*PHOTOS, caption="lunch")
    first(), second(caption="taxi"), third()
    await settled(api, database)
    assert [caption for _, caption, _ in captions(workflow)] == ["lunch", "taxi", ""]


async def test_a_groups_own_album_is_not_fetched_and_soon_forgotten(
    api, database, workflow, open_bot, ann
):
    for send in ann.within(new_group()).album(*PHOTOS, caption="our holiday"):
        send()
    await settled(api, database)
    assert (workflow.started, api.calls_to("getFile")) == ([], [])
    await database.batch(
        [
            Sql("UPDATE album_items SET seen_at = seen_at - ? - 60", [albums.KEEP_SECONDS]),
            albums.sweep(time.time()),
        ]
    )
    assert "holiday" not in repr(await everything_stored(database))


@pytest.mark.parametrize(
    "caption", ["dinner 45", "lunch 20 and taxi 25", "spent $45 at Sakura #rome"]
)
async def test_an_amount_in_the_caption_counts_once(api, database, ann, caption):
    for send in ann.album(picture(), picture(), picture(), caption=caption, on=1):
        send()
    async with running(api, database, Workflow(database)):
        await settled(api, database)
    assert await database.execute(Sql("SELECT sum(amount) FROM transactions")) == [(4500,)]
    assert await count(database, "assets") == 3


async def test_each_receipt_is_offered_with_its_own_total_and_the_albums_words(api, database, ann):
    async with ModelServer() as server:
        server.answer = sighting("12.50")
        for send in ann.album(picture(), picture(), caption="groceries 30 #rome"):
            send()
        async with running(api, database, await start_workflow(database, settings_for(server))):
            await settled(api, database)
    own, other = ann.texts
    assert "$30.00" in own
    assert all(words in other for words in ("$12.50", "groceries", "#rome"))
