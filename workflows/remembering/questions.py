"""Memory in questions: usual categories, confirmed guesses, and recall."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Answer, Say
from lib.intents.changing import AmendMatching
from lib.intents.effects import Draft, Naming
from lib.intents.housekeeping import Export
from lib.intents.memory import USUAL
from lib.memory import habits
from lib.memory.highlights import relevant
from lib.memory.shelf import RefusedError
from lib.replies.highlights import highlight_line
from lib.replies.reply import ReplyKind
from lib.values.query import Field, Query, Term, Terms
from lib.wording.phrases import names_of, quoted
from workflows.remembering.keeping import CONFIRMED_GUESS, keeping, memory_of
from workflows.remembering.shaping import answer_as_remembered, shape
from workflows.state import Outcome, Proceed, Scene

NO_USUAL_CATEGORIES = Say(
    "I don't know your usual categories yet. They are the ones that you ask about most."
)


async def with_memory_of_questions(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    if isinstance(intent, AmendMatching) and intent.as_listed and scene.context.query:
        # "Delete them all" means the rows that were listed, and none that memory kept out.
        listed = shape(scene.context.query, scene).query
        intent = replace(intent, selection=listed.selection, period=listed.period)
    if isinstance(intent, Export) and scene.context.query:
        # So does "export that".
        listed = shape(scene.context.query, scene).query
        outcome = await proceed(intent, replace(scene, context=scene.context.asking(listed)))
        return replace(outcome, context=scene.context)
    if not isinstance(intent, Answer):
        return await proceed(intent, scene)
    asking = replace(intent, learn=None) if intent.learn else intent
    if USUAL in intent.query.selection.terms:
        if not (usual := await usual_categories(scene)):
            return await proceed(NO_USUAL_CATEGORIES, scene)
        asking = replace(asking, query=_with_usual(intent.query, usual))
    outcome = await answer_as_remembered(asking, scene, proceed)
    if outcome.reply.kind is not ReplyKind.ANSWER:
        return outcome
    if intent.learn:
        outcome = await _learning(*intent.learn, outcome, scene)
    return _recalling(asking.query, _counting_interest(intent.query, outcome, scene), scene)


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


async def _learning(phrase: str, term: Term, outcome: Outcome, scene: Scene) -> Outcome:
    """A confirmed guess is a memory like any other, to be seen and removed."""
    text = f"{quoted(phrase)} means {names_of((term,))}"
    reply = replace(outcome.reply, note=f"{outcome.reply.note} · {text} from now on")
    try:
        memory = replace(
            memory_of(Draft(text, Naming(phrase, term)), scene), confidence=CONFIRMED_GUESS
        )
        return await keeping(memory, replace(outcome, reply=reply), scene)
    except RefusedError:
        return outcome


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
