"""Small files that expand without bound get a refusal, and the bot goes on."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lib.receipts import pages
from lib.receipts.receipt import ReceiptError
from lib.statements.sheets import MAX_SHEETS
from lib.statements.statement import StatementError
from tests.lib.heavy_work.files import LINE, SHARED_ROW, pdf_of, workbook_of
from tests.lib.statements.support import read
from tests.support import Chat
from workflows.turn import Workflow

ROOT = Path(__file__).parents[3]
LONG = "shop " * 6500


def test_a_process_with_2_gb_refuses_them_and_lives_on(tmp_path):
    (tmp_path / "forms.pdf").write_bytes(pdf_of(LINE, depth=8))
    (tmp_path / "string.xlsx").write_bytes(workbook_of(SHARED_ROW * 100_000, string=LONG))
    requests = [{"file": "forms.pdf"}, {"file": "string.xlsx"}, {"text": "lunch 5"}]
    capped = 'ulimit -v 2000000 2>/dev/null; exec "$0" -m bot chat --json'
    output = subprocess.check_output(
        ["sh", "-c", capped, sys.executable],
        input="".join(f"{json.dumps(request)}\n" for request in requests),
        env={**os.environ, "PYTHONPATH": str(ROOT), "OUTLAY_MEDIA_READER": "local"},
        cwd=tmp_path,
        text=True,
    )
    pdf, workbook, entry = map(json.loads, output.splitlines())
    assert "too much memory or time" in pdf["text"]
    assert "too large for me to read" in workbook["text"]
    assert entry["kind"] == "logged"


async def test_other_chats_are_answered_meanwhile(database, monkeypatch):
    started, loop, in_child = asyncio.Event(), asyncio.get_running_loop(), pages.in_child

    def announced(*arguments):
        loop.call_soon_threadsafe(started.set)
        return in_child(*arguments)

    monkeypatch.setattr(pages, "in_child", announced)
    chat = Chat(Workflow(database))
    heavy = asyncio.create_task(chat.send(pdf_of(LINE, depth=8), "forms.pdf"))
    await started.wait()
    assert (await chat.another().say("lunch 5")).kind == "logged"
    assert not heavy.done()
    assert "too much memory or time" in (await heavy).full_text


async def test_a_pdf_is_drawn_for_a_model_within_limits_too():
    with pytest.raises(ReceiptError, match="too much memory or time"):
        await pages.jpegs_for_model(pdf_of(LINE, depth=8))


@pytest.mark.parametrize(
    ("cause", "content"),
    [
        ("100 sheets", lambda: workbook_of(SHARED_ROW, sheets=MAX_SHEETS + 1, string="x")),
        ("characters", lambda: workbook_of(SHARED_ROW * 2000, string=LONG)),
        ("200 columns", lambda: workbook_of('<row><c r="ZZ1"><v>1</v></c></row>')),
        ("250,000 rows", lambda: workbook_of('<row><c r="A260000"><v>1</v></c></row>')),
        (
            "8,000,000 cells",
            lambda: workbook_of('<row><c r="CV45000"><v>1</v></c></row>', sheets=2),
        ),
    ],
)
def test_a_workbook_past_a_stated_limit_is_told_which(cause, content):
    with pytest.raises(StatementError, match=cause):
        read(content())
