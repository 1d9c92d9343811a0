"""Bringing an exported ledger back in."""

import asyncio
import time
from collections import Counter
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.housekeeping import Import
from lib.ledger import imports, rows
from lib.ledger.journal import Change
from lib.replies.phrases import counted
from lib.replies.reply import Reply, ReplyKind
from lib.statements.reading import read_statement
from lib.statements.statement import StatementError
from lib.transactions import Transaction
from workflows.actions.dispatch import perform
from workflows.actions.record import undo_button
from workflows.state import Outcome, Scene

_PROBLEMS_SHOWN = 10


@perform.register
async def import_file(_: Import, scene: Scene) -> Outcome:
    if not (file := scene.message.attachment):
        return await perform(Say("Send me the file, and I'll import it."), scene)
    try:
        statement = await asyncio.to_thread(read_statement, file.content, file.name)
    except StatementError as error:
        return Outcome(Reply(ReplyKind.ERROR, str(error)))
    if not statement.native:
        return Outcome(Reply(ReplyKind.ERROR, "I can only import a file that /export made."))
    new = await _not_yet_known(statement.transactions, scene)
    known = len(statement.transactions) - len(new)
    lines = [f"Imported {counted(len(new), 'transaction')}."]
    lines += [f"{known:,} were already here."] if known else []
    lines += [f"Line {p.line}: {p.reason}" for p in statement.problems[:_PROBLEMS_SHOWN]]
    reply = Reply(ReplyKind.IMPORTED, "\n".join(lines), matched=len(new))
    if not new:
        return Outcome(reply)
    import_id = await imports.stage(scene.database, scene.ledger, new, time.time())
    return Outcome(
        replace(reply, buttons=(undo_button(scene),)), change=Change(import_id=import_id)
    )


async def _not_yet_known(incoming: tuple[Transaction, ...], scene: Scene) -> list[Transaction]:
    stored = rows.everything(scene.database, scene.ledger.id)
    known = Counter([replace(row, id=0, message_id=None) async for row in stored])
    new = []
    for row in incoming:
        known[row] -= 1
        if known[row] < 0:
            new.append(row)
    return new
