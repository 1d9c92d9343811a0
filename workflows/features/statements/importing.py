"""Bringing in a bank's statement, or an export of Outlay's."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from lib.intents.asking import Clarify
from lib.intents.housekeeping import Import
from lib.ledger import held_files, imports, journal, rows, statement_lines
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.replies.reply import Reply, ReplyKind
from lib.statements.assembly import collector_paused
from lib.statements.pipeline import Plan
from lib.statements.statement import LockedError, StatedBalance, Statement, StatementError
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.limits import LONGEST_NAME
from lib.values.periods import Period
from lib.values.transactions import Transaction, cut
from workflows.features import pairs, sharing
from workflows.features.pairs import Reconciled
from workflows.features.recurring import DAYS_LOOKED_AT, double_charge, double_charges_among
from workflows.features.statements import (
    corrections,
    file_accounts,
    file_people,
    overlaps,
    pdfs,
    planning,
    reversals,
    unclear_transfers,
    wording,
)
from workflows.features.statements.differences import offering, using_the_file
from workflows.features.statements.empty_files import nothing_read
from workflows.features.statements.intents import Differing, ImportHeld, LooseEnds
from workflows.features.statements.loose_ends import asking_next, biggest_unsorted, offering_later
from workflows.features.statements.unclear_transfers import Unclear
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import AskedBack, Failed, Result, Told
from workflows.state.scene import Scene

_MOST_DOUBLE_CHARGES = 3
_NOT_IN_AN_EXPORT = translatable(
    "An export holds entries, and the last balance of each account that has any. It has no"
    " settings, budgets, schedules, memories or receipts, and no earlier balances."
)


@dataclass(frozen=True)
class FileImported(Result):
    name: str
    added: Sequence[Transaction]
    report: str
    balances: Sequence[StatedBalance] = ()  # under the names that its rows were given
    native: bool = False
    line_ids: Sequence[int] = ()  # of all its rows, new or not

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.IMPORTED, self.report, matched=len(self.added))


class FileInDoubt(AskedBack):
    """It is held until the question is answered."""


class FileUnread(Failed):
    """It is no statement that can be imported."""


async def import_attachment(intent: Import, scene: Scene) -> Outcome:
    if not (file := scene.message.attachment):
        return Outcome(Told(tr("Send me the file, and I'll import it.")))
    request = ImportHeld(0, len(file.content), file.name, account=intent.account)
    with collector_paused():
        return await _import(file.content, request, scene)


async def import_held(request: ImportHeld, scene: Scene) -> Outcome:
    content = await held_files.fetch(scene.database, scene.ledger.id, request.file_id, request.size)
    if content is None:
        return Outcome(Told(tr("I no longer have that file. Please send it again.")))
    with collector_paused():
        outcome = await _import(content, request, scene)
    if isinstance(outcome.result, FileInDoubt) or any(
        isinstance(button.intent, ImportHeld) for button in outcome.buttons
    ):
        return outcome
    return outcome.writing([held_files.release(scene.ledger.id, request.file_id)])


async def _import(content: bytes, request: ImportHeld, scene: Scene) -> Outcome:
    try:
        statement = await planning.read(content, request, scene)
    except LockedError:
        return _in_doubt(pdfs.for_its_password(await _held(content, request, scene)), scene)
    except StatementError as error:
        return Outcome(FileUnread(str(error)))
    if statement.question:
        held = await _held(content, request, scene)
        return _in_doubt(wording.file_question(statement.question, held), scene)
    if statement.unproven and statement.transactions and not request.unproven:
        held = await _held(content, request, scene)
        return _in_doubt(pdfs.whether_to_import(statement, statement.unproven, held), scene)
    if not statement.transactions and not statement.native:
        return _in_doubt(Clarify(nothing_read(statement), ()), scene)
    if not (with_people := await file_people.with_own_people(statement, request, scene)):
        held = await _held(content, request, scene)
        return _in_doubt(file_people.question(statement, held), scene)
    return await _import_read(with_people, content, request, scene)


async def _import_read(
    statement: Statement, content: bytes, request: ImportHeld, scene: Scene
) -> Outcome:
    placed = await file_accounts.place(statement, request, scene)
    if placed.choices:
        held = await _held(content, request, scene)
        return _in_doubt(file_accounts.question(placed, held), scene)

    imported = Imported(imports.new_id(), cut(request.name, LONGEST_NAME))
    plan = await planning.plan(statement, imported.id, request, placed, scene)
    if request.differing is Differing.USE:
        return await using_the_file(plan.differences, scene)
    if refusal := sharing.refusing_payments(plan.added, scene):
        return refusal
    found, repayments, cancelled = Reconciled(plan.added), [], Change()
    if statement.splitwise:
        found = await pairs.beside_statements(plan.added, scene)
    elif not statement.native:
        found = await pairs.reconcile(plan.added, plan.repeats, scene)
        in_doubt = {pair.row.id for pair in found.unanswered}
        repayments = await sharing.repayments_among(found.added, in_doubt, scene)
        added = sharing.held_as_transfers(found.added, repayments)
        taken = {*plan.corrected, *(row.id for row in found.change.of(Transaction).before)}
        kept, cancelled = await reversals.cancelling(added, taken, scene)
        found = replace(found, added=kept)
    if len(found.change.after) + len(plan.corrected) > journal.MAX_ROWS:
        too_many = tr(
            "Over {most:,} of its rows match entries that you typed. Export a shorter period."
        )
        return Outcome(FileUnread(too_many.format(most=journal.MAX_ROWS)))
    plan = replace(plan, added=found.added, cut=plan.cut or imported.name != request.name)
    unclear = Unclear() if statement.native else await _unclear(statement, found, scene)
    report = await _report(statement, plan, found, placed, unclear, scene)
    names = {own: each.account for own, each in placed.by_own_name.items()}
    balances = [replace(e, account=names.get(e.account, e.account)) for e in statement.balances]
    outcome = Outcome(
        FileImported(request.name, plan.added, report, balances, statement.native, plan.lines.ids)
    )
    outcome = sharing.offering_repayments(repayments, outcome, scene)
    if statement.splitwise:
        outcome = await sharing.with_debts(outcome, scene, plan.added)
    elif statement.native and plan.added:
        outcome = outcome.adding(tr(_NOT_IN_AN_EXPORT))
    # A file that adds nothing is an import too: it keeps its rows when an earlier one is undone.
    is_new = plan.lines.ids and not await imports.has_file(scene.database, scene.ledger.id, content)
    if plan.added or found.merged or plan.corrected or is_new:
        answers = {**dict(request.answers), **placed.to_remember}
        begun = imports.begin(scene.ledger.id, imported, content, answers, time.time())
        await scene.database.execute(begun)
        await _stage(statement, plan, imported.id, scene)
        corrected = await corrections.correcting(plan.corrected, scene) + cancelled
        outcome = _revealing(imported, corrected, found, outcome, scene)
    if plan.differences.in_file:
        return offering(plan.differences, await _held(content, request, scene), outcome, scene)
    if statement.splitwise and found.unanswered:
        return pairs.asking(found.unanswered, outcome, scene)
    return outcome if statement.native else _asking_on(found, unclear, outcome, scene)


async def _unclear(statement: Statement, found: Reconciled, scene: Scene) -> Unclear:
    in_doubt, first_id = {pair.row.id for pair in found.unanswered}, rows.first_id(scene.ledger)
    return await asyncio.to_thread(
        unclear_transfers.among, found.added, in_doubt, statement, first_id, scene.vocabulary
    )


async def _report(
    statement: Statement,
    plan: Plan,
    found: Reconciled,
    placed: file_accounts.Placed,
    unclear: Unclear,
    scene: Scene,
) -> str:
    days = {row.date for row in statement.transactions}
    period, today = Period(min(days), max(days)) if days else None, scene.calendar.today
    accounts = [each.account for each in placed.by_own_name.values() if each.account]
    text = await asyncio.to_thread(
        wording.report, statement, plan, found, accounts, period, today, unclear.remarks
    )
    if period and plan.added and not statement.native:
        new = [*plan.added, *found.change.of(Transaction).after]
        text = "\n\n".join([text, *await _double_charges(new, period.end, scene)])
    return text


async def _stage(statement: Statement, plan: Plan, import_id: int, scene: Scene) -> None:
    database, ledger_id = scene.database, scene.ledger.id
    await imports.stage_rows(database, ledger_id, plan.added)
    lines = statement_lines.saving(
        ledger_id, import_id, plan.lines, statement.layout, native=statement.native
    )
    for part in (*lines, *overlaps.saving(ledger_id, import_id, plan.shared)):
        await database.execute(part)


def _revealing(
    imported: Imported, corrected: Change, found: Reconciled, outcome: Outcome, scene: Scene
) -> Outcome:
    change = Change(after=(imported,)) + found.change + corrected
    return replace(
        outcome,
        context=scene.context.refreshing(change.of(Transaction).after),
        change=change,
        writes=[*found.writes, *corrections.saving(scene.ledger.id, imported.id, corrected)],
        understood=tr("imported a file"),
    ).with_undo_button(scene)


async def _held(content: bytes, request: ImportHeld, scene: Scene) -> ImportHeld:
    if request.file_id:
        return request
    file_id = await held_files.hold(scene.database, scene.ledger.id, content, time.time())
    return replace(request, file_id=file_id)


def _in_doubt(question: Clarify, scene: Scene) -> Outcome:
    return replace(asking_back(question, scene), result=FileInDoubt(question))


async def _double_charges(
    rows_of_file: Sequence[Transaction], last: date, scene: Scene
) -> list[str]:
    """The first of two may have been typed, or have come in an earlier statement."""
    first = date.fromordinal(max(last.toordinal() - DAYS_LOOKED_AT, 1))
    near = Sql("date BETWEEN ? AND ? AND original <> ''", [str(first), str(last)])
    earlier = [row async for row in rows.everything(scene.database, scene.ledger.id, near)]
    new = [row for row in rows_of_file if row.date >= first]
    twice = double_charges_among(new, earlier)[:_MOST_DOUBLE_CHARGES]
    return [double_charge(*pair, scene.calendar.today) for pair in twice]


def _asking_on(found: Reconciled, unclear: Unclear, outcome: Outcome, scene: Scene) -> Outcome:
    """About rows that may be entries, then unclear transfers, then merchants with no category."""
    asked = unclear.ids.union(pair.row.id for pair in found.unanswered)
    others = (row for row in found.added if row.id not in asked)
    merchants = unclear.recipients + biggest_unsorted(others, scene.currency)
    if found.unanswered:
        return pairs.asking(found.unanswered, outcome, scene, offering_later(merchants))
    return asking_next(LooseEnds(merchants=merchants), outcome, scene)
