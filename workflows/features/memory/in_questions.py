"""Memory in questions: usual categories, and confirmed guesses."""

from dataclasses import replace

from lib.intents.asking import Answer
from lib.intents.effects import Draft, Naming
from lib.intents.reading import Question
from lib.memory.shelf import RefusedError
from lib.translation import tr, translatable
from lib.values.query import Field, Query, Term, Terms
from lib.wording.phrases import quoted
from lib.wording.topics import names_of
from workflows.features.memory import habits
from workflows.features.memory.intents import USUAL, AnswerOfUsual
from workflows.features.memory.keeping import CONFIRMED_GUESS, keeping, memory_of
from workflows.features.memory.narrowing import narrowed
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Told
from workflows.state.scene import Scene

NO_USUAL_CATEGORIES = translatable(
    "I don't know your usual categories yet. They are the ones that you ask about most."
)


async def answer_of_usual(intent: AnswerOfUsual, scene: Scene) -> Outcome:
    if not (usual := await usual_categories(scene)):
        return Outcome(Told(tr(NO_USUAL_CATEGORIES)))
    filled = replace(intent.answer, query=_with_usual(intent.answer.query, usual))
    return await scene.perform(narrowed(filled, scene))


async def learning_from_questions(outcome: Outcome, scene: Scene) -> Outcome:
    if not isinstance(answered := outcome.result, Answered):
        return outcome
    outcome = _counting_interest(answered.asked, outcome, scene)
    return (
        await _learning(*learnt, answered, outcome, scene)
        if (learnt := answered.asked.learn)
        else outcome
    )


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


async def _learning(
    phrase: str, term: Term, answered: Answered, outcome: Outcome, scene: Scene
) -> Outcome:
    """A confirmed guess is a memory like any other, to be seen and removed."""
    text = tr("{phrase} means {names}").format(phrase=quoted(phrase), names=names_of((term,)))
    remark = tr("{phrase} means {names} from now on").format(
        phrase=quoted(phrase), names=names_of((term,))
    )
    noted = replace(answered.answer, note=f"{answered.answer.note} · {remark}")
    try:
        memory = replace(
            memory_of(Draft(text, Naming(phrase, term)), scene), confidence=CONFIRMED_GUESS
        )
        return await keeping(
            memory, replace(outcome, result=replace(answered, answer=noted)), scene
        )
    except RefusedError:
        return outcome


def _counting_interest(asked: Answer, outcome: Outcome, scene: Scene) -> Outcome:
    """A category counts as it becomes the subject, and not for being among the usual ones."""
    said = scene.reading.meaning
    if isinstance(said, Question) and USUAL in said.terms:
        return outcome
    earlier = scene.context.query.selection.subject if scene.context.query else ()
    return outcome.counting(
        habits.count_interest(scene.ledger.id, category)
        for term in asked.query.selection.subject
        if term.field is Field.CATEGORY and not (asked.follow_up and term in earlier)
        for category in term.values
    )
