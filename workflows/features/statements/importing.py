"""Bringing in a bank's statement, or an export of Outlay's."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.housekeeping import Import
from lib.ledger import held_files, imports, journal, rows, statement_lines, valuation
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.replies.changes import before_and_after, cut_short
from lib.replies.reply import Reply, ReplyKind
from lib.statements.assembly import collector_paused
from lib.statements.comparing import Differences
from lib.statements.merging import merged
from lib.statements.pipeline import Plan
from lib.statements.statement import Question, Statement, StatementError
from lib.store.sql import Sql
from lib.values.limits import LONGEST_NAME
from lib.values.periods import Period
from lib.values.transactions import Transaction, cut
from workflows.features.recurring import DAYS_LOOKED_AT, double_charge, double_charges_among
from workflows.features.statements import merges, overlaps, planning, wording
from workflows.features.statements.intents import Differing, ImportHeld, Likeness, LooseEnds
from workflows.features.statements.loose_ends import asking_next, biggest_unsorted
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import AskedBack, Changed, Failed, Refused, Result, Told
from workflows.state.scene import Scene

_MOST_LIKENESSES = 50
_MOST_DOUBLE_CHARGES = 3


@dataclass(frozen=True)
class FileImported(Result):
    name: str
    added: Sequence[Transaction]
    report: str

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.IMPORTED, self.report, matched=len(self.added))


class FileInDoubt(AskedBack):
    """It is held until the question is answered."""


class FileUnread(Failed):
    """It is no statement that can be imported."""


async def import_attachment(intent: Import, scene: Scene) -> Outcome:
    if not (file := scene.message.attachment):
        return Outcome(Told("Send me the file, and I'll import it."))
    request = ImportHeld(0, len(file.content), file.name, account=intent.account)
    with collector_paused():
        return await _import(file.content, request, scene)


async def import_held(request: ImportHeld, scene: Scene) -> Outcome:
    content = await held_files.fetch(scene.database, scene.ledger.id, request.file_id, request.size)
    if content is None:
        return Outcome(Told("I no longer have that file. Please send it again."))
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
    except StatementError as error:
        return Outcome(FileUnread(str(error)))
    if statement.question:
        return await _ask(statement.question, content, request, scene)

    imported = Imported(imports.new_id(), cut(request.name, LONGEST_NAME))
    plan = await planning.plan(statement, imported.id, request, scene)
    if request.differing is Differing.USE:
        return await _using_the_file(plan.differences, scene)
    if len(plan.merges) > journal.MAX_ROWS:
        too_many = f"Over {journal.MAX_ROWS:,} of its rows match entries that you typed."
        return Outcome(FileUnread(f"{too_many} Export a shorter period."))
    report = await _report(statement, plan, scene)
    outcome = Outcome(FileImported(request.name, plan.added, report))
    if imported.name != request.name and cut_short() not in report:
        outcome = outcome.adding(cut_short())
    # A file that adds nothing is an import too: it keeps its rows when an earlier one is undone.
    shares = plan.shared and not await imports.has_file(scene.database, scene.ledger.id, content)
    if plan.added or plan.merges or shares:
        database, ledger_id, answers = scene.database, scene.ledger.id, dict(request.answers)
        await database.execute(imports.begin(ledger_id, imported, content, answers, time.time()))
        await _stage(statement, plan, imported.id, scene)
        outcome = await _revealing(imported, plan, outcome, scene)
    if plan.differences.in_file:
        return _offering(plan.differences, await _held(content, request, scene), outcome, scene)
    return outcome if statement.native else asking_next(_loose_ends(plan, scene), outcome, scene)


async def _report(statement: Statement, plan: Plan, scene: Scene) -> str:
    days = {row.date for row in statement.transactions}
    period = Period(min(days), max(days)) if days else None
    text = await asyncio.to_thread(wording.report, statement, plan, period, scene.calendar.today)
    if period and plan.added and not statement.native:
        text = "\n\n".join([text, *await _double_charges(plan, period.end, scene)])
    return text


async def _stage(statement: Statement, plan: Plan, import_id: int, scene: Scene) -> None:
    database, ledger_id = scene.database, scene.ledger.id
    await imports.stage_rows(database, ledger_id, plan.added)
    lines = statement_lines.saving(
        ledger_id, import_id, plan.lines, statement.layout, native=statement.native
    )
    for part in (*lines, *overlaps.saving(ledger_id, import_id, plan.shared)):
        await database.execute(part)


async def _revealing(imported: Imported, plan: Plan, outcome: Outcome, scene: Scene) -> Outcome:
    typed = tuple(pair.typed for pair in plan.merges)
    after = await valuation.valued(scene.database, scene.ledger, [*map(merged, plan.merges)])
    return replace(
        outcome,
        context=scene.context.refreshing(after),
        change=Change(typed, (imported, *after)),
        writes=merges.saving(scene.ledger.id, typed, after),
        understood="imported a file",
    ).with_undo_button(scene)


def _offering(found: Differences, request: ImportHeld, outcome: Outcome, scene: Scene) -> Outcome:
    """Which version is the later one can't be told, so the user chooses."""
    buttons = [Option("Use the file's", replace(request, differing=Differing.USE))]
    if found.lookalikes:
        buttons.append(Option("Add as new", replace(request, differing=Differing.ADD)))
    return outcome.offering(*buttons).adding(wording.differences(found, scene.calendar.today))


async def _using_the_file(found: Differences, scene: Scene) -> Outcome:
    if not found.in_file:
        return Outcome(Told("Your ledger has those as the file does."))
    if max(len(found.before), len(found.after)) > journal.MAX_ROWS:
        too_many = f"That is over {journal.MAX_ROWS:,} entries. Send a shorter period at a time."
        return Outcome(Refused(too_many))
    new = await valuation.valued(scene.database, scene.ledger, found.after)
    lines = before_and_after(found.before, new, scene.calendar.today)
    return Outcome(
        Changed(f"Changed to what the file has:\n{lines}", matched=len(new)),
        scene.context.refreshing(new),
        Change(tuple(found.before), tuple(new)),
        understood="took an export's version of some entries",
    ).with_undo_button(scene)


async def _held(content: bytes, request: ImportHeld, scene: Scene) -> ImportHeld:
    if request.file_id:
        return request
    file_id = await held_files.hold(scene.database, scene.ledger.id, content, time.time())
    return replace(request, file_id=file_id)


async def _ask(question: Question, content: bytes, request: ImportHeld, scene: Scene) -> Outcome:
    request = await _held(content, request, scene)
    options = tuple(
        Option(
            wording.choice_label(choice),
            replace(request, answers=(*request.answers, (question.key, choice.answer))),
        )
        for choice in question.choices
    )
    asked = Clarify(wording.file_question(question), options)
    return replace(asking_back(asked, scene), result=FileInDoubt(asked))


async def _double_charges(plan: Plan, last: date, scene: Scene) -> list[str]:
    """The first of two may have been typed, or have come in an earlier statement."""
    first = date.fromordinal(max(last.toordinal() - DAYS_LOOKED_AT, 1))
    near = Sql("date BETWEEN ? AND ? AND original <> ''", [str(first), str(last)])
    earlier = [row async for row in rows.everything(scene.database, scene.ledger.id, near)]
    new = [row for row in (*plan.added, *map(merged, plan.merges)) if row.date >= first]
    pairs = double_charges_among(new, earlier)[:_MOST_DOUBLE_CHARGES]
    return [double_charge(*pair, scene.calendar.today) for pair in pairs]


def _loose_ends(plan: Plan, scene: Scene) -> LooseEnds:
    today = scene.calendar.today
    likenesses = tuple(
        Likeness(pair.typed.id, pair.imported.id, wording.likeness_question(pair, today))
        for pair in plan.unsure[:_MOST_LIKENESSES]
    )
    in_doubt = {each.imported_id for each in likenesses}
    certain = (row for row in plan.added if row.id not in in_doubt)
    return LooseEnds(likenesses, biggest_unsorted(certain, scene.currency))
