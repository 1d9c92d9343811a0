"""Memory in questions: preferences, the statement in use, usual categories, and recall.

The conversation and the buttons keep a question as it was asked, so that the next one is shaped by
what is remembered then.
"""

from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.asking import Answer, Say
from lib.intents.changing import AmendMatching
from lib.intents.effects import Draft, LeaveOut, Naming
from lib.intents.housekeeping import Export
from lib.intents.memory import USUAL
from lib.memory import habits
from lib.memory.highlights import relevant
from lib.memory.memories import Memory
from lib.memory.preferences import touches
from lib.memory.shelf import RefusedError
from lib.query import INSIGHTS, Field, Operation, Query, Term, Terms
from lib.replies.highlights import highlight_line
from lib.replies.phrases import names_of, quoted
from lib.replies.reply import ReplyKind
from workflows.remembering.keeping import CONFIRMED_GUESS, keeping, memory_of, using
from workflows.state import Outcome, Proceed, Scene

NO_USUAL_CATEGORIES = Say(
    "I don't know your usual categories yet. They are the ones that you ask about most."
)


async def with_memory_of_questions(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    if isinstance(intent, AmendMatching) and intent.as_listed and scene.context.query:
        # "Delete them all" means the rows that were listed, and none that memory kept out.
        listed, _, _ = _shaped(scene.context.query, scene)
        intent = replace(intent, selection=listed.selection, period=listed.period)
    if isinstance(intent, Export) and scene.context.query:
        # So does "export that".
        listed, _, _ = _shaped(scene.context.query, scene)
        outcome = await proceed(intent, replace(scene, context=scene.context.asking(listed)))
        return replace(outcome, context=scene.context)
    if not isinstance(intent, Answer):
        return await proceed(intent, scene)
    asked = intent.query
    if USUAL in asked.selection.terms:
        if not (usual := await usual_categories(scene)):
            return await proceed(NO_USUAL_CATEGORIES, scene)
        asked = _with_usual(asked, usual)
    outcome = await answer_as_remembered(replace(intent, query=asked, learn=None), scene, proceed)
    if outcome.reply.kind is not ReplyKind.ANSWER:
        return outcome
    if intent.learn:
        outcome = await _learning(*intent.learn, outcome, scene)
    return _recalling(asked, _counting_interest(intent.query, outcome, scene), scene)


async def usual_categories(scene: Scene) -> Terms:
    asked = await habits.interests(scene.database, scene.ledger.id)
    existing = [name for name in asked if name in scene.vocabulary.spending_categories]
    return tuple(map(Term.of_category, existing[: habits.USUAL_CATEGORIES]))


def _with_usual(query: Query, usual: Terms) -> Query:
    def filled(terms: Terms) -> Terms:
        return tuple(each for term in terms for each in (usual if term == USUAL else (term,)))

    own = query.selection
    own = replace(own, subject=filled(own.subject), narrowing=filled(own.narrowing))
    return replace(query, selection=replace(own, excluded=filled(own.excluded)))


def _shaped(query: Query, scene: Scene) -> tuple[Query, list[Memory], list[str]]:
    """With the memories that shaped it, and what the answer must say of them."""
    if query.operation in INSIGHTS and query.operation is not Operation.EXPLANATION:
        # A budget, a forecast or what is left over would mislead if it saw only some rows.
        return query, [], ["the whole ledger"] if scene.context.statement else []
    used, remarks, selection = [], [], query.selection
    for memory, preference in scene.recollection.effects(LeaveOut, scene.message.sent_at):
        if terms := tuple(term for term in preference.terms if touches(term, query)):
            selection = replace(selection, excluded=selection.excluded + terms)
            used.append(memory)
            remarks.append(f"leaving out {names_of(terms)}, as you prefer")
    if (statement := scene.context.statement) and not selection.import_id:
        selection = replace(selection, import_id=statement.import_id)
        remarks.append(f"only the statement {quoted(statement.name)}")
        if not (query.period_named or query.comparison):
            query = replace(query, period=None)
    return (replace(query, selection=selection) if remarks else query), used, remarks


async def answer_as_remembered(intent: Answer, scene: Scene, proceed: Proceed) -> Outcome:
    asked = intent.query
    shaped, used, remarks = _shaped(asked, scene)
    if not remarks:
        return await proceed(intent, scene)

    def swapped(queries: tuple[Query, ...], old: Query, new: Query) -> tuple[Query, ...]:
        return tuple(new if query == old else query for query in queries)

    def as_asked(option: Option) -> Option:
        step = option.intent
        if not isinstance(step, Answer) or step.query.selection != shaped.selection:
            return option
        query = replace(step.query, selection=asked.selection, period=asked.period)
        return Option(option.label, replace(step, query=query))

    context = replace(scene.context, queries=swapped(scene.context.queries, asked, shaped))
    intent = replace(intent, query=shaped, remarks=(*intent.remarks, *remarks))
    outcome = await proceed(intent, replace(scene, context=context))
    context = outcome.context or context
    outcome = replace(
        outcome,
        reply=replace(outcome.reply, buttons=tuple(map(as_asked, outcome.reply.buttons))),
        context=replace(context, queries=swapped(context.queries, shaped, asked)),
    )
    return using(used, outcome, scene)


async def _learning(phrase: str, term: Term, outcome: Outcome, scene: Scene) -> Outcome:
    """A confirmed guess is a memory like any other, to be seen and removed."""
    text = f"{quoted(phrase)} means {names_of((term,))}"
    try:
        memory = memory_of(Draft(text, Naming(phrase, term)), scene)
        kept = await keeping(replace(memory, confidence=CONFIRMED_GUESS), scene)
    except RefusedError:
        return outcome
    reply = replace(outcome.reply, note=f"{outcome.reply.note} · {text} from now on")
    return replace(outcome, reply=reply, writes=[*outcome.writes, *kept.writes], new_words=True)


def _counting_interest(query: Query, outcome: Outcome, scene: Scene) -> Outcome:
    """A category counts as it becomes the subject, not for each follow-up about it."""
    earlier = scene.context.query.selection.subject if scene.context.query else ()
    counts = [
        habits.count_interest(scene.ledger.id, category)
        for term in query.selection.subject
        if term.field is Field.CATEGORY and term != USUAL
        if not (outcome.reply.follow_up and term in earlier)
        for category in term.values
    ]
    return replace(outcome, tallies=[*outcome.tallies, *counts]) if counts else outcome


def _recalling(query: Query, outcome: Outcome, scene: Scene) -> Outcome:
    """One line, and each highlight only once in a conversation."""
    recollection, context = scene.recollection, outcome.context or scene.context
    if not (recollection.recall and recollection.highlights):
        return outcome
    terms = query.selection.subject + query.selection.narrowing
    about = " ".join(name for term in terms for name in (term.name, term.category, *term.values))
    found = relevant(recollection.highlights, about)[:1]
    if not found or found[0].id in context.recalled:
        return outcome
    line = highlight_line(found[0], scene.ledger.settings, scene.message.sent_at)
    return replace(
        outcome,
        reply=replace(outcome.reply, text=f"{outcome.reply.text}\n💡 {line}"),
        context=replace(context, recalled=(*context.recalled, found[0].id)),
    )
