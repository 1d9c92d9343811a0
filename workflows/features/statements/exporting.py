"""Sending a ledger, or the rows behind the last answer, out as a file."""

import asyncio
from functools import partial

from lib.intents.housekeeping import Export
from lib.ledger import rows
from lib.ledger.balances import Balances
from lib.ledger.beancount import write_beancount
from lib.ledger.export_balances import closing_balances
from lib.replies.reply import File
from lib.statements.native import write_csv
from lib.statements.statement import StatementError
from lib.statements.xlsx_writer import write_xlsx
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.operations import RANKINGS
from lib.values.query import Query
from lib.values.transactions import Transaction
from lib.wording.dates import dates_of
from lib.wording.phrases import capitalised, transactions
from lib.wording.topics import summary
from workflows.state.outcome import Outcome
from workflows.state.results import Failed, Refused, Told
from workflows.state.scene import Scene

_CSV = ("csv", "text/csv", write_csv)
_XLSX = ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx)
_BEANCOUNT = ("beancount", "text/plain")
_LOST_THREAD = translatable(
    "I've lost the thread. For a part of your ledger, ask about it first"
    " and then say “export that”."
)


class Exported(Told):
    """Its one file holds the rows."""


async def export(intent: Export, scene: Scene) -> Outcome:
    if intent.last_answer and not intent.query:
        return Outcome(Refused(tr(_LOST_THREAD)))
    if intent.beancount and (intent.period or intent.last_answer):
        return Outcome(Refused(tr("A beancount file holds the whole ledger: /export beancount")))
    name, found = await _wanted(intent, scene)
    balances = await Balances.of(scene.database, scene.ledger.id, scene.vocabulary.accounts)
    if intent.beancount:
        extension, media_type = _BEANCOUNT
        writing = partial(write_beancount, found, balances, scene.currency)
    else:
        extension, media_type, write = _XLSX if intent.workbook else _CSV
        until = intent.period.end if intent.period else scene.calendar.today
        closing = {} if intent.last_answer else await closing_balances(found, balances, until)
        writing = partial(write, found, closing)
    try:
        content = await asyncio.to_thread(writing)
    except StatementError as error:
        return Outcome(Failed(str(error)))
    file = File(f"outlay-{scene.calendar.today}.{extension}", content, media_type)
    return Outcome(Exported(f"{capitalised(name)}: {transactions(len(found))}.", files=(file,)))


async def _wanted(intent: Export, scene: Scene) -> tuple[str, list[Transaction]]:
    """The rows, and what to call them."""
    if intent.last_answer and (query := intent.query):
        return summary(query, scene.calendar, scene.currency), await _behind(query, scene)
    name, which = tr("your ledger"), rows.EVERY_ROW
    if period := intent.period:
        name = tr("your ledger for {dates}").format(dates=dates_of(period, scene.calendar.today))
        which = Sql("date BETWEEN ? AND ?", [str(period.start), str(period.end)])
    return name, [row async for row in rows.everything(scene.database, scene.ledger.id, which)]


async def _behind(query: Query, scene: Scene) -> list[Transaction]:
    if query.operation in RANKINGS and not query.comparison:
        return (await scene.books.rows(query, query.limit or 1))[0]
    return await scene.books.behind(query)
