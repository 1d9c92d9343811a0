"""The real process, on a real file, with people who each have a chat of their own."""

import csv
import io
import time
from decimal import Decimal
from pathlib import Path

import pytest
import pytest_asyncio

from lib.store.connect import open_database
from tests.bot.telegram.bot_api import TOKEN, BotApi
from tests.bot.telegram.harness import everything_stored, secret_in, settled
from tests.bot.telegram.person import Person, new_group
from tests.bot.telegram.process import BotProcess

pytestmark = pytest.mark.asyncio(loop_scope="module")

LEDGER = Path(__file__).with_name("ledger.csv").read_bytes()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with BotApi() as api, BotProcess(api, folder, OUTLAY_ALLOWED_USERS="*") as bot:
        yield bot
        await bot.stop()
    assert api.violations == []
    for private in (TOKEN, "Sakura", "450.00", "Traceback"):
        assert private not in bot.output


@pytest_asyncio.fixture(loop_scope="module")
async def ann(bot):
    """Someone who has imported the ledger."""
    person = Person(bot.api)
    person.send_file("ledger.csv", LEDGER)
    await person.reply()
    return person


@pytest.fixture
def bob(bot):
    return Person(bot.api, "Bob")


async def exported(person):
    sent = await person.ask("/export")
    assert sent.method == "sendDocument", sent.text
    return list(csv.DictReader(io.StringIO(sent.file.content.decode("utf-8-sig"))))


async def amounts(person):
    return sorted(Decimal(row["amount"]) for row in await exported(person))


def label(sent, word):
    [found] = [label for label in sent.buttons if word in label.lower()]
    return found


async def test_a_question_and_its_follow_ups(ann):
    bills = await ann.ask("How much did I spend on bills this month?")
    assert bills.text.splitlines()[0] == "You spent $450.00 on bills this month."
    dining = await ann.ask("how about dining?")
    assert dining.text.startswith("You spent $320.00 on dining this month.\n↳ following up")
    comparison = await ann.ask("compared to last month")
    for figure in ("$320.00", "$400.00", "$80.00", "20.0%"):
        assert figure in comparison.text
    assert (await ann.ask("/clear")).text == "Context cleared. Starting fresh!"


async def test_the_context_survives_a_restart(bot, ann):
    await ann.ask("How much did I spend on bills last month?")
    await bot.stop()
    ann.send("how about dining?")
    await bot.start()
    assert (await ann.reply()).text.startswith("You spent $400.00 on dining last month.")


async def test_the_undo_button_takes_back_its_own_entry_once(bob):
    lunch = await bob.ask("lunch 12.50")
    await bob.ask("coffee 4")
    await bob.tap(lunch, label(lunch, "undo"))
    bob.press(lunch, label(lunch, "undo"))
    await bob.reply()
    assert await amounts(bob) == [4]


async def test_editing_a_message_corrects_what_it_logged(bob):
    typo = bob.send("lunch 125")
    await bob.reply()
    await bob.ask("coffee 4")
    bob.edit(typo, text="lunch 12.50")
    assert "$12.50" in (await bob.reply()).text
    assert await amounts(bob) == [4, Decimal("12.50")]


async def test_replying_to_an_older_answer_follows_up_on_it(ann):
    bills = await ann.ask("How much did I spend on bills this month?")
    await ann.ask("How much did I spend on dining this month?")
    answer = await ann.ask("and last month?", reply_to_message=bills.message)
    assert answer.text.startswith("You spent $410.00 on bills last month.")


async def test_forged_and_stale_buttons_show_and_change_nothing(ann, bob):
    answer = await ann.ask("How much did I spend on dining this month?")
    logged = await ann.ask("lunch 12.50")
    own = await bob.ask("coffee 4")
    stolen = [next(iter(answer.buttons.values())), logged.buttons[label(logged, "undo")]]
    token = next(iter(own.buttons.values())).rpartition(":")[0]
    forged = [*stolen, "gone:0", f"{token}:99", f"{token}:-1", "' OR 1=1 --"]
    replies = {(await bob.tap(own, data=data)).text for data in forged}
    assert len(replies) == 1
    assert "$" not in replies.pop()
    assert Decimal("12.50") in await amounts(ann)
    assert await amounts(bob) == [4]


async def test_markup_in_a_merchants_name_is_shown_as_text(ann):
    assert "<b>Fish & Chips</i>" in (await ann.ask("show groceries this month")).text


async def test_an_export_holds_what_was_imported(ann):
    def essentials(rows):
        return sorted((row["date"], row["amount"], row["merchant"]) for row in rows)

    imported = csv.DictReader(io.StringIO(LEDGER.decode()))
    assert essentials(await exported(ann)) == essentials(imported)


async def test_a_sticker_gets_a_kind_reply(bob):
    bob.send_sticker()
    assert "sticker" in (await bob.reply()).text


async def test_a_429_delays_a_reply_and_a_repeated_update_logs_once(bot, bob):
    bot.api.fail("sendMessage", 429, chat_id=bob.id, retry_after=1)
    update = bob.send("lunch 12")
    assert "$12.00" in (await bob.reply()).text
    bot.api.push(**update)
    assert await amounts(bob) == [12]


async def test_a_groups_ledger_follows_it_to_a_supergroup(bob):
    before, after = bob.within(new_group(type="group")), bob.within(new_group())
    bob.api.admin_of |= {before.chat["id"], after.chat["id"]}
    await before.ask("@outlay_test_bot lunch 12")
    after.send(migrate_from_chat_id=before.chat["id"])
    before.send(migrate_to_chat_id=after.chat["id"])
    assert await amounts(after) == [12]


async def test_kill_9_loses_and_doubles_nothing(bot):
    people = [Person(bot.api) for _ in range(6)]
    for amount in range(1, 6):
        for person in people:
            person.send(f"lunch {amount}")
    await bot.api.until(lambda: not bot.api.unconfirmed and any(p.received for p in people))
    await bot.kill()
    assert sum(len(person.received) for person in people) < 30, "the kill came too late"
    await bot.start()
    for person in people:
        for amount in range(1, 6):
            while f"${amount}.00" not in (await person.reply()).text:
                pass  # a reply repeats if the kill fell between sending and recording it
    database = await open_database(bot.database_url)
    await settled(bot.api, database)
    await database.close()
    for person in people:
        assert await amounts(person.within(person.chat)) == [1, 2, 3, 4, 5]


async def test_an_owner_invites_and_revokes_and_erasing_leaves_only_access(tmp_path):
    async with BotApi() as api, BotProcess(api, tmp_path) as bot:
        # A press is timed at receipt, so the question that it answers must be as recent.
        ann, bob = (Person(api, name, date=int(time.time())) for name in ("Ann", "Bob"))
        assert "private bot" in (await ann.ask("lunch 12")).text
        assert (await ann.ask(f"/start {secret_in(bot.output)}")).buttons
        invitation = secret_in((await ann.ask("/invite")).text)
        assert (await bob.ask(f"/start {invitation}")).buttons
        bob.send_file("ledger.csv", LEDGER)
        await bob.reply()
        assert "$12.00" in (await bob.ask("spent 12 at Sakura")).text
        for person in (ann, bob):
            question = await person.ask("/erase")
            await person.tap(question, label(question, "yes"))
        await ann.ask(f"/revoke {bob.id}")
        await api.until(lambda: not api.unconfirmed)
        await bot.stop()
    database = await open_database(bot.database_url)
    stored = await everything_stored(database)
    await database.close()
    assert {table for table, rows in stored.items() if rows} == {
        "members",
        "message_checksums",
        "migrations",
        "seen_updates",
    }
    assert [chat_id for chat_id, *_ in stored["message_checksums"]] == [ann.id]  # her /revoke
    assert stored["members"] == [(ann.id, "Ann", 1)]
    for private in (b"Sakura", invitation.encode()):
        assert all(private not in file.read_bytes() for file in tmp_path.glob("outlay.db*"))


async def test_a_bad_token_ends_the_process_with_a_clear_error(tmp_path):
    async with BotApi() as api, BotProcess(api, tmp_path, TELEGRAM_BOT_TOKEN="9:mistyped") as bot:
        assert await bot.exit_code() != 0
    assert "Telegram rejected TELEGRAM_BOT_TOKEN" in bot.output
    assert "mistyped" not in bot.output
    assert "Traceback" not in bot.output
