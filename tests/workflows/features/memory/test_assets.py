import io
import json
import zipfile

import pytest

from lib.conversation import sent_replies
from lib.ledger.journal import DEPTH
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES
from lib.store.sql import Sql
from lib.values.keepsakes import AssetType, new_id
from workflows.features.assets.intents import EditAsset, KeepAsset, SendAsset
from workflows.state.results import Missing

PHOTO = b"\xff\xd8\xff a photo"
STATEMENT = b"""\
date,kind,amount,currency,merchant,category,note,tags
2026-01-04,expense,8.00,USD,Sakura,dining,,
2026-01-05,expense,2.00,USD,Uber,transport,,
"""


async def newest(chat):
    return (await ASSETS.all(chat.database, chat.id))[0]


async def as_message(chat, reply, message_id):
    await chat.database.execute(sent_replies.note_message_id(reply.token, message_id))


async def test_a_file_in_reply_to_an_entry_comes_back(chat):
    await as_message(chat, await chat.say("lunch 12 at Sakura"), 50)
    await chat.say("taxi 9")
    assert (await chat.upload("bill.pdf", PHOTO, reply_to=50)).text == "Attached to Sakura."
    assert (await chat.say("show the receipt")).files[0].content == PHOTO
    assert not (await chat.say("coffee 4", "show the receipt")).files
    chat.wait(days=3)
    assert (await chat.say("show me the receipt for lunch")).files[0].name == "bill.pdf"
    assert not (await chat.say("show the Costco receipt")).files


async def test_a_reply_to_ones_own_entry_attaches_too(chat):
    row = (await chat.send("lunch 12", message_id=7)).rows[0]
    await chat.upload("photo.jpg", PHOTO, reply_to=7)
    assert (await newest(chat)).entry_id == row.id


async def test_a_reply_to_anything_else_attaches_to_nothing(chat):
    await as_message(chat, await chat.say("lunch 12", "show dining"), 50)
    await chat.upload("photo.jpg", PHOTO, reply_to=50)
    assert (await newest(chat)).entry_id is None


async def test_a_photos_caption_is_logged(chat):
    reply = await chat.upload("photo.jpg", PHOTO, "lunch 12.50")
    assert (reply.kind, (await newest(chat)).entry_id) == ("logged", reply.rows[0].id)


async def test_a_file_that_is_no_statement_is_a_document(chat):
    reply = await chat.upload("lease.txt", b"The tenant agrees.", "the new lease #flat")
    asset = await newest(chat)
    assert reply.kind == "info"
    assert (asset.type, asset.summary, asset.tags) == ("document", "the new lease #flat", ("flat",))


async def test_a_link_is_kept_and_an_entry_with_one_is_logged(chat):
    await chat.say("save this https://example.invalid/tips?a=1, on budgeting #read")
    asset = await newest(chat)
    assert (asset.type, asset.url) == ("link", "https://example.invalid/tips?a=1")
    assert asset.tags == ("read",)
    row = await chat.logged("lunch 12 https://example.invalid/b")
    assert (row.money.amount, row.merchant, row.note) == (12, "", "lunch")
    assert "https://example.invalid/b" in (await chat.say("show the receipt")).text


@pytest.mark.parametrize("url", ["javascript:alert(1)", "http://", "http://[", "https://a b"])
async def test_only_a_web_address_is_a_link(chat, url):
    assert (await chat.send(intent=KeepAsset(url))).kind == "unknown"


async def test_a_link_stays_a_link(chat):
    asset_id = new_id()
    await chat.send(intent=KeepAsset("https://example.invalid", id=asset_id))
    assert (await chat.send(intent=EditAsset(asset_id, type=AssetType.RECEIPT))).kind == "unknown"
    await chat.send(intent=EditAsset(asset_id, name="Tips", tags=("#Read, later",)))
    assert ((await newest(chat)).name, (await newest(chat)).tags) == ("Tips", ("read", "later"))


async def test_the_largest_file_comes_back_whole_and_a_larger_is_refused(chat_anywhere):
    chat, largest = chat_anywhere, b"\xff" * MAX_ASSET_BYTES
    assert "up to 5 MB" in (await chat.upload("big.jpg", largest + b"!")).text
    await chat.upload("big.jpg", largest)
    (asset,) = await ASSETS.all(chat.database, chat.id)
    assert (await chat.send(intent=SendAsset(asset.id))).files[0].content == largest


async def test_questions_are_about_the_statement_in_use_and_say_so(chat):
    await chat.press(await chat.upload("january.csv", STATEMENT), "Ask about this statement")
    answer = await chat.say("how much on dining?")
    assert (answer.figures[0].value, "january.csv" in answer.note) == (8, True)
    assert await chat.total("how much did I spend this year?") == 10
    await chat.press(await chat.say("/context"), "✕ january.csv")
    assert await chat.total("how about dining?") == 98


async def test_a_share_never_sets_a_statements_part_against_the_ledgers_whole(chat):
    await chat.upload("january.csv", STATEMENT)
    reply = await chat.say("use the statement", "what share was dining this year?")
    assert ("$98.00 of $2,380.00" in reply.text, "the whole ledger" in reply.note) == (True, True)


async def test_an_answer_about_a_statement_counts_rows_known_before(chat):
    await chat.upload("january.csv", STATEMENT)
    await chat.upload("longer.csv", STATEMENT + b"2026-01-09,expense,5.00,USD,Uber,transport,,\n")
    answer = await chat.say("use longer.csv", "how much did I spend?")
    assert answer.figures[0].value == 15
    assert "only the rows of “longer.csv”" in answer.note
    assert "Period" not in (await chat.say("/context")).text


async def test_a_statement_keeps_its_caption(chat):
    await chat.upload("january.csv", STATEMENT, "from the old bank")
    assert (await newest(chat)).summary == "from the old bank"


async def test_files_are_found_by_name_and_listed_by_type(chat):
    await chat.upload("lease.txt", b"The tenant agrees.")
    await chat.say("https://example.invalid/w fridge warranty")
    assert (await chat.say("send me the lease document")).files[0].name == "lease.txt"
    assert "https://example.invalid/w" in (await chat.say("show the warranty link")).text
    assert "no file or link" in (await chat.say("send me will.pdf")).text
    assert len((await chat.say("show my links")).buttons) == 1


async def test_a_statement_that_needed_a_question_back_can_be_used(chat):
    unclear = b"Date,Description,Amount\n01/02/2026,SAKURA,-8.00\n02/01/2026,UBER,-2.00\n"
    question = await chat.upload("bank.csv", unclear)
    assert question.kind == "clarify"
    await chat.press(question, question.buttons[0].label)
    assert await chat.total("use the statement", "how much did I spend?") == 10
    assert (await chat.send(intent=SendAsset((await newest(chat)).id))).files[0].content == unclear


@pytest.mark.parametrize("ending", [["stop using the statement"], ["/clear"], ["undo", "yes"]])
async def test_a_statement_is_put_away(chat, ending):
    await chat.upload("january.csv", STATEMENT)
    assert await chat.total("use the january statement", "how much on dining?") == 8
    assert await chat.total(*ending, "how much on dining this month?") == 50


async def test_an_undone_statement_cannot_be_used(chat):
    imported = await chat.upload("january.csv", STATEMENT)
    await chat.say("undo", "yes")
    assert (await chat.press(imported, "Ask about this statement")).text == Missing().reason


async def test_a_deleted_assets_content_goes_once_no_undo_can_bring_it_back(chat):
    content = Sql("SELECT 1 FROM asset_contents WHERE content = ?", [PHOTO])
    await chat.upload("photo.jpg", PHOTO)
    await chat.press(await chat.press(await chat.say("/assets"), "1"), "Delete")
    await chat.workflow.sweep()
    details = await chat.press(await chat.say("undo", "/assets"), "1")
    assert (await chat.press(details, "Send it")).files[0].content == PHOTO
    await chat.say("redo", *["coffee 4"] * DEPTH)
    await chat.workflow.sweep()
    found = await chat.database.execute(content)
    assert not found


async def test_all_of_it_can_be_exported(chat):
    await chat.upload("../photo.jpg", PHOTO)
    await chat.say("always leave out rent", "dining", "save that")
    ledger = await chat.say("/export")
    assert ledger.files[0].name.endswith(".csv")
    rest = await chat.press(ledger, "Memories and files")
    assert rest.files == (await chat.say("/export memories")).files
    data = json.loads(rest.files[0].content)
    assert data["memories"][0]["text"] == "always leave out rent"
    assert data["highlights"][0]["conversation_id"] == data["conversations"][0]["id"]
    files = await chat.press(rest, "Files, part 1 of 1")
    with zipfile.ZipFile(io.BytesIO(files.files[0].content)) as archive:
        assert archive.read(f"{data['assets'][0]['id']}-.._photo.jpg") == PHOTO


async def test_erase_leaves_nothing(chat):
    await chat.upload("photo.jpg", PHOTO)
    await chat.say("Rex is my dog", "dining", "save that", "turn off recall")
    await chat.say("Costco 5", "move it to home")

    async def filled():
        names = await chat.database.execute(
            Sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        )
        return {n for (n,) in names if await chat.database.execute(Sql(f"SELECT 1 FROM {n}"))}

    own = "memories assets asset_contents conversations highlights recall_off interests corrections"
    assert await filled() >= set(own.split())
    await chat.say("/erase", "yes")
    assert await filled() == {"migrations"}
    assert "nothing yet" in (await chat.say("/memories")).text


async def test_turns_from_outside_push_no_button_out_of_the_chat(chat, monkeypatch):
    monkeypatch.setattr(sent_replies, "KEPT_PER_CHAT", 3)
    monkeypatch.setattr(sent_replies, "TURNS_BETWEEN_PRUNINGS", 1)
    oldest, newer = await chat.say("lunch 12"), await chat.say("taxi 9")
    for message_id, reply in enumerate(
        [oldest, newer, await chat.say("rent"), await chat.say("pets")]
    ):
        await as_message(chat, reply, message_id)
    for _ in range(5):
        await chat.send(intent=KeepAsset("https://example.invalid"))
    assert (await chat.press(newer, "Undo")).kind == "undone"
    assert "expired" in (await chat.press(oldest, "Undo")).text


async def test_a_banks_link_is_not_kept(chat):
    await chat.logged("Chase: You spent $12.50 at CHIPOTLE. https://example.invalid/x")
    assert (await newest(chat)).type == "statement"
