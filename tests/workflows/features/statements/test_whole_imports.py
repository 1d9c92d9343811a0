import asyncio
import io
import time

import pytest
from python_calamine import CalamineWorkbook

from lib.ledger import imports
from lib.store.sql import Sql, StoreError
from tests.workflows.features.statements.support import Chat, bank_file
from workflows.turn import Workflow

LARGE = bank_file(*(f"2026-03-13,SAFEWAY {number:05},-1.00" for number in range(10_001)))
AMBIGUOUS = ("01/01/2026,SAFEWAY,-1.00", "01/02/2026,SAFEWAY,-2.00", "01/03/2026,SAFEWAY,-3.00")


class Interrupting:
    """A database that runs `interrupt` before each write."""

    def __init__(self, database, interrupt):
        self._database, self._interrupt = database, interrupt
        self.read, self.is_remote = database.read, database.is_remote

    async def execute(self, statement):
        if not statement.text.startswith("SELECT"):
            await self._interrupt()
        return await self._database.execute(statement)

    async def batch(self, statements, **options):
        await self._interrupt()
        return await self._database.batch(statements, **options)


async def count(database, table):
    return (await database.execute(Sql(f"SELECT count(*) FROM {table}")))[0][0]


async def test_a_failure_at_any_write_leaves_nothing(database):
    chat = Chat(Workflow(database))
    await chat.say("1 at Safeway on March 12")
    before, failures = await chat.export(), 0
    while True:
        allowed = iter(range(failures))

        async def fail(allowed=allowed):
            if next(allowed, None) is None:
                raise StoreError("the disk is full")

        try:
            reply = await Chat(Workflow(Interrupting(database, fail))).send(LARGE)
            break
        except StoreError:
            failures += 1
        assert await chat.export() == before
        await imports.sweep(database, time.time() + 2 * 24 * 3600)
        assert await count(database, "transactions") == 1
        assert await count(database, "statement_lines") == 0
    assert failures > 3
    assert reply.matched == 10_000


async def test_other_chats_are_answered_meanwhile_and_no_half_import_shows(any_database):
    own = Chat(Workflow(any_database))
    other, seen = own.another(), []
    await own.say("/start")

    async def look():
        await asyncio.wait_for(other.say("coffee 1"), 30)
        rows = "SELECT count(*) FROM transactions JOIN imports ON imports.id = import_id"
        seen.append((await any_database.execute(Sql(f"{rows} WHERE visible")))[0][0])

    assert (await Chat(Workflow(Interrupting(any_database, look))).send(LARGE)).matched == 10_001
    assert len(seen) > 3
    assert not any(seen)
    assert await other.spent() == {"USD": f"{len(seen)}.00"}
    assert await own.spent() == {"USD": "10001.00"}


async def test_progress_is_told(chat):
    told = []
    imports.on_progress.set(lambda *step: told.append(step))
    await chat.send(LARGE)
    assert told == [(5000, 10_001), (10_000, 10_001), (10_001, 10_001)]


async def test_the_reply_accounts_for_every_row(chat):
    reply = await chat.bank(
        "2026-03-13,SAFEWAY,-60.00,Posted",
        "2026-03-14,ACME PAYROLL,900.00,Posted",
        "2026-03-15,SAFEWAY,oops,Posted",
        "2026-03-15,SAFEWAY,-1.00,Posted",
        "2026-03-16,LYFT,-5.00,Pending",
        header="Date,Description,Amount,Status",
    )
    for part in ("3 transactions, 13–15 Mar", "$61.00 spent", "$900.00 received", "1 skipped"):
        assert part in reply.text
    assert "Line 4: “oops”" in reply.text


async def test_a_question_is_asked_once_for_a_layout_unless_undone(chat_anywhere, any_database):
    chat = chat_anywhere
    question = await chat.bank(*AMBIGUOUS)
    assert question.kind == "clarify"
    assert "1 Feb 2026" in question.text
    first = await chat.press("Day first")
    assert await count(any_database, "held_files") == 0
    await chat.bank(*(row.replace("SAFEWAY", "LYFT") for row in AMBIGUOUS))
    assert await chat.ledger("date") == ["2026-01-01", "2026-02-01", "2026-03-01"] * 2
    await chat.undo_import(first)
    assert (await chat.bank(*AMBIGUOUS)).kind == "clarify"


async def test_a_file_that_waited_too_long_is_swept(chat, database):
    await chat.bank(*AMBIGUOUS)
    await imports.sweep(database, time.time() + 2 * 24 * 3600)
    assert "send it again" in (await chat.press("Day first")).text


@pytest.mark.parametrize("request_", ["/export", "/export xlsx", "export as excel"])
async def test_an_export_comes_back_as_it_is_and_only_once(chat, request_):
    await chat.bank(
        "2026-03-13,SQ *QUILLON 123,-4.50,=SUM(A1)",
        "2026-03-13,SQ *QUILLON 123,-4.50,=SUM(A1)",
        header="Date,Description,Amount,Notes",
    )
    await chat.say("dinner 40 euros")
    file, other = await chat.export(request_), chat.another()
    assert (await chat.send(file)).matched == 0
    assert (await other.send(file)).matched == 3
    assert await other.export() == await chat.export()
    assert (await other.say("list this month")).rows[-1].note == "=SUM(A1)"
    await other.say("list this month")
    await other.say("change the first one to 41")
    assert (await other.send(file)).matched == 0
    assert (await other.bank("2026-03-13,SQ *QUILLON 123,-4.50")).matched == 0


async def test_export_that_gives_all_the_rows_behind_the_last_answer(chat_anywhere):
    chat = chat_anywhere
    await chat.bank(*["2026-03-13,SAFEWAY,-1.00"] * 20, "2026-03-14,LYFT,-2", "2026-02-14,ALDI,-3")
    assert not (await chat.say("export that")).files
    await chat.say("list groceries this month")
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(await chat.export("export that as xlsx")))
    assert [row[4] for row in workbook.get_sheet_by_index(0).to_python()[1:]] == ["Safeway"] * 20


@pytest.mark.parametrize("text", ["/export pdf", "export dining last month"])
async def test_an_export_is_never_wider_than_was_asked_for(chat, text):
    reply = await chat.say(text)
    assert not reply.files
    assert "export that" in reply.text


async def test_an_answer_about_a_file_with_no_headings_holds_for_no_other(chat):
    await chat.send("\n".join(AMBIGUOUS).encode())
    assert (await chat.press("Day first")).matched == 3
    another_bank = "\n".join(AMBIGUOUS).replace("SAFEWAY", "LYFT")
    assert (await chat.send(another_bank.encode())).kind == "clarify"
