"""Preferences and the statement in use narrow a question, and its answer says so.

The conversation and the buttons keep a question as it was asked, so that the next one is shaped by
what is remembered then.
"""

from dataclasses import replace

from lib.intents.asking import Answer
from lib.intents.effects import LeaveOut
from lib.translation import tr
from lib.values.operations import Trait, operations_with
from lib.wording.phrases import quoted
from lib.wording.topics import names_of
from workflows.features.memory.preferences import touches
from workflows.state.scene import Scene

_OF_THE_WHOLE_LEDGER = operations_with(Trait.WHOLE)


def narrowed(intent: Answer, scene: Scene) -> Answer:
    query, statement = intent.query, scene.context.statement
    preferences = list(scene.recollection.effects(LeaveOut, scene.message.sent_at))
    if not (preferences or statement):
        return intent
    if query.operation in _OF_THE_WHOLE_LEDGER:
        return replace(intent, remarks=(*intent.remarks, tr("the whole ledger")))
    touching = [
        (memory, term)
        for memory, preference in preferences
        for term in preference.terms
        if touches(term, query)
    ]
    selection, period, remarks = query.selection, query.period, [*intent.remarks]
    if left_out := tuple({term.name: term for _, term in touching}.values()):
        selection = replace(selection, excluded=selection.excluded + left_out)
        remarks.append(tr("leaving out {names}, as you prefer").format(names=names_of(left_out)))
    if statement and not selection.import_id:
        selection = replace(selection, import_id=statement.import_id)
        remarks.append(tr("only the rows of {file}").format(file=quoted(statement.name)))
        period = None if scene.context.spans_the_statement(query) else period
    return replace(
        intent,
        narrowed=replace(query, selection=selection, period=period),
        remarks=tuple(remarks),
        memories=tuple(memory.id for memory, _ in touching),
    )
