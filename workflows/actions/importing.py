"""Bringing in a bank's statement, or an export of Outlay's."""

import asyncio
import time
from dataclasses import replace
from datetime import date
from pathlib import PurePath

from lib.intents import Option
from lib.intents.asking import Clarify, Say
from lib.intents.effects import Filing
from lib.intents.housekeeping import Import
from lib.intents.importing import ImportHeld, Likeness, LooseEnds
from lib.language.readers.exchange import account_called
from lib.ledger import double_charges, held_files, imports, journal, rows, valuation
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.periods import Period
from lib.query import Field
from lib.replies import imports as wording
from lib.replies.recurring import double_charge
from lib.replies.reply import Reply, ReplyKind
from lib.statements.assembly import collector_paused
from lib.statements.merging import DAYS_LATER, merged
from lib.statements.pipeline import Destination, Plan, plan_import
from lib.statements.reading import read_statement
from lib.statements.statement import Question, Statement, StatementError
from lib.store.sql import Sql
from workflows.actions.dispatch import perform
from workflows.actions.loose_ends import asking_next, biggest_unsorted
from workflows.actions.record import undo_button
from workflows.state import Outcome, Scene

_MOST_LIKENESSES = 50
_MOST_DOUBLE_CHARGES = 3


@perform.register
async def import_attachment(_: Import, scene: Scene) -> Outcome:
    if not (file := scene.message.attachment):
        return await perform(Say("Send me the file, and I'll import it."), scene)
    request = ImportHeld(0, len(file.content), file.name, scene.message.text)
    with collector_paused():
        return await _import(file.content, request, scene)


@perform.register
async def import_held(request: ImportHeld, scene: Scene) -> Outcome:
    content = await held_files.fetch(scene.database, scene.ledger.id, request.file_id, request.size)
    if content is None:
        return await perform(Say("I no longer have that file. Please send it again."), scene)
    with collector_paused():
        outcome = await _import(content, request, scene)
    if outcome.reply.kind is ReplyKind.CLARIFY:
        return outcome
    return replace(outcome, writes=[held_files.release(scene.ledger.id, request.file_id)])


async def _import(content: bytes, request: ImportHeld, scene: Scene) -> Outcome:
    remembered = await imports.answers_given(scene.database, scene.ledger.id)
    try:
        statement = await asyncio.to_thread(
            read_statement,
            content,
            request.name,
            default_currency=scene.currency,
            today=scene.calendar.today,
            answers=remembered | dict(request.answers),
        )
    except StatementError as error:
        return Outcome(Reply(ReplyKind.ERROR, str(error)))
    if statement.question:
        return await _ask(statement.question, content, request, scene)

    days = {row.date for row in statement.transactions}
    period = Period(min(days), max(days)) if days else None
    into = await _destination(statement, period, request, scene)
    plan = await asyncio.to_thread(plan_import, statement, into)
    if len(plan.merges) > journal.MAX_ROWS:
        too_many = f"Over {journal.MAX_ROWS:,} of its rows match entries that you typed."
        return Outcome(Reply(ReplyKind.ERROR, f"{too_many} Export a shorter period."))
    text = await asyncio.to_thread(wording.report, statement, plan, period, scene.calendar.today)
    if period and plan.added and not statement.native:
        text = "\n\n".join([text, *await _double_charges(plan, period.end, scene)])
    reply = Reply(ReplyKind.IMPORTED, text, matched=len(plan.added))
    if not (plan.added or plan.merges):
        return Outcome(reply)

    database, ledger = scene.database, scene.ledger
    after = await valuation.valued(database, ledger, [merged(pair) for pair in plan.merges])
    imported = Imported(into.import_id, request.name)
    change = Change(tuple(each.typed for each in plan.merges), (imported, *after))
    await database.execute(imports.begin(ledger.id, imported, dict(request.answers), time.time()))
    await imports.stage_rows(database, ledger.id, plan.added)
    await imports.stage_lines(database, ledger.id, into.import_id, plan.lines, statement)
    outcome = Outcome(
        replace(reply, buttons=(undo_button(scene),)),
        scene.context.refreshing(after),
        change,
        understood="imported a file",
    )
    return outcome if statement.native else asking_next(_loose_ends(plan, scene), outcome, scene)


async def _ask(question: Question, content: bytes, request: ImportHeld, scene: Scene) -> Outcome:
    if not request.file_id:
        file_id = await held_files.hold(scene.database, scene.ledger.id, content, time.time())
        request = replace(request, file_id=file_id)
    options = tuple(
        Option(
            wording.choice_label(choice),
            replace(request, answers=(*request.answers, (question.key, choice.answer))),
        )
        for choice in question.choices
    )
    return await perform(Clarify(wording.file_question(question), options), scene)


async def _destination(
    statement: Statement, period: Period | None, request: ImportHeld, scene: Scene
) -> Destination:
    database, ledger = scene.database, scene.ledger
    into = Destination(
        imports.new_id(),
        rows.first_id(ledger),
        scene.vocabulary,
        await valuation.rates_of(database, ledger.id, scene.currency),
        _word_rules(scene),
        account=account_called(request.caption, PurePath(request.name).stem),
        payer=scene.message.sender.name if scene.message.in_group else "",
    )
    if not period:
        return into
    days = range(period.start.toordinal(), period.end.toordinal() + 1)
    earlier = await imports.earlier_lines(database, ledger.id, days, only_native=statement.native)
    first = date.fromordinal(max(days.start - DAYS_LATER[-1], 1))
    last = date.fromordinal(min(days[-1] - DAYS_LATER[0], date.max.toordinal()))
    near = "date BETWEEN ? AND ?" if statement.native else "date BETWEEN ? AND ? AND original = ''"
    stored = rows.everything(database, ledger.id, Sql(near, [str(first), str(last)]))
    return replace(into, earlier=earlier, stored=[row async for row in stored])


async def _double_charges(plan: Plan, last: date, scene: Scene) -> list[str]:
    """The first of two may have been typed, or have come in an earlier statement."""
    first = date.fromordinal(max(last.toordinal() - double_charges.DAYS_LOOKED_AT, 1))
    near = Sql("date BETWEEN ? AND ? AND original <> ''", [str(first), str(last)])
    earlier = [row async for row in rows.everything(scene.database, scene.ledger.id, near)]
    new = [row for row in (*plan.added, *map(merged, plan.merges)) if row.date >= first]
    pairs = double_charges.among(new, earlier)[:_MOST_DOUBLE_CHARGES]
    return [double_charge(*pair, scene.calendar.today) for pair in pairs]


def _word_rules(scene: Scene) -> dict[str, str]:
    """Rules about merchants are in the vocabulary already."""
    return {
        phrase: rule.category
        for _, rule in scene.recollection.effects(Filing, scene.message.sent_at)
        if rule.subject.field is Field.WORD
        for phrase in rule.subject.values
    }


def _loose_ends(plan: Plan, scene: Scene) -> LooseEnds:
    today = scene.calendar.today
    likenesses = tuple(
        Likeness(pair.typed.id, pair.imported.id, wording.likeness_question(pair, today))
        for pair in plan.unsure[:_MOST_LIKENESSES]
    )
    in_doubt = {each.imported_id for each in likenesses}
    certain = (row for row in plan.added if row.id not in in_doubt)
    return LooseEnds(likenesses, biggest_unsorted(certain, scene.currency))
