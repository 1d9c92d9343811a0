"""An export that comes back adds only what is new, and says what differs."""

import csv
import io

import pytest


async def say(chat, *texts):
    for text in texts:
        await chat.say(text)


async def amounts(chat):
    return sorted(map(float, await chat.ledger("amount")))


def resaved(export, change):
    records = list(csv.DictReader(io.StringIO(export.decode("utf-8-sig"))))
    records = change(records)
    output = io.StringIO()
    writer = csv.DictWriter(output, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return output.getvalue().encode()


def without_ids(export):
    return resaved(export, lambda rows: [{k: v for k, v in r.items() if k != "id"} for r in rows])


@pytest.fixture(params=["csv", "xlsx", "no ids"])
def export(request):
    async def of(chat):
        file = await chat.export("/export xlsx" if request.param == "xlsx" else "/export")
        return without_ids(file) if request.param == "no ids" else file

    return of


@pytest.mark.parametrize(
    ("change", "since"),
    [
        ("make it 15", [15]),
        ("that was on January 3", [80]),
        ("delete it", []),
        ("30 of it was home", [30, 50]),
    ],
)
async def test_the_ledgers_version_stands_unless_the_files_is_chosen(chat, export, change, since):
    await chat.say("80 at Costco")
    old, was = await export(chat), await chat.ledger("date", "amount")
    await chat.say(change)
    now = await chat.ledger("date", "amount")
    reply = await chat.send(old)
    assert reply.matched == 0
    assert "→" in reply.text
    assert await amounts(chat) == since
    await chat.press("Use the file's", reply)
    assert await chat.ledger("date", "amount") == was
    await chat.say("undo")
    assert sorted(await chat.ledger("date", "amount")) == sorted(now)


@pytest.mark.parametrize("older_first", [True, False])
async def test_two_exports_in_another_ledger_count_each_entry_once(chat, older_first):
    await say(chat, "coffee 4", "80 at Costco")
    older = await chat.export()
    await say(chat, "30 of it was home", "taxi 9")
    files, other = [older, await chat.export()], chat.another()
    for file in files if older_first else reversed(files):
        reply = await other.send(file)
    assert await amounts(other) == ([4, 9, 80] if older_first else [4, 9, 30, 50])
    await other.press("Use the file's", reply)
    assert await amounts(other) == ([4, 9, 30, 50] if older_first else [4, 9, 80])


async def test_a_row_deleted_in_the_other_ledger_stays_deleted(chat):
    await chat.say("lunch 12")
    other = chat.another()
    await other.send(await chat.export())
    await say(other, "list this month", "delete the first one")
    await chat.say("make it 13")
    assert (await other.send(await chat.export())).matched == 0


async def test_rows_that_came_without_ids_learn_them(chat):
    await chat.say("lunch 12")
    other = chat.another()
    await other.send(without_ids(await chat.export()))
    await other.send(await chat.export())
    await chat.say("make it 13")
    await other.send(await chat.export())
    assert await amounts(other) == [12]


async def test_identical_purchases_with_two_ids_are_two(chat):
    await say(chat, "coffee 4", "coffee 4")
    both, other = await chat.export(), chat.another()
    await other.send(resaved(both, lambda rows: rows[:1]))
    await other.send(resaved(both, lambda rows: rows[1:]))
    assert await amounts(other) == [4, 4]


async def test_rows_added_or_copied_in_a_spreadsheet_are_new_once(chat):
    await chat.say("lunch 12")
    edited = resaved(
        await chat.export(),
        lambda rows: [rows[0] | {"amount": "7"}, rows[0], rows[0] | {"amount": "9", "id": ""}],
    )
    for ledger, added in ((chat, 2), (chat.another(), 3)):
        assert (await ledger.send(edited)).matched == added
        assert (await ledger.send(edited)).matched == 0
        assert await amounts(ledger) == [7, 9, 12]
        assert len(set(await ledger.ledger("id"))) == 3
        await say(ledger, "list the ones under 8 this month", "change the first one to 6")
        assert (await ledger.send(edited)).matched == 0
        assert await amounts(ledger) == [6, 9, 12]


async def test_without_ids_or_history_a_lookalike_is_offered(chat):
    await say(chat, "coffee 4", "12 at Chipotle")
    file = resaved(
        without_ids(await chat.export()), lambda rows: [rows[0], rows[1] | {"amount": "11"}]
    )
    reply = await chat.send(file)
    assert "$12.00 → $11.00" in reply.text
    assert await amounts(chat) == [4, 12]
    await chat.press("Add as new", reply)
    assert await amounts(chat) == [4, 11, 12]


async def test_an_export_restores_an_erased_ledger(chat):
    await chat.say("lunch 12")
    file = await chat.export()
    await say(chat, "/erase", "yes")
    assert (await chat.send(file)).matched == 1
