"""Preferences and the statement in use narrow a question, and its answer says so.

The conversation and the buttons keep a question as it was asked, so that the next one is shaped by
what is remembered then.
"""

from dataclasses import dataclass, replace

from lib.conversation.context import Context
from lib.intents import Option
from lib.intents.asking import Answer
from lib.intents.effects import LeaveOut
from lib.memory.memories import Memory
from lib.memory.preferences import touches
from lib.values.operations import Trait, operations_with
from lib.values.query import Query
from lib.wording.phrases import names_of, quoted
from workflows.remembering.keeping import using
from workflows.state import Outcome, Proceed, Scene

_OF_THE_WHOLE_LEDGER = operations_with(Trait.WHOLE)


@dataclass(frozen=True, slots=True)
class Shaped:
    query: Query
    remarks: tuple[str, ...] = ()
    used: tuple[Memory, ...] = ()


def shape(query: Query, scene: Scene) -> Shaped:
    preferences = list(scene.recollection.effects(LeaveOut, scene.message.sent_at))
    statement = scene.context.statement
    if not (preferences or statement):
        return Shaped(query)
    if query.operation in _OF_THE_WHOLE_LEDGER:
        return Shaped(query, ("the whole ledger",))
    touching = [
        (memory, term)
        for memory, preference in preferences
        for term in preference.terms
        if touches(term, query)
    ]
    selection, period, remarks = query.selection, query.period, []
    if left_out := tuple({term.name: term for _, term in touching}.values()):
        selection = replace(selection, excluded=selection.excluded + left_out)
        remarks.append(f"leaving out {names_of(left_out)}, as you prefer")
    if statement and not selection.import_id:
        selection = replace(selection, import_id=statement.import_id)
        remarks.append(f"only the rows of {quoted(statement.name)}")
        period = None if scene.context.spans_the_statement(query) else period
    query = replace(query, selection=selection, period=period)
    return Shaped(query, tuple(remarks), tuple(memory for memory, _ in touching))


async def answer_as_remembered(intent: Answer, scene: Scene, proceed: Proceed) -> Outcome:
    asked, shaped = intent.query, shape(intent.query, scene)
    if not shaped.remarks:
        return await proceed(intent, scene)
    intent = replace(intent, query=shaped.query, remarks=(*intent.remarks, *shaped.remarks))
    context = _swapping(scene.context, asked, shaped.query)
    outcome = await proceed(intent, replace(scene, context=context))
    buttons = tuple(_as_asked(button, asked, shaped.query) for button in outcome.reply.buttons)
    outcome = replace(
        outcome,
        reply=replace(outcome.reply, buttons=buttons),
        context=_swapping(outcome.context or context, shaped.query, asked),
    )
    return using(shaped.used, outcome, scene)


def _swapping(context: Context, old: Query, new: Query) -> Context:
    return replace(context, queries=tuple(new if q == old else q for q in context.queries))


def _as_asked(button: Option, asked: Query, shaped: Query) -> Option:
    step = button.intent
    if not isinstance(step, Answer) or step.query.selection != shaped.selection:
        return button
    query = replace(step.query, selection=asked.selection, period=asked.period)
    return Option(button.label, replace(step, query=query))
