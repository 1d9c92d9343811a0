"""Reading a file for a chat, and working out what it would do to that chat's ledger."""

import asyncio
from dataclasses import replace
from functools import partial

from lib.heavy_work import OwnThread
from lib.intents.effects import Filing
from lib.ledger import imports, rows, statement_lines, valuation
from lib.statements.pipeline import Destination, Plan, plan_import
from lib.statements.reading import read_statement
from lib.statements.statement import Statement, StatementError
from lib.values.query import Field
from lib.values.transactions import Kind
from workflows.features.statements import former_rows, reversals
from workflows.features.statements.file_accounts import Placed
from workflows.features.statements.intents import Differing, ImportHeld
from workflows.state.scene import Scene

off_the_loop = OwnThread("statements")


async def read(content: bytes, request: ImportHeld, scene: Scene) -> Statement:
    """Raises StatementError."""
    remembered = await imports.answers_given(scene.database, scene.ledger.id)
    return await off_the_loop(
        partial(
            read_statement,
            content,
            request.name,
            default_currency=scene.currency,
            today=scene.calendar.today,
            answers=dict(request.answers),
            remembered=remembered,
            names=scene.vocabulary,
        )
    )


async def read_again(content: bytes, name: str, scene: Scene) -> Statement | None:
    """A file that was imported before, with the answers given then. None if it can't be read."""
    answers = await imports.answers_given(scene.database, scene.ledger.id)
    try:
        statement = await read(content, ImportHeld(0, 0, name, answers=(*answers.items(),)), scene)
    except StatementError:
        return None
    return None if statement.question else statement


async def plan(
    statement: Statement, import_id: int, request: ImportHeld, placed: Placed, scene: Scene
) -> Plan:
    named = [each.account for each in placed.by_own_name.values()]
    into = Destination(
        scene.ledger.id,
        import_id,
        rows.first_id(scene.ledger),
        scene.vocabulary,
        await valuation.rates_of(scene.database, scene.ledger.id, scene.currency),
        _word_rules(scene),
        adds_lookalikes=request.differing is Differing.ADD,
        placements=placed.by_own_name,
        account=named[0] if len(named) == 1 else request.account or "",
        payer=scene.message.sender.name if scene.message.in_group else "",
        reversed_payers=await reversals.payers(scene),
    )
    if statement.transactions and statement.native:
        into = await _for_an_export(statement, into, scene)
    return await asyncio.to_thread(plan_import, statement, into)


async def _for_an_export(statement: Statement, into: Destination, scene: Scene) -> Destination:
    """The whole ledger, since an edit may have moved a row to any day."""
    database, ledger = scene.database, scene.ledger
    earlier = await statement_lines.of_exports(database, ledger)
    stored = [row async for row in rows.everything(database, ledger.id)]
    identified = all(row.identity for row in statement.transactions)
    former = [] if identified else await former_rows.of_ledger(database, ledger.id)
    return replace(into, earlier=earlier, stored=stored, former=former)


def _word_rules(scene: Scene) -> dict[str, str]:
    """Rules about merchants are in the vocabulary already."""
    return {
        phrase: Kind.TRANSFER if rule.as_transfer else rule.category
        for _, rule in scene.recollection.effects(Filing, scene.message.sent_at)
        if rule.subject.field is Field.WORD
        for phrase in rule.subject.values
    }
