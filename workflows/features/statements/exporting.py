"""Sending a ledger, or the rows behind the last answer, out as a file."""

import asyncio

from lib.intents.housekeeping import Export
from lib.ledger import rows
from lib.replies.reply import File
from lib.statements.native import write_csv
from lib.statements.statement import StatementError
from lib.statements.xlsx_writer import write_xlsx
from lib.translation import tr, translatable
from lib.values.operations import RANKINGS
from lib.values.query import Query
from lib.values.transactions import Transaction
from lib.wording.phrases import capitalised, summary, transactions
from workflows.state.outcome import Outcome
from workflows.state.results import Failed, Refused, Told
from workflows.state.scene import Scene

_CSV = ("csv", "text/csv", write_csv)
_XLSX = ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx)
_HOW = translatable("For a part of your ledger, ask about it first and then say “export that”.")


class Exported(Told):
    """Its one file holds the rows."""


async def export(intent: Export, scene: Scene) -> Outcome:
    query = intent.query
    if not intent.last_answer:
        name = tr("your ledger")
        found = [row async for row in rows.everything(scene.database, scene.ledger.id)]
    elif query:
        name, found = summary(query, scene.calendar, scene.currency), await _behind(query, scene)
    else:
        return Outcome(Refused(tr("I've lost the thread. {advice}").format(advice=tr(_HOW))))

    extension, media_type, write = _XLSX if intent.workbook else _CSV
    try:
        content = await asyncio.to_thread(write, found)
    except StatementError as error:
        return Outcome(Failed(str(error)))
    file = File(f"outlay-{scene.calendar.today}.{extension}", content, media_type)
    text = f"{capitalised(name)}: {transactions(len(found))}."
    return Outcome(Exported(text, files=(file,)))


async def _behind(query: Query, scene: Scene) -> list[Transaction]:
    if query.operation in RANKINGS and not query.comparison:
        return (await scene.books.rows(query, query.limit or 1))[0]
    return await scene.books.behind(query)
