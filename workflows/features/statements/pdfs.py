"""What a PDF statement may need before it is imported: its password, or the user's word."""

import time
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from lib.intents import Option, Role
from lib.intents.asking import NEVER_MIND, Clarify, yes_or_no
from lib.ledger import held_files
from lib.statements.formats import pdf
from lib.statements.statement import LockedError, Statement, StatementError, Unproven
from lib.translation import tr, tr_count
from lib.values.money import format_amount
from lib.values.transactions import Transaction
from workflows.features.statements import planning, wording
from workflows.features.statements.intents import ImportHeld, Unlock
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Failed, Told
from workflows.state.scene import Scene

_ROWS_SHOWN = 12


async def may_hold_a_statement(content: bytes) -> bool:
    return pdf.recognises(content) and await planning.off_the_loop(
        pdf.may_hold_a_statement, content
    )


def for_its_password(request: ImportHeld, question: str = "") -> Clarify:
    question = question or tr(
        "That PDF is locked. Send its password as your next message, within ten minutes. "
        "I use it once and don't keep it."
    )
    cancel = Option(tr("Cancel"), NEVER_MIND, Role.NO)
    return Clarify(question, (cancel,), awaiting_secret=Unlock(request))


async def unlock(wish: Unlock, scene: Scene) -> Outcome:
    """An unlocked copy is held instead, so that a further question needs no password."""
    database, ledger_id, request = scene.database, scene.ledger.id, wish.request
    content = await held_files.fetch(database, ledger_id, request.file_id, request.size)
    if content is None:
        return Outcome(Told(tr("I no longer have that file. Please send it again.")))
    try:
        content = await planning.off_the_loop(pdf.unlocked, content, wish.secret)
    except LockedError:
        again = tr("That isn't the PDF's password. Send it again, or cancel.")
        return asking_back(for_its_password(request, again), scene)
    except StatementError as error:
        return Outcome(Failed(str(error)))
    file_id = await held_files.hold(database, ledger_id, content, time.time())
    outcome = await scene.perform(replace(request, file_id=file_id, size=len(content)))
    return outcome.writing([held_files.release(ledger_id, request.file_id)])


def whether_to_import(statement: Statement, unproven: Unproven, request: ImportHeld) -> Clarify:
    rows = statement.transactions
    lines = [
        _doubt(unproven.difference, rows[0].money.currency),
        tr_count("I read {count} row:", "I read {count} rows:", len(rows)).format(count=len(rows)),
        *_shown(rows),
        tr("Import them anyway? A CSV or OFX file from your bank would be safer."),
    ]
    return Clarify("\n".join(lines), yes_or_no(replace(request, unproven=True)))


def _doubt(difference: Decimal | None, currency: str) -> str:
    if difference is None:
        return tr("This statement has no balance or total by which I can check what I read.")
    text = tr("What I read differs from this statement's own figures by {difference}.")
    return text.format(difference=format_amount(difference, currency))


def _shown(rows: Sequence[Transaction]) -> list[str]:
    lines, half = list(map(wording.sample, rows)), _ROWS_SHOWN // 2
    return lines if len(lines) <= _ROWS_SHOWN else [*lines[:half], "…", *lines[-half:]]
